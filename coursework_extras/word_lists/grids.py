"""Tell several words a line from a table, where each line is a word and what is said of it."""

from __future__ import annotations

import re

from coursework_extras.word_lists.headers import LABELS, title_length
from coursework_extras.word_lists.rows import Row, sample_rows

PHRASE = re.compile(
    r"""
    [^\W\d_]+                 # letters of any alphabet, as in café
    (?: ['\ -] [^\W\d_]+ )*   # and any more after a mark, as in don't, ice cream or x-ray
    """,
    re.VERBOSE,
)
LITTLE_WORDS = {"a", "an", "of", "or", "the", "to"}  # definitions are full of them

WORDS_IN_ONE_LINE = 0.7  # more than this share of its cells
COLUMNS_IN_A_GRID = 3  # at least; two are a word and its meaning
WIDE_ROWS_IN_A_GRID = 0.5  # at least this share of its rows have that many cells
DIFFERENT_IN_A_GRID = 0.8  # more than this share of its cells are different words
DEFINING_ROWS_IN_A_GRID = 0.5  # at most this share of its wide rows read like definitions


def is_one_line(sample: list[str], delimiter: str | None) -> bool:
    """Whether it is one line, or one that is wrapped after its delimiters.

    >>> is_one_line(["act, cat,", "dog"], ","), is_one_line(["act,", "cat,"], ",")
    (True, False)
    """
    goes_on = [line.rstrip()[-1] == delimiter for line in sample]
    return len(sample) == 1 or (all(goes_on[:-1]) and not goes_on[-1])


def is_line_of_words(cells: Row, row_count: int) -> bool:
    """Whether one line is mostly words, and is no lone header or column of them.

    >>> is_line_of_words(["cat"] * 71 + ["7"] * 29, 1), is_line_of_words(["cat"] * 7 + ["7"] * 3, 1)
    (True, False)
    >>> is_line_of_words(["word", "count"], 1), is_line_of_words(["act", "cat"], 2)
    (False, False)
    """
    words = list(filter(PHRASE.fullmatch, cells))
    is_header = LABELS.issuperset(map(str.lower, cells))
    return len(words) > max(row_count, WORDS_IN_ONE_LINE * len(cells)) and not is_header


def wide_rows(rows: list[Row]) -> list[Row]:
    return [row for row in rows if len(row) >= COLUMNS_IN_A_GRID]


def is_mostly_wide(rows: list[Row]) -> bool:
    """Whether enough of the rows have enough cells.

    >>> wide, narrow = ["act", "bat", "cat"], ["dog", "eel"]
    >>> [is_mostly_wide([wide] * n + [narrow] * 50) for n in (50, 49)]
    [True, False]
    """
    return len(wide_rows(rows)) >= WIDE_ROWS_IN_A_GRID * len(rows)


def are_different_words(cells: Row) -> bool:
    """A table has figures, or columns that repeat.

    >>> [are_different_words(["z" * (1 + cell % n) for cell in range(100)]) for n in (81, 80)]
    [True, False]
    """
    return len(set(filter(PHRASE.fullmatch, cells))) > DIFFERENT_IN_A_GRID * len(cells)


def read_like_definitions(rows: list[Row]) -> bool:
    """Whether most of the rows have a little word, or begin with a headword in capitals.

    >>> little, capitals, bare = ["act", "to", "do"], ["CAT", "small", "pet"], ["dog", "eel", "fox"]
    >>> [read_like_definitions([little, capitals] * 25 + [bare] * n) for n in (49, 50)]
    [True, False]
    """
    defining = [r for r in rows if LITTLE_WORDS & set(r) or (r[0].isupper() and r[1].islower())]
    return len(defining) > DEFINING_ROWS_IN_A_GRID * len(rows)


def is_sorted_like_a_dictionary(rows: list[Row]) -> bool:
    """In a sorted grid all columns are in order. In a dictionary, the first alone is.

    With fewer rows than columns, that may be chance.

    >>> is_sorted_like_a_dictionary([["act", "do"], ["cat", "pet"], ["kudzu", "creeper"]])
    True
    >>> is_sorted_like_a_dictionary([["act", "bat"], ["cat", "dog"], ["eel", "fox"]])
    False
    >>> is_sorted_like_a_dictionary([["act", "fox", "eel"], ["cat", "bat", "dog"]])
    False
    """
    in_order = [list(column) == sorted(column) for column in zip(*rows)]
    return len(rows) >= len(in_order) and in_order[0] and not all(in_order)


def is_grid(rows: list[Row]) -> bool:
    if not is_mostly_wide(rows) or not are_different_words([cell for row in rows for cell in row]):
        return False
    wide = wide_rows(rows)
    return not read_like_definitions(wide) and not is_sorted_like_a_dictionary(wide)


def has_several_words_a_line(sample: list[str], delimiter: str | None) -> bool:
    """Whether the lines are pieces of one list."""
    rows = sample_rows(list(dict.fromkeys(sample)), delimiter)
    rows = [[cell for cell in row if cell] for row in rows[title_length(rows) :]]
    if is_one_line(sample, delimiter):
        return is_line_of_words([cell for row in rows for cell in row], len(rows))
    return is_grid(rows)
