"""How many of the 7,776 rolls make each hand, and the reference's names for numbered dice."""

from reference import poker_dice as reference

COUNTS = dict(zip(reference.HANDS, [6, 150, 300, 240, 1200, 1800, 3600, 480]))


def hand_name(dice):
    return reference.hand_name([reference.FACES[die] for die in dice])
