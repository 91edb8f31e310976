"""Keep numbered copies of what a CSV held before it was written over, and say where they are."""

from __future__ import annotations

import os
import re
import tempfile
from pathlib import Path

from marker.keeping import filled_lines, next_numbered, numbered

OWNER_ALONE = 0o600  # given at creation, as some drives and network shares refuse chmod
OUR_HEADER = re.compile(
    rb"""
    (?: \xef\xbb\xbf )?                       # the BOM of --excel
    "folder" (?: ,"\w+\.py" )+ ,"total"       # "folder","wordle.py","total"
    """,
    re.VERBOSE,
)


def holds_marks(data: bytes) -> bool:
    """Whether there is more than the header that a run leaves if it is stopped at once."""
    return any(not OUR_HEADER.fullmatch(line) for line in filled_lines(data))


class Copies:
    def __init__(self, csv_path: str) -> None:
        sheet = Path(os.path.realpath(csv_path))
        can_write_beside = os.access(sheet.parent, os.R_OK | os.W_OK)
        self.folder = sheet.parent if can_write_beside else Path(tempfile.gettempdir())
        self.around_the_number = f"{sheet.stem}.earlier-", sheet.suffix
        self.of_the_save: Path | None = None  # a tutor's newest work, and no earlier marks

    def add(self, data: bytes) -> Path:
        """No copy is ever overwritten: the first may be the only one with the whole class."""
        copy = next_numbered(self.folder, *self.around_the_number)
        descriptor = os.open(copy, os.O_WRONLY | os.O_CREAT | os.O_EXCL, OWNER_ALONE)
        try:
            with open(descriptor, "wb") as file:
                file.write(data)
        except BaseException:
            copy.unlink(missing_ok=True)  # the sheet itself is still whole
            raise
        return copy

    def whereabouts(self, is_written_over: bool = False) -> str:
        """The end of a message. It names them all, as a typed column may be in the oldest alone."""
        try:
            copies = list(numbered(self.folder, *self.around_the_number).values())
        except OSError:  # the sheet's folder may be gone
            return ""
        ending = ""
        if self.of_the_save in copies:
            place = "no longer in the sheet, but in" if is_written_over else "in"
            ending += f"; what was saved is {place} {self.of_the_save}"
        if older := [str(copy) for copy in copies if copy != self.of_the_save]:
            ending += f"; the earlier marks are in {', then '.join(older)}"
        return ending
