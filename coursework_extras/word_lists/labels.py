"""Tell where a guess at the lines took labels for words, as from records in YAML.

Such a file is refused. To read its values would lose a record that is typed differently, and take
nested synonyms.
"""

from __future__ import annotations

import re

from coursework_extras.word_lists.entries import WordList

FIELD_OF_A_WORD = re.compile(
    r"""
    ^ [-*"\d. \t]{0,20}          # any indent, bullet, number or quote
    (?P<label> word | term )
    [*"]{0,2} [ ]? [:=]          # the end of word:, of **Term**: or of "word" =
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)

LEAST_REPEATS = 2  # of a label, on average
MOST_FIELDS = 10  # of a record


def is_one_label(words: WordList) -> bool:
    """Whether all that a guess took is one word, again and again.

    >>> [is_one_label(WordList("CSV", ["word", *last])) for last in (["word"], [], ["cat"])]
    [True, False, False]
    """
    first = next(iter(words), "")
    is_repeated = words.count >= LEAST_REPEATS and all(word == first for word in words)
    return is_repeated and not words.labels


def are_few_and_repeated(words: WordList) -> bool:
    """Whether they could be the labels of a record's fields.

    >>> [are_few_and_repeated(WordList("", taken)) for taken in ("abab", "aba")]
    [True, False]
    >>> [are_few_and_repeated(WordList("", 2 * taken)) for taken in ("abcdefghij", "abcdefghijk")]
    [True, False]
    """
    different: set[str] = set()
    for word in words:
        different.add(word)
        if len(different) > MOST_FIELDS:
            return False
    return words.count >= LEAST_REPEATS * len(different)


def repeats_a_field_of_a_word(start: str) -> bool:
    r"""A glossary repeats words too, with a line for each sense, and may define these two.

    >>> [repeats_a_field_of_a_word(f"- word: act\n{label}: cat") for label in ("Word", "term")]
    [True, False]
    """
    labels = [field["label"].lower() for field in FIELD_OF_A_WORD.finditer(start)]
    return len(set(labels)) < len(labels)


def are_labels_of_fields(words: WordList, start: str) -> bool:
    """Whether a guess took them from records with a field on each line, by the first block."""
    return are_few_and_repeated(words) and repeats_a_field_of_a_word(start)
