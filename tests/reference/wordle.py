"""Colour in two passes, and score every secret."""

from collections import Counter
from math import fsum
from string import ascii_lowercase

TIPS = {"G": "Correct", "y": "Present", ".": "Absent"}


def get_wordle_list(path):
    with open(path) as file:
        return file.read().split()


def pattern(secret, word):
    marks = ["."] * len(word)
    unmatched = list(secret)
    for place, letter in enumerate(word):
        if secret[place] == letter:
            marks[place] = "G"
            unmatched.remove(letter)
    for place, letter in enumerate(word):
        if marks[place] == "." and letter in unmatched:
            marks[place] = "y"
            unmatched.remove(letter)
    return "".join(marks)


class Name(str):
    __repr__ = str.__str__


def score(secret, word):
    return [Name(TIPS[mark]) for mark in pattern(secret, word)]


def aux(secret, word, pool):
    unused = Counter(pool)
    marks = []
    for wanted, guessed in zip(secret, word):
        marks.append("G" if wanted == guessed else "y" if unused[guessed] > 0 else ".")
        unused[guessed] -= marks[-1] == "y"
    return [Name(TIPS[mark]) for mark in marks]


def iscore(secret, word):
    marks = pattern(secret, word)
    return 10 * marks.count("G") + marks.count("y")


def lowest(secrets, word, current, acc):
    scored = [(current, secret) for secret in acc] + [(iscore(s, word), s) for s in secrets]
    least = min([current] + [total for total, _ in scored])
    return [secret for total, secret in scored if total == least]


def evil(secrets, word):
    totals = [iscore(secret, word) for secret in secrets]
    least = min(totals, default=0)
    return [secret for secret, total in zip(secrets, totals) if total == least]


def ranked_evil(secrets, word):
    counts = Counter("".join(secrets))
    total = sum(counts.values())
    rarity = {letter: 1 - counts[letter] / total for letter in ascii_lowercase}
    ranks = {secret: fsum(rarity[c] for c in secret) for secret in evil(secrets, word)}
    highest = max(ranks.values())
    return [secret for secret in ranks if ranks[secret] == highest]
