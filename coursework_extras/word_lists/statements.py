"""Tell a program from a list, where no list was found in it and its lines were read instead."""

from __future__ import annotations

import re

from coursework_extras.word_lists import literals
from coursework_extras.word_lists.entries import WordList

# A keyword alone is none, since a glossary may define import, class or for.
STATEMENT = re.compile(
    r"""
    ^ [ \t]* (?: (?: export | async | public | private | static ) [ ] ){0,3}
    (?: import [ ] (?: \w+ [.,] .* | [a-z]+ | .* ["';] )           # import os.path
      | from [ ] [\w.]+ [ ] import [ ] .*                          # from os import path
      | (?: using | package ) [ ] [\w.]+ ;                         # using System;
      | \#include .*                                               # #include <stdio.h>
      | (?: def | func | function | void ) [ ] \w+ [ ]? \( .*      # def main():
      | (?: const | let | var ) [ ] \w+ [ ]? [=;] .*               # let lives = 6;
      | (?: class | if | elif | for | while | with ) [ (] .* [:{]  # while lives:
      | \w+ [ ]? = .* ["'] \.split \( .*                           # pets = 'cat dog'.split()
      | [\w.]+ [ ]? = [ ]? (?: input | open ) \( .*                # guess = input()
    ) [ \t]* $
    """,
    re.MULTILINE | re.VERBOSE,
)

NAMES_TO_A_STATEMENT = 6  # at most, as most of a program's lines are not known for statements
NAMES_TO_A_LONE_STATEMENT = 2  # at most, as one line of a list may look like code by chance
KEYS_AMONG_NAMES = 0.5  # at most this share of them


def count_of_statements(source: str) -> int:
    r"""The different ones.

    >>> [count_of_statements(f"import os\n{s}") for s in ("def f():", "def a word", "import os")]
    [2, 1, 1]
    """
    return len(set(STATEMENT.findall(source)))


def are_few_enough(word_count: int, statement_count: int) -> bool:
    """Whether so many statements would account for the words, and leave no list.

    >>> are_few_enough(12, 2), are_few_enough(13, 2)
    (True, False)
    >>> are_few_enough(2, 1), are_few_enough(3, 1), are_few_enough(0, 0)
    (True, False, False)
    """
    if statement_count > 1:
        return word_count <= NAMES_TO_A_STATEMENT * statement_count
    return statement_count == 1 and word_count <= NAMES_TO_A_LONE_STATEMENT


def are_mostly_keys(words: list[str], source: str) -> bool:
    """Whether they come from an object with a key on each line, which is then the list.

    >>> [are_mostly_keys(["act", "cat", *["def"] * n], "x = {act: 1, Cat: 2}") for n in (1, 2)]
    [True, False]
    """
    keys = {key.lower() for _, _, fields in literals.objects(source) for key in fields}
    return sum(word in keys for word in words) > KEYS_AMONG_NAMES * len(words)


def are_only_names(by_line: WordList, start: str) -> bool:
    """Whether the lines gave a program's keywords and names. Its first block has to show that."""
    is_code = are_few_enough(by_line.count, count_of_statements(start))
    return is_code and not are_mostly_keys(list(by_line), start)
