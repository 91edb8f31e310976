import random
from collections import Counter
from itertools import product

import pytest

from coursework_extras.poker_bulk import BATCH, count_packed_hands, count_rolls
from oracles.poker import COUNTS, hand_name

ALL_ROLLS = list(product(range(6), repeat=5))


def test_all_hands_in_batches():
    for hand, count in COUNTS.items():
        rolls = [bytes(dice) for dice in ALL_ROLLS if hand_name(dice) == hand]
        assert count_packed_hands(b"".join(rolls)) == {**dict.fromkeys(COUNTS, 0), hand: count}


@pytest.mark.parametrize("n", [1, 7, BATCH - 1, BATCH, BATCH + 1, 2 * BATCH - 1, 2 * BATCH + 1])
@pytest.mark.parametrize("seed", [0, 500, "text"])
def test_exact_counts_and_state_around_the_batch_size(seed, n):
    plain = random.Random(seed)
    counts = Counter(hand_name([plain.randint(0, 5) for _ in range(5)]) for _ in range(n))
    random.seed(seed)
    assert count_rolls(n) == {hand: counts[hand] for hand in COUNTS}
    assert random.getstate() == plain.getstate()
