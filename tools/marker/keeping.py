"""What the sheet and the reports share: a file that would lose a line is kept, under a number."""

from __future__ import annotations

import os
import re
from pathlib import Path


def bytes_of(path: Path) -> bytes:
    """They are never parsed, since a tutor may have saved them in any dialect and any encoding."""
    return path.read_bytes() if path.is_file() else b""


def filled_lines(data: bytes) -> list[bytes]:
    """An empty line counts for nothing. An editor may indent it, and a spreadsheet adds commas."""
    return [line for line in data.splitlines() if line.strip(b" \t,")]


def loses_a_line(old: bytes, new: bytes) -> bool:
    return not set(filled_lines(old)) <= set(filled_lines(new))


def numbered(folder: Path, prefix: str, suffix: str = "") -> dict[int, Path]:
    """What runs have kept there, by the numbers in the names, which count up from the oldest."""
    name = re.compile(rf"{re.escape(prefix)}(\d+){re.escape(suffix)}")
    matches = filter(None, map(name.fullmatch, os.listdir(folder)))
    return dict(sorted((int(match[1]), folder / match[0]) for match in matches))


def next_numbered(folder: Path, prefix: str, suffix: str = "") -> Path:
    """A gap is not filled, so that the numbers stay in the order of age."""
    number = max(numbered(folder, prefix, suffix), default=0) + 1
    return folder / f"{prefix}{number}{suffix}"
