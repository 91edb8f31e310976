"""Check, for every first guess, that --perfect keeps words that are proven hard enough.

The later turns need no check: docs/wordle-perfect.md says why.
"""

from __future__ import annotations

import argparse
import signal
import sys
import time
from collections import Counter
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from coursework_extras.wordle import promise
from coursework_extras.wordle.lists import ALL_WORDS, ANSWERS, five_letter_words
from coursework_extras.wordle.rules import PerfectRule


@cache
def words_of(name: str) -> list[str]:
    return five_letter_words(str(ROOT / name))


@cache
def rule_for(name: str) -> PerfectRule:
    return promise.perfect_rule(words_of(name), words_of(ALL_WORDS))


def guesses_in_all(name: str, guess: str) -> int:
    """How many guesses a game that opens with this one is proven to take."""
    _, further = rule_for(name).turn_and_guesses_needed(words_of(name), guess)
    return 1 + further


def ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends its workers


def show_progress(name: str, done: int, total: int, seconds: float) -> None:
    line = f"{name}: {done:,} of {total:,}, about {seconds / done * (total - done):.0f} s left"
    if sys.stderr.isatty():
        print(f"\r{line if done < total else '':60}\r", end="", file=sys.stderr, flush=True)
    elif done % 1000 == 0:
        print(line, file=sys.stderr, flush=True)


def prove(name: str, openings: list[str]) -> bool:
    """Report what the openings are proven to cost, and say whether the promise holds for all."""
    promised = promise.fewest_guesses(words_of(name), words_of(ALL_WORDS))
    if promised is None:
        raise ValueError(f"{name} or {ALL_WORDS} is not the list that the promise is about")
    start = time.monotonic()
    costs: dict[str, int] = {}
    with Pool(initializer=ignore_ctrl_c) as pool:
        for guess, cost in zip(openings, pool.imap(partial(guesses_in_all, name), openings)):
            costs[guess] = cost
            show_progress(name, len(costs), len(openings), time.monotonic() - start)
    for cost, count in sorted(Counter(costs.values()).items()):
        print(f"{name}: after {count:,} first guesses, a win takes at least {cost}")
    failures = [guess for guess in openings if costs[guess] < promised]
    if failures:
        print(f"{name}: NOT PROVEN that a win takes {promised} after:", *failures, flush=True)
    else:
        checked = f"{len(openings):,} of {len(words_of(ALL_WORDS)):,} first guesses"
        print(f"{name}: no win in under {promised}, for {checked}", flush=True)
    return not failures


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("guesses", nargs="*", metavar="GUESS", help="check only these openings")
    openings = parser.parse_args(argv).guesses
    try:
        for guess in openings:
            if guess not in words_of(ALL_WORDS):
                parser.error(f"{guess!a} is not in {ALL_WORDS}")
        results = [prove(name, openings or words_of(ALL_WORDS)) for name in (ANSWERS, ALL_WORDS)]
    except KeyboardInterrupt:
        return 130
    except (OSError, ValueError) as error:
        print(f"prove: {error}", file=sys.stderr)
        return 1
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
