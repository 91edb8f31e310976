"""Roll and count poker dice thousands at a time, exactly as one randint a die would."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable
from itertools import combinations
from math import comb

from poker_dice import COUNTS

BATCH = 8000  # rolls at a time: few enough that each batch reuses the memory of the last

# Among the ten pairs of five dice, the number of equal ones names the hand, unless it is 0.
EQUAL_PAIRS = {hand: sum(comb(count, 2) for count in COUNTS[hand]) for hand in COUNTS}

# Tables for bytes.translate
TOP_THREE_BITS = bytes(byte >> 5 for byte in range(256))
SIX_OR_SEVEN = bytes(range(6 << 5, 256))
FACE_BIT = bytes(1 << face for face in range(6)).ljust(256, b"\0")


def count_rolls(rolls: int, progress: Callable[[int], None] | None = None) -> Counter[str]:
    """How often each hand comes up in so many rolls; progress is told how many are done."""
    counts: Counter[str] = Counter()
    for done in range(0, rolls, BATCH):
        if progress:
            progress(done)
        counts.update(count_packed_hands(draw_dice(5 * min(BATCH, rolls - done))))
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


def count_packed_hands(dice: bytes) -> dict[str, int]:
    """How many of each hand the dice make, five to a roll: hand_name on all rolls at once.

    A column holds one die of every roll, in one large integer with a byte for each roll and a
    bit for each face. A roll has at most 10 equal pairs, so each count fits its own byte.
    """
    rolls = len(dice) // 5

    def pack(data: bytes) -> int:
        return int.from_bytes(data, "little")

    def unpack(number: int) -> bytes:
        return number.to_bytes(rolls, "little")

    columns = [pack(dice[die::5].translate(FACE_BIT)) for die in range(5)]
    # Equal dice share a bit, and adding 127 to any byte but 0 sets its top bit.
    low_bits, top_bits = pack(bytes([127]) * rolls), pack(bytes([128]) * rolls)
    equal = (((one & other) + low_bits) & top_bits for one, other in combinations(columns, 2))
    equal_pairs = unpack(sum(equal) >> 7)
    counts = {hand: equal_pairs.count(pairs) for hand, pairs in EQUAL_PAIRS.items()}
    a, b, c, d, e = columns
    faces_shown = unpack(a | b | c | d | e)
    counts["Straight"] = faces_shown.count(0b011111) + faces_shown.count(0b111110)
    counts["Bust"] = rolls - sum(counts.values())
    return counts
