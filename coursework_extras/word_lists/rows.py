"""Split lines into rows of cells."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Row = list[str]
Result = TypeVar("Result")

SAMPLE_SIZE = 1000  # about so many lines or records, from all over the file
MOST_SPLITS = 1000  # of one line, so that an enormous one takes little memory
NUMBER = re.compile(
    r"""
    [-+]? [.,]? \d [\d.,/-]*    # 7, -0.5 or 1,512; also a date, such as 1/5/2022
    (?: [eE] [-+]? \d+ )?       # 3e-7
    [%):]?                      # 5%, or the 1) of a numbered list
    """,
    re.VERBOSE,
)
PARTING_HASH = re.compile(r"(?<=\S)#(?!\s*$)")  # of wan#pale, but not of rule #1, #pets or C#


def is_number(cell: str) -> bool:
    return NUMBER.fullmatch(cell) is not None


def cleaned(cell: str) -> str:
    """The cell without the whitespace and the pair of quotes around it.

    >>> cleaned(' " cat" '), cleaned('""'), cleaned('"')
    ('cat', '', '"')
    """
    cell = cell.strip()
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'"
    return cell[1:-1].strip() if is_quoted else cell


def rows_of(lines: Iterable[str], delimiter: str | None, quoted: bool) -> Iterator[Row]:
    """Split at the delimiter, or else at whitespace. CSV's rules for quotes may raise csv.Error.

    >>> [len(row) for row in rows_of(["a " * 1001, "a " * 1002], None, quoted=False)]
    [1001, 1001]
    """
    rows: Iterator[Row] = (line.split(delimiter, MOST_SPLITS) for line in lines)
    if delimiter == "#":
        rows = (PARTING_HASH.split(line, maxsplit=MOST_SPLITS) for line in lines)
    elif quoted and delimiter:
        ended = (f"{line.rstrip()}\n" for line in lines)
        rows = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    return (list(map(cleaned, row)) for row in rows)


def read_rows(
    lines: Callable[[], Iterable[str]],
    delimiter: str | None,
    read: Callable[[Iterator[Row]], Result],
) -> Result:
    """Read the rows by CSV's rules for quotes, or start again where the quotes are not CSV's."""
    try:
        return read(rows_of(lines(), delimiter, quoted=True))
    except csv.Error:
        return read(rows_of(lines(), delimiter, quoted=False))


def sample_step(count: int) -> int:
    """The step that spreads a sample over so many lines or records. It is odd: they may alternate.

    >>> sample_step(1999), sample_step(2000)
    (1, 3)
    """
    return count // SAMPLE_SIZE | 1


def sample_rows(lines: list[str], delimiter: str | None) -> list[Row]:
    """A row for each line by itself, since the lines of a sample are not neighbours."""

    def rows_of_line(line: str) -> list[Row]:
        return read_rows(lambda: [line], delimiter, list)

    return [row for line in lines for row in rows_of_line(line)]
