"""Take the entries from the lines of a list whose form is known."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from itertools import islice

from coursework_extras.word_lists import forms, tables
from coursework_extras.word_lists.forms import Form
from coursework_extras.word_lists.tables import Row
from coursework_extras.word_lists.text import passed_over

END_OF_STEM = re.compile(r"[/\t]| \w\w:")  # so a remark, which begins with a tab, has no stem
END_OF_ITEM = re.compile(r"[\t,;:=|(#]| [-\u2013\u2014] | \d")


def stems(lines: Iterator[str]) -> Iterator[str]:
    entries = (END_OF_STEM.split(line, maxsplit=1)[0].strip() for line in lines)
    return (entry for entry in entries if not entry.isdigit())  # that is the count of entries


def items(lines: Iterator[str], sample: list[str]) -> Iterator[str]:
    heads = [END_OF_ITEM.split(item)[0] for item in forms.bullet_items(sample)]
    has_definitions = forms.form_of_most(heads) != forms.PLAIN
    for line in lines:
        if bullet := forms.BULLET.match(line):
            head = END_OF_ITEM.split(line[bullet.end() :], maxsplit=1)[0]
            yield tables.cleaned(head.split()[0] if has_definitions else head).strip("*")
        else:
            yield passed_over(line)


def all_cells(lines: Iterator[str], delimiter: str | None, titles: list[str]) -> Iterator[str]:
    yield from map(passed_over, islice(lines, len(titles)))
    cell = re.compile(f"[^{delimiter}]+" if delimiter else r"\S+")
    yield from (tables.cleaned(match[0]) for line in lines for match in cell.finditer(line))


def largest_number(rows: list[Row]) -> float:
    cells = (cell.replace(",", "") for row in rows for cell in row)
    return max((float(cell) for cell in cells if re.fullmatch(r"\d+(\.\d+)?", cell)), default=0)


def entry_of(row: Row, form: Form, column: int) -> str:
    """What should be the row's word. A phrase stays whole, and so will be passed over."""
    if form == forms.COUNTS:
        return " ".join(cell for cell in row if not tables.is_number(cell)) or " ".join(row)
    if column >= len(row):
        return passed_over(" ".join(row))
    if "\n" in row[column]:
        raise csv.Error("a stray quote has swallowed some lines")
    return row[column].rstrip(":,") if form == forms.DEFINITIONS else row[column]


def one_column(
    rows: Iterator[Row], sample: list[Row], form: Form, titles: list[str]
) -> Iterator[str]:
    length = tables.header_length(sample, form.delimiter)
    header = sample[length - 1] if length else []
    if form == forms.DEFINITIONS and not header:
        length = len(titles)
        yield from map(passed_over, titles)
    column = tables.word_column(header, sample[length:], form.delimiter)
    entry, last = "", header
    for row in islice(rows, length, None):
        if row != header:  # it stands again where files were joined
            yield entry
            entry, last = entry_of(row, form, column), row
    # A spreadsheet's sum, and not the word "total" with a count of its own.
    is_sum = largest_number([last]) > largest_number([row for row in sample if row != last]) > 0
    yield passed_over(entry) if is_sum and entry.lower() in ("total", "totals", "sum") else entry
