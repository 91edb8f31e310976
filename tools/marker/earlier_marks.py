"""Keep a copy of what a CSV already holds, unless the run that replaces it writes it all again."""

from __future__ import annotations

import os
import re
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from marker.explain import tell
from marker.keeping import lines_of, next_numbered, numbered

READ_AND_WRITE = 0o666
OUR_HEADER = re.compile(
    rb"""
    (?: \xef\xbb\xbf )?                       # the BOM of --excel
    "folder" (?: ,"\w+\.py" )+ ,"total"       # "folder","wordle.py","total"
    """,
    re.VERBOSE,
)


def holds_marks(lines: set[bytes]) -> bool:
    """Whether there is more than the header that a run leaves if it is stopped at once."""
    return any(line and not OUR_HEADER.fullmatch(line) for line in lines)


def around_the_number(sheet: Path) -> tuple[str, str]:
    """How the names of its copies begin and end."""
    return f"{sheet.stem}.earlier-", sheet.suffix


def would_share_its_group(sheet: Path) -> bool:
    """Whether a new file beside it gets its group. It gets the folder's, or else maybe ours."""
    folder = sheet.parent.stat()
    groups = {folder.st_gid} if folder.st_mode & stat.S_ISGID else {folder.st_gid, os.getegid()}
    return groups == {sheet.stat().st_gid}


def new_copy(sheet: Path, folder: Path) -> Path:
    """No copy is ever overwritten: the first may be the only one with the whole class."""
    mode = sheet.stat().st_mode & READ_AND_WRITE
    if folder != sheet.parent or not would_share_its_group(sheet):
        mode &= stat.S_IRWXU
    copy = next_numbered(folder, *around_the_number(sheet))
    # It is created with its mode, as some drives and network shares refuse chmod.
    descriptor = os.open(copy, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode)
    try:
        with open(descriptor, "wb") as file:
            file.write(sheet.read_bytes())
    except BaseException:
        copy.unlink(missing_ok=True)  # the sheet itself is still whole
        raise
    return copy


def name_the_copies(sheet: Path, folder: Path, reason: str) -> None:
    """All of them, since a typed column may be in the oldest alone."""
    if copies := numbered(folder, *around_the_number(sheet)):
        places = ", then ".join(map(str, copies.values()))
        tell(f"{reason}; the earlier marks are in {places}")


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
        name_the_copies(sheet, folder, f"{csv_path} is not finished")
        raise
    if copy is None:
        return
    if earlier_lines <= lines_of(Path(csv_path)):  # a save may have put a file in a link's place
        copy.unlink(missing_ok=True)
    else:
        name_the_copies(sheet, folder, f"{csv_path} no longer has every line that it had")
