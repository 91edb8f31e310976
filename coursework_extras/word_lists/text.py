"""Turn a file's bytes into text, a block at a time, or say what it is instead."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from itertools import chain

BLOCK = 2**16  # characters: a whole file's lines at once would take ten times its size
UTF8_BOM = b"\xef\xbb\xbf"
UTF16_BOMS = (b"\xff\xfe", b"\xfe\xff")

SIGNATURES = {
    rb"\x1f\x8b": "a gzip archive; unpack it first",
    rb"PK[\x03\x05\x07]": "a zip archive or an Office file; unpack it, or save it as text",
    rb"BZh\d1AY&SY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd": "an archive; unpack it first",
    rb"(?s:.{257})ustar[\0 ]": "a tar archive; unpack it first",
    rb"%PDF-\d": "a PDF document",
    rb"\{\\rtf": "an RTF document; save it as plain text",
    rb"\xff\xfe\0\0|\0\0\xfe\xff": "UTF-32; save it as UTF-8",
    rb"version https://git-lfs": "a Git LFS pointer; fetch the file that it stands for",
}
UTF16_WITHOUT_BOM = re.compile(rb"\0?(?:[^\0]\0){3}")
HTML = re.compile(
    r"^[ \t]*<(?:!doctype\s+html|html|body)\b"  # a page, perhaps below a server's own lines
    r"|\A\s*<(?:head|title|meta|h1|p|pre|div|br|center|table|script)\b"
    r"|\A\s*<.*</(?!s>)\w+>",  # </s> is an entry in many vocabularies
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)


class NotAWordList(ValueError):
    """Its message says what the file looks like."""


class Text:
    """A UTF-16, UTF-8 or Latin-1 file, to be read any number of times, with LF line ends."""

    def __init__(self, data: bytes) -> None:
        for signature, kind in SIGNATURES.items():
            if re.match(signature, data):
                raise NotAWordList(kind)
        self.data = data
        self.encoding = "utf-16" if data.startswith(UTF16_BOMS) else "utf-8"
        try:
            for _ in self.chunks():
                pass
        except UnicodeDecodeError:
            self.encoding = "latin-1"
        self.start = self.open().read(4096)
        self.check_is_plain_text()

    def open(self) -> io.TextIOWrapper:
        file = io.BytesIO(self.data)
        if self.data.startswith(UTF8_BOM):
            file.seek(len(UTF8_BOM))
        errors = "replace" if self.encoding == "utf-16" else "strict"
        return io.TextIOWrapper(file, self.encoding, errors)

    def chunks(self) -> Iterator[str]:
        file = self.open()
        while chunk := file.read(BLOCK):
            yield chunk

    def blocks_of_lines(self) -> Iterator[list[str]]:
        file = self.open()
        while block := file.read(BLOCK) + file.readline():
            yield block.removesuffix("\n").split("\n")

    def lines(self) -> Iterator[str]:
        return chain.from_iterable(self.blocks_of_lines())

    def check_is_plain_text(self) -> None:
        """This starts with the scripts' own test, is_text."""
        start = self.start[:1000]
        if self.data.endswith(b"\0") and len(self.data.rstrip(b"\0")) in range(1, 1000):
            start = start.rstrip("\0")  # only padding
        controls = [c for c in start if c < " " and not c.isspace()]
        if "\0" in controls or len(controls) > 2:
            is_utf16 = UTF16_WITHOUT_BOM.match(self.data)
            raise NotAWordList(
                "UTF-16 without a BOM; save it as UTF-8" if is_utf16 else "a binary file"
            )
        if HTML.search(self.start):
            raise NotAWordList("an HTML page")
        if self.start.lstrip().startswith("<?xml"):
            raise NotAWordList("an XML document")
