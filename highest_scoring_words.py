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
from collections.abc import Iterable
from random import Random  # to sample the list: a pattern in it could fool a fixed step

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
    candidates = {word for word in map(str.strip, words) if not word.lstrip(letters)}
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
    if not all(letter in VALUES for letter in letters):
        raise ValueError("the letters must be lowercase, from a to z")
    try:
        scores = word_scores(letters, words)
    except TypeError as error:
        raise TypeError("the words must be a collection of str") from error
    highest = max(scores.values(), default=0)
    return highest, sorted(word for word in scores if scores[word] == highest)


# The word list. The exercise does not need this care over other encodings and damaged files:
# read_words(find_word_list()) stands for open("wordsEn.txt").read().split().


def find_word_list() -> str:
    """The list in the working directory, or else the one beside this script."""
    if os.path.lexists(WORD_LIST):
        return WORD_LIST
    return os.path.join(os.path.dirname(os.path.realpath(__file__)), WORD_LIST)


def read_bytes(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_LIST_BYTES + 1)
    except OSError as error:
        raise ValueError(f"cannot read {path!r}: {error.strerror}") from error
    if len(data) > MAX_LIST_BYTES:
        raise ValueError(f"cannot read {path!r}: it is over 64 MiB")
    return data


def decode(data: bytes) -> str:
    """The text of a UTF-16, UTF-8 or Latin-1 file."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", "replace")
    data = data.removeprefix(b"\xef\xbb\xbf")  # UTF-8's byte order mark
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("latin-1")


def is_text(text: str) -> bool:
    """Text has no NUL and hardly a control character. An archive or an image soon has them."""
    controls = [c for c in text[:1000] if c < " " and not c.isspace()]
    return "\0" not in controls and len(controls) <= 2


def is_word(entry: str) -> bool:
    return entry.isascii() and entry.isalpha()


def read_words(path: str) -> list[str]:
    """A list's lines. Those not wholly a to z stay in: no letters will ever spell them."""
    text = decode(read_bytes(path)).rstrip("\0")  # NULs at the end are only padding
    if not is_text(text):
        raise ValueError(f"{path!r} holds no usable word: it is not text")
    text = text.replace("\u212a", "?")  # the Kelvin sign, which lower() would turn into a k
    lines = text.lower().replace("\r", "\n").split("\n")
    if not any(is_word(line.strip()) for line in lines):
        raise ValueError(f"{path!r} holds no usable word: it needs one word of a to z a line")
    sample = list(filter(None, map(str.strip, Random(0).sample(lines, min(len(lines), 2000)))))
    if 2 * sum(map(is_word, sample)) < len(sample):
        print(f"highest_scoring_words: most entries of {path!r} are passed over", file=sys.stderr)
    return lines


# The dialogue, where the coursework goes on


def parse_letters(answer: str) -> str | None:
    """The 3 to 10 letters of an answer, if it is that and whitespace only."""
    letters = "".join(answer.split())
    if 3 <= len(letters) <= 10 and all(letter in VALUES for letter in letters):
        return letters
    return None


def ask_letters() -> str | None:
    letters = parse_letters(ask("Enter between 3 and 10 lowercase letters: "))
    if letters is None:
        print("Incorrect input, giving up...")
    return letters


def report(score: int, words: list[str]) -> None:
    if not words:
        print("No word is built from some of those letters.")
        return
    print(f"The highest score is {score}.")
    if len(words) == 1:
        print(f"The highest scoring word is {words[0]}")
    else:
        print("The highest scoring words are, in alphabetical order:")
        for word in words:
            print(f"    {word}")


def dialogue() -> None:
    letters = ask_letters()
    if letters is not None:
        score, words = best_words(letters, read_words(find_word_list()))
        report(score, words)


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
    print(f"highest_scoring_words: {reason}", file=sys.stderr)
    return status


def main(argv: list[str] | None = None) -> int:
    """Hold the dialogue, or hand any arguments to the extras. Return the exit status."""
    arguments = sys.argv[1:] if argv is None else argv
    try:
        try:
            if arguments:
                from coursework_extras.words import run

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
