"""Rubik's rectangle: how few moves turn 12345678 into a given configuration?

    a b c d       A configuration is read clockwise, so this one is abcdefgh.
    h g f e       MOVES says what each of the three moves turns it into.

A breadth-first search finds the fewest moves. Searching forwards from the start and backwards
from the goal, until the two meet, visits under a sixth of the 40,320 configurations.

>>> solve("5 8 7 6 3 2 1 4")
['row exchange', 'right circular shift']
"""

from __future__ import annotations

import io
import os
import sys

__all__ = ["main", "solve"]

Configuration = bytes  # not str, which takes twice as long to translate
Route = tuple[str, ...]  # the names of moves
Layer = dict[Configuration, Route]  # equally distant configurations, and how to get there

START = b"12345678"
PLACES = b"abcdefgh"
MOVES = {
    "row exchange": b"hgfedcba",
    "right circular shift": b"dabcfghe",
    "middle clockwise rotation": b"agbdecfh",
}
UNDOINGS = {  # each move, made backwards
    "row exchange": b"hgfedcba",
    "right circular shift": b"bcdahefg",
    "middle clockwise rotation": b"acfdegbh",
}


def next_layer(layer: Layer, moves: dict[str, bytes], seen: set[Configuration]) -> Layer:
    """The configurations one move beyond a layer that are not yet seen."""
    following = {}
    for configuration, route in layer.items():
        digit_in_place = bytes.maketrans(PLACES, configuration)
        for name, move in moves.items():
            neighbour = move.translate(digit_in_place)
            if neighbour not in seen and neighbour not in following:
                following[neighbour] = (*route, name)
    return following


def shortest_route(start: Configuration, goal: Configuration) -> Route:
    """The shortest route; of several, the first when moves are ordered as in MOVES.

    The two searches first touch when their depths add up to the distance. A layer lists its
    routes in order, so the first one that touches begins the answer, and the rest of the way
    is a smaller problem of the same kind.
    """
    if start == goal:
        return ()
    ahead: Layer = {start: ()}
    behind: Layer = {goal: ()}
    seen_ahead, seen_behind = {start}, {goal}
    while ahead.keys().isdisjoint(behind.keys()):  # ends: every configuration is reachable
        if len(ahead) <= len(behind):
            ahead = next_layer(ahead, MOVES, seen_ahead)
            seen_ahead.update(ahead)
        else:
            behind = next_layer(behind, UNDOINGS, seen_behind)
            seen_behind.update(behind)
    middle = next(configuration for configuration in ahead if configuration in behind)
    return ahead[middle] + shortest_route(middle, goal)


def is_configuration(text: str) -> bool:
    """Whether the text is the digits 1 to 8, each once, with whitespace anywhere."""
    return sorted("".join(text.split())) == list("12345678")


def solve(configuration: str) -> list[str]:
    """The names of the fewest moves that lead from 12345678 to the configuration."""
    if not isinstance(configuration, str):
        raise TypeError(f"the configuration must be a str, not {type(configuration).__name__}")
    if not is_configuration(configuration):
        raise ValueError("the configuration must be the digits 1 to 8, each once")
    goal = "".join(configuration.split()).encode()
    return list(shortest_route(START, goal))


# The dialogue


def ask_configuration() -> str | None:
    answer = ask("Input final configuration: ")
    if not is_configuration(answer):
        print("Incorrect configuration, giving up...")
        return None
    return answer


def report(moves: list[str]) -> None:
    steps = "step is" if len(moves) < 2 else "steps are"
    print(f"{len(moves)} {steps} needed to reach the final configuration.")


def dialogue() -> None:
    configuration = ask_configuration()
    if configuration is not None:
        report(solve(configuration))


# The coursework ends here. The exercise needs nothing below: ask(prompt) stands for input(prompt),
# and main for dialogue(). The rest copes with odd input, Ctrl-C and options.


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
    print(f"rubiks_rectangle: {reason}", file=sys.stderr)
    return status


def main(argv: list[str] | None = None) -> int:
    """Hold the dialogue, or hand any arguments to the extras. Return the exit status."""
    arguments = sys.argv[1:] if argv is None else argv
    try:
        try:
            if arguments:
                from coursework_extras.rectangle import run

                run(arguments)
            else:
                dialogue()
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
