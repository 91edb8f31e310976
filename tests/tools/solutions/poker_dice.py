"""A correct poker dice: numbers for faces, Counters, and one loop for all three rolls."""

from collections import Counter
from random import randint

FACES = ["Ace", "King", "Queen", "Jack", "10", "9"]
SHAPES = {
    "Five of a kind": [5],
    "Four of a kind": [1, 4],
    "Full house": [2, 3],
    "Straight": None,
    "Three of a kind": [1, 1, 3],
    "Two pair": [1, 2, 2],
    "One pair": [1, 1, 1, 2],
    "Bust": [1, 1, 1, 1, 1],
}


def hand_name(dice):
    if sorted(dice) in ([0, 1, 2, 3, 4], [1, 2, 3, 4, 5]):
        return "Straight"
    shape = sorted(Counter(dice).values())
    return next(name for name in SHAPES if SHAPES[name] == shape)


def ask(dice, ordinal):
    while True:
        words = input(f"Which dice do you want to keep for the {ordinal} roll? ").split()
        if words == ["all"] or words == ["All"]:
            return dice
        if all(word in FACES for word in words):
            kept = [FACES.index(word) for word in words]
            if not Counter(kept) - Counter(dice):
                return kept
        print("That is not possible, try again!")


def play():
    kept = []
    for ordinal in ["second", "third", None]:
        dice = sorted(kept + [randint(0, 5) for _ in range(5 - len(kept))])
        print("The roll is:", " ".join(FACES[die] for die in dice))
        print("It is a", hand_name(dice))
        if ordinal is None:
            return
        kept = ask(dice, ordinal)
        if len(kept) == 5:
            print("Ok, done.")
            return


def simulate(n):
    counts = Counter()
    for _ in range(n):
        counts[hand_name([randint(0, 5) for _ in range(5)])] += 1
    for name in list(SHAPES)[:-1]:
        print(f"{name.ljust(15)}: {counts[name] / n:.2%}")
