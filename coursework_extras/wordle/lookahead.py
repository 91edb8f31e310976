"""Prove that some secrets can't be won in so many guesses. docs/wordle-perfect.md has the why.

A word has ten features: each letter in its place, and each letter's first, second or later
occurrence. A clue says exactly which of the guess's features the secret has. So a guess tells two
secrets apart exactly when it has a feature that only one of them has.
"""

from __future__ import annotations

import math
import sys
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

Features = int  # a word, as a bit for each of its features
Guesses = int  # a set of guesses, as a bit for each
Members = int  # a part of a family, as a bit for each word

FEATURES_PER_LETTER = 10  # five places, then five occurrences
STEPS_A_PAIR = 40  # comparing two words over all guesses takes about so many simple steps


def feature_numbers(word: str) -> list[int]:
    numbers = []
    for place, letter in enumerate(word):
        first = (ord(letter) - ord("a")) * FEATURES_PER_LETTER
        numbers += [first + place, first + 5 + word.count(letter, 0, place)]
    return numbers


def features_of(word: str) -> Features:
    return sum(1 << number for number in feature_numbers(word))


if sys.version_info >= (3, 10):
    size = int.bit_count
else:

    @lru_cache(maxsize=2**15)
    def size(bits: int) -> int:
        return bin(bits).count("1")


def differences(words: list[Features]) -> Features:
    """The features that some of the words have and some lack."""
    found = 0
    for word in words:
        found |= word ^ words[0]
    return found


def families(words: list[str], larger_than: int) -> list[list[str]]:
    """The sets of words that differ in one place only, such as bills, fills and gills."""
    found: list[list[str]] = []
    for place in range(5):
        by_stem = defaultdict(list)
        for word in words:
            by_stem[word[:place] + word[place + 1 :]].append(word)
        found += [family for family in by_stem.values() if len(family) > larger_than]
    return sorted(found, key=len, reverse=True)


def greedy_guesses(singling_out: list[Guesses]) -> int:
    """A number of guesses that is enough to single out all members of a family but the first."""
    chosen: list[Guesses] = []  # for each turn, the guesses that do all that is asked of it
    for its_guesses in singling_out[1:]:
        for turn, guesses in enumerate(chosen):
            if both := guesses & its_guesses:
                chosen[turn] = both
                break
        else:
            chosen.append(its_guesses)
    return len(chosen)


class Lookahead:
    """A search over one list of valid guesses, which must include every secret.

    The searches spend steps_left, and prove nothing more once it is gone. Counting steps and not
    seconds keeps the game the same on every machine.
    """

    def __init__(self, guesses: Iterable[str]) -> None:
        self.steps_left = math.inf
        self.features: dict[str, Features] = {}
        self.guesses_by_feature: list[Guesses] = [0] * (26 * FEATURES_PER_LETTER)
        for index, guess in enumerate(sorted(guesses)):
            numbers, bit = feature_numbers(guess), 1 << index
            self.features[guess] = sum(1 << number for number in numbers)
            for number in numbers:
                self.guesses_by_feature[number] |= bit
        self.guesses = list(self.features.values())
        self.all_guesses: Guesses = (1 << len(self.guesses)) - 1
        self.guesses_with = lru_cache(maxsize=2**13)(self.find_guesses_with)

    def find_guesses_with(self, features: Features) -> Guesses:
        """The guesses that have any of the features."""
        found = 0
        while features:
            number = features.bit_length() - 1
            found |= self.guesses_by_feature[number]
            features ^= 1 << number
        return found

    def guesses_needed(self, words: list[str], at_least: int = 0) -> int:
        """How many guesses the words are proven to need, or at_least where that is more.

        It is exact up to three. A four means four or more, and only a family proves more than that.
        """
        needed = max(at_least, 1)
        if len(words) <= needed:  # guessing them one by one will do
            return needed
        for family in families(words, larger_than=needed):  # words are as hard as any part of them
            needed = self.family_needs(family, at_least=needed)
        features = [self.features[word] for word in words]
        if needed < 4 and self.beats_three(features):
            return 4
        if needed < 3 and self.part_that_beats_two(features):
            return 3
        return max(needed, 2)

    def part_that_beats_two(self, words: list[Features]) -> list[Features] | None:
        """A few words that no one guess tells all apart; None where two guesses win.

        Taking the words most like one of them first keeps that part small and alike.
        """
        middle = words[len(words) // 2]
        part: list[Features] = []
        telling_apart = self.all_guesses
        for word in sorted(words, key=lambda word: size(word ^ middle)):
            self.steps_left -= STEPS_A_PAIR * len(part)
            for other in part:
                telling_apart &= self.guesses_with(word ^ other)
            part.append(word)
            if not telling_apart:
                return part
        return None

    def beats_three(self, words: list[Features]) -> bool:
        """Whether every guess leaves words that two more can't win."""
        untried = self.guesses_with(differences(words))
        while untried:
            self.steps_left -= len(words)
            if self.steps_left < 0:
                return False
            guess = self.guesses[untried.bit_length() - 1]
            groups: dict[Features, list[Features]] = {}
            for word in words:
                groups.setdefault(word & guess, []).append(word)
            largest_first = sorted(groups.values(), key=len, reverse=True)
            parts = (self.part_that_beats_two(group) for group in largest_first)
            part = next(filter(None, parts), None)
            if part is None:
                return False
            # Every guess that keeps that part together fails too, this one among them.
            untried &= self.guesses_with(differences(part))
        return len(words) > 3

    def family_needs(self, family: list[str], at_least: int) -> int:
        """How many guesses a family needs, or at_least where that is more.

        A guess singles some members out and can't tell the rest apart. So to win, all guesses but
        the last must between them single out all members but one.
        """
        if self.steps_left < 0:
            return at_least
        words = [self.features[word] for word in family]
        differing = differences(words)
        singling_out = sorted((self.guesses_with(word & differing) for word in words), key=size)
        if greedy_guesses(singling_out) < at_least:
            return at_least
        # The member that fewest guesses single out gets the highest bit, and is tried first.
        covers = self.covers(singling_out[::-1])
        everyone = (1 << len(family)) - 1
        needed = at_least
        while not self.may_cover(everyone, covers, guesses=needed - 1, spare=1):
            needed += 1
        return needed

    def covers(self, singling_out: list[Guesses]) -> set[Members]:
        """The sets of members that one guess singles out, less those inside another such set."""
        guesses_by_cover = {0: self.all_guesses}
        for index, its_guesses in enumerate(singling_out):
            self.steps_left -= len(guesses_by_cover)
            for cover, guesses in list(guesses_by_cover.items()):
                if also_this := guesses & its_guesses:
                    guesses_by_cover[cover | 1 << index] = also_this
        bits = [1 << index for index in range(len(singling_out))]
        inside_another = {cover ^ bit for cover in guesses_by_cover for bit in bits if cover & bit}
        return guesses_by_cover.keys() - inside_another

    def may_cover(self, members: Members, covers: set[Members], guesses: int, spare: int) -> bool:
        """False only where so many guesses can't single out all but a spare few of the members."""
        if size(members) <= guesses + spare or self.steps_left < 0:
            return True
        self.steps_left -= len(covers)
        covers = {cover & members for cover in covers}
        largest_first = sorted(covers, key=size, reverse=True)
        least_to_cover = size(members) - spare - (guesses - 1) * size(largest_first[0])
        member = 1 << (members.bit_length() - 1)
        failed: list[Members] = []
        for cover in largest_first:
            if size(cover) < least_to_cover:  # the other guesses can't make up for it
                break
            if cover & member and not any(cover | larger == larger for larger in failed):
                if self.may_cover(members ^ cover, covers, guesses - 1, spare):
                    return True
                failed.append(cover)
        return spare > 0 and self.may_cover(members ^ member, covers, guesses, spare - 1)
