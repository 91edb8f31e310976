"""Put a failure into words that are safe to print and leave nothing invisible."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import sys
import unicodedata
from difflib import SequenceMatcher
from pathlib import Path

from marker.cases import Case
from marker.supervise import HASH_SEED
from transcripts import ROOT, WORD_LISTS, split_prompt

CONTEXT = 100  # characters shown on each side of a difference
MAX_MESSAGE = 200
LAST_LINES = 5  # shown of the output of a run that timed out
CRLF_LIST = "wordsEn.txt"  # the course's copy has those line ends
NAMELESS = {"\0": "NULL", "\b": "BACKSPACE", "\t": "TAB", "\r": "CARRIAGE RETURN", "\x1b": "ESCAPE"}
FRAME = re.compile(r'  File "(.*)", line (\d+)')


def printable(text: str) -> str:
    """The text with every character that a terminal would obey or hide written as an escape."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def _name(character: str) -> str:
    if character in ("", "\n"):
        return "the end of the line" if character else "the end of the output"
    if "\udc80" <= character <= "\udcff":
        return f"the byte 0x{ord(character) - 0xDC00:02X}, which is not UTF-8"
    name = unicodedata.name(character, NAMELESS.get(character, "unnamed"))
    return f"'{printable(character)}' (U+{ord(character):04X} {name})"


def _first_difference(wanted: str, got: str) -> int:
    unequal = (index for index, (one, other) in enumerate(zip(wanted, got)) if one != other)
    return next(unequal, min(len(wanted), len(got)))


def difference(expected: bytes, actual: bytes) -> list[str]:
    """Where two outputs first differ, the characters there, and the line around them."""
    wanted, got = (data.decode(errors="surrogateescape") for data in (expected, actual))
    index = _first_difference(wanted, got)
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


def slip(expected: bytes, actual: bytes) -> tuple[str, ...]:
    """What one typo has in common from case to case: the message, and the edit that it needs."""
    wanted, got = (data.decode(errors="surrogateescape") for data in (expected, actual))
    index = _first_difference(wanted, got)
    line_start = wanted.rfind("\n", 0, index) + 1
    prompt, _ = split_prompt(wanted[line_start:])
    message = re.sub(r"\d+", "0", wanted[line_start + len(prompt) : index]).split()[:2]
    right, wrong = (text[index : index + CONTEXT].partition("\n")[0] for text in (wanted, got))
    if not right or not wrong:
        return *message, right[:1], wrong[:1]
    _, _, right_end, _, wrong_end = SequenceMatcher(None, right, wrong).get_opcodes()[0]
    return *message, right[:right_end], wrong[:wrong_end]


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
    calls = [text for text in case.statements if not re.fullmatch(r"(from|import) [^;\n]*", text)]
    lines = [f"called:   {printable('; '.join(calls))}"] if calls else []
    if case.typed:
        lines.append(f"typed:    {answers(case)}")
    return lines


def exception(stderr: bytes, script: str) -> str | None:
    """The last exception on standard error, with the script's line where the traceback has it."""
    found, place, in_traceback = None, "", False
    for line in stderr.decode(errors="replace").split("\n"):
        if frame := FRAME.match(line):
            in_traceback = True
            if os.path.basename(frame[1]) == script:
                place = f" ({script}, line {frame[2]})"
        elif in_traceback and line and not line.startswith(" "):
            found, place, in_traceback = _shortened(line) + place, "", False
        elif found is None and line.startswith("SyntaxError: "):  # bad encodings have no frame
            found = _shortened(line)
    return found


def last_line(stderr: bytes) -> str:
    return _shortened(stderr.decode(errors="replace").strip().rpartition("\n")[2])


def _shortened(line: str) -> str:
    return printable(line[:MAX_MESSAGE]) + "..." * (len(line) > MAX_MESSAGE)


def quoted(path: Path | str) -> str:
    """A path as one word of a shell command, itself free of control characters."""
    text = str(path)
    return shlex.quote(text) if text.isprintable() else f'"$({_printf(os.fsencode(text))})"'


def _printf(data: bytes) -> str:
    escapes = {ord("\n"): r"\n", ord("\t"): r"\t", ord("\\"): r"\\"}
    text = "".join(escapes.get(b, chr(b) if 32 <= b < 127 else rf"\0{b:03o}") for b in data)
    return f"printf %b {shlex.quote(text)}"


def reproduction(case: Case, script: Path) -> str:
    """A shell command that runs the case as the marker did, from any folder."""
    steps = ['cd "$(mktemp -d)"', f"cp {quoted(script.absolute())} ."]
    for name in WORD_LISTS.get(case.script, []):
        copy = r"""awk '{ printf "%s\r\n", $0 }'""" if name == CRLF_LIST else "cat"
        steps.append(f"{copy} {quoted(ROOT / name)} >{name}")
    python = "python3" if shutil.which("python3") == sys.executable else quoted(sys.executable)
    run = f"PYTHONHASHSEED={HASH_SEED} {python} {' '.join(map(quoted, case.arguments))}"
    steps.append(f"{_printf(case.typed)} | {run}")
    return f"({' && '.join(steps)})"
