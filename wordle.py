"""Evil Wordle: find the secrets that would tell a player least about a guess.

score() gives each letter of a guess a Tip, and iscore() adds the tips up. The evil secrets are
those with the lowest total, and the most evil of them are made of the rarest letters. The
names, their order and their arguments are those of the coursework, which is set in Scala.
Run as a script, this starts the game that they make possible, which is in coursework_extras.

>>> score("chess", "caves")
[Correct, Absent, Absent, Present, Correct]
>>> ranked_evil(get_wordle_list("wordle.txt"), "abbey")
['whizz']
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from math import fsum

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
    """The lines at a URL or path, stripped, in lower case and not blank; [] if there is no text."""
    try:
        text = decode(fetch(os.fsdecode(url))).rstrip("\0")  # less any padding
    except (OSError, ValueError):
        return []
    if not is_text(text):
        return []
    lines = text.lower().replace("\r", "\n").split("\n")
    return [line for line in map(str.strip, lines) if line]


def removeN(xs: Iterable[object], elem: object, n: int) -> list[object]:
    """A new list without the first n occurrences of elem."""
    if not isinstance(n, int):
        raise TypeError(f"n must be an int, not {type(n).__name__}")
    if n < 0:
        raise ValueError("n must be at least 0")
    kept = []
    for x in xs:
        if n > 0 and x == elem:
            n -= 1
        else:
            kept.append(x)
    return kept


def pool(secret: str, word: str) -> list[str]:
    """The secret's letters at the places where the word differs."""
    check_strings([secret])
    check_guess([secret], word)
    return [wanted for wanted, guessed in zip(secret, word) if wanted != guessed]


def aux(secret: Sequence[str], word: Sequence[str], pool: Sequence[object]) -> list[Tip]:
    """A tip for each letter. A letter in the pool makes one Present, and is then used up."""
    if len(secret) != len(word) or len(word) > MAX_LETTERS:
        raise ValueError(UNEQUAL_WORDS)
    if not word:
        return []
    if word[0] == secret[0]:
        return [Correct, *aux(secret[1:], word[1:], pool)]
    if word[0] in pool:
        return [Present, *aux(secret[1:], word[1:], removeN(pool, word[0], 1))]
    return [Absent, *aux(secret[1:], word[1:], pool)]


def score(secret: str, word: str) -> list[Tip]:
    """The tips that a secret gives for a guessed word, whatever the case of their letters."""
    check_strings([secret, word])
    secret, word = secret.lower(), word.lower()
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
    secrets, acc = list_of_words(secrets), list_of_words(acc)
    check_guess(secrets, word)
    # A shortcut: a secret that shares no letter with the word scores 0, and all others score
    # more. So where there are such secrets, the others can be left out and none needs scoring.
    letters = set(word.lower())
    scoring_zero = [secret for secret in secrets if letters.isdisjoint(secret.lower())]
    if scoring_zero:
        secrets = scoring_zero
    for secret in secrets:
        total = 0 if scoring_zero else iscore(secret, word)
        if total < current:
            current, acc = total, [secret]
        elif total == current:
            acc.append(secret)
    return acc


def evil(secrets: Iterable[str], word: str) -> list[str]:
    """The secrets with the lowest score, in list order."""
    return lowest(secrets, word, sys.maxsize, [])


def frequencies(secrets: Iterable[str]) -> dict[str, float]:
    """For each letter, 1 - its share of all letters: the rarer, the nearer to 1."""
    letters = "".join(list_of_words(secrets))
    if not letters:
        raise ValueError("there are no letters to count")
    return {letter: 1 - letters.count(letter) / len(letters) for letter in ALPHABET}


def rank(frqs: Mapping[str, float], s: str) -> float:
    """The sum of the letters' frequencies. fsum rounds only once, so anagrams tie exactly."""
    if not (hasattr(frqs, "keys") and isinstance(s, str)):
        raise TypeError("rank takes a dict of frequencies and a word, which must be a str")
    try:
        return fsum([frqs[letter] for letter in s])
    except KeyError as error:
        raise ValueError(f"there is no frequency for {error} in {s!r}") from None


def ranked_evil(secrets: Iterable[str], word: str) -> list[str]:
    """The evil secrets with the highest rank, in list order."""
    secrets = list_of_words(secrets)
    candidates = evil(secrets, word)
    if not candidates:
        return []
    frqs = frequencies(map(str.lower, secrets))
    ranks = {candidate: rank(frqs, candidate.lower()) for candidate in candidates}
    highest = max(ranks.values())
    return [candidate for candidate in candidates if ranks[candidate] == highest]


# The coursework ends here. The exercise does not need these checks of arguments: they only turn
# a wrong call into a clear message.


def list_of_words(words: Iterable[str]) -> list[str]:
    """A new list of the words."""
    if isinstance(words, str):
        raise TypeError("expected a collection of words, not one str")
    words = list(words)
    check_strings(words)
    return words


def check_strings(words: list[str]) -> None:
    for kind in set(map(type, words)):
        if not issubclass(kind, str):
            raise TypeError("each word must be a str")


def check_guess(secrets: list[str], word: str) -> None:
    """Raise an error unless the word can be scored against each secret."""
    check_strings([word])
    if set(map(len, secrets)) - {len(word)} or len(word) > MAX_LETTERS:
        raise ValueError(UNEQUAL_WORDS)


# Nor does it need this care over slow servers and other encodings. In task 1,
# decode(fetch(url)) stands for urlopen(url).read().decode().


def fetch(url: str) -> bytes:
    """The bytes at a URL or path, unless they take more than MAX_SECONDS to arrive."""
    if os.path.isfile(url):
        return read_bytes(url)
    # Imported here because they take longer to load than ranked_evil takes to run.
    from concurrent.futures import Future, wait
    from threading import Thread

    outcome: Future[bytes] = Future()

    def download() -> None:
        try:
            outcome.set_result(read_bytes(url))
        except MemoryError as error:
            outcome.set_exception(error)
        except Exception as error:  # urllib and http.client raise errors of many families
            outcome.set_exception(OSError(getattr(error, "strerror", None) or str(error)))

    # A socket's timeout restarts with every byte, so only a thread can keep a deadline.
    Thread(target=download, daemon=True).start()
    if not wait([outcome], MAX_SECONDS).done:
        raise TimeoutError(f"it was not finished within {MAX_SECONDS} seconds")
    return outcome.result()


def read_bytes(url: str) -> bytes:
    """The whole file at a URL or path."""
    if url.lower().startswith(("http:", "https:", "file:")):
        from urllib.request import urlopen

        source = urlopen(url, timeout=MAX_SECONDS)
    else:
        source = open(url, "rb")
    with source:
        data: bytes = source.read(MAX_LIST_BYTES + 1)
    if len(data) > MAX_LIST_BYTES:
        raise OSError("it is over 64 MiB")
    if getattr(source, "length", 0):  # what an HTTP server promised and has not sent
        raise OSError("it was cut short")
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


# The command, which is no part of the coursework either


def main(argv: list[str] | None = None) -> int:
    """Start the game, which is one of the extras, and return its exit status."""
    try:
        from coursework_extras.wordle import command
    except ModuleNotFoundError:
        print("wordle: this needs the folder coursework_extras beside the script", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return command.main(argv)


if __name__ == "__main__":
    sys.exit(main())
