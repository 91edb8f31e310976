"""Read transcripts: what a terminal shows of a run, and the same run through pipes.

A line starting with "$ " begins a run, and a "# " line before it names it. What follows a
prompt on its line is what the user types.
"""

from __future__ import annotations

import ast
import os
import re
import shlex
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DOCUMENTED = ROOT / "tests" / "transcripts" / "documented"
FURTHER = ROOT / "tests" / "transcripts" / "further"

STATEMENT = ">>> "
PROMPT = re.compile(
    r">>> "
    r"|Enter the desired goal cell number: "
    r"|Input final configuration: "
    r"|Enter between 3 and 10 lowercase letters: "
    r"|Which dice do you want to keep for the \w+ roll\? "
    r"|Guess \d+: "
)
COURSE_FORMAT = re.compile(r"^TEST \S+ BEGIN\s*$|^\$ echo\b|^\$ .*\x05", re.MULTILINE)


def split_prompt(line: str) -> tuple[str, str]:
    """A line's prompt ("" where it has none), and the rest."""
    prompt = match[0] if (match := PROMPT.match(line)) else ""
    return prompt, line[len(prompt) :]


@dataclass(frozen=True)
class Run:
    script: str
    name: str
    arguments: tuple[str, ...]  # to python3; none for the interactive interpreter
    lines: tuple[str, ...]

    @property
    def screen(self) -> str:
        """All that a terminal shows, the echo of what is typed included."""
        return "".join(f"{line}\n" for line in self.lines)

    @property
    def typed(self) -> list[tuple[str, str]]:
        """Each prompt, and what is typed at it."""
        return [(prompt, rest) for prompt, rest in map(split_prompt, self.lines) if prompt]

    @property
    def piped_arguments(self) -> tuple[str, ...]:
        """The arguments to python3 for pipes, where `python3 -i` would lose input()'s answers."""
        if self.arguments:
            return self.arguments
        statements = [echoing(text) for prompt, text in self.typed if prompt == STATEMENT]
        return ("-c", "; ".join(["import sys", *statements]))

    @property
    def piped_input(self) -> bytes:
        return "".join(f"{text}\n" for prompt, text in self.typed if prompt != STATEMENT).encode()

    @property
    def piped_output(self) -> bytes:
        """Standard output alone: nothing echoes an answer or its line end."""
        parts = map(split_prompt, self.lines)
        shown = [prompt or f"{rest}\n" for prompt, rest in parts if prompt != STATEMENT]
        return "".join(shown).encode()


def echoing(statement: str, show: str = "sys.displayhook") -> str:
    """The statement, made to show its value as the interactive interpreter would."""
    node = ast.parse(statement).body[0]
    if not isinstance(node, ast.Expr):
        return statement
    value = f"({statement})" if isinstance(node.value, ast.Tuple) else statement
    return f"{show}({value})"


def parse(text: str, script: str) -> list[Run]:
    """The runs in a transcript of one script."""
    if foreign := COURSE_FORMAT.search(text):
        line = text.count("\n", 0, foreign.start()) + 1
        raise ValueError(f"line {line} is in the course's format: give such a file to --cases")
    before, *parts = re.split(r"^(?:# (.*)\n)?\$ (.*)\n", text, flags=re.MULTILINE)
    if before or not text.endswith("\n"):
        raise ValueError(f"a transcript of {script} must start with a run and end with a newline")
    return [
        Run(script, name or "", tuple(shlex.split(command)[1:]), tuple(body.split("\n")[:-1]))
        for name, command, body in zip(parts[0::3], parts[1::3], parts[2::3])
    ]


def read_runs(folder: Path) -> list[Run]:
    """The runs in a folder where NAME.txt is the transcript of NAME.py."""
    runs = []
    names = os.listdir(folder) if folder.exists() else []  # glob would hide a failure to read it
    for path in sorted(folder / name for name in names if name.endswith(".txt")):
        try:
            runs += parse(path.read_bytes().decode(), f"{path.stem}.py")
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None
    return runs


def environment(home: Path) -> dict[str, str]:
    """Variables under which a run does not depend on the user's settings."""
    needed_to_start = ("PATH", "LD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT")
    return {
        **{name: os.environ[name] for name in needed_to_start if name in os.environ},
        "HOME": str(home),
        "TMPDIR": str(home),
        "TERM": "dumb",
        "INPUTRC": os.devnull,
        "PYTHON_BASIC_REPL": "1",
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTHONUTF8": "1",
    }
