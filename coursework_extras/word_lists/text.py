"""Turn a file's bytes into text, a block at a time, or say what it is instead."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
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
    r"^[ \t]*<(?:!doctype\s+html|html|body)\b"  # a page, perhaps below a server's own lines
    r"|\A\s*<(?:\?xml|head|title|meta|h1|p|pre|div|br|center|table|script)\b"
    r"|\A\s*<.*</(?!s>)\w+>",  # </s> is an entry in many vocabularies
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)


class NotAWordList(ValueError):
    """Its message says what the file looks like."""


def is_word(entry: str) -> bool:
    return entry.isascii() and entry.isalpha()


def passed_over(text: str) -> str:
    """An entry that is counted and never taken, even if the text is a word."""
    return f"{text}\n"  # all other entries are stripped, and no word holds a line end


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
        unpadded = self.start.rstrip("\0") or self.start
        controls = [c for c in unpadded[:1000] if c < " " and not c.isspace()]
        if "\0" in controls or len(controls) > 2:  # as in the scripts' is_text
            raise NotAWordList("a binary file")
        if MARKUP.search(self.start[:4096]):
            raise NotAWordList("HTML or XML")

    def blocks(self) -> Iterator[str]:
        """The text in pieces that are cut at line ends."""
        errors = "replace" if self.encoding == "utf-16" else "strict"
        file = io.TextIOWrapper(io.BytesIO(self.data), self.encoding, errors)
        while block := file.read(BLOCK) + file.readline():
            yield block

    def lines(self) -> Iterator[str]:
        """The lines that are not blank."""
        return filter(str.strip, chain.from_iterable(block.split("\n") for block in self.blocks()))
