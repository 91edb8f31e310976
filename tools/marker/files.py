"""Settle where the marker writes, before it marks: the outputs, and the reports' names."""

from __future__ import annotations

import os
import re
import tempfile
import unicodedata
from pathlib import Path

from marker.explain import shared_length

MAX_NAME = 60  # characters, of up to four bytes each


def is_a_writable_pipe(path: str) -> bool:
    return Path(path).is_fifo() and os.access(path, os.W_OK)


def prepare(feedback: Path | None, csv_path: str | None) -> None:
    """Make the outputs now, and raise a ValueError for one that would fail after the marking."""
    target: Path | str | None = feedback
    try:
        if feedback is not None:
            os.makedirs(feedback, exist_ok=True)
            tempfile.TemporaryFile(dir=feedback).close()
        target = csv_path
        # To open and close a named pipe would tell its reader that the sheet has ended.
        if csv_path is not None and not is_a_writable_pipe(csv_path):
            open(csv_path, "a").close()
    except OSError as error:
        raise ValueError(f"cannot write {target}: {error.strerror}") from None


def short_names(paths: list[Path]) -> list[str]:
    """As little of each path as tells it from the others; of the only one, its last part."""
    backwards = [Path(os.path.abspath(path)).parts[::-1] for path in paths]
    names = []
    for parts in backwards:
        alike = [shared_length(parts, other) for other in backwards if other != parts] or [0]
        names.append(str(Path(*reversed(parts[min(alike) : max(alike) + 1]))))
    return names


def feedback_names(folders: list[Path]) -> list[str]:
    """A file name for each folder, from the part of its path that is its own.

    None has a separator, and they differ even where a file system ignores case or accents' form.
    """
    paths = [os.path.abspath(folder) for folder in folders]
    shared = os.path.commonpath([os.path.dirname(path) for path in paths])
    names, taken = [], set()
    for path in paths:
        own_part = unicodedata.normalize("NFKC", os.path.relpath(path, shared))
        stem = re.sub(r"[^\w.-]+", "_", own_part)[:MAX_NAME].lstrip(".-") or "folder"
        name, number = f"{stem}.txt", 1
        while name.casefold() in taken:
            number += 1
            name = f"{stem}-{number}.txt"
        taken.add(name.casefold())
        names.append(name)
    return names
