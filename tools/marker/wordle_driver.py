"""Run statements on the wordle.py in the working directory, as the interpreter would.

    python3 wordle_driver.py (--their-reader | --our-reader) STATEMENT...

The statements see the submission through adapters, which even out what the assignment leaves
open: how tips print, the kind of sequence, the order of equals, and anything that it prints.
This file runs in the submission's process, so it imports nothing of the marker's.
"""

from __future__ import annotations

import builtins
import os
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout, suppress
from enum import Enum
from numbers import Number
from operator import attrgetter
from types import ModuleType
from typing import Any

Function = Callable[..., Any]

NO_EVAL = "name 'eval' is not defined"


class Tip(Enum):
    Correct = 10
    Present = 1
    Absent = 0

    def __repr__(self) -> str:
        return self.name

    __str__ = __repr__


# What a submission may call each tip. The first that it has is the one that its eval is given.
SPELLINGS = [
    (tip, owner + name)
    for owner in ("", "Tip.")
    for tip in Tip
    for name in (tip.name, tip.name.upper())
]


def their_tips(submission: ModuleType) -> list[tuple[Tip, Any]]:
    """Each of our tips beside the submission's, as a name in the module or a member of Tip."""
    found = []
    for tip, spelling in SPELLINGS:
        with suppress(AttributeError):
            found.append((tip, attrgetter(spelling)(submission)))
    return found


def as_list(value: Any) -> Any:
    return list(value) if isinstance(value, Sequence) else value


def in_order(words: Any, candidates: list[str]) -> Any:
    """The words in the order in which they were given, and then any that were not."""
    if isinstance(words, str) or not isinstance(words, (Sequence, set, frozenset)):
        return words
    if not all(isinstance(word, str) for word in words):
        return words
    unplaced, placed = Counter(words), []
    for word in candidates:
        if unplaced[word] > 0:
            unplaced[word] -= 1
            placed.append(word)
    return placed + list(unplaced.elements())


def is_url(location: object) -> bool:
    return ":" in str(location)


def serve_working_directory() -> str:
    """The URL of a new server on loopback. The course's URL is http too, and no file URL."""
    from http.server import SimpleHTTPRequestHandler
    from socketserver import TCPServer
    from threading import Thread

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, format: str, *args: Any) -> None:
            pass

    os.environ["no_proxy"] = "127.0.0.1"
    server = TCPServer(("127.0.0.1", 0), Handler)
    Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_address[1]}"


def adapters(submission: ModuleType, use_their_reader: bool) -> dict[str, Function]:
    tips = their_tips(submission)

    def call(name: str, *arguments: Any, **keywords: Any) -> Any:
        with redirect_stdout(sys.stderr):
            result = getattr(submission, name)(*arguments, **keywords)
        if result is None or (isinstance(result, dict) and None in result.values()):
            sys.displayhook = display_even_none
        return result

    def our_tip(value: Any) -> Any:
        return next((ours for ours, theirs in tips if value == theirs), value)

    def our_tips(value: Any) -> Any:
        return [our_tip(item) for item in value] if isinstance(value, Sequence) else value

    def get_wordle_list(url: Any) -> Any:
        if is_url(url):
            return as_list(call("get_wordle_list", url))
        if use_their_reader:
            if " " not in str(url):  # no URL has a space, so "not a url" is given as it is
                url = f"{serve_working_directory()}/{url}"
            return as_list(call("get_wordle_list", url))
        if not os.path.isfile(url):
            return []
        with open(url, encoding="utf-8") as file:
            return file.read().split()

    def eval(tip: Any) -> Any:
        return call("eval", next((theirs for ours, theirs in tips if ours is tip), tip))

    def returning(name: str, adapt: Function = lambda value: value) -> Function:
        return lambda *arguments, **keywords: adapt(call(name, *arguments, **keywords))

    def choosing_words(name: str) -> Function:
        def choose(*arguments: Any, **keywords: Any) -> Any:
            # Backwards, because lowest's acc comes before its secrets in the result.
            given = reversed([*arguments, *keywords.values()])
            candidates = [word for x in given if isinstance(x, (list, tuple)) for word in x]
            return in_order(call(name, *arguments, **keywords), candidates)

        return choose

    return {
        "get_wordle_list": get_wordle_list,
        "removeN": returning("removeN", as_list),
        "pool": returning("pool", as_list),
        "aux": returning("aux", our_tips),
        "score": returning("score", our_tips),
        "eval": eval,
        **{name: choosing_words(name) for name in ("lowest", "evil", "ranked_evil")},
        **{name: returning(name) for name in ("iscore", "frequencies", "rank")},
    }


def adapted_module(use_their_reader: bool) -> ModuleType:
    with redirect_stdout(sys.stderr):
        submission = __import__("wordle")
    supplied = ["Tip", *(tip.name for tip, _ in their_tips(submission))]
    if not use_their_reader:
        supplied.append("get_wordle_list")
    ours = {**adapters(submission, use_their_reader), **Tip.__members__, "Tip": Tip}
    names = dict(vars(submission))
    names.update({name: ours[name] for name in ours if name in names or name in supplied})
    if "__all__" in names:
        names["__all__"] = [*(name for name in names["__all__"] if name in names), *supplied]
    module = ModuleType("wordle")
    vars(module).update(names)
    return module


def display(value: Any) -> None:
    """Show a value as the interpreter does, but a Fraction or the like as a float."""
    if isinstance(value, Number) and not isinstance(value, (int, complex)):
        value = float(value)  # type: ignore[arg-type]
    sys.__displayhook__(value)


def display_even_none(value: Any) -> None:
    """For a submission that has given None. With no line, the next call's would take its place."""
    if value is None:
        print(None)
    else:
        display(value)


def missing_eval(*arguments: Any) -> None:
    """Where the submission has no eval to hide it, Python's own must not answer for it."""
    raise NameError(NO_EVAL)


def main(reader: str, statements: list[str]) -> None:
    sys.path[0] = os.getcwd()
    del sys.argv[1:]  # they are not for the submission
    module = adapted_module(use_their_reader=reader == "--their-reader")

    def adapted_import(name: str, *arguments: Any) -> ModuleType:
        return module if name == "wordle" else __import__(name, *arguments)

    sys.displayhook = display
    its_builtins = {**vars(builtins), "__import__": adapted_import, "eval": missing_eval}
    namespace = {"__builtins__": its_builtins, "sys": sys}
    for statement in statements:
        exec(compile(f"{statement}\n", "<case>", "single"), namespace)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
