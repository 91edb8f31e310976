"""Take the entries from the lines of a list whose form is known."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from itertools import islice

from coursework_extras.word_lists import columns, forms, headers
from coursework_extras.word_lists.entries import Entry, PassedOver, RestOfLine, leaves_something
from coursework_extras.word_lists.forms import Form
from coursework_extras.word_lists.rows import PARTING_HASH, Row, cleaned, is_number

END_OF_STEM = re.compile(
    r"""
    /               # cat/MS
    | \t            # cat<tab>po:noun; so a remark, which begins with a tab, has no stem
    | [ ] \w\w :    # cat po:noun
    """,
    re.VERBOSE,
)
END_OF_ITEM = re.compile(
    r"""
    [\t,;:=|(\#]                   # cat: a pet
    | [ ] [-\u2013\u2014] [ ]      # cat - a pet, but not x-ray
    | [ ] \d                       # cat 512
    """,
    re.VERBOSE,
)
AMOUNT = re.compile(r"\d+(?:\.\d+)?")
TOTALS = ("total", "totals", "sum")


def stems(lines: Iterator[str]) -> Iterator[Entry]:
    has_more = False
    for line in lines:
        stem = END_OF_STEM.split(line, maxsplit=1)[0].strip()
        has_more = has_more or leaves_something(stem, line)
        if not stem.isdigit():  # that is the count of entries
            yield stem
    if has_more:
        yield RestOfLine()


def items(lines: Iterator[str], sample: list[str]) -> Iterator[Entry]:
    heads = [END_OF_ITEM.split(item)[0] for item in forms.bullet_items(sample)]
    has_definitions = forms.form_of_most(heads) != forms.PLAIN
    has_more = False
    for line in lines:
        if bullet := forms.BULLET.match(line):
            item = line[bullet.end() :]
            head = END_OF_ITEM.split(item, maxsplit=1)[0]
            word = cleaned(head.split()[0] if has_definitions else head).strip("*")
            has_more = has_more or leaves_something(word, item)
            yield word
        else:
            yield PassedOver(line)
    if has_more:
        yield RestOfLine()


def all_cells(lines: Iterator[str], delimiter: str | None, titles: list[str]) -> Iterator[Entry]:
    yield from map(PassedOver, islice(lines, len(titles)))
    if delimiter == "#":
        lines, delimiter = (PARTING_HASH.sub("\n", line) for line in lines), "\n"
    cell = re.compile(f"[^{delimiter}]+" if delimiter else r"\S+")
    yield from (cleaned(match[0]) for line in lines for match in cell.finditer(line))


def largest_number(rows: list[Row]) -> float:
    cells = (cell.replace(",", "") for row in rows for cell in row)
    return max(map(float, filter(AMOUNT.fullmatch, cells)), default=0)


def is_total(entry: str, row: Row, sample: list[Row]) -> bool:
    """Whether a last row is a spreadsheet's sum, and not the word "total" with its own count.

    >>> [is_total("Total", ["Total", n], [["act", "7"], ["cat", "5"]]) for n in ("8", "7")]
    [True, False]
    """
    others = [other for other in sample if other != row]
    return entry.lower() in TOTALS and largest_number([row]) > largest_number(others) > 0


def column_of_words(header: Row, rows: list[Row], delimiter: str | None) -> int:
    """Where only spaces part the cells, those after the first are likely a definition's words.

    >>> rows = [["noun", "act"], ["noun", "cat"]]
    >>> column_of_words([], rows, ","), column_of_words([], rows, None)
    (1, 0)
    """
    rows = columns.without_bare_lines(rows)
    if delimiter is None:
        named = columns.named_columns(header) if headers.is_header(header, None) else []
        return columns.first_of_text(named, rows)
    is_title = len(header) <= 1
    return columns.word_column([] if is_title else header, rows)


def entry_of(row: Row, form: Form, column: int) -> Entry:
    """What should be the row's word. A phrase stays whole, and so will be passed over."""
    if form == forms.COUNTS:
        return " ".join(cell for cell in row if not is_number(cell)) or " ".join(row)
    if column >= len(row):
        return PassedOver(" ".join(row))
    if "\n" in row[column]:
        raise csv.Error("a stray quote has swallowed some lines")
    return row[column].rstrip(":,") if form == forms.DEFINITIONS else row[column]


def one_column(
    rows: Iterator[Row], sample: list[Row], form: Form, titles: list[str]
) -> Iterator[Entry]:
    length = headers.header_length(sample, form.delimiter)
    header = sample[length - 1] if length else []
    if form == forms.DEFINITIONS and not header:
        length = len(titles)
        yield from map(PassedOver, titles)
    column = column_of_words(header, sample[length:], form.delimiter)
    yield from columns.deciding_label(header, column)
    entry: Entry = ""  # held back by a row, as the last may be a total
    last, has_more = header, False
    for row in islice(rows, length, None):
        if row != header:  # it stands again where files were joined
            yield entry
            entry, last = entry_of(row, form, column), row
            has_more = has_more or (len(row) > 1 and leaves_something(entry, "".join(row)))
    if isinstance(entry, str) and is_total(entry, last, sample):
        entry = PassedOver(entry)
    yield entry
    if has_more:
        yield RestOfLine()
