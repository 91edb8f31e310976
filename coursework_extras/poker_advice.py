"""Which dice to keep for each better hand, with the exact chance of getting it."""

from __future__ import annotations

from fractions import Fraction
from functools import cache
from itertools import combinations

from poker_dice import COUNTS, FACES, Dice, hand_name

HANDS = (*COUNTS, "Bust")  # best first


def best_keep(target: str, dice: Dice, rolls: int) -> tuple[Fraction, Dice]:
    """The best chance of ending with the target or better, and the sorted dice that give it.

    max takes the first of equally good choices, which has the most dice, then the highest.
    """
    choices = [kept for size in range(5, -1, -1) for kept in combinations(dice, size)]
    best = max(choices, key=lambda kept: chance(target, kept, rolls - 1))
    return chance(target, best, rolls - 1), best


@cache
def chance(target: str, dice: Dice, rolls: int) -> Fraction:
    """The chance of the target or better, where any missing dice are still to be thrown.

    Dice are thrown one at a time here, so a chance is the mean over the next die's six faces.
    With dice sorted there are only 462 positions for each number of rolls left.
    """
    if len(dice) < 5:
        outcomes = (tuple(sorted((*dice, face))) for face in range(6))
        return sum((chance(target, outcome, rolls) for outcome in outcomes), Fraction()) / 6
    if rolls > 0:
        best_chance, _ = best_keep(target, dice, rolls)
        return best_chance
    return Fraction(1 if HANDS.index(hand_name(dice)) <= HANDS.index(target) else 0)


def advise(dice: Dice, rolls: int) -> None:
    held = hand_name(dice)
    print(f"It is a {held}, and no hand is better" if held == HANDS[0] else f"It is a {held}")
    for target in HANDS[: HANDS.index(held)]:
        best_chance, kept = best_keep(target, tuple(sorted(dice)), rolls)
        goal = target if target == HANDS[0] else f"{target} or better"
        faces = " ".join(FACES[die] for die in kept) or "none"
        print(f"{goal:25}{float(best_chance):7.2%} {f'({best_chance})':15} keep {faces}")
