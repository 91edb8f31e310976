"""What the player sees and types: the prompt, the tiles and the keyboard."""

from __future__ import annotations

import io
import os
import stat
import sys
from contextlib import suppress
from types import BuiltinFunctionType
from typing import TextIO

from coursework_extras.wordle.rules import WEAKEST_FIRST, Turn

TILES = {"G": "[{}]", "y": "({})", ".": " {} "}  # distinct without colour too
COLOURS = {"G": "\033[30;42m", "y": "\033[30;43m", ".": "\033[97;100m"}
KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def is_terminal(stream: TextIO) -> bool:
    """IDLE's and Thonny's streams claim to be terminals, so the descriptor is asked too."""
    try:
        return stream.isatty() and os.isatty(stream.fileno())
    except (AttributeError, OSError, ValueError):
        return False


def is_window(stream: TextIO | None) -> bool:
    """Whether it is neither a terminal nor what Python makes of a file, a pipe or a string."""
    if stream is None or isinstance(stream, io.TextIOWrapper) or type(stream) is io.StringIO:
        return False
    return not is_terminal(stream)


def is_pipe(stream: TextIO) -> bool:
    try:
        return stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)
    except (AttributeError, OSError, ValueError):
        return False


def is_in_ide() -> bool:
    """An IDE puts its own streams in place. A notebook replaces the output and input() itself.

    PyCharm's Run window is a pair of pipes, which only its variable tells from any others.
    """
    if "PYCHARM_HOSTED" in os.environ and is_pipe(sys.stdin) and is_pipe(sys.stdout):
        return True
    supplies_answers = is_window(sys.stdin) or not isinstance(input, BuiltinFunctionType)
    return is_window(sys.stdout) and supplies_answers


def shows_board() -> bool:
    return is_terminal(sys.stdout) or is_in_ide()


def shows_prompt() -> bool:
    return is_terminal(sys.stdin) or is_in_ide()


def wants_colour() -> bool:
    # The classic Windows console prints escape codes as text. Windows Terminal obeys them.
    is_classic_console = sys.platform == "win32" and "WT_SESSION" not in os.environ
    is_refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return is_terminal(sys.stdout) and not is_classic_console and not is_refused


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
    if not (is_terminal(sys.stdin) and is_terminal(sys.stdout)):
        return False
    try:
        import readline  # noqa: F401
    except ImportError:  # as on Windows, whose console edits lines itself
        return False
    return True


def ask(prompt: str) -> str:
    """The player's answer, read as the four scripts read theirs. A pipe gets no prompt."""
    sys.stdin = sys.stdin or io.StringIO()  # input() needs all three, and a shell can close them
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors == "strict":
        with suppress(io.UnsupportedOperation):  # our caller has begun reading
            sys.stdin.reconfigure(errors="replace")
    if not (has_line_editing() or is_in_ide()):  # input() might then prompt on standard error
        print(prompt if shows_prompt() else "", end="", flush=True)
        prompt = ""
    try:
        return input(prompt).removeprefix("\ufeff").removeprefix("\xef\xbb\xbf")
    except UnicodeDecodeError:
        return "?"
