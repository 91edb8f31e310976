"""The options of rubiks_rectangle.py: a configuration as arguments, and each move drawn."""

from __future__ import annotations

from coursework_extras.command_line import new_parser
from rubiks_rectangle import (
    MOVES,
    PLACES,
    START,
    Configuration,
    ask_configuration,
    is_configuration,
    report,
    solve,
)

EXAMPLES = """
  %(prog)s                     ask for the configuration
  %(prog)s 26845731            answer for that one
  %(prog)s 7215 4368 --show    also show each move"""


def draw(title: str, configuration: Configuration) -> str:
    """A title above the two rows."""
    digits = configuration.decode()
    return "\n    ".join([title, " ".join(digits[:4]), " ".join(reversed(digits[4:]))])


def show(moves: list[str]) -> None:
    configuration = START
    print(draw("start", configuration))
    for name in moves:
        configuration = MOVES[name].translate(bytes.maketrans(PLACES, configuration))
        print(draw(name, configuration))


def run(arguments: list[str]) -> None:
    parser = new_parser("Count the fewest moves that turn 12345678 into a configuration.", EXAMPLES)
    parser.add_argument("digits", nargs="*", help="the goal, clockwise, in place of the prompt")
    parser.add_argument("--show", action="store_true", help="show the rows after each move")
    options = parser.parse_intermixed_args(arguments)
    given = "".join(options.digits)
    if options.digits and not is_configuration(given):
        parser.error("the configuration must be the digits 1 to 8, each once")
    configuration = given or ask_configuration()
    if configuration is None:
        return
    moves = solve(configuration)
    report(moves)
    if options.show:
        show(moves)
