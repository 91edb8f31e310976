"""Find and load the game's word lists."""

from __future__ import annotations

import os
import sys

import wordle
from coursework_extras.word_lists.entries import WordList, one_a_line
from coursework_extras.word_lists.text import Text, refusing

ALL_WORDS = "wordle.txt"
ANSWERS = "wordle_answers.txt"


def find_list(name: str) -> str:
    """The list of that name in the working directory, or else the one beside wordle.py."""
    if os.path.lexists(name):
        return name
    return os.path.join(os.path.dirname(os.path.realpath(wordle.__file__)), name)


def fetch(url: str) -> bytes:
    try:
        return wordle.fetch(url)
    except RuntimeError as error:  # there is no room to start a thread
        raise MemoryError from error
    except OSError as error:
        reason = " ".join((error.strerror or str(error)).split())
        harmless = ascii(reason)[1:-1]  # whatever a server said
        raise ValueError(f"cannot read {url!r}: {harmless}") from error


def read(url: str, is_chosen: bool) -> WordList:
    """A list that --words chose may have any form. The game's own have one entry a line.

    So nothing in those is a header, or is split, unless no line at all is a five-letter word.
    """
    data = fetch(url)
    if not is_chosen:
        with refusing(url):
            word_list = one_a_line(Text(data))
        if any(len(word) == 5 for word in word_list):
            return word_list
    from coursework_extras.word_lists import forms, reader  # only here: they load slowly

    word_list = reader.read_list(data, url)
    if word_list.form in (forms.SEVERAL, forms.ONE_ROW) and not is_chosen:
        raise ValueError(f"{url!r} holds no usable word: it needs one five-letter word a line")
    return word_list


def five_letter_words(url: str, is_chosen: bool = False) -> list[str]:
    """A list's words, sorted so that its order and its repeats can't change a game."""
    word_list = read(url, is_chosen)
    words = sorted({word for word in word_list if len(word) == 5})
    if not words:
        raise ValueError(f"{url!r} holds no word of five letters: it {word_list.evidence()}")
    if not word_list.is_taken_whole():
        usable = f"; different words of five letters: {len(words):,}"
        print(f"wordle: {url!r} {word_list.evidence(usable)}", file=sys.stderr)
    return words


def familiar_words() -> set[str]:
    """The original Wordle's answers. Hints prefer them, and do without where they are missing."""
    path = find_list(ANSWERS)
    try:
        return set(read(path, is_chosen=False))
    except ValueError:
        return set()
