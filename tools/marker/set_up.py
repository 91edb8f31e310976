"""What a case runs in: its folder and its variables."""

from __future__ import annotations

import os
import shutil
import site
import socket
from functools import cache
from pathlib import Path
from typing import BinaryIO

from marker.cases import THEIR_READER, Case
from transcripts import ROOT, environment

WORD_LISTS = {"highest_scoring_words.py": ["wordsEn.txt"], "wordle.py": ["wordle.txt"]}
CRLF_LIST = "wordsEn.txt"  # the course's copy has those line ends
HASH_SEED = "0"  # so that sets are in the same order every time


@cache
def word_list(name: str) -> bytes:
    data = (ROOT / name).read_bytes()
    return data.replace(b"\n", b"\r\n") if name == CRLF_LIST else data


def short_list(name: str) -> bytes:
    """One word for each first letter, so that no letter is without a frequency."""
    by_first_letter = {line[0]: line for line in word_list(name).splitlines(keepends=True)}
    return b"".join(by_first_letter.values())


def lay_out(case: Case, script: BinaryIO, folder: Path) -> None:
    """Put a copy of the script in the folder, with its word list. No failure is the student's."""
    try:
        with open(folder / case.script, "wb") as copy:
            script.seek(0)
            shutil.copyfileobj(script, copy)
        for name in WORD_LISTS.get(case.script, []):
            words = short_list(name) if case.has_short_list else word_list(name)
            (folder / name).write_bytes(words)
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
