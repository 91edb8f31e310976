"""Find the lists under one heading, or under `Week 1` and `Week 2` with no colons.

Such headings prove little, so they only replace a reading that took no word of their lists.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from coursework_extras.word_lists import headings
from coursework_extras.word_lists.headings import has_enough_words, parts_of
from coursework_extras.word_lists.text import is_word

BARE_HEADING = re.compile(r"[^\W\d]+[ \xa0]+\d+")  # Week 1


def is_a_bare_title(number: int, lines: list[str], below: str) -> bool:
    """Whether the line at that place is near the top, with no list above it or just below it."""
    if number > headings.MOST_OTHER_LINES or headings.is_a_bare_list(below):
        return False
    return not any(has_enough_words(parts_of(line)[1]) for line in lines[:number])


def with_colons(lines: list[str]) -> Iterator[str]:
    """A line such as Week 1 gets one, unless it is a title above the first list's heading.

    >>> list(with_colons(["Year 3", "Week 1", "act, cat, dog", "Week 2"]))
    ['Year 3', 'Week 1:', 'act, cat, dog', 'Week 2:']
    """
    for number, (line, below) in enumerate(headings.with_lines_below(map(str.strip, lines))):
        is_heading = BARE_HEADING.fullmatch(line) and not is_a_bare_title(number, lines, below)
        yield f"{line}:" if is_heading else line


def opens_with_a_title(lines: list[str]) -> bool:
    """Whether the first line only has a heading's shape. It gives no word, and is no definition.

    >>> tops = ["Spellings - Autumn term", "Spellings:", "Sad: Blue", "Arid: very dry"]
    >>> [opens_with_a_title([top, "Week 1: act, cat, dog"]) for top in tops]
    [True, True, False, False]
    """
    if len(lines) < 2 or not parts_of(lines[1])[0]:
        return False
    heading, items = parts_of(lines[0])
    return bool(heading) and not any(is_word(item) or item[0].islower() for item in items)


def has_missed_the_lists(taken: Iterable[str], lines: list[str]) -> bool:
    """Whether a reading took no word from them. One from a heading or a title may be listed too.

    >>> [has_missed_the_lists([word], ["Week 1: day, week, year"]) for word in ("week", "day")]
    [True, False]
    """
    listed: set[str] = set()
    unlisted: set[str] = set()
    for heading, items in map(parts_of, map(str.lower, lines)):
        unlisted.update(heading.split())
        if has_enough_words(items):
            listed.update(items)
        else:
            unlisted.update(" ".join(items).split())
    return (listed - unlisted).isdisjoint(taken)


def are_overlooked_lists(sample: list[str], taken: Iterable[str]) -> bool:
    """Whether the lines are such lists, and the words that were taken from them are none of theirs.

    >>> [are_overlooked_lists(["Unit 1", "go,went,gone"], [word]) for word in ("unit", "go")]
    [True, False]
    >>> [are_overlooked_lists(["sad: low, blue, glum", more], ["sad"]) for more in ("", "be: am")]
    [True, False]
    """
    lines = list(with_colons(sample))
    under_the_title = lines[1:] if opens_with_a_title(lines) else lines
    rows = headings.rows_in(headings.rows_by_heading(under_the_title))
    if not rows or headings.are_rows_of_a_table(rows):
        return False
    names = [heading for heading, _ in map(parts_of, under_the_title) if heading]
    return headings.are_counted(names) and has_missed_the_lists(taken, lines)
