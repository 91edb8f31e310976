"""Write the CSV of marks a row at a time, while its tutor may be typing into it."""

from __future__ import annotations

import csv
import io
import os
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import BinaryIO

from marker.earlier_marks import keeping_earlier_marks

FORMULA_SIGNS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")  # also full-width
STANDARD_OUTPUT = "/dev/stdout"

AddRow = Callable[[str, Sequence[float]], None]


def row_of(name: str, cells: Sequence[str | float]) -> bytes:
    """A line of the CSV, whose name a spreadsheet keeps as text."""
    if name.lstrip().startswith(FORMULA_SIGNS):
        name = f"'{name}"
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow([name, *cells])
    return line.getvalue().encode()


def has_an_open_line(file: BinaryIO) -> bool:
    file.seek(-1, os.SEEK_END)
    return file.read(1) not in b"\r\n"


def append(path: str, row: bytes, header: bytes) -> None:
    """Add it to the file that has the name now, which a save may have changed or replaced."""
    with open(path, "a+b") as file:
        if file.tell() == 0:
            file.write(header)
        elif has_an_open_line(file):
            file.write(b"\r\n")
        file.write(row)


def is_standard_output(path: str) -> bool:
    return os.path.exists(STANDARD_OUTPUT) and os.path.samefile(path, STANDARD_OUTPUT)


@contextmanager
def writing_sheet(path: str, scripts: list[str], for_excel: bool) -> Iterator[AddRow]:
    """A function that adds a folder's marks at once, so that a stopped run keeps them."""
    header = (BOM_UTF8 if for_excel else b"") + row_of("folder", [*scripts, "total"])
    # If a file that takes standard output were opened again, the table would overwrite the rows.
    is_shared = is_standard_output(path)
    is_a_stream = is_shared or not os.path.isfile(path)
    with keeping_earlier_marks(path), open(os.dup(1) if is_shared else path, "wb") as file:

        def add_row(name: str, marks: Sequence[float]) -> None:
            if is_a_stream:
                file.write(row_of(name, marks))
                file.flush()
            else:
                append(path, row_of(name, marks), header)

        file.write(header)
        file.flush()
        yield add_row
