"""Entries, which every form is read into, and the list that keeps their words and counts them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple, Union

from coursework_extras.word_lists.text import Text, is_word

ONE_A_LINE = "one word a line"
JSON_ARRAY = "a JSON array"
BATCH = 10_000  # entries that are held apart at one time, which changes no result
WORDS_SHOWN = 3
CHARACTERS_SHOWN = 40  # of any one entry


class PassedOver(NamedTuple):
    """Something that is counted and never taken, even if its text is a word."""

    text: str


Entry = Union[str, PassedOver]  # a str is taken if it is a word, and ignored if it is empty


def first_passed_over(entries: list[Entry]) -> str:
    entry = next(entry for entry in entries if isinstance(entry, PassedOver) or not is_word(entry))
    text = entry.text if isinstance(entry, PassedOver) else entry
    return text.strip()[:CHARACTERS_SHOWN]


class WordList:
    """A list's words in lower case, packed so that they take no more room than the file did."""

    def __init__(self, form: str, entries: Iterable[Entry]) -> None:
        self.form = form
        self.blocks: list[str] = []
        self.count = self.passed_over = 0
        self.example = ""
        filled = filter(None, entries)
        while batch := list(islice(filled, BATCH)):
            texts = [entry for entry in batch if isinstance(entry, str)]
            words = list(filter(str.isalpha, filter(str.isascii, texts)))  # is_word, but faster
            self.blocks.append(" ".join(words).lower())
            self.count += len(words)
            self.passed_over += len(batch) - len(words)
            if len(words) < len(batch) and not self.example:
                self.example = first_passed_over(batch)

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(map(str.split, self.blocks))

    def is_taken_whole(self) -> bool:
        return self.form in (ONE_A_LINE, JSON_ARRAY) and not self.passed_over

    def evidence(self) -> str:
        """What the reader concluded, in a line from which the user can see a wrong guess.

        >>> print(WordList("CSV", ["act", "cat", "dog"]).evidence())
        is read as CSV: 3 taken (act, cat, dog), 0 passed over
        >>> print(WordList("CSV", ["act", "cat", "dog", "eel", PassedOver("Pets")]).evidence())
        is read as CSV: 4 taken (act, cat, dog, ...), 1 passed over (such as 'Pets')
        >>> line = WordList("CSV", ["z" * 41, "7" * 41]).evidence()
        >>> line.count("z"), line.count("7")
        (40, 40)
        """
        first = [word[:CHARACTERS_SHOWN] for word in islice(self, WORDS_SHOWN)]
        if self.count > WORDS_SHOWN:
            first.append("...")
        taken = f"{self.count:,} taken ({', '.join(first)})"
        example = f" (such as {self.example!a})" if self.passed_over else ""
        return f"is read as {self.form}: {taken}, {self.passed_over:,} passed over{example}"


def one_a_line(text: Text) -> WordList:
    """Each line as an entry, with no guess at all."""
    return WordList(ONE_A_LINE, map(str.strip, text.lines()))
