"""Read Anki's export, whose first lines say which columns hold a deck's name and the like."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, islice

from coursework_extras.word_lists.columns import word_column
from coursework_extras.word_lists.entries import Entry, PassedOver, RestOfLine, WordList
from coursework_extras.word_lists.rows import SAMPLE_SIZE, Row, read_rows
from coursework_extras.word_lists.text import Text

OTHER_COLUMN = re.compile(r"^#(guid|notetype|deck|tags) column:(\d{1,3})\b", re.MULTILINE)
SEPARATOR = re.compile(r"^#separator:(.+)", re.MULTILINE)
SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
FIRST_SEPARATOR = re.compile(r"""(?:"[^"]*")?[^\t,;|]*([\t,;|])""")
FIELDS_OF_A_NOTE = 2  # its front and its back


def stated_columns(start: str) -> dict[str, int]:
    r"""The columns that are not the note's, counted from 0.

    >>> stated_columns("#html:true\n#deck column:2\n"), stated_columns("#html:true\n")
    ({'deck': 1}, {})
    """
    return {name: int(number) - 1 for name, number in OTHER_COLUMN.findall(start)}


def other_columns(stated: dict[str, int], width: int) -> set[int]:
    """Where an export has no deck, Anki numbers the tags as if the note's fields came first.

    They are last all the same, and a row without any has lost its last, empty cell.

    >>> [other_columns({"guid": 0, "tags": 1}, width) for width in (2, 3, 4)]
    [{0, 2}, {0, 2}, {0, 1}]
    >>> other_columns({"deck": 0, "tags": 1}, 3)
    {0, 1}
    """
    columns = dict(stated)
    if "tags" in stated and "deck" not in stated:
        last = stated["tags"] + len(stated) - 1
        if width in (last, last + 1):
            columns["tags"] = last
    return set(columns.values())


def needs_its_header(start: str) -> bool:
    """Whether other columns come first. A note's own two fields are read like any table's.

    >>> needs_its_header("#deck column:2"), needs_its_header("#tags column:3")
    (True, False)
    """
    return any(column < FIELDS_OF_A_NOTE for column in stated_columns(start).values())


def guessed_separator(start: str) -> str:
    r"""A tab that all notes have, or the sign that is first in most. Colons also part decks.

    >>> [guessed_separator(f"#a:b,c\n{note}") for note in ("a,b\tc", "a::b;c,d", "a b:c", "a b")]
    ['\t', ';', ':', ' ']
    """
    notes = [line for line in start.split("\n") if line and not line.startswith("#")]
    if all("\t" in note for note in notes):
        return "\t"
    if signs := [match[1] for note in notes if (match := FIRST_SEPARATOR.match(note))]:
        return max("\t,;|", key=signs.count)
    return ":" if ":" in notes[0] else " "


def separator(start: str) -> str:
    r"""It is given by its name or as itself, or else guessed.

    >>> [separator(line) for line in ("#separator:Pipe", "#separator:;", "#separator:tab", "a,b")]
    ['|', ';', '\t', ',']
    """
    name = match[1].strip().lower() if (match := SEPARATOR.search(start)) else ""
    return name if name in SEPARATORS.values() else SEPARATORS.get(name) or guessed_separator(start)


def entries_of(rows: Iterator[Row], stated: dict[str, int]) -> Iterator[Entry]:
    first = list(islice(rows, SAMPLE_SIZE))
    others = other_columns(stated, max(map(len, first), default=0))

    def note_in(row: Row) -> Row:
        return ["" if n in others else cell for n, cell in enumerate(row)]

    column = word_column([], list(map(note_in, first)))
    for note in map(note_in, chain(first, rows)):
        yield note[column] if column < len(note) and note[column] else PassedOver(" ".join(note))
    yield RestOfLine()  # the columns that the header states, if nothing else


def read_notes(text: Text) -> WordList:
    """Only # begins a comment here, as a note's guid may begin with any other sign."""
    return read_rows(
        lambda: (line for line in text.lines() if not line.startswith("#")),
        separator(text.start),
        lambda rows: WordList("notes from Anki", entries_of(rows, stated_columns(text.start))),
    )
