"""Put a failure into words that are safe to print and leave nothing invisible."""

from __future__ import annotations

import os
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

from marker.cases import Case, with_urls

CONTEXT = 100  # characters shown on each side of a difference
MAX_MESSAGE = 200
LAST_LINES = 5  # shown of the output of a run that timed out
NAMELESS = {"\0": "NULL", "\b": "BACKSPACE", "\t": "TAB", "\r": "CARRIAGE RETURN", "\x1b": "ESCAPE"}
IMPORT = re.compile(r"(from|import) [^;\n]*")
FRAME = re.compile(r'  File "(.*)", line (\d+)(?:, in (.*))?')
REPEATS = re.compile(r"  \[Previous line repeated (\d+) more")
# What Python 3.13 writes in place of an exception's name, when it has no memory left to print it.
DUMP = re.compile(r"^object address .*\n(?:object .*\n)*?object type name: (\w+)$", re.MULTILINE)
OUT_OF_MEMORY = re.compile(
    r"""
      [\w.]* MemoryError \b    # numpy has its own
    | SystemError:\ error\ return\ without\ exception\ set \b    # in a function, from Python 3.12
    """,
    re.VERBOSE,
)


def printable(text: str) -> str:
    """The text with every character that a terminal would obey or hide written as an escape."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def tell(note: str) -> None:
    print(f"mark: {printable(note)}", file=sys.stderr)


def _name(character: str) -> str:
    if character in ("", "\n"):
        return "the end of the line" if character else "the end of the output"
    if "\udc80" <= character <= "\udcff":
        return f"the byte 0x{ord(character) - 0xDC00:02X}, which is not UTF-8"
    name = unicodedata.name(character, NAMELESS.get(character, "unnamed"))
    return f"'{printable(character)}' (U+{ord(character):04X} {name})"


def shared_length(one: Sequence[object], other: Sequence[object]) -> int:
    """How far two texts, or two paths' parts, are alike from their start."""
    unequal = (index for index, pair in enumerate(zip(one, other)) if pair[0] != pair[1])
    return next(unequal, min(len(one), len(other)))


def difference(expected: bytes, actual: bytes) -> list[str]:
    """Where two outputs first differ, the characters there, and the line around them."""
    wanted, got = (data.decode(errors="surrogateescape") for data in (expected, actual))
    index = shared_length(wanted, got)
    line_start = wanted.rfind("\n", 0, index) + 1

    def excerpt(text: str) -> str:
        if line_start == len(text):
            return "(no such line)"
        before, after = text[line_start:index], text[index:].partition("\n")[0]
        opening = '..."' if len(before) > CONTEXT else '"'
        closing = '"...' if len(after) > CONTEXT else '"'
        return opening + printable(before[-CONTEXT:] + after[:CONTEXT]) + closing

    line, column = wanted.count("\n", 0, index) + 1, index - line_start + 1
    names = f"expected {_name(wanted[index : index + 1])}, got {_name(got[index : index + 1])}"
    return [
        f"line {line}, column {column}: {names}",
        f"expected: {excerpt(wanted)}",
        f"got:      {excerpt(got)}",
    ]


def rounding_of_a_half(case: Case, stdout: bytes) -> list[str]:
    """The diagnosis, where the course's longest simulation is wrong only in its one exact half."""
    is_that_run = re.search(r"seed\(500\).*simulate\(200000\)", " ".join(case.statements))
    if not is_that_run or stdout != case.expected.replace(b": 3.89%", b": 3.88%"):
        return []
    return [
        "the share is exactly 3.885%, which the course rounds up, and 100 * count / n rounds down:",
        'print it as f"{count / n:.2%}"',
    ]


def output_so_far(stdout: bytes) -> list[str]:
    if not stdout:
        return ["it had printed nothing"]
    lines = stdout.decode(errors="surrogateescape").removesuffix("\n").split("\n")
    heading = "its output so far:" if len(lines) <= LAST_LINES else "its output so far ends:"
    return [heading, *(f'  "{_shortened(line)}"' for line in lines[-LAST_LINES:])]


def answers(case: Case) -> str:
    """The lines that a case types, each in quotes."""
    return _shortened(", ".join(map(repr, case.answers)))


def what_was_typed(case: Case) -> list[str]:
    """The imports at the start go without saying. A later one is shown, as its place matters."""
    statements = with_urls(case, "PORT")
    calls = list(dropwhile(IMPORT.fullmatch, statements))
    lines = [f"called:   {printable('; '.join(calls))}"] if calls else []
    if statements != case.statements:
        lines.append("the marker served the folder, and passed an http URL as the course does")
    if case.typed:
        lines.append(f"typed:    {answers(case)}")
    return lines


class Frame(NamedTuple):
    line: str
    function: str


class Crash(NamedTuple):
    text: str
    signature: str  # the same for the same fault, whatever values its message holds
    recursion: tuple[str, ...] = ()  # the function that recursed too deeply, and its callers

    @property
    def wanted_input(self) -> bool:
        return self.text.startswith("EOFError")

    @property
    def wanted_memory(self) -> bool:
        return OUT_OF_MEMORY.match(self.text) is not None


def _crash(message: str, frames: list[Frame], script: str) -> Crash:
    if not frames:
        return Crash(message, message)
    kind, frame = message.partition(":")[0], frames[-1]
    if kind == "RecursionError":  # the last frame is only where the room ran out
        named = [frame for frame in frames if frame.function.isidentifier()] or frames
        [(function, _)] = Counter(frame.function for frame in named).most_common(1)
        [(frame, _)] = Counter(f for f in frames if f.function == function).most_common(1)
        message = f"{kind}: {_shortened(function)} recurses deeper than Python allows"
        names = [frame.function for frame in frames]
        recursion = tuple(names[: names.index(function) + 1])
        return Crash(f"{message} ({script}, line {frame.line})", message, recursion)
    return Crash(f"{message} ({script}, line {frame.line})", f"{kind} {frame.line}")


def _message(lines: list[str]) -> str:
    """The first line, and any that it plainly goes on to. The script may have written the rest."""
    parts = []
    for line in filter(None, map(str.strip, lines)):
        parts.append(line)
        if not line.endswith((",", ":")):
            break
    return " ".join(parts)


def last_exception(stderr: bytes, script: str) -> Crash | None:
    """The last exception on standard error, with the script's line where the traceback has it."""
    found: tuple[int, list[Frame]] | None = None  # the line at which its message starts
    in_traceback, in_script = False, False
    frames: list[Frame] = []
    lines = DUMP.sub(r"\1", stderr.decode(errors="replace")).split("\n")
    for number, line in enumerate(lines):
        if frame := FRAME.match(line):
            in_traceback, in_script = True, os.path.basename(frame[1]) == script
            if in_script:
                frames.append(Frame(frame[2], frame[3] or ""))
        elif in_script and (repeats := REPEATS.match(line)):
            frames += frames[-1:] * min(int(repeats[1]), 1000)
        elif in_traceback and line and not line.startswith(" "):
            found, frames, in_traceback = (number, frames), [], False
        elif found is None and line.startswith("SyntaxError: "):  # bad encodings have no frame
            found = number, []
        elif line == "MemoryError":  # there was no room for a traceback
            found = number, []
    if found is None:
        return None
    start, frames = found
    return _crash(_shortened(_message(lines[start:])), frames, script)


def last_line(stream: bytes) -> str:
    return _shortened(stream.decode(errors="replace").strip().rpartition("\n")[2])


def last_message(stderr: bytes) -> str:
    """The last line that is not indented. Python follows a warning with its line of source."""
    return last_line(re.sub(rb"\n[ \t].*", b"", stderr))


def _shortened(line: str) -> str:
    return printable(line[:MAX_MESSAGE]) + "..." * (len(line) > MAX_MESSAGE)
