"""Pivoting die: which faces does a die show after tipping along a spiral to a given cell?

    21 22 23 24 25 26       On cell 1 the die shows 3 on top, 2 at the front (facing cell 4)
    20  7  8  9 10 27       and 1 on the right (facing cell 2). Opposite faces add up to 7.
    19  6  1  2 11 28
    18  5  4  3 12 29       The spiral's sides are 1, 1, 2, 2, 3, 3, ... tips long, and head
    17 16 15 14 13 30       right, forwards, left and backwards in turn.

Four tips the same way cancel, and every 24 sides the die is back as it started. So one
square root skips nearly all of the spiral, and at most 24 sides are left to roll.

>>> orientation(2006)
(4, 1, 2)
"""

from __future__ import annotations

import io
import os
import sys
from math import isqrt

__all__ = ["main", "orientation"]

Die = tuple[int, int, int]  # top, front, right

START: Die = (3, 2, 1)
HEADINGS = ("right", "forwards", "left", "backwards")
MAX_DIGITS = 4000  # reading and printing a number takes quadratic time


def tip(die: Die, heading: str) -> Die:
    """The die after tipping over one edge."""
    top, front, right = die
    return {
        "right": (7 - right, front, top),
        "forwards": (7 - front, top, right),
        "left": (right, front, 7 - top),
        "backwards": (front, 7 - top, right),
    }[heading]


def last_sides(cell: int) -> list[tuple[str, int]]:
    """The heading and tips of each side on the way to a cell, whole rounds of 24 sides left out.

    Only a side's length modulo 4 matters, so every 8 sides turn the die alike. They turn it a
    third of the way round a diagonal, so 24 sides change nothing.
    """
    tips = cell - 1
    # The sides 1, 1, 2, 2, ..., n, n hold n * (n + 1) tips: find the largest n that fits.
    skipped = (isqrt(4 * tips + 1) - 1) // 2
    skipped -= skipped % 12
    tips -= skipped * (skipped + 1)
    sides: list[tuple[str, int]] = []
    while tips:
        length = min(tips, skipped + len(sides) // 2 + 1)
        sides.append((HEADINGS[len(sides) % 4], length))
        tips -= length
    return sides


def orientation(cell: int) -> Die:
    """The faces at the top, at the front and on the right when the die reaches a cell."""
    if not isinstance(cell, int) or isinstance(cell, bool):
        raise TypeError(f"the cell must be an int, not {type(cell).__name__}")
    if cell < 1:
        raise ValueError("the cell must be at least 1")
    die = START
    for heading, tips in last_sides(cell):
        for _ in range(tips % 4):
            die = tip(die, heading)
    return die


# The dialogue


def _parse_cell(answer: str) -> int | None:
    """The cell that an answer names, if it names one."""
    if sum(map(str.isdecimal, answer)) > MAX_DIGITS:
        print(f"pivoting_die: a cell number has at most {MAX_DIGITS:,} digits", file=sys.stderr)
        return None
    try:
        cell = int(answer.strip())
    except ValueError:
        return None
    return cell if cell >= 1 else None


def _ask_cell() -> int:
    while (cell := _parse_cell(_ask("Enter the desired goal cell number: "))) is None:
        print("Incorrect value, try again")
    return cell


def _report(cell: int) -> None:
    top, front, right = orientation(cell)
    print(f"On cell {cell}, {top} is at the top, {front} at the front, and {right} on the right.")


def _ask(prompt: str) -> str:
    """The answer to a prompt. Bytes that don't decode make it a wrong answer, not an error."""
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors == "strict":
        sys.stdin.reconfigure(errors="replace")
    print(prompt, end="", flush=True)  # at a terminal, input() would prompt on standard error
    if not (sys.stdin and (answer := sys.stdin.readline())):
        raise EOFError("the input ended before an answer was given")
    return answer


# Extras, behind options

EXAMPLES = """examples:
  %(prog)s              ask for the cell
  %(prog)s 2006         answer for cell 2006
  %(prog)s 29 --show    also draw the die, and the board around cell 29"""

DIE_DRAWING = """
    +-------+
   /   {0}   /|
  +-------+ |
  |       |{2}|
  |   {1}   | +
  |       |/
  +-------+
"""
STEPS = dict(zip(HEADINGS, [(1, 0), (0, 1), (-1, 0), (0, -1)]))


def place_of(cell: int) -> tuple[int, int]:
    """How far a cell is to the right of cell 1, and how far forwards."""
    sides = last_sides(cell)
    skipped_tips = cell - 1 - sum(tips for _, tips in sides)
    x = y = -(isqrt(skipped_tips) // 2)  # every four sides end one further left and back
    for heading, tips in sides:
        x, y = x + tips * STEPS[heading][0], y + tips * STEPS[heading][1]
    return x, y


def cell_at(x: int, y: int) -> int:
    """The cell in a place, counted from the front left corner of its ring around cell 1."""
    ring = max(abs(x), abs(y))
    corner, distance = 4 * ring * ring + 1, abs(x + ring) + abs(y - ring)
    return corner + distance if ring in (-x, -y) else corner - distance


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


def _run(argv: list[str]) -> None:
    if not argv:
        return _report(_ask_cell())
    import argparse  # only here: it costs as much as starting Python

    parser = argparse.ArgumentParser(
        description="Say which faces the die shows when it reaches a cell of the spiral.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("cell", nargs="?", help="the goal cell, in place of the prompt")
    parser.add_argument("--show", action="store_true", help="draw the die and the board")
    options = parser.parse_args(argv)
    cell = _ask_cell() if options.cell is None else _parse_cell(options.cell)
    if cell is None:
        parser.error("the cell must be a whole number of at least 1")
    _report(cell)
    if options.show:
        print(DIE_DRAWING.format(*orientation(cell)), draw_board(cell), sep="\n")


def main(argv: list[str] | None = None) -> int:
    """Run the command and return its exit status."""
    try:
        try:
            _run(sys.argv[1:] if argv is None else argv)
        finally:
            print(end="", flush=True)  # a failed write must surface here, not at shutdown
    except KeyboardInterrupt:
        print(end="\n" * os.isatty(1))
        return 130
    except (EOFError, OSError, ValueError) as error:
        if isinstance(error, OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # discard what can't be written
        if not isinstance(error, BrokenPipeError):
            print(f"pivoting_die: {error}", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
