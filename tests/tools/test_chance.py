"""No mark depends on luck: poker dice that the seed does not govern earn nothing."""

import re

import pytest

from faults import LATER_ROLL, REFERENCES
from marking_helpers import (
    POKER,
    REAL_MARK,
    blocks,
    edited,
    feedback,
    file_of,
    mark,
    put,
    run_as_student,
    total,
)

IMPORTS = ("from random import randint", "import time, datetime\nfrom random import *")
PLAY, SIMULATE = "def play():\n", "def simulate(n):\n"
RULE = "must not call seed(), and must roll with random.randint"


def dice_with(*changes):
    return edited(REFERENCES / POKER, IMPORTS, *changes)


def starting(function, statement):
    return function, f"{function}    {statement}\n"


def at_the_top(statement):
    return "FACES = [", f"{statement}\nFACES = ["


def ending_play(statement):
    return SIMULATE, f"right = play\ndef play():\n    right()\n    {statement}\n{SIMULATE}"


# The changes to the reference, and the functions whose dice they leave to chance.
UNREPEATABLE = {
    "seed() in both": ([starting(PLAY, "seed()"), starting(SIMULATE, "seed()")], "play simulate"),
    "seed() in play": ([starting(PLAY, "seed()")], "play"),
    "seed() in simulate": ([starting(SIMULATE, "seed()")], "simulate"),
    "its own generator": ([at_the_top("randint = Random().randint")], "play simulate"),
    "the system's generator": ([at_the_top("randint = SystemRandom().randint")], "play simulate"),
    "whole seconds": ([starting(PLAY, "seed(int(time.time()))")], "play"),
    "the date": ([starting(SIMULATE, "seed(datetime.datetime.now().day)")], "simulate"),
    "later rolls only": ([(LATER_ROLL, f"        seed()\n{LATER_ROLL}")], "play"),
    "only after keeping dice": ([(LATER_ROLL, f"        if kept: seed()\n{LATER_ROLL}")], "play"),
    "after the game": ([ending_play("seed()")], "play"),
    "a first roll that the import draws": (
        [at_the_top("early = [randint(0, 5) for _ in range(5)]"),
         ("dice = roll_the_rest([])", "dice = roll_the_rest([FACES[die] for die in early])")],
        "play",
    ),
    "beside a typo": (
        [starting(SIMULATE, "seed()"), ("{times_seen[hand] / n:.2%}", "{times_seen[hand] / n}")],
        "simulate",
    ),
}  # fmt: skip
REPEATABLE = {
    "a fixed seed": [starting(PLAY, "seed(7)"), starting(SIMULATE, "seed(7)")],
    "its own generator, with a fixed seed": [at_the_top("randint = Random(7).randint")],
    "other draws": [("FACES[randint(0, 5)]", "FACES[int(random() * 6)]")],
    "a timing": [ending_play("print('took', time.perf_counter(), object())")],
}


@pytest.mark.parametrize("fault", UNREPEATABLE)
def test_a_function_whose_dice_vary_earns_nothing_and_is_told_why_once(fault, tmp_path):
    changes, functions = UNREPEATABLE[fault]
    text = feedback(tmp_path, POKER, dice_with(*changes))
    earned, passed = {"play": (1.0, 2), "simulate": (1.5, 3), "play simulate": (0, 0)}[functions]
    assert total(text) == earned
    assert f"\n  {passed} of 5 cases passed\n" in text
    assert f"\n{POKER}\n  The same seed gives {functions.replace(' ', ' and ')} different" in text
    assert (text.count(RULE), text.count("reproduce: "), blocks(text)) == (1, 1, [])


@pytest.mark.parametrize(
    ("change", "is_in_a_function"),
    [
        (starting(SIMULATE, "seed()"), True),
        (starting(PLAY, "seed(int(time.time()))"), True),
        (at_the_top("seed()"), False),
    ],
)
def test_the_command_prints_two_different_runs_until_the_script_is_mended(
    change, is_in_a_function, tmp_path
):
    def halves():
        shown = run_as_student(text, tmp_path / "ann")
        assert shown.stderr == ""
        first, second = re.split(r"(?<=\n)\n", shown.stdout)[:2]
        return first, second

    call = "simulate(1)" if SIMULATE in change else "play()"
    code = f"import random; random.seed(0); import poker_dice; poker_dice.{call}"
    put(tmp_path / "cases", file_of(f"python3 -c '{code}'", "any text\n"))
    text = feedback(tmp_path, POKER, dice_with(change), "--cases", tmp_path / "cases")
    assert ("The same seed gives" in text) == is_in_a_function
    assert len(set(halves())) == 2
    put(tmp_path / "ann" / POKER, dice_with())
    assert len(set(halves())) == 1


def test_a_case_that_matches_by_luck_fails_too(tmp_path):
    """Nearly half of all rolls are One pair, so some of the 20 cases match."""
    hands = ["Five of a kind", "Four of a kind", "Full house", "Straight", "Three of a kind"]
    screen = "".join(f"{hand:15}: 0.00%\n" for hand in [*hands, "Two pair"])
    code = "from random import seed ; from poker_dice import * ; seed(0) ; simulate(1)"
    case = file_of(f"python3 -c '{code}'", f"{screen}One pair       : 100.00%\n")
    put(tmp_path / "cases", case * 20)
    put(tmp_path / "right" / POKER, dice_with())
    put(tmp_path / "lucky" / POKER, dice_with(starting(SIMULATE, "seed()")))
    status, output = mark(tmp_path, "lucky", "--cases", "cases")
    assert (status, output.count("  wrong output "), total(output)) == (1, 20, 0)
    mark(tmp_path, "right", "lucky", "--cases", "cases", "--csv", "marks.csv")
    rows = (tmp_path / "marks.csv").read_text().splitlines()[1:]
    assert rows == ['"right",2.5,2.5', '"lucky",0.0,0.0']


def test_seeding_on_import_costs_only_the_case_that_seeds_before_it(tmp_path):
    text = feedback(tmp_path, POKER, dice_with(at_the_top("seed()")), marker=REAL_MARK)
    passed, count = map(int, re.search(r"(\d+) of (\d+) cases passed", text).groups())
    assert (count - passed, text.count(RULE), blocks(text)) == (1, 1, [])
    assert "a case that seeds before the import earns nothing" in text


def test_a_game_that_never_ends_hides_nothing_about_simulate(tmp_path):
    source = dice_with(starting(PLAY, "while True: print('Ace')"), starting(SIMULATE, "seed()"))
    text = feedback(tmp_path, POKER, source)
    assert "The same seed gives simulate different" in text
    assert [block.split()[0] for block in blocks(text)] == ["endless"]


@pytest.mark.parametrize("fault", REPEATABLE)
def test_wrong_dice_that_can_be_repeated_keep_their_blocks_and_their_share(fault, tmp_path):
    text = feedback(tmp_path, POKER, dice_with(*REPEATABLE[fault]))
    assert RULE not in text
    assert blocks(text)
    assert 0 < total(text) < 2.5


def test_seeding_under_the_guard_is_right(tmp_path):
    source = dice_with(('"__main__":\n', '"__main__":\n    seed()\n'))
    text = feedback(tmp_path, POKER, source)
    assert (total(text), RULE in text) == (2.5, False)
