"""The options of pivoting_die.py: a cell as an argument, and drawings of the die and the board."""

from __future__ import annotations

from math import isqrt

from coursework_extras.command_line import new_parser
from pivoting_die import ask_cell, last_sides, orientation, parse_cell, report

EXAMPLES = """
  %(prog)s              ask for the cell
  %(prog)s 2006         answer for cell 2006
  %(prog)s 29 --show    also draw the die, and the board around cell 29"""

DIE_DRAWING = """
    +-------+
   /   {top}   /|
  +-------+ |
  |       |{right}|
  |   {front}   | +
  |       |/
  +-------+
"""
STEPS = {"right": (1, 0), "forwards": (0, 1), "left": (-1, 0), "backwards": (0, -1)}


def place_of(cell: int) -> tuple[int, int]:
    """How far a cell is to the right of cell 1, and how far forwards."""
    sides = last_sides(cell)
    skipped_tips = cell - 1 - sum(tips for _, tips in sides)
    x = y = -(isqrt(skipped_tips) // 2)  # every four sides end one further left and back
    for heading, tips in sides:
        dx, dy = STEPS[heading]
        x, y = x + tips * dx, y + tips * dy
    return x, y


def cell_at(x: int, y: int) -> int:
    """The cell in a place, counted from the front left corner of its ring around cell 1."""
    ring = max(abs(x), abs(y))
    corner, distance = 4 * ring * ring + 1, abs(x + ring) + abs(y - ring)
    return corner + distance if ring in (-x, -y) else corner - distance


def draw_die(cell: int) -> str:
    top, front, right = orientation(cell)
    return DIE_DRAWING.format(top=top, front=front, right=right)


def draw_board(goal: int) -> str:
    """The most of the board around a cell that fits 80 columns, with that cell in brackets."""
    x, y = place_of(goal)
    for reach in (3, 2, 1):
        offsets = range(-reach, reach + 1)
        rows = [[cell_at(x + dx, y + dy) for dx in offsets] for dy in offsets]
        width = len(str(max(map(max, rows)))) + 2
        if width * len(offsets) <= 80:
            labels = ([f"[{n}]" if n == goal else f"{n} " for n in row] for row in rows)
            return "\n".join("".join(n.rjust(width) for n in row).rstrip() for row in labels)
    return "The numbers are too long to draw the board in 80 columns."


def run(arguments: list[str]) -> None:
    parser = new_parser(
        "Say which faces the die shows when it reaches a cell of the spiral.", EXAMPLES
    )
    parser.add_argument("cell", nargs="?", help="the goal cell, in place of the prompt")
    parser.add_argument("--show", action="store_true", help="draw the die and the board")
    options = parser.parse_args(arguments)
    cell = ask_cell() if options.cell is None else parse_cell(options.cell)
    if cell is None:
        parser.error("the cell must be a whole number of at least 1")
    report(cell)
    if options.show:
        print(draw_die(cell))
        print(draw_board(cell))
