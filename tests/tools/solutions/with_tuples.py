"""A correct wordle.py: tips only inside an Enum, other sequences, exact fractions, and chatter."""

from collections import Counter, deque
from enum import Enum
from fractions import Fraction
from urllib.error import URLError
from urllib.request import urlopen

Tip = Enum("Tip", "Absent Present Correct")


def get_wordle_list(url):
    try:
        return tuple(urlopen(url).read().decode().split())
    except (URLError, ValueError):
        print("could not fetch", url)
        return ()


def removeN(xs, elem, n):
    kept = deque(xs)
    for _ in range(min(n, kept.count(elem))):
        kept.remove(elem)
    return kept


def pool(secret, word):
    return "".join(s for s, w in zip(secret, word) if s != w)


def aux(secret, word, pool):
    left, tips = Counter(pool), ()
    for s, w in zip(secret, word):
        tip = Tip.Correct if s == w else Tip.Present if left.get(w) else Tip.Absent
        if tip is Tip.Present:
            left[w] -= 1
        tips += (tip,)
    return tips


def score(secret, word):
    return aux(secret, word, pool(secret, word))


def eval(tip):
    return {"Correct": 10, "Present": 1, "Absent": 0}[tip.name]


def iscore(secret, word):
    return sum(map(eval, score(secret, word)))


def lowest(secrets, word, current, acc):
    totals = {**dict.fromkeys(acc, current), **{s: iscore(s, word) for s in secrets}}
    least = min(totals.values())
    return tuple({s for s in totals if totals[s] == least})


def evil(secrets, word):
    return tuple(s for s in secrets if not set(s) & set(word)) or lowest(secrets, word, 99, ())


def frequencies(secrets):
    counts = Counter("".join(secrets))
    return {c: 1 - Fraction(n, sum(counts.values())) for c, n in counts.items()}


def rank(frqs, s):
    return sum(frqs[c] for c in s)


def ranked_evil(secrets, word):
    frqs = frequencies(secrets)
    ranks = {w: rank(frqs, w) for w in evil(secrets, word)}
    best = max(ranks.values())
    return sorted((w for w in ranks if ranks[w] == best), reverse=True)
