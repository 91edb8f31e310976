"""The files that the marker writes: the CSV of marks, and each folder's feedback."""

from __future__ import annotations

import csv
import os
import re
import tempfile
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from marker.explain import shared_length

FORMULA_SIGNS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")  # also full-width
MAX_NAME = 60  # characters, of up to four bytes each


def prepare(feedback: Path | None, csv_path: str | None) -> None:
    """Make the outputs now, and raise a ValueError for one that would fail after the marking."""
    target: Path | str | None = feedback
    try:
        if feedback is not None:
            os.makedirs(feedback, exist_ok=True)
            tempfile.TemporaryFile(dir=feedback).close()
        target = csv_path
        if csv_path is not None:
            open(csv_path, "a").close()
    except OSError as error:
        raise ValueError(f"cannot write {target}: {error.strerror}") from None


def open_csv(path: str, for_excel: bool) -> TextIO:
    return open(path, "w", newline="", encoding="utf-8-sig" if for_excel else "utf-8")


def write_row(file: TextIO, name: str, cells: Sequence[str | float]) -> None:
    """Write a row at once, so that an interrupted run keeps it, and keep its name as text."""
    if name.lstrip().startswith(FORMULA_SIGNS):
        name = f"'{name}"
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerow([name, *cells])
    file.flush()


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


def write_feedback(path: Path, report: str) -> None:
    path.unlink(missing_ok=True)  # it may be a link, which would lead the report elsewhere
    with open(path, "x", encoding="utf-8") as file:
        file.write(report)
