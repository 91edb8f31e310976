"""Poker dice: play a game of up to three rolls, or measure how often each hand comes up.

One die is one random.randint(0, 5), 0 being Ace. The user seeds the generator and this module
never does, so it must draw exactly the dice it needs. A hand is named by its counts: three of
one face and two of another are a Full house. Only a Straight needs a look at the faces too.

>>> random.seed(0)
>>> simulate(10)
Five of a kind : 0.00%
Four of a kind : 0.00%
Full house     : 10.00%
Straight       : 0.00%
Three of a kind: 0.00%
Two pair       : 20.00%
One pair       : 60.00%
"""

from __future__ import annotations

import io
import os
import random
import sys
from collections import Counter

__all__ = ["main", "play", "simulate"]

Dice = tuple[int, ...]  # indices into FACES

FACES = ("Ace", "King", "Queen", "Jack", "10", "9")
STRAIGHTS = ({0, 1, 2, 3, 4}, {1, 2, 3, 4, 5})
COUNTS = {  # best hand first
    "Five of a kind": [5],
    "Four of a kind": [4, 1],
    "Full house": [3, 2],
    "Straight": [1, 1, 1, 1, 1],
    "Three of a kind": [3, 1, 1],
    "Two pair": [2, 2, 1],
    "One pair": [2, 1, 1, 1],
}
INPUT_ENDED = "the input ended before an answer was given"


def hand_name(dice: Dice) -> str:
    """The hand that five dice make."""
    faces = set(dice)
    if len(faces) == 5 and faces not in STRAIGHTS:
        return "Bust"
    counts = sorted((dice.count(face) for face in faces), reverse=True)
    return next(hand for hand in COUNTS if COUNTS[hand] == counts)


def roll(kept: Dice) -> Dice:
    """The kept dice, made up to five with new ones."""
    dice = list(kept)
    while len(dice) < 5:
        dice.append(random.randint(0, 5))
    return tuple(dice)


def dice_to_keep(dice: Dice, answer: str) -> Dice | None:
    """The dice that an answer keeps, or None where that is not possible."""
    words = answer.split()
    if words in (["all"], ["All"]):
        return dice
    held = [FACES[die] for die in dice]
    if any(words.count(word) > held.count(word) for word in words):
        return None
    return tuple(FACES.index(word) for word in words)


def count_hands(n: int) -> Counter[str]:
    """How often each hand comes up in n rolls."""
    randint = random.randint
    rolls = Counter(  # spelt out, because calling roll takes a third longer
        (randint(0, 5), randint(0, 5), randint(0, 5), randint(0, 5), randint(0, 5))
        for _ in range(n)
    )
    # However large n is, there are at most 7,776 different rolls to name.
    hands: Counter[str] = Counter()
    for dice, times in rolls.items():
        hands[hand_name(dice)] += times
    return hands


# The dialogue


def simulate(n: int) -> None:
    """Roll five dice n times, and print the share of each hand but Bust."""
    if not isinstance(n, int) or isinstance(n, bool):
        raise TypeError(f"the number of rolls must be an int, not {type(n).__name__}")
    if n < 1:
        raise ValueError("the number of rolls must be at least 1")
    show_shares(count_hands(n), n)


def show_shares(hands: Counter[str], n: int) -> None:
    for hand in COUNTS:
        print(f"{hand:15}: {hands[hand] / n:.2%}")


def play() -> None:
    """Play one game. Where the input ends at a question, say so and return."""
    try:
        dialogue()
    except EOFError:
        print(f"poker_dice: {INPUT_ENDED}", file=sys.stderr)


def dialogue() -> None:
    """Up to three rolls, keeping any dice in between."""
    dice = roll(kept=())
    show_roll(dice)
    for ordinal in ("second", "third"):
        kept = ask_what_to_keep(dice, ordinal)
        if len(kept) == 5:
            print("Ok, done.")
            return
        dice = roll(kept)
        show_roll(dice)


def show_roll(dice: Dice) -> None:
    print("The roll is:", " ".join(FACES[die] for die in sorted(dice)))
    print("It is a", hand_name(dice))


def ask_what_to_keep(dice: Dice, ordinal: str) -> Dice:
    while True:
        kept = dice_to_keep(dice, ask(f"Which dice do you want to keep for the {ordinal} roll? "))
        if kept is not None:
            return kept
        print("That is not possible, try again!")


# The coursework ends here. The exercise needs nothing below: ask(prompt) stands for input(prompt),
# and main for dialogue(). The rest copes with odd input, Ctrl-C and options.


def ask(prompt: str) -> str:
    """The answer to a prompt. Bytes that don't decode make it a wrong answer, not an error."""
    sys.stdin = sys.stdin or io.StringIO()  # input() needs all three, and a shell can close them
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors == "strict":
        try:
            sys.stdin.reconfigure(errors="replace")
        except io.UnsupportedOperation:
            pass  # our caller has begun reading, so decoding can still fail below
    if os.isatty(0) and not hasattr(sys, "ps1"):
        print(prompt, end="", flush=True)  # in a script, input() would use standard error here
        prompt = ""
    try:
        # Windows may send a byte order mark first. This is how UTF-8 and Latin-1 read one.
        return input(prompt).removeprefix("\ufeff").removeprefix("\xef\xbb\xbf")
    except UnicodeDecodeError:
        return "?"


def flush_output() -> None:
    """Make a failed write fail now, and only once: Python would try it again on exit."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def fail(reason: str, status: int = 1) -> int:
    print(f"poker_dice: {reason}", file=sys.stderr)
    return status


def main(argv: list[str] | None = None) -> int:
    """Hold the dialogue, or hand any arguments to the extras. Return the exit status."""
    arguments = sys.argv[1:] if argv is None else argv
    try:
        try:
            if arguments:
                from coursework_extras.poker import run

                run(arguments)
            else:
                dialogue()
        finally:
            flush_output()
    except KeyboardInterrupt:
        if os.isatty(1):
            print()
        return 130
    except BrokenPipeError:
        pass  # whoever reads the output has seen enough
    except ModuleNotFoundError:
        return fail("arguments need the folder coursework_extras beside this script", status=2)
    except EOFError:
        return fail(INPUT_ENDED)
    except MemoryError:
        return fail("out of memory")
    except (OSError, ValueError) as error:
        return fail(str(error))
    return 0


if __name__ == "__main__":
    sys.exit(main())
