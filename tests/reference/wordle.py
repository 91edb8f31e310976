"""Evil Wordle, the plain way: the seven tasks in order, with every secret scored."""

import math
import os
import sys
from enum import Enum
from http.client import HTTPException
from string import ascii_lowercase
from urllib.request import urlopen


# Task 1
def get_wordle_list(url):
    """Return the words at a URL or in a file, or [] if they can't be read."""
    try:
        if os.path.isfile(url):
            file = open(url, "rb")
        else:
            file = urlopen(url)
        with file:
            return file.read().decode().lower().split()
    except (OSError, ValueError, HTTPException):  # the last two: a URL or reply makes no sense
        return []


# Task 2
def removeN(xs, elem, n):
    """Return a copy of xs without the first n occurrences of elem."""
    result = list(xs)
    for _ in range(n):
        if elem in result:
            result.remove(elem)
    return result


# Task 3
class Tip(Enum):
    Correct = "right letter, right place"
    Present = "right letter, wrong place"
    Absent = "wrong letter"

    def __repr__(self):
        return self.name  # so that a list of tips prints as [Correct, Absent]


Correct = Tip.Correct
Present = Tip.Present
Absent = Tip.Absent


def pool(secret, word):
    """Return the letters of the secret that the word does not have in the same place."""
    letters = []
    for place in range(len(secret)):
        if secret[place] != word[place]:
            letters.append(secret[place])
    return letters


def aux(secret, word, pool):
    """Return the tip for the first letter, followed by the tips for the rest."""
    if len(word) == 0:
        return []
    letter = word[0]
    if letter == secret[0]:
        tip = Correct
    elif letter in pool:
        tip = Present
        pool = removeN(pool, letter, 1)
    else:
        tip = Absent
    later_tips = aux(secret[1:], word[1:], pool)
    return [tip, *later_tips]


def score(secret, word):
    unmatched = pool(secret, word)
    return aux(list(secret), list(word), unmatched)


# Task 4
def eval(tip):
    if tip == Correct:
        return 10
    if tip == Present:
        return 1
    return 0


def iscore(secret, word):
    total = 0
    for tip in score(secret, word):
        total += eval(tip)
    return total


# Task 5
def lowest(secrets, word, current, acc):
    """Return the secrets with the lowest score. So far, that is current, and acc has them."""
    acc = list(acc)
    for secret in secrets:
        points = iscore(secret, word)
        if points < current:
            current = points
            acc = [secret]
        elif points == current:
            acc.append(secret)
    return acc


def evil(secrets, word):
    largest_integer = sys.maxsize
    return lowest(secrets, word, largest_integer, [])


# Task 6
def frequencies(secrets):
    """Return a number for each letter, which is nearer to 1 the rarer the letter is."""
    all_letters = "".join(secrets)
    frqs = {}
    for letter in ascii_lowercase:
        frqs[letter] = 1 - all_letters.count(letter) / len(all_letters)
    return frqs


# Task 7
def rank(frqs, s):
    # Unlike sum, fsum gives exactly the same float whatever the order of the letters.
    return math.fsum(frqs[letter] for letter in s)


def ranked_evil(secrets, word):
    """Return those of the evil secrets that have the highest rank."""
    frqs = frequencies(secrets)
    evil_secrets = evil(secrets, word)
    best_rank = max(rank(frqs, secret) for secret in evil_secrets)
    return [secret for secret in evil_secrets if rank(frqs, secret) == best_rank]
