"""What a case runs in: its folder and its variables, and the commands that imitate them."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import site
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
START_OF_PATH = re.compile(r"""get_wordle_list\(["'](?=[\w.]+["'])""")
STUDENTS_PORT = 8404
STUDENTS_PYTHON = f"PYTHONHASHSEED={HASH_SEED} python3"


@cache
def word_list(name: str) -> bytes:
    data = (ROOT / name).read_bytes()
    return data.replace(b"\n", b"\r\n") if name == CRLF_LIST else data


def lay_out(case: Case, script: BinaryIO, folder: Path) -> None:
    """Put a copy of the script in the folder, with its word list. No failure is the student's."""
    try:
        with open(folder / case.script, "wb") as copy:
            script.seek(0)
            shutil.copyfileobj(script, copy)
        for name in WORD_LISTS.get(case.script, []):
            (folder / name).write_bytes(word_list(name))
        if THEIR_READER in case.arguments:  # the driver will need to serve the list
            socket.create_server(("127.0.0.1", 0)).close()
    except OSError as error:
        raise OSError(f"stopped, as a case cannot be set up in {folder.parent}: {error}") from None


def python_path() -> list[str]:
    """The folders that PYTHONPATH gave the marker, as they are known from any other folder."""
    folders = os.environ.get("PYTHONPATH")
    return list(map(os.path.abspath, folders.split(os.pathsep))) if folders else []


def variables(folder: Path) -> dict[str, str]:
    return {
        **environment(folder),
        "PYTHONHASHSEED": HASH_SEED,
        "PYTHONUNBUFFERED": "1",  # so that a run which is killed has shown all that it printed
        # A case imports what the marker can, although it has another HOME and working directory.
        "PYTHONUSERBASE": os.path.abspath(site.getuserbase()),
        "PYTHONPATH": os.pathsep.join(python_path()),
    }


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
    """A student's command for a Wordle case. Where the driver gave a URL, so does this."""
    code = "; ".join(echoing(statement, "print") for statement in case.statements)
    if THEIR_READER not in case.arguments:
        code = READING_THE_LIST.sub('open("wordle.txt").read().split()', code)
    elif case.expected == b"[]\n" and START_OF_PATH.search(code):  # only a server can say 404
        code = START_OF_PATH.sub(rf"\g<0>http://127.0.0.1:{STUDENTS_PORT}/", code)
        server = f"python3 -m http.server -b 127.0.0.1 {STUDENTS_PORT} >&2"
        # Without the last space, zsh and a Mac's bash would look "!)" up in their history.
        return f"({server} & sleep 1; {STUDENTS_PYTHON} -c {quoted(code)}; kill $! )"
    else:
        code = START_OF_PATH.sub(r"\g<0>file:", code)
    return f"{STUDENTS_PYTHON} -c {quoted(code)}"


def students_command(case: Case, has_extra_lines: bool) -> str:
    """A short command for the folder that holds the script and its word list."""
    if case.compares_values:
        return wordle_without_driver(case)
    arguments = case.arguments
    if case.statements and not has_extra_lines:  # those may be a result that it should not return
        arguments = ("-c", "; ".join(case.statements))
    run = f"{STUDENTS_PYTHON} {' '.join(map(quoted, arguments))}"
    if re.fullmatch(rb"\w[\w .]*\n", case.typed):
        return f"echo {quoted(case.answers[0])} | {run}"
    return f"{printf(case.typed)} | {run}" if case.typed else run
