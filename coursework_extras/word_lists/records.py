"""Turn records into rows, so that the rule for tables chooses their field of words.

A record is a dict, or a short list.
"""

from __future__ import annotations

from collections import Counter
from typing import Any, TypeVar

from coursework_extras.word_lists.columns import named_columns, word_column
from coursework_extras.word_lists.grids import COLUMNS_IN_A_GRID, are_different_words
from coursework_extras.word_lists.headers import is_header
from coursework_extras.word_lists.rows import Row, sample_step

Record = dict[str, Any]
Item = TypeVar("Item")

RECORDS_WITH_A_FIELD = 0.5  # more than this share have it; any other key is one record's own
MOST_CELLS = 9  # of a record that is a list; a longer list is a group of words
LEAST_ROWS = 3  # to show that a column repeats, or holds no words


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


def is_pair(array: list[Any]) -> bool:
    """Whether it is a word and its figures, and not a group of words.

    >>> is_pair(["cat"] + [7] * 8), is_pair(["cat"] + [7] * 9), is_pair(["act", "cat"])
    (True, False, False)
    """
    strings = sum(isinstance(item, str) for item in array)
    return 0 < strings < len(array) <= MOST_CELLS


def is_table_of_text(rows: list[Row]) -> bool:
    """Groups of words differ in length, or are all different words, as a grid is.

    >>> rows = [["act", "verb"], ["cat", "noun"], ["kudzu", "noun"]]
    >>> is_table_of_text(rows), is_table_of_text(rows[1:]), is_table_of_text([*rows, ["dog"]])
    (True, False, False)
    >>> is_table_of_text([["act", "bat"], ["cat", "dog"], ["eel", "fox"]])
    False
    """
    width = len(rows[0])
    if len(rows) < LEAST_ROWS or not 1 < width <= MOST_CELLS or set(map(len, rows)) != {width}:
        return False
    if width < COLUMNS_IN_A_GRID:
        return not all(are_different_words(list(column)) for column in zip(*rows))
    return not are_different_words([cell for row in rows for cell in row])


def cells_of_words(arrays: list[list[Any]]) -> list[Any] | None:
    """Each array's word, where the arrays are the rows of a table.

    >>> cells_of_words([["noun", "act", 7], ["noun", "cat", 5]])
    ['act', 'cat']
    >>> cells_of_words([["Clue", "Answer"], ["pet", "cat"]]), cells_of_words([["act"], ["cat"]])
    (['cat'], None)
    """
    sample = spread(arrays)
    rows = [list(map(cell_of, array[: MOST_CELLS + 1])) for array in sample]
    is_headed = len(rows) > 1 and len(rows[0]) == len(rows[1]) <= MOST_CELLS
    start = 1 if is_headed and is_header(rows[0], ",") else 0
    if not (start or all(map(is_pair, sample)) or is_table_of_text(rows)):
        return None
    column = word_column(rows[0] if start else [], rows[start:])
    return [array[column] if column < len(array) else None for array in arrays[start:]]
