"""Split lines into rows, and find a table's titles, its header and its column of words."""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from coursework_extras.word_lists.text import is_word

Row = list[str]

MAX_HEADER_ROWS = 10
WORD_LABELS = set("answer english entry headword lemma solution term token word words".split())
LABELS = WORD_LABELS | set(
    "category count date day def definition definitions description freq frequency gloss id index "
    "length meaning name note notes pos rank score translation type value".split()
)
TITLE = re.compile(r"\b(?:words?|list|glossary|dictionary|vocabulary|definitions)\b", re.IGNORECASE)
FIGURE = re.compile(r"\d|^(?:n/?a|nan|none|null|-+)$", re.IGNORECASE)  # or a mark of its absence
DEFINITION = re.compile(r"(?:an?|the|to) |(?:\S+ ){4}", re.IGNORECASE)


def is_number(cell: str) -> bool:
    return re.fullmatch(r"[-+]?[.,]?\d[\d.,/-]*(?:[eE][-+]?\d+)?[%):]?", cell) is not None


def cleaned(cell: str) -> str:
    cell = cell.strip()
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'"
    return cell[1:-1].strip() if is_quoted else cell


def rows_of(lines: Iterable[str], delimiter: str | None, quoted: bool) -> Iterator[Row]:
    """Split at the delimiter, or else at whitespace. CSV's rules for quotes may raise csv.Error."""
    rows: Iterator[Row] = (line.split(delimiter, 1000) for line in lines)
    if quoted and delimiter:
        ended = (f"{line.rstrip()}\n" for line in lines)
        rows = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    return (list(map(cleaned, row)) for row in rows)


def sample_rows(lines: list[str], delimiter: str | None) -> Iterator[Row]:
    """A row for each line by itself, since the lines of a sample are not neighbours."""
    for line in lines:
        try:
            yield from rows_of([line], delimiter, quoted=True)
        except csv.Error:
            yield from rows_of([line], delimiter, quoted=False)


def columns_of(rows: list[Row], test: Callable[[str], bool]) -> list[int]:
    """The columns in which at least half of the filled cells pass a test, bare lines aside."""
    cells = [(column, cell) for row in rows if len(row) > 1 for column, cell in enumerate(row)]
    filled = Counter(column for column, cell in cells if cell)
    passing = Counter(column for column, cell in cells if test(cell))
    return [column for column in sorted(passing) if 2 * passing[column] >= filled[column]]


def named_columns(header: Row) -> list[int]:
    """The columns whose label says that they hold the words, the clearest first."""
    labels = [cell.lower() for cell in header]
    named = [n for n, label in enumerate(labels) if WORD_LABELS & set(re.split(r"[\W_]", label))]
    return sorted(named, key=lambda n: (labels[n] != "word", labels[n] not in WORD_LABELS))


def letter_case(word: str) -> tuple[bool, bool]:
    return word.islower(), word.isupper()


def is_headed_column(entries: list[str]) -> bool:
    """Whether the first entry is a label, and stands out from the others by its case or order."""
    label, *others = entries
    if label.lower() in ("word", "words") and entries != sorted(entries, key=str.lower):
        return True
    cases = {letter_case(entry) for entry in others if is_word(entry)}
    return label.lower() in WORD_LABELS and bool(cases) and letter_case(label) not in cases


def is_header(row: Row, delimiter: str | None) -> bool:
    """Whether the cells are the labels of columns. Any of them alone could be an entry."""
    cells = [cell for cell in row if cell]
    if len(cells) < 2 or any(FIGURE.match(cell) or DEFINITION.match(cell) for cell in cells):
        return False
    known = [cell.lower() for cell in cells if cell.lower() in LABELS]
    if delimiter is None:
        return len(known) == len(cells)
    return len(known) > 1 or "word" in known or any(row[n][0].isupper() for n in named_columns(row))


def header_length(rows: list[Row], delimiter: str | None) -> int:
    """How many of the first rows are a header and the titles above it."""
    numeric = columns_of(rows, is_number)
    has_row_numbers = 0 in numeric and not rows[0][0]  # R and pandas give those no label
    is_lone_label = not any(rows[0][1:]) and is_headed_column([row[0] for row in rows])
    length = 1 if has_row_numbers or is_lone_label else 0
    for index, row in enumerate(rows[:MAX_HEADER_ROWS]):
        if is_header(row, delimiter):
            return index + 1
        figures = [cell for column, cell in enumerate(row) if cell and column in numeric]
        if figures and len(row) > 1 and not any(map(FIGURE.search, figures)):
            length = index + 1  # labels over numbers
        elif any(map(is_word, row)) and (any(row[1:]) or index > 0):
            break  # the first entry
    return length


def title_length(rows: list[Row], text: str = "") -> int:
    """How many of the first rows begin in a letter case that no word below them has."""
    cases = [letter_case(row[0]) for row in rows if row[0].isalpha()]
    most = min(len(cases) // 2, MAX_HEADER_ROWS)
    length = next((n for n in range(most) if letter_case(rows[n][0]) == cases[-1]), most)
    if length == 0 or len(set(cases[length:])) > 1:
        return 0
    last = " ".join(rows[length - 1])
    is_entry = " " in last and last[1:].islower() and rows[-1][0].islower()  # as "Act to do" is
    is_title = TITLE.search(last) or re.match(r".+\n[ \t]*\n.+\n.", text.lstrip())  # set apart
    return length - 1 if is_entry and not is_title else length


def word_column(header: Row, rows: list[Row], delimiter: str | None) -> int:
    """The column headed as the words; else the first of many different words, or of no numbers."""
    rows = [row for row in rows if len(row) > 1]
    is_labelled = len(header) > 1 and (delimiter or is_header(header, None))  # else it is a title
    columns = named_columns(header) if is_labelled else []
    for column in columns_of(rows, is_word) if delimiter else []:
        if 2 * len({row[column] for row in rows if column < len(row)}) > len(rows):
            columns.append(column)
    numeric = columns_of(rows, is_number)
    return next((n for n in columns + columns_of(rows, bool) if n not in numeric), 0)
