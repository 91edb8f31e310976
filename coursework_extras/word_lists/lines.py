"""Take each line's word from a list of a known form, and leave its header out."""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from coursework_extras.word_lists.forms import (
    COUNTS,
    DEFINITIONS,
    MAX_LINE,
    Form,
    is_content,
    is_number,
    is_word,
)

MAX_HEADER_LINES = 10
FIGURE = re.compile(r"\d|^(?:n/?a|nan|none|null|-+)$", re.IGNORECASE)  # or a mark of its absence
STEM = re.compile(r"\s*([^\s/]+)(?:/\S*(?:\s.*)?|\t.*| +\w\w:.*|\s*)")
WORD_LABELS = {"word", "words", "term", "lemma", "headword", "entry", "token", "english", "answer"}
LABELS = WORD_LABELS | set(
    "category count def definition definitions description freq frequency gloss id index length "
    "meaning name note notes pos rank score translation type value".split()
)


def cleaned(cell: str) -> str:
    cell = cell.strip()
    if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'":
        return cell[1:-1].strip()
    return cell


def split_rows(lines: Iterable[str], form: Form) -> Iterator[list[str]]:
    """A row for each line, where a quote has no power over a delimiter or a line end."""
    return (line[:MAX_LINE].split(form.delimiter) for line in lines if is_content(line))


def quoted_rows(lines: Iterable[str], form: Form) -> Iterator[list[str]]:
    """The rows by CSV's rules for quotes; a csv.Error where the lines break those."""
    content = (f"{line.rstrip()}\n" for line in lines if is_content(line))
    return csv.reader(content, delimiter=form.delimiter or ",", skipinitialspace=True, strict=True)


def columns_of(rows: list[list[str]], test: Callable[[str], bool]) -> list[int]:
    """The columns in which at least half of the filled cells pass a test."""
    filled = Counter(index for row in rows for index, cell in enumerate(row) if cell)
    passing = Counter(index for row in rows for index, cell in enumerate(row) if test(cell))
    return [index for index in sorted(passing) if 2 * passing[index] >= filled[index] > 0]


def is_labelled(row: list[str]) -> bool:
    """Whether the cells are the names of columns."""
    cells = [cell.lower() for cell in row if cell]
    if len(cells) < 2 or any(FIGURE.match(cell) or len(cell.split()) > 3 for cell in cells):
        return False
    return len(LABELS.intersection(cells)) > 1 or (cells[0] == "word" and " " not in cells[1])


def letter_case(word: str) -> tuple[bool, bool]:
    return word.islower(), word.isupper()


def title_length(top: list[list[str]], sample: list[list[str]]) -> int:
    """How many lines above some definitions are labels, or in a case that no word below has."""
    cases = [letter_case(row[0]) for row in sample if is_word(row[0])]
    length = 0
    while cases and length < len(top) // 2 and letter_case(top[length][0]) != cases[-1]:
        length += 1
    if len(set(cases[length:])) > 1:
        length = 0
    labels = [cell.lower() for cell in top[length]]
    return length + 1 if len(labels) > 1 and LABELS.issuperset(labels) else length


def header_length(top: list[list[str]], sample: list[list[str]], form: Form) -> int:
    """How many of the first rows are a title or a header."""
    if not top:
        return 0
    if form == DEFINITIONS:
        return title_length(top, sample)
    numeric = columns_of([row for row in sample if len(row) > 1], is_number)
    if top[0][0].lower() in ("word", "words") and not any(top[0][1:]):
        length = 1
    elif 0 in numeric and not top[0][0]:  # R and pandas give their row numbers no label
        length = 1
    else:
        length = 0
    for index, row in enumerate(top):
        if is_labelled(row):
            return index + 1
        filled = {column: cell for column, cell in enumerate(row) if cell}
        figures = [cell for column, cell in filled.items() if column in numeric or form == COUNTS]
        if any(map(FIGURE.search, figures)) or (not numeric and len(filled) > 1):
            break  # the first entry
        if figures and len(row) > 1:  # a label over numbers
            length = index + 1
    return length


def word_column(header: list[str], body: list[list[str]]) -> int:
    """The column headed as the words; else the first of many different words, or of no numbers."""
    rows = [row for row in body if len(row) > 1]
    numeric = columns_of(rows, is_number)
    for column, label in enumerate(header):
        if label.lower() in WORD_LABELS and column not in numeric:
            return column
    for column in columns_of(rows, is_word):
        if 2 * len({row[column] for row in rows if column < len(row)}) > len(rows):
            return column
    return min(set(columns_of(rows, bool)) - set(numeric), default=0)


def entry_of(row: list[str], form: Form, column: int) -> str:
    """What should be the row's word. A phrase stays whole, and so will be passed over."""
    if len(row) == 1:
        return row[0]
    if form == COUNTS:
        return " ".join(cell for cell in row if not is_number(cell)) or " ".join(row)
    if form == DEFINITIONS:
        return row[0].rstrip(":,")
    if column >= len(row):
        return " ".join(row)
    if "\n" in row[column]:
        raise csv.Error("a stray quote has swallowed some lines")
    return row[column]


def largest_number(rows: list[list[str]]) -> float:
    cells = (cleaned(cell).replace(",", "") for row in rows for cell in row)
    return max((float(cell) for cell in cells if re.fullmatch(r"\d+(\.\d+)?", cell)), default=0)


def is_total(entry: str, row: list[str], sample: list[list[str]]) -> bool:
    """Whether a last row is a spreadsheet's sum, and not the word "total" with its own count."""
    if entry.lower() not in ("total", "totals", "sum"):
        return False
    others = [other for other in sample if entry not in other]
    return largest_number([row]) > largest_number(others) > 0


def entries_in_rows(
    rows: Iterator[list[str]], sample_lines: list[str], form: Form
) -> Iterator[str]:
    sample = [list(map(cleaned, row)) for row in sample_rows(sample_lines, form)]
    rows = (row for row in rows if any(map(str.strip, row)))
    top = list(islice(rows, MAX_HEADER_LINES))
    clean_top = [list(map(cleaned, row)) for row in top]
    length = header_length(clean_top, sample, form)
    header = clean_top[length - 1] if length else []
    column = word_column(header, [row for row in sample if row not in clean_top[:length]])
    body = chain(top[length:], rows)
    row = next(body, None)
    while row is not None:
        following = next(body, None)
        entry = cleaned(entry_of(row, form, column))
        is_header = length > 0 and row == top[length - 1]  # again, where files were joined
        is_footer = following is None and is_total(entry, row, sample)
        if not is_header and not is_footer:
            yield entry
        row = following


def sample_rows(lines: list[str], form: Form) -> Iterator[list[str]]:
    """A row for each line by itself, since the lines of a sample are not neighbours."""
    for line in lines:
        try:
            yield from quoted_rows([line], form) if form.delimiter else split_rows([line], form)
        except csv.Error:
            yield from split_rows([line], form)


def stems(lines: Iterable[str]) -> Iterator[str]:
    for line in filter(is_content, lines):
        is_remark = line.startswith("\t") and "/" not in line.split()[0]
        if not is_remark and not line.strip().isdigit():  # the number is the count of entries
            stem = STEM.fullmatch(line)
            yield stem[1] if stem else line
