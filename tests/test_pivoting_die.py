import random
from itertools import islice

import pytest

from oracles import spiral
from pivoting_die import orientation
from reference import pivoting_die as reference
from running import piped, script_output
from transcripts import ROOT

SCRIPT = "pivoting_die.py"
PROMPT = "Enter the desired goal cell number: "
AGAIN = f"{PROMPT}Incorrect value, try again\n"
CELL_2 = "On cell 2, 6 is at the top, 2 at the front, and 3 on the right.\n"


def test_every_cell_against_rolling_cell_by_cell():
    for cell, (_, faces) in enumerate(islice(spiral.walk(), 20_000), start=1):
        assert orientation(cell) == faces


@pytest.mark.parametrize("n", [*range(995, 1009), 19_999, 20_004])
def test_corners_against_rolling_side_by_side(n):
    for corner in (n * n + 1, n * n + n + 1):
        for cell in range(corner - 2, corner + 3):
            assert orientation(cell) == reference.orientation(cell)


def test_random_cells_against_rolling_side_by_side():
    rng = random.Random(1)
    for cell in [rng.randrange(1, 10**9) for _ in range(10)]:
        assert orientation(cell) == reference.orientation(cell)


@pytest.mark.parametrize("digits", [17, 33, 400, 1999])
def test_cells_too_large_for_floats(digits):
    """Beside corners whose sides are equally long modulo 24, the die is the same."""
    for small in range(48, 72):
        large = small + 24 * 10**digits
        for offset in range(-2, 3):
            assert orientation(large**2 + offset) == reference.orientation(small**2 + offset)
            assert orientation(large**2 + large + offset) == reference.orientation(
                small**2 + small + offset
            )


@pytest.mark.parametrize("cell", [0, -1, -(10**5000)], ids=["zero", "negative", "huge"])
def test_a_cell_below_one(cell):
    with pytest.raises(ValueError, match="at least 1"):
        orientation(cell)


@pytest.mark.parametrize("cell", ["7", 7.0, None, True])
def test_a_cell_that_is_no_int(cell):
    with pytest.raises(TypeError, match="must be an int"):
        orientation(cell)


def test_wrong_answers_are_asked_again(tmp_path):
    wrong = ["", " ", "0", "-0", "-3", "2.0", "1e3", "0x10", "1 2", "1,000", "\u00b2", "_2", "2\0"]
    output = script_output(tmp_path, SCRIPT, typed="\n".join([*wrong, "2\n"]))
    assert output == AGAIN * len(wrong) + PROMPT + CELL_2


@pytest.mark.parametrize("answer", ["002", "+2", "\t2 \r", "\xa02\x1f", "0_2", "\u0662"])
def test_a_number_is_read_as_int_reads_it(answer, tmp_path):
    assert script_output(tmp_path, SCRIPT, typed=f"{answer}\n") == PROMPT + CELL_2


def test_4000_digits_are_accepted(tmp_path):
    output = script_output(tmp_path, SCRIPT, typed=f" +9_{'9' * 3999} \n")
    assert output.startswith(f"{PROMPT}On cell {'9' * 4000}, ")


@pytest.mark.parametrize("digits", [4001, 4301, 1_000_000])
def test_a_longer_number_names_the_limit(digits, tmp_path):
    result = piped(tmp_path, ROOT / SCRIPT, typed=b"9" * digits + b"\n2\n")
    assert (result.returncode, result.stdout.decode()) == (0, AGAIN + PROMPT + CELL_2)
    assert result.stderr == b"pivoting_die: a cell number has at most 4,000 digits\n"
