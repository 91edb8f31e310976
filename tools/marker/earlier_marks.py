"""Keep a copy of what a CSV already holds, unless the run that replaces it writes it all again."""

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

OUR_HEADER = re.compile(
    rb"""
    (?: \xef\xbb\xbf )?                       # the BOM of --excel
    "folder" (?: ,"\w+\.py" )+ ,"total"       # "folder","wordle.py","total"
    """,
    re.VERBOSE,
)


def lines_of(sheet: Path) -> set[bytes]:
    """Unparsed, since a spreadsheet may have saved them in any dialect and any encoding."""
    return set(sheet.read_bytes().splitlines()) if sheet.is_file() else set()


def holds_marks(lines: set[bytes]) -> bool:
    """Whether there is more than the header that a run leaves if it is stopped at once."""
    return any(line and not OUR_HEADER.fullmatch(line) for line in lines)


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


def tell(note: str) -> None:
    print(f"mark: {printable(note)}", file=sys.stderr)


@contextmanager
def keeping_earlier_marks(csv_path: str) -> Iterator[None]:
    """Copy the sheet aside while it is rewritten. If a line is lost, say where to look."""
    sheet = Path(os.path.realpath(csv_path))
    can_write_beside = os.access(sheet.parent, os.R_OK | os.W_OK)
    folder = sheet.parent if can_write_beside else Path(tempfile.gettempdir())
    earlier_lines = lines_of(sheet)
    copy = new_copy(sheet, folder) if holds_marks(earlier_lines) else None
    try:
        yield
    except BaseException:
        if sheet.is_file() and (copies := copies_of(sheet, folder)):
            places = ", then ".join(map(str, copies.values()))
            tell(f"{csv_path} is not finished; the earlier marks are in {places}")
        raise
    if copy is None:
        return
    if earlier_lines <= lines_of(sheet):
        copy.unlink(missing_ok=True)
    else:
        tell(f"{csv_path} no longer has every line that it had; the earlier marks are in {copy}")
