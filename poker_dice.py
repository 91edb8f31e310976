"""Poker dice: play a game of up to three rolls, or measure how often each hand comes up.

One die is one random.randint(0, 5), 0 being Ace. The user seeds the generator and this module
never does, so it must draw exactly the dice it needs. A hand is named by how many of the ten
pairs among its five dice are equal; only a Straight and a Bust need a second look.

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
import time
from itertools import combinations, product

TYPE_CHECKING = False  # importing it from typing would double the start-up time
if TYPE_CHECKING:
    from collections.abc import Callable
    from fractions import Fraction

__all__ = ["main", "play", "simulate"]

Dice = tuple[int, ...]  # indices into FACES, sorted

FACES = ("Ace", "King", "Queen", "Jack", "10", "9")
STRAIGHTS = ((0, 1, 2, 3, 4), (1, 2, 3, 4, 5))
EQUAL_PAIRS = {  # best hand first
    "Five of a kind": 10,
    "Four of a kind": 6,
    "Full house": 4,
    "Straight": 0,
    "Three of a kind": 3,
    "Two pair": 2,
    "One pair": 1,
    "Bust": 0,
}
HANDS = tuple(EQUAL_PAIRS)


def hand_name(dice: Dice) -> str:
    """The hand that five dice make."""
    pairs = sum(first == second for first, second in combinations(dice, 2))
    if pairs == 0:
        return "Straight" if dice in STRAIGHTS else "Bust"
    return next(hand for hand in HANDS if EQUAL_PAIRS[hand] == pairs)


def roll(kept: Dice) -> Dice:
    """The kept dice, made up to five with new ones."""
    drawn = [random.randint(0, 5) for _ in range(5 - len(kept))]
    return tuple(sorted([*kept, *drawn]))


def dice_to_keep(dice: Dice, answer: str) -> Dice | None:
    """The dice that an answer keeps, or None where that is not possible."""
    words = answer.split()
    if words in (["all"], ["All"]):
        return dice
    held = [FACES[die] for die in dice]
    if any(words.count(word) > held.count(word) for word in words):
        return None
    return tuple(sorted(map(FACES.index, words)))


# play()


def play() -> None:
    """Play one game: up to three rolls, keeping any dice in between."""
    try:
        _play_game()
    except EOFError as error:
        print(f"poker_dice: {error}", file=sys.stderr)


def _play_game() -> None:
    dice = _roll_and_show(kept=())
    for ordinal in ("second", "third"):
        question = f"Which dice do you want to keep for the {ordinal} roll? "
        while (kept := dice_to_keep(dice, _ask(question))) is None:
            print("That is not possible, try again!")
        if kept == dice:
            print("Ok, done.")
            return
        dice = _roll_and_show(kept)


def _roll_and_show(kept: Dice) -> Dice:
    dice = roll(kept)
    print("The roll is:", *(FACES[die] for die in dice))
    print("It is a", hand_name(dice))
    return dice


def _ask(prompt: str) -> str:
    """The answer to a prompt. Bytes that don't decode make it a wrong answer, not an error."""
    try:
        if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors == "strict":
            sys.stdin.reconfigure(errors="replace")
    except io.UnsupportedOperation:
        pass  # the caller has begun reading, so decoding can still fail below
    # At a terminal, input() would prompt on standard error, unless a line editor is in use.
    if os.isatty(0) and not hasattr(sys, "ps1"):
        print(prompt, end="", flush=True)
        prompt = ""
    try:
        return input(prompt)  # unlike readline(), this has the interpreter's line editing
    except UnicodeDecodeError:
        return "\ufffd"
    except (EOFError, RuntimeError):  # RuntimeError: there is no standard input at all
        raise EOFError("the input ended before an answer was given") from None


# simulate()

BATCH = 8000  # rolls at a time: few enough that each batch reuses the memory of the last

# Tables for bytes.translate
TOP_THREE_BITS = bytes(byte >> 5 for byte in range(256))
SIX_OR_SEVEN = bytes(range(6 << 5, 256))
FACE_BIT = bytes(1 << face for face in range(6)).ljust(256, b"\0")


def simulate(n: int) -> None:
    """Roll five dice n times, and print the share of each hand but Bust."""
    if not isinstance(n, int) or isinstance(n, bool):
        raise TypeError(f"the number of rolls must be an int, not {type(n).__name__}")
    if n < 1:
        raise ValueError("the number of rolls must be at least 1")
    _print_shares(count_rolls(n), n)


def _print_shares(counts: dict[str, int], rolls: int) -> None:
    for hand in HANDS[:-1]:
        print(f"{hand:15}: {counts[hand] / rolls:.2%}")


def count_rolls(rolls: int, progress: Callable[[int], None] | None = None) -> dict[str, int]:
    """How often each hand comes up in so many rolls; progress is told how many are done."""
    counts = dict.fromkeys(HANDS, 0)
    for done in range(0, rolls, BATCH):
        if progress:
            progress(done)
        for hand, count in count_hands(draw_dice(5 * min(BATCH, rolls - done))).items():
            counts[hand] += count
    return counts


def draw_dice(count: int) -> bytes:
    """The dice that so many calls of randint(0, 5) would give, a byte each.

    randint(0, 5) takes the top three bits of one 32-bit output, and tries again on 6 and 7.
    getrandbits gives many such outputs at once. Asking only for as many as there are dice
    missing never draws too many, so the generator ends exactly where randint would leave it.
    """
    dice = b""
    while missing := count - len(dice):
        outputs = random.getrandbits(32 * missing).to_bytes(4 * missing, "little")
        dice += outputs[3::4].translate(TOP_THREE_BITS, delete=SIX_OR_SEVEN)
    return dice


def count_hands(dice: bytes) -> dict[str, int]:
    """How many of each hand the dice make, five to a roll: hand_name on all rolls at once.

    A column holds one die of every roll, in one large integer with a byte for each roll and a
    bit for each face. A roll has at most 10 equal pairs, so each count fits its own byte.
    """
    rolls = len(dice) // 5

    def pack(data: bytes) -> int:
        return int.from_bytes(data, "little")

    def unpack(number: int) -> bytes:
        return number.to_bytes(rolls, "little")

    a, b, c, d, e = columns = [pack(dice[die::5].translate(FACE_BIT)) for die in range(5)]
    # Equal dice share a bit, and adding 127 to any byte but 0 sets its top bit.
    low_bits, top_bits = pack(bytes([127]) * rolls), pack(bytes([128]) * rolls)
    equal = (((one & other) + low_bits) & top_bits for one, other in combinations(columns, 2))
    equal_pairs = unpack(sum(equal) >> 7)
    counts = {hand: equal_pairs.count(pairs) for hand, pairs in EQUAL_PAIRS.items()}
    faces_shown = unpack(a | b | c | d | e)
    counts["Straight"] = faces_shown.count(0b011111) + faces_shown.count(0b111110)
    counts["Bust"] -= counts["Straight"]
    return counts


# Extras, behind options

EXAMPLES = """examples:
  %(prog)s                                  play one game
  %(prog)s --simulate 100000 --odds         simulated beside exact
  %(prog)s --advise Ace Ace Queen Jack 10   what to keep"""


def best_keep(target: str, dice: Dice, rolls: int) -> tuple[Fraction, Dice]:
    """The best chance of ending with the target or better, and the most dice that give it.

    Dice are thrown one at a time here, so a chance is the mean over the next die's six faces.
    With dice sorted there are only 462 positions for each number of rolls left.
    """
    from fractions import Fraction
    from functools import cache

    def choose(dice: Dice, rolls: int) -> tuple[Fraction, Dice]:
        keeps = (kept for size in range(5, -1, -1) for kept in combinations(dice, size))
        return max(((chance(kept, rolls - 1), kept) for kept in keeps), key=lambda pair: pair[0])

    @cache
    def chance(dice: Dice, rolls: int) -> Fraction:
        if len(dice) < 5:
            outcomes = (chance(tuple(sorted((*dice, face))), rolls) for face in range(6))
            return sum(outcomes, Fraction()) / 6
        if rolls:
            return choose(dice, rolls)[0]
        return Fraction(HANDS.index(hand_name(dice)) <= HANDS.index(target))

    return choose(dice, rolls)


def _advise(dice: Dice, rolls: int) -> None:
    held = hand_name(dice)
    print(f"It is a {held}" + (", and no hand is better" if held == HANDS[0] else ""))
    for target in HANDS[: HANDS.index(held)]:
        chance, kept = best_keep(target, dice, rolls)
        goal = target if target == HANDS[0] else f"{target} or better"
        faces = " ".join(FACES[die] for die in kept) or "none"
        print(f"{goal:25}{float(chance):7.2%} {f'({chance})':15} keep {faces}")


def _print_odds(rolls: int | None) -> None:
    """Each hand's exact count and chance, beside its share of any simulated rolls."""
    exact = count_hands(b"".join(map(bytes, product(range(6), repeat=5))))
    simulated = _count_with_progress(rolls) if rolls else {}
    print(f"{'':15}  {f'of {6**5}':>7}   chance" + ("  simulated" if rolls else ""))
    for hand, count in exact.items():
        share = f"{simulated[hand] / rolls:11.2%}" if rolls else ""
        print(f"{hand:15}: {count:7}{count / 6**5:9.2%}{share}")


def _count_with_progress(rolls: int) -> dict[str, int]:
    due, line = time.monotonic() + 0.5, ""

    def show(done: int) -> None:
        nonlocal due, line
        if time.monotonic() >= due:
            due, line = time.monotonic() + 0.2, f"{done:,} of {rolls:,} rolls ({done / rolls:.0%})"
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    counts = count_rolls(rolls, show if os.isatty(2) else None)
    if line:
        print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
    return counts


def _run(argv: list[str]) -> None:
    if not argv:
        return _play_game()
    import argparse  # only here: it costs as much as starting Python

    parser = argparse.ArgumentParser(
        description="Play one game of poker dice, or study the odds.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--simulate", type=int, metavar="N", help="each hand's share of N rolls")
    parser.add_argument("--odds", action="store_true", help="each hand's exact count and chance")
    parser.add_argument("--advise", nargs="+", metavar="FACE", help="what to keep of five dice")
    parser.add_argument("--rolls", type=int, choices=(1, 2), help="rolls left (default: 2)")
    options = parser.parse_args(argv)
    if options.advise:
        faces = " ".join(options.advise).split()
        if len(faces) != 5 or not set(faces) <= set(FACES):
            parser.error(f"--advise takes five faces, each one of: {' '.join(FACES)}")
        if options.odds or options.simulate is not None:
            parser.error("--advise does not go with --odds or --simulate")
        _advise(tuple(sorted(map(FACES.index, faces))), options.rolls or 2)
    elif options.rolls:
        parser.error("--rolls goes with --advise")
    elif options.simulate is not None and options.simulate < 1:
        parser.error("--simulate must be at least 1")
    elif options.odds:
        _print_odds(options.simulate)
    elif options.simulate:
        _print_shares(_count_with_progress(options.simulate), options.simulate)
    else:
        _play_game()


def main(argv: list[str] | None = None) -> int:
    """Run the command and return its exit status."""
    try:
        try:
            _run(sys.argv[1:] if argv is None else argv)
        finally:
            print(end="", flush=True)  # a failed write must surface here, not at shutdown
    except KeyboardInterrupt:
        print(end="\n" * os.isatty(1))
        return 130
    except (EOFError, OSError, ValueError) as error:
        if isinstance(error, OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # discard what can't be written
        if not isinstance(error, BrokenPipeError):
            print(f"poker_dice: {error}", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
