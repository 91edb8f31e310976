"""Prove that the default rule can never be steered to a word."""

from __future__ import annotations

from collections.abc import Collection

from coursework_extras.wordle.lookahead import FEATURES_PER_LETTER, Features, features_of, size

PLACES: Features = sum(0b11111 << letter * FEATURES_PER_LETTER for letter in range(26))


def iscore_of(shared: Features) -> int:
    """A Present letter shares an occurrence. A Correct one shares its place too, and makes 10."""
    return size(shared) + 8 * size(shared & PLACES)


def is_out_of_reach(word: str, secrets: Collection[str], guesses: Collection[str]) -> bool:
    """Whether some rivals outlast any guesses that keep the word. False proves nothing.

    The rule keeps only secrets of the lowest score. So a guess on which a rival scores lower loses
    the word, and only the other guesses can remove rivals.
    """
    # A set's order changes no result. Alphabetical order is slow, as neighbours are alike.
    features = {guess: features_of(guess) for guess in {*secrets, *guesses}}
    target = features[word]
    rivals = [features[secret] for secret in set(secrets) - {word}]
    count = 0
    while len(rivals) != count:
        count = len(rivals)
        for guess in features.values():
            clue, score = target & guess, iscore_of(target & guess)
            if all(iscore_of(rival & guess) >= score for rival in rivals):
                rivals = [rival for rival in rivals if rival & guess == clue]
            if not rivals:
                return False
    return bool(rivals)
