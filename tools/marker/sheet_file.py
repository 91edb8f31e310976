"""Add rows to a file that its tutor may save at any time, and leave it with this run's marks."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import BinaryIO

from marker.earlier_marks import Copies, holds_marks
from marker.explain import tell
from marker.keeping import bytes_of, filled_lines, loses_a_line
from marker.turns import Turns

WAS_CHANGED = "was changed during the run, and now has this run's marks"

AddLine = Callable[[bytes], None]


class SheetError(OSError):
    """A failure to write the sheet, whose message names it."""


def has_an_open_line(file: BinaryIO) -> bool:
    file.seek(-1, os.SEEK_END)
    return file.read(1) not in b"\r\n"


def append(path: Path, row: bytes, header: bytes) -> None:
    with open(path, "a+b") as file:
        if file.tell() == 0:
            file.write(header)
        elif has_an_open_line(file):
            file.write(b"\r\n")
        file.write(row)


def has_just_these_lines(data: bytes, written: bytes) -> bool:
    """Whether it has them one for one, each perhaps with more cells typed after it."""
    lines, ours = filled_lines(data), filled_lines(written)
    return len(lines) == len(ours) and all(
        line == our_line or line.startswith(our_line + b",") for line, our_line in zip(lines, ours)
    )


class SheetFile:
    """Each step opens the file that has the name now, which a save may have changed or replaced."""

    def __init__(self, name: str, header: bytes) -> None:
        self.name, self.path = name, Path(name)
        self.header = self.written = header
        self.copies = Copies(name)
        self.turns = Turns(self.copies.folder)
        self.kept_open: BinaryIO | None = None
        with self.turns.taking_one():
            with self.trying_to("copy"):
                self.earlier = bytes_of(self.path)
                has_marks = holds_marks(self.earlier)
                self.first_copy = self.copies.add(self.earlier) if has_marks else None
            with self.trying_to("write"):
                self.path.write_bytes(header)
                self.hold()

    def hold(self) -> None:
        """While it is open for writing, Excel can only read it, and cannot lock out a row."""
        file = open(self.path, "ab")
        self.close()  # only now, to leave no gap
        self.kept_open = file

    def close(self) -> None:
        if self.kept_open:
            self.kept_open.close()

    @contextmanager
    def trying_to(self, verb: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            reason = f"cannot {verb} {self.name}: {error.strerror}"
            raise SheetError(reason + self.copies.whereabouts()) from None

    def add(self, row: bytes) -> None:
        with self.turns.taking_one(), self.trying_to("write"):
            append(self.path, row, self.header)
            self.hold()  # a save may have replaced the file
        self.written += row

    def restore(self) -> bool:
        """Copy it and write it again if it was changed, and say whether it was."""
        with self.turns.taking_one():
            with self.trying_to("copy"):
                held = bytes_of(self.path)
                if has_just_these_lines(held, self.written):
                    return False
                if filled_lines(held):
                    self.copies.of_the_save = self.copies.add(held)
            with self.trying_to("write"):
                self.path.write_bytes(self.written)
        return True

    def finish(self) -> None:
        was_changed = self.restore()
        has_lost_a_line = False
        if self.first_copy:
            has_lost_a_line = loses_a_line(self.earlier, bytes_of(self.path))
            # If the tutor has deleted that copy, a save may have taken its number.
            if not has_lost_a_line and bytes_of(self.first_copy) == self.earlier:
                self.first_copy.unlink(missing_ok=True)
        if was_changed:
            tell(f"{self.name} {WAS_CHANGED}{self.copies.whereabouts(is_written_over=True)}")
        elif has_lost_a_line:
            tell(f"{self.name} no longer has every line that it had{self.copies.whereabouts()}")

    def stop(self) -> None:
        if self.restore():
            whereabouts = self.copies.whereabouts(is_written_over=True)
            tell(f"{self.name} {WAS_CHANGED}, but is not finished{whereabouts}")
        elif whereabouts := self.copies.whereabouts():
            tell(f"{self.name} is not finished{whereabouts}")


@contextmanager
def writing_file(name: str, header: bytes) -> Iterator[AddLine]:
    with closing(SheetFile(name, header)) as sheet:
        try:
            yield sheet.add
        except SheetError:  # half a row of ours must not be taken for a change
            raise
        except BaseException:
            sheet.stop()
            raise
        sheet.finish()
