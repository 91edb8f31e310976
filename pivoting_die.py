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
    # isqrt is exact at any size, where a float has only about 16 digits.
    skipped = (isqrt(4 * tips + 1) - 1) // 2
    skipped -= skipped % 12  # each length makes two sides
    tips -= skipped * (skipped + 1)
    sides: list[tuple[str, int]] = []
    while tips > 0:
        heading = HEADINGS[len(sides) % 4]
        length = min(tips, skipped + len(sides) // 2 + 1)
        sides.append((heading, length))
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


def parse_cell(answer: str) -> int | None:
    """The cell that an answer names, if it names one."""
    if sum(map(str.isdecimal, answer)) > MAX_DIGITS:
        print(f"pivoting_die: a cell number has at most {MAX_DIGITS:,} digits", file=sys.stderr)
        return None
    try:
        cell = int(answer.strip())
    except ValueError:
        return None
    return cell if cell >= 1 else None


def ask_cell() -> int:
    while True:
        cell = parse_cell(ask("Enter the desired goal cell number: "))
        if cell is not None:
            return cell
        print("Incorrect value, try again")


def report(cell: int) -> None:
    top, front, right = orientation(cell)
    print(f"On cell {cell}, {top} is at the top, {front} at the front, and {right} on the right.")


# The coursework ends here. The exercise needs nothing below: ask(prompt) stands for input(prompt),
# and main for report(ask_cell()). The rest copes with odd input, Ctrl-C and options.


def ask(prompt: str) -> str:
    """The answer to a prompt. Bytes that don't decode make it a wrong answer, not an error."""
    sys.stdin = sys.stdin or io.StringIO()  # input() needs all three, and a shell can close them
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors == "strict":
        try:
            sys.stdin.reconfigure(errors="replace")
        except io.UnsupportedOperation:
            pass  # our caller has begun reading, so decoding can still fail below
    if os.isatty(0) and not hasattr(sys, "ps1"):
        print(prompt, end="", flush=True)  # in a script, input() would use standard error here
        prompt = ""
    try:
        # Windows may send a byte order mark first. This is how UTF-8 and Latin-1 read one.
        return input(prompt).removeprefix("\ufeff").removeprefix("\xef\xbb\xbf")
    except UnicodeDecodeError:
        return "?"


def flush_output() -> None:
    """Make a failed write fail now, and only once: Python would try it again on exit."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def fail(reason: str, status: int = 1) -> int:
    print(f"pivoting_die: {reason}", file=sys.stderr)
    return status


def main(argv: list[str] | None = None) -> int:
    """Hold the dialogue, or hand any arguments to the extras. Return the exit status."""
    arguments = sys.argv[1:] if argv is None else argv
    try:
        try:
            if arguments:
                from coursework_extras.die import run

                run(arguments)
            else:
                report(ask_cell())
        finally:
            flush_output()
    except KeyboardInterrupt:
        if os.isatty(1):
            print()
        return 130
    except BrokenPipeError:
        pass  # whoever reads the output has seen enough
    except ModuleNotFoundError:
        return fail("arguments need the folder coursework_extras beside this script", status=2)
    except EOFError:
        return fail("the input ended before an answer was given")
    except MemoryError:
        return fail("out of memory")
    except (OSError, ValueError) as error:
        return fail(str(error))
    return 0


if __name__ == "__main__":
    sys.exit(main())
