"""Find and load the game's word lists."""

from __future__ import annotations

import os

import wordle

ALL_WORDS = "wordle.txt"
ANSWERS = "wordle_answers.txt"


def is_word(entry: str) -> bool:
    return len(entry) == 5 and entry.isascii() and entry.isalpha()


def find_list(name: str) -> str:
    """The list of that name in the working directory, or else the one beside wordle.py."""
    if os.path.lexists(name):
        return name
    return os.path.join(os.path.dirname(os.path.realpath(wordle.__file__)), name)


def fetch(url: str) -> bytes:
    try:
        return wordle.fetch(url)
    except OSError as error:
        reason = " ".join((error.strerror or str(error)).split())
        harmless = ascii(reason)[1:-1]  # whatever a server said
        raise ValueError(f"cannot read {url!r}: {harmless}") from error


def five_letter_words(url: str) -> list[str]:
    """A list's words, sorted so that its order and its repeats can't change a game."""
    lines = wordle.decode(fetch(url)).replace("\r", "\n").split("\n")
    words = sorted({entry.lower() for entry in map(str.strip, lines) if is_word(entry)})
    if not words:
        raise ValueError(f"{url!r} holds no usable word: it needs one five-letter word a line")
    return words


def familiar_words() -> set[str]:
    """The original Wordle's answers. Hints prefer them, and do without where they are missing."""
    try:
        return set(five_letter_words(find_list(ANSWERS)))
    except ValueError:
        return set()
