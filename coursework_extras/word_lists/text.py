"""Turn a file's bytes into text, a block at a time, or say what it is instead."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain

BLOCK = 2**16  # characters: a whole file's lines at once would take ten times its size
SIGNATURES = {
    rb"\x1f\x8b": "a gzip archive; unpack it first",
    rb"PK[\x03\x05\x07]": "a zip archive or an Office file; unpack it, or save it as text",
    rb"BZh\d1AY&SY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd": "an archive; unpack it first",
    rb"(?s:.{257})ustar[\0 ]": "a tar archive; unpack it first",
    rb"%PDF-\d": "a PDF document",
    rb"\{\\rtf": "an RTF document; save it as plain text",
    rb"\xff\xfe\0\0|\0\0\xfe\xff": "UTF-32; save it as UTF-8",
    rb"\0?(?:[^\0]\0){3}": "UTF-16 without a BOM; save it as UTF-8",
    rb"version https://git-lfs": "a Git LFS pointer; fetch the file that it stands for",
}
MARKUP = re.compile(
    r"""
    ^[ \t]* <(?:!doctype\s+html|html|body)\b    # <html>, perhaps below a server's own lines
    | \A\s* <(?:\?xml|head|title|meta|h1|p|pre|div|br|center|table|script)\b    # <p>, at the start
    | \A\s* <.* </(?!s>)\w+>    # <h2>Error</h2>; but </s> is an entry in many vocabularies
    """,
    re.IGNORECASE | re.MULTILINE | re.DOTALL | re.VERBOSE,
)
CHECKED_FOR_MARKUP = 4096  # characters
CHECKED_FOR_CONTROLS = 1000  # characters; this and the next are as in the scripts' is_text
MOST_CONTROLS = 2


class NotAWordList(ValueError):
    """Its message says what the file looks like."""


@contextmanager
def refusing(name: str) -> Iterator[None]:
    """Where the file proves to be no list, raise a ValueError that names it and the cause."""
    try:
        yield
    except NotAWordList as kind:
        raise ValueError(f"{name!r} holds no word list: it looks like {kind}") from None
    except RecursionError:
        raise ValueError(f"{name!r} holds no word list: it is nested too deeply") from None


def is_word(entry: str) -> bool:
    return entry.isascii() and entry.isalpha()


def words_among(entries: Iterable[object]) -> list[str]:
    return [entry for entry in entries if isinstance(entry, str) and is_word(entry)]


def end_of(pattern: re.Pattern[str], source: str, start: int) -> int:
    """The place after what the pattern matches at the start, which may be nothing."""
    return match.end() if (match := pattern.match(source, start)) else start


def is_binary(start: str) -> bool:
    r"""Text has no NUL and hardly a control character.

    >>> is_binary("cat\a\a"), is_binary("cat\a\a\a")
    (False, True)
    >>> is_binary("a" * 1000 + "\0cat"), is_binary("a" * 999 + "\0cat")
    (False, True)
    """
    controls = [c for c in start[:CHECKED_FOR_CONTROLS] if c < " " and not c.isspace()]
    return "\0" in controls or len(controls) > MOST_CONTROLS


def is_markup(start: str) -> bool:
    r"""A page begins near the top. Further down, a tag is an entry like any other.

    >>> is_markup("\n" * 4091 + "<html>"), is_markup("\n" * 4092 + "<html>")
    (True, False)
    """
    return MARKUP.search(start[:CHECKED_FOR_MARKUP]) is not None


class Text:
    """A UTF-16, UTF-8 or Latin-1 file, to be read any number of times, with LF line ends."""

    def __init__(self, data: bytes) -> None:
        for signature, kind in SIGNATURES.items():
            if re.match(signature, data):
                raise NotAWordList(kind)
        self.data = data.removeprefix(b"\xef\xbb\xbf")  # UTF-8's byte order mark
        self.encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8"
        try:
            for _ in self.blocks():
                pass
        except UnicodeDecodeError:
            self.encoding = "latin-1"
        self.start = next(self.blocks(), "")
        if is_binary(self.start) or (data.startswith(b"\0") and not self.start):
            raise NotAWordList("a binary file")
        if is_markup(self.start):
            raise NotAWordList("HTML or XML")

    def blocks(self) -> Iterator[str]:
        """The text in pieces that are cut at line ends."""
        errors = "replace" if self.encoding == "utf-16" else "strict"
        file = io.TextIOWrapper(io.BytesIO(self.data), self.encoding, errors)
        while block := file.read(BLOCK) + file.readline():
            yield block.rstrip("\0")  # padding; all blocks but the last end in a line end

    def lines(self) -> Iterator[str]:
        """The lines that are not blank."""
        return filter(str.strip, chain.from_iterable(block.split("\n") for block in self.blocks()))
