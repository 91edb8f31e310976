"""The options of wordle.py: set a game up, or look words up."""

from __future__ import annotations

import os
import sys

from coursework_extras.command_line import new_parser
from coursework_extras.wordle.game import Game
from coursework_extras.wordle.lists import ALL_WORDS, ANSWERS, find_list, five_letter_words, is_word
from coursework_extras.wordle.rules import absurdle_rule, evil_rule
from wordle import ranked_evil

EXAMPLES = """
  %(prog)s                     play
  %(prog)s --absurdle --hard   play the hardest game
  %(prog)s --words mine.txt    play with your own secrets
  %(prog)s abbey zippy         print each word's most evil secrets"""


def run(arguments: list[str]) -> None:
    parser = new_parser(
        "Play Evil Wordle, which dodges your guesses for as long as it can.", EXAMPLES
    )
    parser.add_argument("word", nargs="*", help="print its most evil secrets, and don't play")
    parser.add_argument("--absurdle", action="store_true", help="always keep the most secrets")
    parser.add_argument("--hard", action="store_true", help="guesses must use what clues showed")
    parser.add_argument("--words", metavar="FILE_OR_URL", help="take the secrets from this list")
    options = parser.parse_intermixed_args(arguments)
    for word in options.word:
        if not is_word(word):
            parser.error(f"{word!a} is not five letters from a to z")
    if options.word and (options.absurdle or options.hard):
        parser.error("--absurdle and --hard are rules of the game, and don't go with words")
    guess_list = find_list(ALL_WORDS)
    default = find_list(ANSWERS) if options.absurdle else guess_list
    secret_list = default if options.words is None else options.words
    secrets = five_letter_words(secret_list)
    if options.word:
        for word in options.word:
            print(f"{word.lower()}:", *ranked_evil(secrets, word))
        return
    guesses = set(secrets)
    if secret_list != guess_list:
        guesses.update(five_letter_words(guess_list))
    Game(secrets, guesses, absurdle_rule if options.absurdle else evil_rule, options.hard).play()


def flush_output() -> None:
    """Make a failed write fail now, and only once: Python would try it again on exit."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def main(argv: list[str] | None) -> int:
    """Run the command, and return the same exit statuses as the four UNSW scripts do."""
    try:
        try:
            run(sys.argv[1:] if argv is None else argv)
        finally:
            flush_output()
    except KeyboardInterrupt:
        if os.isatty(1):
            print()
        return 130
    except BrokenPipeError:
        pass  # whoever reads the output has seen enough
    except MemoryError:
        print("wordle: out of memory", file=sys.stderr)
        return 1
    except (OSError, ValueError) as error:
        print(f"wordle: {error}", file=sys.stderr)
        return 1
    return 0
