"""The options of highest_scoring_words.py: letters as arguments, a ranking, and other lists."""

from __future__ import annotations

import sys
from collections.abc import Iterable

from coursework_extras.command_line import chosen_list, new_parser
from highest_scoring_words import (
    WORD_LIST,
    ask_letters,
    best_words,
    find_word_list,
    parse_letters,
    read_bytes,
    read_words,
    report,
    word_scores,
)

EXAMPLES = """
  %(prog)s                            ask for the letters
  %(prog)s eaeo rtsmn --top 5         the five best words, with scores
  %(prog)s prmgroa --words mine.txt   use another list"""


def read_other_list(path: str) -> Iterable[str]:
    from coursework_extras.word_lists.reader import read_list  # only here: it loads slowly

    words = read_list(read_bytes(path), path)
    if not words.is_taken_whole():
        print(f"highest_scoring_words: {path!r} {words.evidence()}", file=sys.stderr)
    return words


def report_top(scores: dict[str, int], count: int) -> None:
    if not scores:
        report(0, [])
    for word in sorted(scores, key=lambda word: (-scores[word], word))[:count]:
        print(f"{word:10}  {scores[word]:2}")


def run(arguments: list[str]) -> None:
    parser = new_parser("Find the highest scoring words that some letters can build.", EXAMPLES)
    parser.add_argument("letters", nargs="*", help="3 to 10 letters, in place of the prompt")
    parser.add_argument("--top", type=int, metavar="N", help="list the N best words and scores")
    parser.add_argument("--words", metavar="FILE", help=f"a list to use in place of {WORD_LIST}")
    options = parser.parse_intermixed_args(arguments)
    given = parse_letters("".join(options.letters))
    if options.letters and given is None:
        parser.error("give between 3 and 10 lowercase letters, from a to z")
    if options.top is not None and options.top < 1:
        parser.error("--top must be at least 1")
    # Before the prompt, so that a list that is refused leaves standard output empty.
    other_list = None if options.words is None else read_other_list(chosen_list(options.words))
    letters = given or ask_letters()
    if letters is None:
        return
    words = read_words(find_word_list()) if other_list is None else other_list
    if options.top is None:
        report(*best_words(letters, words))
    else:
        report_top(word_scores(letters, words), options.top)
