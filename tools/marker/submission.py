"""Find a submission's scripts, wherever in its folder the student left them."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from marker.cases import SCRIPTS
from marker.explain import printable

ARCHIVES = (".zip", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".7z", ".rar")
LEAST_LIKENESS = 0.8


class Location(NamedTuple):
    path: Path | None  # within the folder; None where there is no one script to mark
    hint: str = ""  # then, what stands in its place


def is_archive(path: Path) -> bool:
    return path.suffix.lower() in ARCHIVES


def files_by_depth(folder: Path) -> Iterator[list[Path]]:
    """The files at the top, then those one folder down, and so on. Hidden ones are left out.

    A listing shows a name's case on any file system. Links to folders may loop, and are skipped.
    """
    folders = [Path()]
    while folders:
        files, deeper = [], []
        for parent in folders:
            with suppress(OSError), os.scandir(folder / parent) as entries:
                for entry in entries:
                    if entry.name.startswith("."):
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        deeper.append(parent / entry.name)
                    elif os.path.isfile(entry):
                        files.append(parent / entry.name)
        yield sorted(files)
        folders = deeper


def likeness(script: str, path: Path) -> float:
    name = path.name.lower()
    matcher = SequenceMatcher(None, script, name)
    if name.endswith(".py") and script.removesuffix(".py") in name:
        return max(LEAST_LIKENESS, matcher.ratio())
    return matcher.ratio() if matcher.quick_ratio() >= LEAST_LIKENESS else 0


def hint_for(script: str, folder: Path, files: list[Path]) -> str:
    """What may have been meant as a script that is not among the files."""
    if not os.access(folder, os.R_OK | os.X_OK):
        return "cannot read the folder"
    others = [path for path in files if path.name not in SCRIPTS and not is_archive(path)]
    nearest = max(others, key=lambda path: likeness(script, path), default=None)
    if nearest and likeness(script, nearest) >= LEAST_LIKENESS:
        return f"found {printable(str(nearest))}, but the name must be exactly {script}"
    if os.path.lexists(folder / script):
        return "what has that name is not a regular file"
    if archive := next(filter(is_archive, files), None):
        return f"found {printable(str(archive))}: unzip it first"
    return ""


def locate(folder: Path, scripts: list[str]) -> dict[str, Location]:
    """The shallowest file of each name. Of several as shallow, none is chosen."""
    found: dict[str, Location] = {}
    seen: list[Path] = []
    for files in files_by_depth(folder):
        seen += files
        for script in set(scripts) - found.keys():
            paths = [path for path in files if path.name == script]
            if len(paths) == 1:
                found[script] = Location(paths[0])
            elif paths:
                names = " and ".join(printable(str(path)) for path in paths)
                found[script] = Location(None, f"found {names}, equally deep: keep only one")
        if len(found) == len(scripts):
            return found
    for script in set(scripts) - found.keys():
        found[script] = Location(None, hint_for(script, folder, seen))
    return found
