"""Keep the marks that a CSV already holds, until the run that replaces them has finished."""

from __future__ import annotations

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from marker.explain import printable


def holds_marks(sheet: Path) -> bool:
    """Whether it is a file with more than a header."""
    return sheet.is_file() and len(sheet.read_bytes().splitlines()) > 1


def copies_of(sheet: Path, folder: Path) -> dict[int, Path]:
    """The copies that runs have left, by their numbers, which count up from the oldest."""
    name = re.compile(rf"{re.escape(sheet.stem)}\.earlier-(\d+){re.escape(sheet.suffix)}")
    matches = filter(None, map(name.fullmatch, os.listdir(folder)))
    return dict(sorted((int(match[1]), folder / match[0]) for match in matches))


def new_copy(sheet: Path, folder: Path) -> Path:
    """No copy is ever overwritten: the first may be the only one with the whole class."""
    number = max(copies_of(sheet, folder), default=0) + 1
    copy = folder / f"{sheet.stem}.earlier-{number}{sheet.suffix}"
    try:
        shutil.copy(sheet, copy)
    except BaseException:
        copy.unlink(missing_ok=True)  # the sheet itself is still whole
        raise
    return copy


@contextmanager
def keeping_earlier_marks(csv_path: str) -> Iterator[None]:
    """Copy the sheet aside while it is rewritten. If that is not finished, say where to look."""
    sheet = Path(os.path.realpath(csv_path))
    can_write_beside = os.access(sheet.parent, os.R_OK | os.W_OK)
    folder = sheet.parent if can_write_beside else Path(tempfile.gettempdir())
    copy = new_copy(sheet, folder) if holds_marks(sheet) else None
    try:
        yield
    except BaseException:
        if sheet.is_file() and (copies := copies_of(sheet, folder)):
            places = ", then ".join(map(str, copies.values()))
            note = f"{csv_path} is not finished; the earlier marks are in {places}"
            print(f"mark: {printable(note)}", file=sys.stderr)
        raise
    if copy is not None:
        copy.unlink(missing_ok=True)
