"""Entries, which every form is read into, and the list that keeps their words and counts them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple, Union

from coursework_extras.word_lists.text import Text, is_word

ONE_A_LINE = "one word a line"
JSON_ARRAY = "a JSON array"
REMEDY = "save the list with one word a line"
BATCH = 10_000  # entries that are held apart at one time, which changes no result
WORDS_SHOWN = 3
CHARACTERS_SHOWN = 40  # of any one entry


class PassedOver(NamedTuple):
    """Something that is counted and never taken, even if its text is a word."""

    text: str


class Chosen(NamedTuple):
    """No entry, but the label of a column or an array that was read while others were left."""

    text: str


class TakenAlong(NamedTuple):
    """No entry, but the label of an array that was read although another's spoke of words."""

    text: str
    beside: str
    is_guess: bool = False  # all of its words are guesses, which may yet be passed over


class LeftOut(NamedTuple):
    """No entry, but the label of a field that was not read although it holds words too."""

    text: str


class RestOfLine:
    """No entry, but the note that one word was taken from each line, and some held more."""


LABELS = (Chosen, TakenAlong, LeftOut)
NO_ENTRIES = (*LABELS, RestOfLine)
# A str is taken if it is a word, and ignored if it is empty.
Entry = Union[str, PassedOver, Chosen, TakenAlong, LeftOut, RestOfLine]


def single_entry(value: object) -> Entry:
    return value.strip() if isinstance(value, str) else PassedOver(str(value))


def without_labels(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not isinstance(entry, NO_ENTRIES)]


def leaves_something(entry: Entry, line: str) -> bool:
    """Whether it is a word from a line that has other letters or digits, and not just marks.

    >>> [leaves_something("cat", line) for line in ("cat: pet", "cat,5", '"cat",')]
    [True, True, False]
    >>> leaves_something("x-ray", "x-ray,5")
    False
    """
    if not isinstance(entry, str) or len(line) == len(entry):  # the second only for speed
        return False
    return is_word(entry) and sum(map(str.isalnum, line)) > len(entry)


def first_few(texts: Iterable[str]) -> str:
    first = list(islice(texts, WORDS_SHOWN + 1))
    return ", ".join(first if len(first) <= WORDS_SHOWN else [*first[:-1], "..."])


def quoted(labels: Iterable[str]) -> list[str]:
    """Each of them once, as it is shown."""
    return list(dict.fromkeys(ascii(label[:CHARACTERS_SHOWN]) for label in labels))


def first_passed_over(entries: list[Entry]) -> str:
    entry = next(entry for entry in entries if not (isinstance(entry, str) and is_word(entry)))
    text = entry.text if isinstance(entry, PassedOver) else str(entry)
    return text.strip()[:CHARACTERS_SHOWN]


class WordList:
    """A list's words in lower case, packed so that they take no more room than the file did."""

    def __init__(self, form: str, entries: Iterable[Entry]) -> None:
        self.form = form
        self.blocks: list[str] = []
        self.count = self.passed_over = 0
        self.example = ""
        self.labels: list[Chosen | TakenAlong | LeftOut] = []
        self.leaves_rest_of_line = False
        filled = filter(None, entries)
        while batch := list(islice(filled, BATCH)):
            texts = [entry for entry in batch if isinstance(entry, str)]
            if len(texts) < len(batch):
                self.labels += dict.fromkeys(entry for entry in batch if isinstance(entry, LABELS))
                self.leaves_rest_of_line |= any(isinstance(entry, RestOfLine) for entry in batch)
                batch = without_labels(batch)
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

    def leaves_the_rest_by_a_guess(self) -> bool:
        """Whether one word was taken from lines that hold more, and no label accounts for that."""
        return self.leaves_rest_of_line and self.count > 0 and not self.labels

    def choice(self) -> str:
        """The end of a line about the list, with the labels of what was read and what was not.

        >>> print(WordList("CSV", [Chosen("word"), "cat"]).choice())
        ; chosen by the label 'word', with the rest left out
        >>> print(WordList("JSON", [TakenAlong("pets", beside="my_words"), "cat"]).choice())
        ; 'pets' taken along with 'my_words'
        >>> print(WordList("CSV", ["cat", RestOfLine()]).choice())
        ; the rest of each line is left out
        """
        along = [label for label in self.labels if isinstance(label, TakenAlong)]
        chosen = quoted(label.text for label in self.labels if isinstance(label, Chosen))
        left = first_few(quoted(label.text for label in self.labels if isinstance(label, LeftOut)))
        if along:
            others = first_few(quoted(label.text for label in along))
            named = first_few(dict.fromkeys(quoted(label.beside for label in along) + chosen))
            ending = f", and {left or 'the rest'} left out" if chosen or left else ""
            return f"; {others} taken along with {named}{ending}"
        if chosen:
            noun = "label" if len(chosen) == 1 else "labels"
            return f"; chosen by the {noun} {first_few(chosen)}, with {left or 'the rest'} left out"
        if left:
            return f"; {left} left out"
        if self.leaves_the_rest_by_a_guess():
            return "; the rest of each line is left out"
        return ""

    def evidence(self, remark: str = "") -> str:
        """What the reader concluded, in a line from which the user can see a wrong guess.

        >>> print(WordList("CSV", ["act", "cat", "dog"]).evidence())
        is read as CSV: 3 taken (act, cat, dog), 0 passed over
        >>> print(WordList("CSV", ["act", "cat", "dog", "eel", PassedOver("Pets")]).evidence())
        is read as CSV: 4 taken (act, cat, dog, ...), 1 passed over (such as 'Pets')
        >>> WordList("CSV", ["cat", RestOfLine()]).evidence("; a remark").split("; ")[2:]
        ['a remark', 'if that is wrong, save the list with one word a line']
        >>> line = WordList("CSV", ["z" * 41, "7" * 41]).evidence()
        >>> line.count("z"), line.count("7")
        (40, 40)
        """
        taken = f"{self.count:,} taken ({first_few(word[:CHARACTERS_SHOWN] for word in self)})"
        example = f" (such as {self.example!a})" if self.passed_over else ""
        passed_over = f"{self.passed_over:,} passed over{example}"
        remedy = f"; if that is wrong, {REMEDY}" if self.leaves_the_rest_by_a_guess() else ""
        return f"is read as {self.form}: {taken}, {passed_over}{self.choice()}{remark}{remedy}"


def one_a_line(text: Text) -> WordList:
    """Each line as an entry, with no guess at all."""
    return WordList(ONE_A_LINE, map(str.strip, text.lines()))
