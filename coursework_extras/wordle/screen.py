"""What the player sees and types: the prompt, the tiles and the keyboard."""

from __future__ import annotations

import io
import os
import sys
from contextlib import suppress

from coursework_extras.wordle.rules import WEAKEST_FIRST, Turn

TILES = {"G": "[{}]", "y": "({})", ".": " {} "}  # distinct without colour too
COLOURS = {"G": "\033[30;42m", "y": "\033[30;43m", ".": "\033[97;100m"}
KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def wants_colour() -> bool:
    return not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def draw(turns: list[Turn], colour: bool) -> str:
    """Each guess as tiles, then a keyboard with the most that is known of each letter."""

    def tile(letter: str, mark: str) -> str:
        plain = TILES[mark].format(letter.upper())
        return f"{COLOURS[mark]}{plain}\033[0m" if colour else plain

    def key(letter: str) -> str:
        marks = [mark for turn in turns for c, mark in zip(turn.guess, turn.clue) if c == letter]
        if not marks:
            return f" {letter.upper()} "
        best = max(marks, key=WEAKEST_FIRST.index)
        return " . " if best == "." else tile(letter, best)

    board = [" " * 7 + " ".join(map(tile, turn.guess, turn.clue)) for turn in turns]
    keys = [" " * 2 * indent + "".join(map(key, row)) for indent, row in enumerate(KEYBOARD, 1)]
    return "\n".join(row.rstrip() for row in ["", *board, "", *keys, ""])


def has_line_editing() -> bool:
    """Whether input() has arrow keys and history, which importing readline gives it."""
    if not (os.isatty(0) and os.isatty(1)):
        return False
    try:
        import readline  # noqa: F401
    except ImportError:  # as on Windows, whose console edits lines itself
        return False
    return True


def ask(prompt: str) -> str:
    """The player's answer, read as the four scripts read theirs. Only a terminal is prompted."""
    sys.stdin = sys.stdin or io.StringIO()  # input() needs all three, and a shell can close them
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors == "strict":
        with suppress(io.UnsupportedOperation):  # our caller has begun reading
            sys.stdin.reconfigure(errors="replace")
    if not has_line_editing():  # without it, input() would prompt on standard error
        print(prompt if os.isatty(0) else "", end="", flush=True)
        prompt = ""
    try:
        return input(prompt).removeprefix("\ufeff").removeprefix("\xef\xbb\xbf")
    except UnicodeDecodeError:
        return "?"
