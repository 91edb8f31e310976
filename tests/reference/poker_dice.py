"""Poker dice, the plain way: a roll is a list of five faces, and is named by counting them."""

from random import randint

FACES = ["Ace", "King", "Queen", "Jack", "10", "9"]
HANDS = [
    "Five of a kind",
    "Four of a kind",
    "Full house",
    "Straight",
    "Three of a kind",
    "Two pair",
    "One pair",
    "Bust",
]


def roll_the_rest(kept):
    """Return the kept dice and enough new ones to make five, in the order of FACES."""
    dice = list(kept)
    for _ in range(5 - len(kept)):
        dice.append(FACES[randint(0, 5)])
    return sorted(dice, key=FACES.index)


def hand_name(dice):
    counts = [dice.count(face) for face in FACES]
    if 5 in counts:
        return "Five of a kind"
    if 4 in counts:
        return "Four of a kind"
    if 3 in counts and 2 in counts:
        return "Full house"
    if 3 in counts:
        return "Three of a kind"
    if counts.count(2) == 2:
        return "Two pair"
    if 2 in counts:
        return "One pair"
    # All five differ, so one face is missing. A straight has no gap in the middle.
    if "Ace" not in dice or "9" not in dice:
        return "Straight"
    return "Bust"


def show(dice):
    print("The roll is:", " ".join(dice))
    print("It is a", hand_name(dice))


def can_keep(wanted, dice):
    """Return whether there is a die for each of the wanted faces."""
    for face in wanted:
        if wanted.count(face) > dice.count(face):
            return False
    return True


def choose_dice(dice, which_roll):
    """Ask until the answer is possible, and return the dice that it keeps."""
    while True:
        answer = input(f"Which dice do you want to keep for the {which_roll} roll? ")
        if answer == "all" or answer == "All":
            return dice
        wanted = answer.split()
        if can_keep(wanted, dice):
            return wanted
        print("That is not possible, try again!")


def play():
    dice = roll_the_rest([])
    show(dice)
    for which_roll in ["second", "third"]:
        kept = choose_dice(dice, which_roll)
        if len(kept) == 5:
            print("Ok, done.")
            return
        dice = roll_the_rest(kept)
        show(dice)


def simulate(n):
    times_seen = dict.fromkeys(HANDS, 0)
    for _ in range(n):
        hand = hand_name(roll_the_rest([]))
        times_seen[hand] += 1
    for hand in HANDS:
        if hand != "Bust":
            print(f"{hand.ljust(15)}: {times_seen[hand] / n:.2%}")


if __name__ == "__main__":
    play()
