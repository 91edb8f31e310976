"""Write the CSV of marks a row at a time, to a file or a stream."""

from __future__ import annotations

import csv
import io
import os
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from marker.sheet_file import AddLine, SheetError, writing_file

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


def is_standard_output(name: str) -> bool:
    return os.path.exists(STANDARD_OUTPUT) and os.path.samefile(name, STANDARD_OUTPUT)


@contextmanager
def writing_stream(name: str, header: bytes) -> Iterator[AddLine]:
    """Standard output, a pipe or a device is opened once, and never read."""
    is_shared = is_standard_output(name)
    # If a file that takes standard output were opened again, the table would overwrite the rows.
    descriptor = os.dup(1) if is_shared else os.open(name, os.O_WRONLY)

    def add(line: bytes) -> None:
        try:
            with open(descriptor, "wb", closefd=False) as stream:
                stream.write(line)
        except OSError as error:
            if is_shared and isinstance(error, BrokenPipeError):  # that ends a run quietly
                raise
            raise SheetError(f"cannot write {name}: {error.strerror}") from None

    try:
        add(header)
        yield add
    finally:
        os.close(descriptor)


@contextmanager
def writing_sheet(name: str, scripts: list[str], for_excel: bool) -> Iterator[AddRow]:
    """A function that adds a folder's marks at once, so that a killed run keeps them."""
    header = (BOM_UTF8 if for_excel else b"") + row_of("folder", [*scripts, "total"])
    is_a_stream = is_standard_output(name) or not os.path.isfile(name)
    with (writing_stream if is_a_stream else writing_file)(name, header) as add_line:
        yield lambda folder, marks: add_line(row_of(folder, marks))
