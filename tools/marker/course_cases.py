"""Read cases in the UNSW course's own format. Its commands are parsed, and never run by a shell.

TEST 1 BEGIN
$ echo 29 | python3 pivoting_die.py<the byte 0x05>
what a terminal would show
TEST 1 END
"""

from __future__ import annotations

import ast
import re
import shlex
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from marker.cases import SCRIPTS, Case
from transcripts import split_prompt

MAX_FILE_BYTES = 2**24
BEGIN = re.compile(r"(TEST \S+) BEGIN *")
END_OF_COMMAND = "\x05"

# A word that a shell would take as it stands: nothing to expand, redirect or run.
WORD = r"""(?:[\w.,:+=@%/-]|\\.|'[^']*'|"(?:[^"\\$`]|\\[^$`\n])*")+"""
WORDS = rf"{WORD}(?:[ \t]+{WORD})*"
COMMAND = re.compile(rf"\s*(?:(?P<source>{WORDS})[ \t]*\|\s*)?(?P<program>{WORDS})\s*")
UNDERSTOOD = "[echo [-e] TEXT |] python3 SCRIPT, or python3 -c CODE"

ESCAPE = re.compile(rb"\\(0[0-7]{0,3}|x[0-9a-fA-F]{1,2}|.)", re.DOTALL)
ESCAPED = dict(zip(b"abefnrtv\\", b"\a\b\x1b\f\n\r\t\v\\"))


class Line(NamedTuple):
    number: int
    text: str


def unescaped(match: re.Match[bytes]) -> bytes:
    """What `echo -e` prints for a backslash and what follows it."""
    code = match[1]
    if code in (b"c", b"u", b"U"):
        raise ValueError(f"the escape \\{code.decode()} is not understood")
    if code.startswith(b"0"):
        return bytes([int(code, 8) % 256])
    if len(code) > 1:
        return bytes([int(code[1:], 16)])
    return bytes([ESCAPED[code[0]]]) if code[0] in ESCAPED else match[0]


def echoed(words: list[str]) -> bytes:
    """What bash's echo prints."""
    program, *texts = words
    if program != "echo":
        raise ValueError(f"only echo can supply the input, not {program}")
    flags = ""
    while texts and re.fullmatch(r"-[neE]+", texts[0]):
        flags += texts.pop(0)
    output = " ".join(texts).encode()
    if flags.rfind("e") > flags.rfind("E"):
        output = ESCAPE.sub(unescaped, output)
    return output if "n" in flags else output + b"\n"


def script_imported_by(code: str) -> str:
    try:
        nodes = list(ast.walk(ast.parse(code)))
    except SyntaxError as error:
        raise ValueError(f"the code is not Python: {error.msg}") from None
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {a.name for node in nodes if isinstance(node, ast.Import) for a in node.names}
    scripts = [script for script in SCRIPTS if script.removesuffix(".py") in modules]
    if len(scripts) != 1:
        raise ValueError("the code must import exactly one of the five scripts")
    return scripts[0]


def case_for(name: str, command: str) -> Case:
    """The case that a command runs, with no expected output yet."""
    match = COMMAND.fullmatch(command)
    if not match:
        raise ValueError(f"the command is not of the form {UNDERSTOOD}")
    typed = echoed(shlex.split(match["source"])) if match["source"] else b""
    program, *arguments = shlex.split(match["program"])
    if re.fullmatch(r"python(3(\.\d+)?)?", program):
        if len(arguments) == 1 and arguments[0] in SCRIPTS:
            return Case(arguments[0], name, tuple(arguments), typed, b"")
        if len(arguments) == 2 and arguments[0] == "-c":
            code = arguments[1]
            return Case(script_imported_by(code), name, tuple(arguments), typed, b"", (code,))
    raise ValueError(f"the command is not of the form {UNDERSTOOD}, with one of the five scripts")


def without_answers(screen: list[Line], case: Case) -> bytes:
    """What the program itself prints of a screen, where each answer follows its prompt."""
    answers = case.answers
    output = ""
    for number, text in screen:
        prompt, shown = split_prompt(f"{text} ")  # an editor may have trimmed a prompt's space
        if not prompt:
            output += f"{text}\n"
        elif answers and answers.pop(0).split() == shown.split():
            output += prompt
        else:
            raise ValueError(f"line {number}: this answer is not the next that the command types")
    return output.encode()


def parse_test(name: str, lines: list[Line], first_number: int) -> Case:
    """The case in the lines between BEGIN and END."""
    ends = [index for index, line in enumerate(lines) if END_OF_COMMAND in line.text]
    if not ends or not lines[0].text.startswith("$ "):
        raise ValueError(f"line {first_number}: expected '$ ', a command and the byte 0x05")
    if len(ends) > 1:
        raise ValueError(f"line {lines[ends[1]].number}: a second command; is an END missing?")
    command_lines, screen = lines[: ends[0] + 1], lines[ends[0] + 1 :]
    command = "\n".join(line.text for line in command_lines).rstrip()
    try:
        case = case_for(name, command.removeprefix("$ ").removesuffix(END_OF_COMMAND))
    except ValueError as error:
        raise ValueError(f"line {first_number}: {error}") from None
    return replace(case, expected=without_answers(screen, case))


def parse(text: str, file_name: str) -> list[Case]:
    lines = (Line(*pair) for pair in enumerate(text.replace("\r\n", "\n").split("\n"), start=1))
    cases = []
    for number, heading in lines:
        if not heading.strip():
            continue
        begin = BEGIN.fullmatch(heading)
        if not begin:
            raise ValueError(f"line {number}: expected a line such as TEST 1 BEGIN")
        body = []
        for line in lines:
            if line.text.rstrip() == f"{begin[1]} END":
                break
            body.append(line)
        else:
            raise ValueError(f"line {number}: there is no {begin[1]} END")
        name = f"{begin[1]} of {file_name}" if file_name else begin[1]
        cases.append(parse_test(name, body, number + 1))
    if not cases:
        raise ValueError("it holds no test")
    return cases


def course_cases(path: Path, name: str = "") -> list[Case]:
    """The cases in a file. A ValueError names the file, and the line that is not understood."""
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise ValueError("it is over 16 MiB")
        return parse(data.decode("utf-8-sig"), name)
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ValueError(f"{path}: line {line}: it is not UTF-8") from None
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
