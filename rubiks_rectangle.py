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

Configuration = bytes  # because bytes.translate makes a move in one step
Route = tuple[str, ...]  # the names of moves
Layer = dict[Configuration, Route]  # equally distant configurations, and how to get there

START = b"12345678"
PLACES = b"abcdefgh"
MOVES = {
    "row exchange": b"hgfedcba",
    "right circular shift": b"dabcfghe",
    "middle clockwise rotation": b"agbdecfh",
}
UNDOINGS = {name: PLACES.translate(bytes.maketrans(move, PLACES)) for name, move in MOVES.items()}


def next_layer(layer: Layer, moves: dict[str, bytes], seen: set[Configuration]) -> Layer:
    """The unseen configurations one move beyond a layer, which now count as seen."""
    following = {}
    for configuration, route in layer.items():
        digit_in_place = bytes.maketrans(PLACES, configuration)
        for name, move in moves.items():
            neighbour = move.translate(digit_in_place)
            if neighbour not in seen:
                seen.add(neighbour)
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
        else:
            behind = next_layer(behind, UNDOINGS, seen_behind)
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
    return list(shortest_route(START, "".join(configuration.split()).encode()))


# The dialogue


def _ask_configuration() -> str | None:
    answer = _ask("Input final configuration: ")
    if not is_configuration(answer):
        print("Incorrect configuration, giving up...")
        return None
    return answer


def _report(moves: list[str]) -> None:
    steps = "step is" if len(moves) < 2 else "steps are"
    print(f"{len(moves)} {steps} needed to reach the final configuration.")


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
  %(prog)s                     ask for the configuration
  %(prog)s 26845731            answer for that one
  %(prog)s 7215 4368 --show    also show each move"""


def draw(title: str, configuration: Configuration) -> str:
    """A title above the two rows."""
    digits = configuration.decode()
    return "\n    ".join([title, " ".join(digits[:4]), " ".join(reversed(digits[4:]))])


def _show(moves: list[str]) -> None:
    configuration = START
    print(draw("start", configuration))
    for name in moves:
        configuration = MOVES[name].translate(bytes.maketrans(PLACES, configuration))
        print(draw(name, configuration))


def _parse_arguments(argv: list[str]) -> tuple[str, bool]:
    """The configuration ("" where none is given), and whether to show the moves."""
    import argparse  # only here: it costs as much as starting Python

    parser = argparse.ArgumentParser(
        description="Count the fewest moves that turn 12345678 into a configuration.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("digits", nargs="*", help="the goal, clockwise, in place of the prompt")
    parser.add_argument("--show", action="store_true", help="show the rows after each move")
    options = parser.parse_intermixed_args(argv)
    if options.digits and not is_configuration("".join(options.digits)):
        parser.error("the configuration must be the digits 1 to 8, each once")
    return "".join(options.digits), options.show


def _run(argv: list[str]) -> None:
    given, show = _parse_arguments(argv) if argv else ("", False)
    if configuration := given or _ask_configuration():
        moves = solve(configuration)
        _report(moves)
        if show:
            _show(moves)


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
            print(f"rubiks_rectangle: {error}", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
