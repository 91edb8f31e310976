"""Evil Wordle: find the secrets that would tell a player least about a guess.

score() gives each letter of a guess a Tip, and iscore() adds the tips up. The evil secrets are
those with the lowest total, and the most evil of them are made of the rarest letters. The
names, their order and their arguments are those of the coursework, which is set in Scala.

>>> score("chess", "caves")
[Correct, Absent, Absent, Present, Correct]
>>> ranked_evil(get_wordle_list("wordle.txt"), "abbey")
['whizz']
"""

from __future__ import annotations

import os
import sys
from enum import Enum
from math import fsum

TYPE_CHECKING = False  # importing it from typing would double the start-up time
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping, Sequence
    from typing import TypeVar

    T = TypeVar("T")

__all__ = [
    "Absent", "Correct", "Present", "Tip", "aux", "eval", "evil", "frequencies", "get_wordle_list",
    "iscore", "lowest", "pool", "rank", "ranked_evil", "removeN", "score",
]  # fmt: skip

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
MAX_LETTERS = 500  # aux recurses once a letter, and Python allows about 1,000 levels
UNEQUAL_WORDS = f"the words must be equally long, and at most {MAX_LETTERS} letters"
MAX_LIST_BYTES = 64 * 2**20
MAX_SECONDS = 10


class Tip(Enum):
    """What the player learns about one letter, and what that is worth."""

    Correct = 10
    Present = 1
    Absent = 0

    def __repr__(self) -> str:
        return self.name

    __str__ = __repr__


Correct, Present, Absent = Tip.Correct, Tip.Present, Tip.Absent


def get_wordle_list(url: str | os.PathLike[str]) -> list[str]:
    """The lines at a URL or path, stripped, in lower case and not blank; [] if there is no file."""
    try:
        text = _decode(_fetch(os.fsdecode(url)))
    except ValueError:
        return []
    return list(filter(None, map(str.strip, text.lower().split("\n"))))


def removeN(xs: Iterable[T], elem: T, n: int) -> list[T]:
    """A new list without the first n occurrences of elem."""
    if not isinstance(n, int):
        raise TypeError(f"n must be an int, not {type(n).__name__}")
    if n < 0:
        raise ValueError("n must be at least 0")
    kept = []
    for x in xs:
        if n and x == elem:
            n -= 1
        else:
            kept.append(x)
    return kept


def pool(secret: str, word: str) -> list[str]:
    """The secret's letters at the places where the word differs."""
    _checked_words([secret], word)
    return [wanted for wanted, guessed in zip(secret, word) if wanted != guessed]


def aux(secret: Sequence[str], word: Sequence[str], pool: Sequence[str]) -> list[Tip]:
    """A tip for each letter. A letter in the pool makes one Present, and is then used up."""
    if not len(secret) == len(word) <= MAX_LETTERS:
        raise ValueError(UNEQUAL_WORDS)
    if not word:
        return []
    if word[0] == secret[0]:
        return [Correct, *aux(secret[1:], word[1:], pool)]
    if word[0] in pool:
        return [Present, *aux(secret[1:], word[1:], removeN(pool, word[0], 1))]
    return [Absent, *aux(secret[1:], word[1:], pool)]


def score(secret: str, word: str) -> list[Tip]:
    """The tips that a secret gives for a guessed word."""
    return aux(secret, word, pool(secret, word))


def eval(tip: Tip) -> int:
    """10 for Correct, 1 for Present, 0 for Absent."""
    if not isinstance(tip, Tip):
        raise TypeError(f"the tip must be Correct, Present or Absent, not {tip!r}")
    return tip.value


def iscore(secret: str, word: str) -> int:
    """What the tips are worth together."""
    return sum(map(eval, score(secret, word)))


def lowest(secrets: Iterable[str], word: str, current: int, acc: Iterable[str]) -> list[str]:
    """The secrets with the lowest score, where those in acc have the lowest so far, current.

    This is a loop where Scala recurses, because Python has no tail calls.
    """
    if not isinstance(current, (int, float)):
        raise TypeError(f"current must be a number, not {type(current).__name__}")
    found = _checked_words(acc)
    for secret in _checked_words(secrets, word):
        total = iscore(secret, word)
        if total < current:
            current, found = total, [secret]
        elif total == current:
            found.append(secret)
    return found


def evil(secrets: Iterable[str], word: str) -> list[str]:
    """The secrets with the lowest score, in list order.

    A secret scores 0 exactly when it shares no letter with the word, and nothing scores lower.
    So scoring is only needed where every secret shares a letter.
    """
    secrets = _checked_words(secrets, word)
    return list(filter(set(word).isdisjoint, secrets)) or lowest(secrets, word, sys.maxsize, [])


def frequencies(secrets: Iterable[str]) -> dict[str, float]:
    """For each letter, 1 - its share of all letters: the rarer, the nearer to 1."""
    letters = "".join(_checked_words(secrets))
    if not letters:
        raise ValueError("there are no letters to count")
    return {letter: 1 - letters.count(letter) / len(letters) for letter in ALPHABET}


def rank(frqs: Mapping[str, float], s: str) -> float:
    """The sum of the letters' frequencies. fsum rounds only once, so anagrams tie exactly."""
    if not (hasattr(frqs, "keys") and isinstance(s, str)):
        raise TypeError("rank takes a dict of frequencies and a word, which must be a str")
    try:
        return fsum(map(frqs.__getitem__, s))
    except KeyError as error:
        raise ValueError(f"there is no frequency for {error} in {s!r}") from None


def ranked_evil(secrets: Iterable[str], word: str) -> list[str]:
    """The evil secrets with the highest rank, in list order."""
    secrets = _checked_words(secrets)
    candidates = evil(secrets, word)
    if not candidates:
        return []
    frqs = frequencies(secrets)
    ranks = [rank(frqs, candidate) for candidate in candidates]
    highest = max(ranks)
    return [candidate for candidate, its_rank in zip(candidates, ranks) if its_rank == highest]


# Checking arguments and reading lists


def _checked_words(words: Iterable[str], *guesses: str) -> list[str]:
    """The words as a new list, once they are known to be strings as long as any guess."""
    if isinstance(words, str):
        raise TypeError("expected a collection of words, not one str")
    words = list(words)
    try:
        "".join([*words, *guesses])  # the quickest way to check thousands of types
    except TypeError:
        raise TypeError("each word must be a str") from None
    for guess in guesses:
        if set(map(len, words)) - {len(guess)} or len(guess) > MAX_LETTERS:
            raise ValueError(UNEQUAL_WORDS)
    return words


def _decode(data: bytes) -> str:
    """The text of a UTF-16, UTF-8 or Latin-1 file, in lower case, with LF for each CR."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data = data.decode("utf-16", "replace").encode()
    # Lower the bytes: str.lower() would turn the Kelvin sign into the letter k.
    data = data.removeprefix(b"\xef\xbb\xbf").replace(b"\r", b"\n").lower()
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("latin-1")


def _read(url: str) -> bytes | str:
    """The bytes at a URL or path, or the reason why there are none."""
    try:
        if url.lower().startswith(("http:", "https:", "file:")):
            from urllib.request import urlopen

            source = urlopen(url, timeout=MAX_SECONDS)
        else:
            source = open(url, "rb")
        with source:
            data: bytes = source.read(MAX_LIST_BYTES + 1)
    except Exception as error:  # urllib and http.client raise errors of many families
        return str(getattr(error, "strerror", None) or error)
    if len(data) > MAX_LIST_BYTES:
        return "it is over 64 MiB"
    # An HTTP response's length is what the server promised and has not sent.
    return "it was cut short" if getattr(source, "length", 0) else data


def _fetch(url: str) -> bytes:
    """The bytes at a URL or path, within the limits; otherwise a ValueError names the cause."""
    outcomes: list[bytes | str] = [f"it was not finished within {MAX_SECONDS} seconds"]
    if os.path.isfile(url):
        outcomes.append(_read(url))
    else:  # A socket's timeout restarts with every byte, so only a thread can keep a deadline.
        from threading import Thread

        reader = Thread(target=lambda: outcomes.append(_read(url)), daemon=True)
        reader.start()
        reader.join(MAX_SECONDS)
    if isinstance(outcome := outcomes[-1], str):
        raise ValueError(f"cannot read {url!r}: {outcome}")
    return outcome
