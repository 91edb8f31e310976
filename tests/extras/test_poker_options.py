import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import compress, product

import pytest

from coursework_extras.poker_advice import best_keep
from oracles.poker import hand_name
from reference import poker_dice as reference
from running import finish, piped, script_output, terminal
from transcripts import ROOT

SCRIPT = "poker_dice.py"
HANDS = reference.HANDS
ADVICE = re.compile(r"(.+?)(?: or better)? +([\d.]+%) \((.+)\) +keep (.+)")


@cache
def outcomes(kept):
    rolls = product(range(6), repeat=5 - len(kept))
    return Counter(tuple(sorted(kept + roll)) for roll in rolls)


@cache
def chance_after_keeping(target, kept, rolls):
    total = sum(n * chance(target, dice, rolls - 1) for dice, n in outcomes(kept).items())
    return Fraction(total, 6 ** (5 - len(kept)))


@cache
def chance(target, dice, rolls):
    if rolls == 0:
        return int(HANDS.index(hand_name(dice)) <= HANDS.index(target))
    keeps = {tuple(compress(dice, mask)) for mask in product([0, 1], repeat=5)}
    return max(chance_after_keeping(target, kept, rolls) for kept in keeps)


def seeded(seed, *arguments):
    main = f"poker_dice.main({list(arguments)})"
    code = f"import random, poker_dice; random.seed({seed}); {main}; print(random.random())"
    return piped(ROOT, "-c", code).stdout.decode().splitlines()


def test_the_documented_advice(tmp_path):
    output = script_output(tmp_path, SCRIPT, "--advise", "Ace", "Ace", "Queen", "Jack", "10")
    rows = ADVICE.findall(output)
    assert rows[0] == ("Five of a kind", "2.91%", "113/3888", "Ace Ace")
    assert rows[3] == ("Straight", "42.90%", "139/324", "Ace Ace")


def test_five_of_a_kind_from_scratch():
    assert best_keep("Five of a kind", (), 3) == (Fraction(347897, 7558272), ())


@pytest.mark.parametrize("rolls", [1, 2])
@pytest.mark.parametrize("faces", ["9 Ace King Queen Jack", "9 9 10 10 Ace", "King 9 9 9 King"])
def test_advice_against_enumerating_whole_rolls(faces, rolls, tmp_path):
    dice = tuple(sorted(map(reference.FACES.index, faces.split())))
    rows = ADVICE.findall(script_output(tmp_path, SCRIPT, "--advise", faces, "--rolls", rolls))
    assert [row[0] for row in rows] == HANDS[: HANDS.index(hand_name(dice))]
    for target, _, fraction, keep in rows:
        kept = tuple(reference.FACES.index(face) for face in keep.split() if face != "none")
        assert not Counter(kept) - Counter(dice)
        assert Fraction(fraction) == chance(target, dice, rolls)
        assert Fraction(fraction) == chance_after_keeping(target, kept, rolls)


def test_no_advice_on_the_best_hand(tmp_path):
    output = script_output(tmp_path, SCRIPT, "--advise", *"99999")
    assert output == "It is a Five of a kind, and no hand is better\n"


@pytest.mark.parametrize("arguments", [["--odds"], ["--advise", "9 9 9 9 10"]])
def test_exact_figures_draw_no_random_number(arguments):
    assert seeded(0, *arguments)[-1] == "0.8444218515250481"  # the first after seed(0)


def test_simulate_alone_and_beside_the_odds():
    code = "import random, poker_dice; random.seed(3); poker_dice.simulate(1000)"
    plain = piped(ROOT / "tests" / "reference", "-c", code).stdout.decode().splitlines()
    assert seeded(3, "--simulate", "1000")[:-1] == plain
    rows = [line.split()[-3:] for line in seeded(3, "--odds", "--simulate", "1000")[1:8]]
    for row, count, line in zip(rows, [6, 150, 300, 240, 1200, 1800, 3600], plain):
        assert row == [str(count), f"{count / 7776:.2%}", line.split()[-1]]
    assert len(rows) == len(plain) == 7


def test_a_long_run_shows_progress_at_a_terminal(tmp_path):
    with terminal(tmp_path, ROOT / SCRIPT, "--simulate", 10**12) as child:
        child.expect(r"\r[\d,]+ of 1,000,000,000,000 rolls \(0%\)")
        child.sendintr()
        assert finish(child)[1] == 130


@pytest.mark.parametrize("at_terminal", [True, False])
def test_progress_is_wiped_and_stays_out_of_pipes(at_terminal):
    fast_clock = "import itertools, time; time.monotonic = itertools.count().__next__"
    code = f"{fast_clock}; import poker_dice; poker_dice.main(['--simulate', '20000'])"
    if at_terminal:
        with terminal(ROOT, "-c", code) as child:
            assert re.search(r"rolls \(80%\)\r {28}\rFive of a kind", finish(child)[0])
    else:
        result = piped(ROOT, "-c", code)
        assert (result.stdout.count(b"\n"), result.stderr) == (7, b"")


@pytest.mark.parametrize("rolls", [1, 2])
def test_of_equally_good_dice_advice_keeps_the_most_then_the_highest(rolls):
    ties_in_size = ties_in_faces = 0
    for dice in [(0, 1, 2, 3, 5), (0, 2, 3, 4, 5), (0, 0, 3, 3, 5), (1, 2, 3, 4, 5)]:
        keeps = {tuple(compress(dice, mask)) for mask in product([0, 1], repeat=5)}
        for target in HANDS[:-1]:
            top = chance(target, dice, rolls)
            best = [kept for kept in keeps if chance_after_keeping(target, kept, rolls) == top]
            most = [kept for kept in best if len(kept) == max(map(len, best))]
            assert best_keep(target, dice, rolls) == (top, min(most))  # 0 is Ace
            ties_in_size += len(best) > len(most)
            ties_in_faces += len(most) > 1
    assert ties_in_size
    assert ties_in_faces
