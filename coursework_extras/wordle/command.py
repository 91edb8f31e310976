"""The options of wordle.py: set a game up, or look words up."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, Namespace

from coursework_extras.command_line import chosen_list, new_parser
from coursework_extras.word_lists.text import is_word
from coursework_extras.wordle import promise
from coursework_extras.wordle.game import Game, counted
from coursework_extras.wordle.lists import ALL_WORDS, ANSWERS, find_list, five_letter_words
from coursework_extras.wordle.reach import is_out_of_reach
from coursework_extras.wordle.rules import Rule, absurdle_rule, evil_rule
from coursework_extras.wordle.screen import shows_board
from wordle import ranked_evil

EXAMPLES = """
  %(prog)s                                play by the coursework's rule
  %(prog)s --perfect                      nobody wins in under 5 guesses
  %(prog)s --perfect --all-words          nobody wins in under 6
  %(prog)s --absurdle --challenge fugue   steer the game to that secret
  %(prog)s --words mine.txt               play with your own secrets
  %(prog)s abbey zippy                    print each word's most evil secrets"""


def wordle_parser() -> ArgumentParser:
    parser = new_parser("Play Evil Wordle, which picks each clue after your guess.", EXAMPLES)
    parser.add_argument("word", nargs="*", help="print its most evil secrets, and don't play")
    rules = parser.add_mutually_exclusive_group()
    rules.add_argument("--absurdle", action="store_true", help="always keep the most secrets")
    rules.add_argument(
        "--perfect",
        action="store_true",
        help=f"keep the secrets that need most guesses (at most {promise.MAX_WORDS:,} words)",
    )
    parser.add_argument("--hard", action="store_true", help="guesses must use what clues showed")
    parser.add_argument("--challenge", metavar="WORD", help="win only with this secret")
    lists = parser.add_mutually_exclusive_group()
    lists.add_argument(
        "--all-words", action="store_true", help=f"take all of {ALL_WORDS} as secrets"
    )
    lists.add_argument("--words", metavar="FILE_OR_URL", help="take the secrets from this list")
    return parser


def run(arguments: list[str]) -> None:
    parser = wordle_parser()
    options = parser.parse_intermixed_args(arguments)
    for word in [*options.word, options.challenge]:
        if word is not None and not (len(word) == 5 and is_word(word)):
            parser.error(f"{word!a} is not five letters from a to z")
    if options.word and (options.absurdle or options.hard):
        parser.error("--absurdle and --hard are rules of the game, and don't go with words")
    if options.word and (options.perfect or options.challenge):
        parser.error("--perfect and --challenge are rules of the game, and don't go with words")
    source = source_of_secrets(options)
    secrets = five_letter_words(source, is_chosen=options.words is not None)
    if options.word:
        for word in options.word:
            print(f"{word.lower()}:", *ranked_evil(secrets, word))
        return
    guess_source = find_list(ALL_WORDS)
    other_guesses = [] if source == guess_source else five_letter_words(guess_source)
    guesses = {*secrets, *other_guesses}
    if options.challenge and (reason := challenge_refusal(options, source, secrets, guesses)):
        parser.error(f"{options.challenge!a} {reason}")
    if options.perfect:
        check_size_for_perfect(source, secrets)
        check_size_for_perfect(guess_source, other_guesses)
    play(options, secrets, guesses)


def source_of_secrets(options: Namespace) -> str:
    if options.words is not None:
        return chosen_list(options.words)
    if (options.absurdle or options.perfect) and not options.all_words:
        return find_list(ANSWERS)
    return find_list(ALL_WORDS)


def check_size_for_perfect(source: str, words: list[str]) -> None:
    if len(words) > promise.MAX_WORDS:
        limit = f"--perfect takes at most {promise.MAX_WORDS:,}"
        raise ValueError(f"{source!r} has {len(words):,} five-letter words, and {limit}")


def challenge_refusal(
    options: Namespace, source: str, secrets: list[str], guesses: set[str]
) -> str | None:
    """Why the challenge can't be won, where that is known. Any advice is options to add."""
    word = options.challenge.lower()
    if word not in secrets:
        reason = f"is not among the secrets, which are in {source!r}"
        if word in guesses and options.words is None:
            return f"{reason}; try --all-words, as {ALL_WORDS} has it"
        return reason
    if not (options.absurdle or options.perfect) and is_out_of_reach(word, secrets, guesses):
        reason = "can never be reached under the default rule"
        if not promise.are_shipped(secrets, guesses):  # of other lists, nothing is known
            return reason
        has_chosen_list = options.all_words or options.words is not None
        further_options = "--absurdle" if has_chosen_list else "--absurdle --all-words"
        return f"{reason}; try {further_options}, which can be steered to every secret"
    return None


def description(options: Namespace, secret_count: int, fewest: int | None) -> str:
    rule = "Absurdle's" if options.absurdle else "Perfect" if options.perfect else "Default"
    mode = ", hard mode" if options.hard else ""
    bound = f" No win takes fewer than {fewest} guesses." if fewest else ""
    return f"{rule} rule{mode}, {counted(secret_count, 'secret', 'secrets')}.{bound}"


def play(options: Namespace, secrets: list[str], guesses: set[str]) -> None:
    rule: Rule = absurdle_rule if options.absurdle else evil_rule
    fewest = None
    if options.perfect:
        rule = promise.perfect_rule(secrets, guesses)
        fewest = promise.fewest_guesses(secrets, guesses)
    challenge = options.challenge.lower() if options.challenge else None
    game = Game(secrets, guesses, rule, options.hard, challenge)
    game.play(description(options, len(secrets), fewest))
    if fewest and game.is_won():
        print(f"Nobody can win in fewer than {fewest}.")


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
        if shows_board():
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
