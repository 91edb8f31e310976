"""What --perfect promises, and for which lists. `make prove` checks the promise."""

from __future__ import annotations

from collections.abc import Collection
from hashlib import sha256

from coursework_extras.wordle.rules import PerfectRule

MAX_WORDS = 30_000
STEPS_A_TURN = 6_000_000  # a second or two: lists exist that no search could finish

# The lists are known by their words, so an edited copy gets no promise, whatever it is called.
ALL_WORDS_DIGEST = "feacc549249b5dcb43e2799fbbcda14ebc33d55904fb15d043779104e60c1579"
ANSWERS_DIGEST = "f40e47975cf360ff9febe7d49c8e285054d8fa3fb9644cea575922060951d6ee"
FEWEST_GUESSES = {ANSWERS_DIGEST: 5, ALL_WORDS_DIGEST: 6}


def digest(words: Collection[str]) -> str:
    return sha256("".join(f"{word}\n" for word in sorted(words)).encode()).hexdigest()


def fewest_guesses(secrets: Collection[str], guesses: Collection[str]) -> int | None:
    """How many guesses any win takes at least, where that has been proven for these lists."""
    if digest(guesses) != ALL_WORDS_DIGEST:
        return None
    return FEWEST_GUESSES.get(digest(secrets))


def are_shipped(secrets: Collection[str], guesses: Collection[str]) -> bool:
    """Whether the secrets are either of our lists, and the guesses are all of wordle.txt."""
    return fewest_guesses(secrets, guesses) is not None


def perfect_rule(secrets: Collection[str], guesses: Collection[str]) -> PerfectRule:
    """The rule as the game plays it. Where there is a promise, no search is ever cut short."""
    if not are_shipped(secrets, guesses):
        return PerfectRule(guesses, STEPS_A_TURN)
    return PerfectRule(guesses)
