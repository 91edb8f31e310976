"""Turn records into rows, so that the rule for tables chooses their field of words.

A record is a dict, or a short list.
"""

from __future__ import annotations

from collections import Counter
from typing import Any, TypeVar

from coursework_extras.word_lists.columns import deciding_label, named_columns, word_column
from coursework_extras.word_lists.entries import Entry, single_entry
from coursework_extras.word_lists.grids import COLUMNS_IN_A_GRID, are_different_words
from coursework_extras.word_lists.headers import is_header
from coursework_extras.word_lists.rows import Row, sample_step

Record = dict[str, Any]
InnerRecords = dict[str, list[Record]]  # by the label that they have in the outer ones
Item = TypeVar("Item")

RECORDS_WITH_A_FIELD = 0.5  # more than this share have it; any other key is one record's own
MOST_CELLS = 9  # of a record that is a list; a longer list is a group of words
LEAST_ROWS = 3  # to show that a column repeats, or holds no words
SHARED_BY_GROUPS = 0.25  # at least this share of any two columns' cells are the same words
RECORDS_TO_A_FIELD = 2  # at least, on average, where dicts are records and their keys no words


def spread(items: list[Item]) -> list[Item]:
    """A sample that keeps the first item, where a header would be.

    >>> len(spread([0] * 1999)), len(spread([0] * 2000))
    (1999, 667)
    """
    return items[:: sample_step(len(items))]


def cell_of(value: object) -> str:
    """As in a table. A value that holds others leaves its cell empty."""
    if isinstance(value, str):
        return value.strip()
    return "0" if isinstance(value, (int, float)) else ""


def header_of(records: list[Record]) -> Row:
    """The fields that could hold the words: those named for them, and those that most records have.

    >>> header_of([{"id": 7, "key": "act", "note": "x"}, {"key": "cat"}, {"note": "y", "term": ""}])
    ['key', 'note', 'term']
    >>> [header_of([{"act": "deed"}] * n + [{"cat": "pet"}] * 50) for n in (51, 50)]
    [['act'], []]
    """
    counts = Counter(
        field for r in records for field in r if isinstance(r[field], (str, list, dict))
    )
    named, needed = set(named_columns(list(counts))), RECORDS_WITH_A_FIELD * len(records)
    return [field for n, field in enumerate(counts) if n in named or counts[field] > needed]


def word_fields(records: list[Record]) -> list[str]:
    """The field of words, and then any others that are named for them, for a record without it.

    >>> word_fields([{"pos": "noun", "key": "act"}, {"pos": "noun", "key": "cat"}])
    ['key']
    >>> word_fields([{"term": "act"}, {"word": "cat"}]), word_fields([{"id": 7}])
    (['word', 'term'], [])
    """
    sample = spread(records)
    header = header_of(sample)
    named = [header[column] for column in named_columns(header)]
    # Every record may have a named field of its own, and the rows must not grow with that.
    surplus = set(named[MOST_CELLS:])
    header = [field for field in header if field not in surplus]
    if not header:
        return []
    rows = [[cell_of(record.get(field)) for field in header] for record in sample]
    return list(dict.fromkeys([header[word_column(header, rows)], *named[:MOST_CELLS]]))


def are_records(dicts: list[Record]) -> bool:
    """Whether their keys are labels, as they recur or name a word, and are not the words.

    >>> are_records([{"key": "act"}, {"key": "cat"}]), are_records([{"word": "cat"}])
    (True, True)
    >>> are_records([{"act": "deed"}, {"cat": "pet"}]), are_records([{"act": 7}, {"act": 5}])
    (False, False)
    """
    fields = word_fields(dicts)
    if not fields:
        return False
    keys = [key for record in dicts for key in record]
    is_named = bool(named_columns(fields[:1])) and all(fields[0] in record for record in dicts)
    return is_named or len(keys) >= RECORDS_TO_A_FIELD * len(set(keys))


def inner_records(records: list[Record]) -> InnerRecords:
    """For each field that holds a further record in most of them, those records.

    >>> inner_records([{"id": 1, "fields": {"word": "cat"}, "counts": {"act": 7}}])
    {'fields': [{'word': 'cat'}]}
    """
    sample, found = spread(records), {}
    counts = Counter(field for r in sample for field in r if isinstance(r[field], dict))
    for field, count in counts.items():
        if count > RECORDS_WITH_A_FIELD * len(sample):
            dicts = [r[field] for r in sample if isinstance(r.get(field), dict)]
            if are_records(dicts):
                found[field] = [r[field] for r in records if isinstance(r.get(field), dict)]
    return found


def is_pair(array: list[Any]) -> bool:
    """Whether it is a word and its figures, and not a group of words.

    >>> is_pair(["cat"] + [7] * 8), is_pair(["cat"] + [7] * 9), is_pair(["act", "cat"])
    (True, False, False)
    """
    strings = sum(isinstance(item, str) for item in array)
    return 0 < strings < len(array) <= MOST_CELLS


def share_their_words(column: Row, other: Row) -> bool:
    """Groups may draw on the same words, where each column of a table has a kind of its own.

    >>> [share_their_words(["cat"] * n + ["act"] * (100 - n), ["cat"] * 100) for n in (25, 24)]
    [True, False]
    """
    return sum((Counter(column) & Counter(other)).values()) >= SHARED_BY_GROUPS * len(column)


def is_table_of_text(rows: list[Row]) -> bool:
    """Groups of words differ in length, or are all different words, or are alike in every column.

    >>> rows = [["act", "verb"], ["cat", "noun"], ["kudzu", "noun"]]
    >>> is_table_of_text(rows), is_table_of_text(rows[1:]), is_table_of_text([*rows, ["dog"]])
    (True, False, False)
    >>> is_table_of_text([["act", "bat"], ["cat", "dog"], ["eel", "fox"]])
    False
    >>> is_table_of_text([["act", "cat"], ["act", "dog"], ["cat", "act"]])
    False
    """
    width = len(rows[0])
    if len(rows) < LEAST_ROWS or not 1 < width <= MOST_CELLS or set(map(len, rows)) != {width}:
        return False
    if width >= COLUMNS_IN_A_GRID and are_different_words([cell for row in rows for cell in row]):
        return False
    columns = [list(column) for column in zip(*rows)]
    repeating = [column for column in columns if not are_different_words(column)]
    return not all(share_their_words(column, other) for column in repeating for other in columns)


def cells_of_words(arrays: list[list[Any]]) -> list[Entry] | None:
    """Each array's word, where the arrays are the rows of a table.

    >>> cells_of_words([["noun", "act", 7], ["noun", "cat", 5]])
    ['act', 'cat']
    >>> cells_of_words([["Clue", "Answer"], ["pet", "cat"]]), cells_of_words([["act"], ["cat"]])
    ([Chosen(text='Answer'), 'cat'], None)
    """
    sample = spread(arrays)
    rows = [list(map(cell_of, array[: MOST_CELLS + 1])) for array in sample]
    is_headed = len(rows) > 1 and len(rows[0]) == len(rows[1]) <= MOST_CELLS
    start = 1 if is_headed and is_header(rows[0], ",") else 0
    if not (start or all(map(is_pair, sample)) or is_table_of_text(rows)):
        return None
    header = rows[0] if start else []
    column = word_column(header, rows[start:])
    cells = (array[column] if column < len(array) else None for array in arrays[start:])
    return [*deciding_label(header, column), *map(single_entry, cells)]
