"""Highest scoring words: which words score most, using each given letter at most once?

A word scores the sum of its letters' VALUES. Ten letters have millions of arrangements but the
list has only some 110,000 words, so test the words. One string operation each drops those with
a foreign letter, and letters are counted only in the few that remain.

>>> best_words("dont", ["do", "don", "don't", "dot", "toot"])
(9, ['don', 'dot'])
"""

from __future__ import annotations

import io
import os
import sys
from itertools import chain

TYPE_CHECKING = False  # importing it from typing would double the start-up time
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

__all__ = ["best_words", "main"]

VALUES = {
    "a": 2, "b": 5, "c": 4, "d": 4, "e": 1, "f": 6, "g": 5, "h": 5, "i": 1,
    "j": 7, "k": 6, "l": 3, "m": 5, "n": 2, "o": 3, "p": 5, "q": 7, "r": 2,
    "s": 1, "t": 2, "u": 4, "v": 6, "w": 6, "x": 7, "y": 5, "z": 7,
}  # fmt: skip
WORD_LIST = "wordsEn.txt"
MAX_LIST_BYTES = 64 * 2**20


def word_scores(letters: str, words: Iterable[str]) -> dict[str, int]:
    """The score of each word that uses no letter more often than it is given."""
    # Stripping the letters leaves nothing of a word exactly when it has no other letter.
    candidates = {word for word in words if not word.lstrip(letters)}
    return {
        word: sum(VALUES[letter] for letter in word)
        for word in candidates
        if word and all(word.count(letter) <= letters.count(letter) for letter in word)
    }


def best_words(letters: str, words: Iterable[str]) -> tuple[int, list[str]]:
    """The highest score and the words that reach it, sorted; (0, []) where no word fits."""
    if not isinstance(letters, str) or isinstance(words, (str, bytes)):
        raise TypeError("best_words takes a str of letters and a collection of words")
    letters = "".join(letters.split())
    if not set(letters) <= VALUES.keys():
        raise ValueError("the letters must be lowercase, from a to z")
    try:
        scores = word_scores(letters, words)
    except (AttributeError, TypeError) as error:
        raise TypeError("the words must be a collection of str") from error
    highest = max(scores.values(), default=0)
    return highest, sorted(word for word in scores if scores[word] == highest)


# The word list


def _decode(data: bytes) -> str:
    """The text of a UTF-16, UTF-8 or Latin-1 file, in lower case, with LF for each CR."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data = data.decode("utf-16", "replace").encode()
    # Lower the bytes: str.lower() would turn the Kelvin sign into the letter k.
    data = data.removeprefix(b"\xef\xbb\xbf").replace(b"\r", b"\n").lower()
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("latin-1")


def _blocks_of_lines(text: str) -> Iterator[list[str]]:
    """The lines, 16 KiB at a time: reusing that memory is much faster than holding them all."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + 2**14) + 1 or len(text)
        yield text[start:end].split("\n")
        start = end


def _entries(text: str) -> Iterator[str]:
    return map(str.strip, chain.from_iterable(_blocks_of_lines(text)))


def _read_words(path: str | None = None) -> Iterator[str]:
    """A list's entries. Those not wholly a to z stay in: no letters will ever spell them."""
    if path is None:
        beside_script = os.path.join(os.path.dirname(os.path.realpath(__file__)), WORD_LIST)
        path = WORD_LIST if os.path.lexists(WORD_LIST) else beside_script
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_LIST_BYTES + 1)
    except OSError as error:
        raise ValueError(f"cannot read {path!r}: {error.strerror}") from error
    if len(data) > MAX_LIST_BYTES:
        raise ValueError(f"cannot read {path!r}: it is over 64 MiB")
    text = _decode(data)
    if not any(entry.isascii() and entry.isalpha() for entry in _entries(text)):
        raise ValueError(f"{path!r} holds no usable word: it needs one word of a to z a line")
    return _entries(text)


# The dialogue


def _parse_letters(answer: str) -> str | None:
    """The 3 to 10 letters of an answer, if it is that and whitespace only."""
    letters = "".join(answer.split())
    return letters if 3 <= len(letters) <= 10 and set(letters) <= VALUES.keys() else None


def _ask_letters() -> str | None:
    letters = _parse_letters(_ask("Enter between 3 and 10 lowercase letters: "))
    if letters is None:
        print("Incorrect input, giving up...")
    return letters


def _report(score: int, words: list[str]) -> None:
    if not words:
        print("No word is built from some of those letters.")
        return
    print(f"The highest score is {score}.")
    if len(words) == 1:
        print(f"The highest scoring word is {words[0]}")
    else:
        print("The highest scoring words are, in alphabetical order:", *words, sep="\n    ")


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
  %(prog)s                            ask for the letters
  %(prog)s eaeo rtsmn --top 5         the five best words, with scores
  %(prog)s prmgroa --words mine.txt   use another list"""


def _report_top(scores: dict[str, int], count: int) -> None:
    if not scores:
        _report(0, [])
    for word in sorted(scores, key=lambda word: (-scores[word], word))[:count]:
        print(f"{word:10}  {scores[word]:2}")


def _parse_arguments(argv: list[str]) -> tuple[str | None, int | None, str | None]:
    """The letters, how many words to list, and the word list; None for each not given."""
    import argparse  # only here: it costs as much as starting Python

    parser = argparse.ArgumentParser(
        description="Find the highest scoring words that some letters can build.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("letters", nargs="*", help="3 to 10 letters, in place of the prompt")
    parser.add_argument("--top", type=int, metavar="N", help="list the N best words and scores")
    parser.add_argument("--words", metavar="FILE", help=f"a list to use in place of {WORD_LIST}")
    options = parser.parse_intermixed_args(argv)
    letters = _parse_letters("".join(options.letters))
    if options.letters and not letters:
        parser.error("give between 3 and 10 lowercase letters, from a to z")
    if options.top is not None and options.top < 1:
        parser.error("--top must be at least 1")
    return letters, options.top, options.words


def _run(argv: list[str]) -> None:
    given, top, path = _parse_arguments(argv) if argv else (None, None, None)
    if letters := given or _ask_letters():
        if top:
            _report_top(word_scores(letters, _read_words(path)), top)
        else:
            _report(*best_words(letters, _read_words(path)))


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
            print(f"highest_scoring_words: {error}", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
