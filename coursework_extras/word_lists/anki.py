"""Read Anki's export, whose first lines say which columns hold a deck's name and the like."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, islice

from coursework_extras.word_lists.columns import word_column
from coursework_extras.word_lists.entries import Entry, PassedOver, WordList
from coursework_extras.word_lists.rows import SAMPLE_SIZE, Row, read_rows
from coursework_extras.word_lists.text import Text

OTHER_COLUMN = re.compile(r"^#(?:guid|notetype|deck|tags) column:(\d{1,3})\b", re.MULTILINE)
SEPARATOR = re.compile(r"^#separator:(.+)", re.MULTILINE)
SEPARATORS = {"comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
FIELDS_OF_A_NOTE = 2  # its front and its back


def other_columns(start: str) -> set[int]:
    r"""The columns that are not the note's, counted from 0.

    >>> other_columns("#html:true\n#deck column:2\n"), other_columns("#html:true\n")
    ({1}, set())
    """
    return {int(number) - 1 for number in OTHER_COLUMN.findall(start)}


def needs_its_header(start: str) -> bool:
    """Whether other columns come first. A note's own two fields are read like any table's.

    >>> needs_its_header("#deck column:2"), needs_its_header("#tags column:3")
    (True, False)
    """
    return any(column < FIELDS_OF_A_NOTE for column in other_columns(start))


def separator(start: str) -> str:
    r"""It is given by its name or as itself.

    >>> [separator(line) for line in ("#separator:Pipe", "#separator:;", "#separator:tab", "")]
    ['|', ';', '\t', '\t']
    """
    name = match[1].strip().lower() if (match := SEPARATOR.search(start)) else ""
    return name if name in SEPARATORS.values() else SEPARATORS.get(name, "\t")


def entries_of(rows: Iterator[Row], others: set[int]) -> Iterator[Entry]:
    notes = (["" if n in others else cell for n, cell in enumerate(row)] for row in rows)
    first = list(islice(notes, SAMPLE_SIZE))
    column = word_column([], first)
    for note in chain(first, notes):
        yield note[column] if column < len(note) and note[column] else PassedOver(" ".join(note))


def read_notes(text: Text) -> WordList:
    """Only # begins a comment here, as a note's guid may begin with any other sign."""
    return read_rows(
        lambda: (line for line in text.lines() if not line.startswith("#")),
        separator(text.start),
        lambda rows: WordList("notes from Anki", entries_of(rows, other_columns(text.start))),
    )
