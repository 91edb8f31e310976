from itertools import islice

import pytest

from coursework_extras.die import cell_at, draw_board, place_of
from oracles import spiral
from running import script_output

SCRIPT = "pivoting_die.py"
PROMPT = "Enter the desired goal cell number: "
AGAIN = f"{PROMPT}Incorrect value, try again\n"
CELL_2 = "On cell 2, 6 is at the top, 2 at the front, and 3 on the right.\n"


def test_places_against_walking_the_spiral():
    for cell, (place, _) in enumerate(islice(spiral.walk(), 5000), start=1):
        assert (place_of(cell), cell_at(*place)) == (place, cell)


@pytest.mark.parametrize("digits", range(1, 25))
def test_the_board_fits_and_marks_the_goal_between_its_neighbours(digits):
    goal = 5 * 10 ** (digits - 1)
    lines = draw_board(goal).split("\n")
    rows, middle = [line.split() for line in lines], len(lines) // 2
    assert max(map(len, lines)) <= 80
    assert rows[middle][middle] == f"[{goal}]"
    beside = [rows[middle + dy][middle + dx] for dx, dy in spiral.RINGS]
    assert {str(goal - 1), str(goal + 1)} < set(beside)


def test_a_board_too_wide_leaves_the_die(tmp_path):
    output = script_output(tmp_path, SCRIPT, "7" * 4000, "--show")
    assert "+-------+" in output
    assert output.endswith("too long to draw the board in 80 columns.\n")


def test_an_argument_replaces_the_prompt_and_an_option_does_not(tmp_path):
    assert script_output(tmp_path, SCRIPT, "002") == CELL_2
    shown = script_output(tmp_path, SCRIPT, "2", "--show")
    assert script_output(tmp_path, SCRIPT, "--show", typed="x\n2\n") == AGAIN + PROMPT + shown


@pytest.mark.parametrize(("digits", "size"), [(9, 7), (10, 5), (14, 5), (15, 3), (24, 3)])
def test_the_board_is_the_largest_that_fits(digits, size):
    rows = draw_board(5 * 10 ** (digits - 1)).split("\n")
    assert [len(row.split()) for row in rows] == [size] * size
