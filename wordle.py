"""Evil Wordle: find the secrets that would tell a player least about a guess.

score() gives each letter of a guess a Tip, and iscore() adds the tips up. The evil secrets are
those with the lowest total, and the most evil of them are made of the rarest letters. The
names, their order and their arguments are those of the coursework, which is set in Scala.
Run as a script, this plays the game that they make possible.

>>> score("chess", "caves")
[Correct, Absent, Absent, Present, Correct]
>>> ranked_evil(get_wordle_list("wordle.txt"), "abbey")
['whizz']
"""

from __future__ import annotations

import io
import os
import sys
from enum import Enum
from math import fsum

TYPE_CHECKING = False  # importing it from typing would double the start-up time
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping, Sequence
    from typing import TypeVar

    T = TypeVar("T")
    Rule = Callable[[list[str], str], "Turn"]

__all__ = [
    "Absent", "Correct", "Present", "Tip", "aux", "eval", "evil", "frequencies", "get_wordle_list",
    "iscore", "lowest", "pool", "rank", "ranked_evil", "removeN", "score",
]  # fmt: skip

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
MAX_LETTERS = 500  # aux recurses once a letter, and Python allows about 1,000 levels
UNEQUAL_WORDS = f"the words must be equally long, and at most {MAX_LETTERS} letters"
MAX_LIST_BYTES = 64 * 2**20
MAX_SECONDS = 10


class Tip(Enum):
    """What the player learns about one letter, and what that is worth."""

    Correct = 10
    Present = 1
    Absent = 0

    def __repr__(self) -> str:
        return self.name

    __str__ = __repr__


Correct, Present, Absent = Tip.Correct, Tip.Present, Tip.Absent


def get_wordle_list(url: str | os.PathLike[str]) -> list[str]:
    """The lines at a URL or path, stripped, in lower case and not blank; [] if there is no file."""
    try:
        text = _decode(_fetch(os.fsdecode(url)))
    except ValueError:
        return []
    return list(filter(None, map(str.strip, text.lower().split("\n"))))


def removeN(xs: Iterable[T], elem: T, n: int) -> list[T]:
    """A new list without the first n occurrences of elem."""
    if not isinstance(n, int):
        raise TypeError(f"n must be an int, not {type(n).__name__}")
    if n < 0:
        raise ValueError("n must be at least 0")
    kept = []
    for x in xs:
        if n and x == elem:
            n -= 1
        else:
            kept.append(x)
    return kept


def pool(secret: str, word: str) -> list[str]:
    """The secret's letters at the places where the word differs."""
    _checked_words([secret], word)
    return [wanted for wanted, guessed in zip(secret, word) if wanted != guessed]


def aux(secret: Sequence[str], word: Sequence[str], pool: Sequence[str]) -> list[Tip]:
    """A tip for each letter. A letter in the pool makes one Present, and is then used up."""
    if not len(secret) == len(word) <= MAX_LETTERS:
        raise ValueError(UNEQUAL_WORDS)
    if not word:
        return []
    if word[0] == secret[0]:
        return [Correct, *aux(secret[1:], word[1:], pool)]
    if word[0] in pool:
        return [Present, *aux(secret[1:], word[1:], removeN(pool, word[0], 1))]
    return [Absent, *aux(secret[1:], word[1:], pool)]


def score(secret: str, word: str) -> list[Tip]:
    """The tips that a secret gives for a guessed word."""
    return aux(secret, word, pool(secret, word))


def eval(tip: Tip) -> int:
    """10 for Correct, 1 for Present, 0 for Absent."""
    if not isinstance(tip, Tip):
        raise TypeError(f"the tip must be Correct, Present or Absent, not {tip!r}")
    return tip.value


def iscore(secret: str, word: str) -> int:
    """What the tips are worth together."""
    return sum(map(eval, score(secret, word)))


def lowest(secrets: Iterable[str], word: str, current: int, acc: Iterable[str]) -> list[str]:
    """The secrets with the lowest score, where those in acc have the lowest so far, current.

    This is a loop where Scala recurses, because Python has no tail calls.
    """
    if not isinstance(current, (int, float)):
        raise TypeError(f"current must be a number, not {type(current).__name__}")
    found = _checked_words(acc)
    for secret in _checked_words(secrets, word):
        total = iscore(secret, word)
        if total < current:
            current, found = total, [secret]
        elif total == current:
            found.append(secret)
    return found


def evil(secrets: Iterable[str], word: str) -> list[str]:
    """The secrets with the lowest score, in list order.

    A secret scores 0 exactly when it shares no letter with the word, and nothing scores lower.
    So scoring is only needed where every secret shares a letter.
    """
    secrets = _checked_words(secrets, word)
    return list(filter(set(word).isdisjoint, secrets)) or lowest(secrets, word, sys.maxsize, [])


def frequencies(secrets: Iterable[str]) -> dict[str, float]:
    """For each letter, 1 - its share of all letters: the rarer, the nearer to 1."""
    letters = "".join(_checked_words(secrets))
    if not letters:
        raise ValueError("there are no letters to count")
    return {letter: 1 - letters.count(letter) / len(letters) for letter in ALPHABET}


def rank(frqs: Mapping[str, float], s: str) -> float:
    """The sum of the letters' frequencies. fsum rounds only once, so anagrams tie exactly."""
    if not (hasattr(frqs, "keys") and isinstance(s, str)):
        raise TypeError("rank takes a dict of frequencies and a word, which must be a str")
    try:
        return fsum(map(frqs.__getitem__, s))
    except KeyError as error:
        raise ValueError(f"there is no frequency for {error} in {s!r}") from None


def ranked_evil(secrets: Iterable[str], word: str) -> list[str]:
    """The evil secrets with the highest rank, in list order."""
    secrets = _checked_words(secrets)
    candidates = evil(secrets, word)
    if not candidates:
        return []
    frqs = frequencies(secrets)
    ranks = [rank(frqs, candidate) for candidate in candidates]
    highest = max(ranks)
    return [candidate for candidate, its_rank in zip(candidates, ranks) if its_rank == highest]


# Checking arguments and reading lists


def _checked_words(words: Iterable[str], *guesses: str) -> list[str]:
    """The words as a new list, once they are known to be strings as long as any guess."""
    if isinstance(words, str):
        raise TypeError("expected a collection of words, not one str")
    words = list(words)
    try:
        "".join([*words, *guesses])  # the quickest way to check thousands of types
    except TypeError:
        raise TypeError("each word must be a str") from None
    for guess in guesses:
        if set(map(len, words)) - {len(guess)} or len(guess) > MAX_LETTERS:
            raise ValueError(UNEQUAL_WORDS)
    return words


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


def _read(url: str) -> bytes | str:
    """The bytes at a URL or path, or the reason why there are none."""
    try:
        if url.lower().startswith(("http:", "https:", "file:")):
            from urllib.request import urlopen

            source = urlopen(url, timeout=MAX_SECONDS)
        else:
            source = open(url, "rb")
        with source:
            data: bytes = source.read(MAX_LIST_BYTES + 1)
    except Exception as error:  # urllib and http.client raise errors of many families
        reason = getattr(error, "strerror", None) or str(error)
        return ascii(" ".join(reason.split()))[1:-1]  # one harmless line, whatever a server said
    if len(data) > MAX_LIST_BYTES:
        return "it is over 64 MiB"
    # An HTTP response's length is what the server promised and has not sent.
    return "it was cut short" if getattr(source, "length", 0) else data


def _fetch(url: str) -> bytes:
    """The bytes at a URL or path, within the limits; otherwise a ValueError names the cause."""
    outcomes: list[bytes | str] = [f"it was not finished within {MAX_SECONDS} seconds"]
    if os.path.isfile(url):
        outcomes.append(_read(url))
    else:  # A socket's timeout restarts with every byte, so only a thread can keep a deadline.
        from threading import Thread

        reader = Thread(target=lambda: outcomes.append(_read(url)), daemon=True)
        reader.start()
        reader.join(MAX_SECONDS)
    if isinstance(outcome := outcomes[-1], str):
        raise ValueError(f"cannot read {url!r}: {outcome}")
    return outcome


# The game. A clue is a guess's tips as a pattern, such as "G..yG".

Turn = tuple[str, str, list[str]]  # the guess, its clue, and the secrets that fit all clues

MARKS = {Correct: "G", Present: "y", Absent: "."}
WEAKEST_FIRST = ".yG"
TILES = {"G": "[{}]", "y": "({})", ".": " {} "}  # distinct without colour too
COLOURS = {"G": "\033[30;42m", "y": "\033[30;43m", ".": "\033[97;100m"}
KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
HELP = """Guess a five-letter word. No secret is fixed: the game dodges for as long
as it can, but never contradicts a clue. Each letter of a guess gets a mark:
  G  [A]  in the right place
  y  (A)  elsewhere in the secret
  .   A   absent; the keyboard shows a dot in its place
A repeated letter is marked only as often as the secret has it, right places
first. So "geese" gets ...GG from "those", which has just one e.
Commands: hint (some possible secrets), undo, help, quit."""
EXAMPLES = """examples:
  %(prog)s                     play
  %(prog)s --absurdle --hard   play the hardest game
  %(prog)s --words mine.txt    play with your own secrets
  %(prog)s abbey zippy         print each word's most evil secrets"""


def clue_for(secret: str, guess: str) -> str:
    return "".join(MARKS[tip] for tip in score(secret, guess))


def by_clue(secrets: list[str], guess: str) -> dict[str, list[str]]:
    """The secrets that give each clue.

    A letter that the guess lacks can't affect the clue. With those blanked out, most secrets
    look like an earlier one and need no scoring.
    """
    blanking = str.maketrans(ALPHABET, "".join(c if c in guess else "_" for c in ALPHABET))
    blanked = [secret.translate(blanking) for secret in secrets]
    clues = {look: clue_for(look, guess) for look in set(blanked)}
    groups: dict[str, list[str]] = {}
    for secret, look in zip(secrets, blanked):
        groups.setdefault(clues[look], []).append(secret)
    return groups


def evil_rule(secrets: list[str], guess: str) -> Turn:
    """Answer as the most evil secret does. Other secrets as evil may give another clue."""
    clue = clue_for(ranked_evil(secrets, guess)[0], guess)
    return guess, clue, by_clue(secrets, guess)[clue]


def absurdle_rule(secrets: list[str], guess: str) -> Turn:
    """Answer with the clue that keeps most secrets; of several, the one that gives least away."""
    groups = by_clue(secrets, guess)

    def generosity(clue: str) -> tuple[int, ...]:
        return -len(groups[clue]), clue.count("G"), clue.count("y"), *map(WEAKEST_FIRST.index, clue)

    clue = min(groups, key=generosity)
    return guess, clue, groups[clue]


def refusal(guess: str, known_words: set[str], turns: list[Turn], hard: bool) -> str | None:
    """Why a guess is not allowed, if it isn't."""
    if len(guess) != 5:
        return f"A guess has five letters, not {len(guess)}."
    if guess not in known_words:
        return f"{guess!a} is not in the word list."
    if any(guess == earlier for earlier, _, _ in turns):
        return f"You have already guessed {guess!a}."
    for earlier, clue, _ in turns if hard else []:
        shown = [letter for letter, mark in zip(earlier, clue) if mark != "."]
        for place, letter in enumerate(earlier):
            if clue[place] == "G" and guess[place] != letter:
                return f"Hard mode: letter {place + 1} must be {letter!a}."
            if guess.count(letter) < (times := shown.count(letter)):
                return f"Hard mode: use {letter!a} at least {_counted(times, 'time', 'times')}."
    return None


def draw(turns: list[Turn], colour: bool) -> str:
    """Each guess as tiles, then a keyboard with the most that is known of each letter."""

    def tile(letter: str, mark: str) -> str:
        plain = TILES[mark].format(letter.upper())
        return f"{COLOURS[mark]}{plain}\033[0m" if colour else plain

    def key(letter: str) -> str:
        marks = [mark for guess, clue, _ in turns for c, mark in zip(guess, clue) if c == letter]
        if not marks:
            return f" {letter.upper()} "
        best = max(marks, key=WEAKEST_FIRST.index)
        return " . " if best == "." else tile(letter, best)

    board = [" " * 7 + " ".join(map(tile, guess, clue)) for guess, clue, _ in turns]
    keys = [" " * 2 * indent + "".join(map(key, row)) for indent, row in enumerate(KEYBOARD, 1)]
    return "\n".join(row.rstrip() for row in ["", *board, "", *keys, ""])


def _counted(count: int, one: str, several: str) -> str:
    return f"{count} {one if count == 1 else several}"


def _play(secrets: list[str], known_words: set[str], rule: Rule, hard: bool) -> None:
    colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    turns: list[Turn] = []
    print("Evil Wordle: guess a five-letter word, or type hint, undo, help or quit.")
    while not turns or turns[-1][1] != "GGGGG":
        played, remaining = len(turns), turns[-1][2] if turns else secrets
        try:
            answer = _ask(f"Guess {played + 1}: " if os.isatty(0) else "").strip().lower()
        except EOFError:
            print(end="\n" * os.isatty(0))
            answer = "quit"
        if answer == "quit":
            return print(f"The secret was {remaining[0]}.")
        if answer == "help":
            print(HELP)
        elif answer == "hint":
            spread = remaining[:: max(1, len(remaining) // 5)]
            print("Possible secrets:", *spread[:5])
        elif answer == "undo":
            print(f"Took back {turns.pop()[0]!a}." if turns else "There is nothing to undo.")
        elif reason := refusal(answer, known_words, turns, hard):
            print(reason)
        else:
            turns.append(rule(remaining, answer))
            guess, clue, remaining = turns[-1]
            print(f"{guess}  {clue}  {_counted(len(remaining), 'word', 'words')} left")
        if os.isatty(1) and len(turns) != played:
            print(draw(turns, colour))
    print(f"You win in {_counted(len(turns), 'guess', 'guesses')}.")


def _ask(prompt: str) -> str:
    """The answer to a prompt. Bytes that don't decode make it a wrong answer, not an error."""
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors == "strict":
        sys.stdin.reconfigure(errors="replace")
    print(prompt, end="", flush=True)  # at a terminal, input() would prompt on standard error
    if not (sys.stdin and (answer := sys.stdin.readline())):
        raise EOFError("the input ended before an answer was given")
    return answer


def _is_word(entry: str) -> bool:
    return len(entry) == 5 and entry.isascii() and entry.isalpha()


def _five_letter_words(url: str) -> list[str]:
    """A list's words, sorted so that its order and its repeats can't change a game."""
    words = sorted(set(filter(_is_word, map(str.strip, _decode(_fetch(url)).split("\n")))))
    if not words:
        raise ValueError(f"{url!r} holds no usable word: it needs one five-letter word a line")
    return words


def _shipped(name: str) -> str:
    """The list of that name in the working directory, or else the one beside the script."""
    beside_script = os.path.join(os.path.dirname(os.path.realpath(__file__)), name)
    return name if os.path.lexists(name) else beside_script


def _run(argv: list[str]) -> None:
    import argparse  # only here: it costs as much as starting Python

    parser = argparse.ArgumentParser(
        description="Play Evil Wordle, which dodges your guesses for as long as it can.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("word", nargs="*", help="print its most evil secrets, and don't play")
    parser.add_argument("--absurdle", action="store_true", help="always keep the most secrets")
    parser.add_argument("--hard", action="store_true", help="guesses must use what clues showed")
    parser.add_argument("--words", metavar="FILE_OR_URL", help="take the secrets from this list")
    options = parser.parse_intermixed_args(argv)
    for word in options.word:
        if not _is_word(word):
            parser.error(f"{word!a} is not five letters from a to z")
    if options.word and (options.absurdle or options.hard):
        parser.error("--absurdle and --hard are rules of the game, and don't go with words")
    guess_list = _shipped("wordle.txt")
    default = _shipped("wordle_answers.txt") if options.absurdle else guess_list
    secret_list = default if options.words is None else options.words
    secrets = _five_letter_words(secret_list)
    for word in map(str.lower, options.word):
        print(f"{word}:", *ranked_evil(secrets, word))
    if not options.word:
        known_words = set(secrets)
        if secret_list != guess_list:
            known_words.update(_five_letter_words(guess_list))
        _play(secrets, known_words, absurdle_rule if options.absurdle else evil_rule, options.hard)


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
            print(f"wordle: {error}", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
