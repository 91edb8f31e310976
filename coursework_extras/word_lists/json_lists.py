"""The strings of a JSON array, or the keys of an object, one at a time.

json.loads would hold them all at once, in about ten times the file's size.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from coursework_extras.word_lists.text import NotAWordList, Text

SPACE = re.compile(r"\s*")
NOT_ASCII = re.compile(r"[^\0-\x7f]+")
SIMPLE_STRINGS = re.compile(r'(?:"[^"\\\0-\x1f]*"\s*,\s*){1,1000}')


class Reader:
    def __init__(self, text: Text, first_line: int) -> None:
        # Escaped, because one wide character would make Python widen all the others.
        escaped = (NOT_ASCII.sub(lambda run: json.dumps(run[0])[1:-1], c) for c in text.chunks())
        self.source = "".join(escaped)
        self.decoder = json.JSONDecoder()
        self.index = 0
        for _ in range(first_line):
            self.index = self.source.index("\n", self.index) + 1
        self.move_to(self.index)

    def move_to(self, index: int) -> None:
        """Go to the first character from there that is not whitespace."""
        space = SPACE.match(self.source, index)
        self.index = space.end() if space else index

    def fault(self, kind: str = "broken JSON") -> NotAWordList:
        line = self.source.count("\n", 0, self.index) + 1
        return NotAWordList(f"{kind}, at line {line}")

    def takes(self, sign: str) -> bool:
        """Pass the sign if it is next, and say whether it was."""
        is_next = self.source.startswith(sign, self.index)
        if is_next:
            self.move_to(self.index + 1)
        return is_next

    def value(self) -> object:
        try:
            value, end = self.decoder.raw_decode(self.source, self.index)
        except (ValueError, RecursionError):
            raise self.fault() from None
        self.move_to(end)
        return value

    def string(self) -> str:
        if self.index < len(self.source) and self.source[self.index] in "[{-0123456789tfn":
            raise self.fault("JSON that is not an array of strings")
        return str(self.value())

    def strings(self) -> Iterator[str]:
        is_array = self.takes("[")
        if not is_array:
            self.takes("{")
        closing, count, holds_array = "]" if is_array else "}", 0, False
        while True:
            while is_array and (run := SIMPLE_STRINGS.match(self.source, self.index)):
                yield from run[0].split('"')[1::2]  # many times faster than one by one
                self.index = run.end()
            if self.takes(closing):  # also after a last comma, as in a list copied from a program
                break
            yield self.string()
            count += 1
            if not is_array:
                if not self.takes(":"):
                    raise self.fault()
                holds_array = isinstance(self.value(), list)
            if not self.takes(",") and not self.source.startswith(closing, self.index):
                raise self.fault()
        if self.source[self.index : self.index + 100].strip() not in ("", "```"):
            raise self.fault("more than one JSON value")
        if count == 1 and holds_array:
            raise NotAWordList("a JSON array inside an object; save the array alone")
