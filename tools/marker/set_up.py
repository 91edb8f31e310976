"""What a case runs in: its folder and its variables, and the commands that imitate them."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import socket
import sys
from functools import cache
from pathlib import Path
from typing import BinaryIO

from marker.cases import THEIR_READER, Case
from transcripts import ROOT, echoing, environment

WORD_LISTS = {"highest_scoring_words.py": ["wordsEn.txt"], "wordle.py": ["wordle.txt"]}
CRLF_LIST = "wordsEn.txt"  # the course's copy has those line ends
HASH_SEED = "0"  # so that sets are in the same order every time
READING_THE_LIST = re.compile(r"""(?:\w+\.)?get_wordle_list\(["']wordle\.txt["']\)""")


@cache
def word_list(name: str) -> bytes:
    data = (ROOT / name).read_bytes()
    return data.replace(b"\n", b"\r\n") if name == CRLF_LIST else data


def lay_out(case: Case, script: BinaryIO, folder: Path) -> None:
    """Put a copy of the script in the folder, with its word list. No failure is the student's."""
    try:
        with open(folder / case.script, "wb") as copy:
            shutil.copyfileobj(script, copy)
        for name in WORD_LISTS.get(case.script, []):
            (folder / name).write_bytes(word_list(name))
        if THEIR_READER in case.arguments:  # the driver will need to serve the list
            socket.create_server(("127.0.0.1", 0)).close()
    except OSError as error:
        raise OSError(f"stopped, as a case cannot be set up in {folder.parent}: {error}") from None


def variables(folder: Path) -> dict[str, str]:
    # Unbuffered, so that a run which is killed has shown all that it printed.
    return {**environment(folder), "PYTHONHASHSEED": HASH_SEED, "PYTHONUNBUFFERED": "1"}


def quoted(path: Path | str) -> str:
    """A path as one word of a shell command, itself free of control characters."""
    text = str(path)
    return shlex.quote(text) if text.isprintable() else f'"$({printf(os.fsencode(text))})"'


def printf(data: bytes) -> str:
    escapes = {ord("\n"): r"\n", ord("\t"): r"\t", ord("\\"): r"\\"}
    text = "".join(escapes.get(b, chr(b) if 32 <= b < 127 else rf"\0{b:03o}") for b in data)
    return f"printf %b {shlex.quote(text)}"


def tutors_command(case: Case, script: Path) -> str:
    """A shell command that runs the case as the marker did, from any folder."""
    steps = ['cd "$(mktemp -d)"', f"cp {quoted(script.absolute())} ."]
    for name in WORD_LISTS.get(case.script, []):
        copy = r"""awk '{ printf "%s\r\n", $0 }'""" if name == CRLF_LIST else "cat"
        steps.append(f"{copy} {quoted(ROOT / name)} >{name}")
    python = "python3" if shutil.which("python3") == sys.executable else quoted(sys.executable)
    run = f"PYTHONHASHSEED={HASH_SEED} {python} {' '.join(map(quoted, case.arguments))}"
    steps.append(f"{printf(case.typed)} | {run}")
    return f"({' && '.join(steps)})"


def wordle_without_driver(case: Case) -> str:
    code = "; ".join(echoing(statement, "print") for statement in case.statements)
    if THEIR_READER in case.arguments:  # it was given a URL
        return re.sub(r"""(?<=["'])(?=wordle\.txt["'])""", "file:", code)
    return READING_THE_LIST.sub('open("wordle.txt").read().split()', code)


def students_command(case: Case, has_extra_lines: bool) -> str:
    """A short command for the folder that holds the script and its word list."""
    arguments = case.arguments
    if case.compares_values:
        arguments = ("-c", wordle_without_driver(case))
    elif case.statements and not has_extra_lines:  # those may be a result that it should not return
        arguments = ("-c", "; ".join(case.statements))
    run = f"python3 {' '.join(map(quoted, arguments))}"
    if re.fullmatch(rb"\w[\w .]*\n", case.typed):
        return f"echo {quoted(case.answers[0])} | {run}"
    return f"{printf(case.typed)} | {run}" if case.typed else run
