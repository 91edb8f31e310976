"""Find a submission's scripts, wherever in its folder the student left them."""

from __future__ import annotations

import errno
import os
import re
import zipfile
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from marker.cases import SCRIPTS
from marker.explain import printable

ARCHIVE = re.compile(r".*\.(?:zip|tar|tgz|7z|rar|(?:tar|py)\.(?:gz|bz2|xz))", re.IGNORECASE)
OUR_TROUBLE = (errno.EMFILE, errno.ENFILE, errno.ENOMEM, errno.EIO)
LEAST_LIKENESS = 0.8


class Location(NamedTuple):
    path: Path | None  # within the folder; None where there is no one script to mark
    hint: str = ""  # then, what stands in its place


def is_archive(path: Path) -> bool:
    return ARCHIVE.fullmatch(path.name) is not None


def raise_if_ours(error: OSError) -> None:
    """A file that is unreadable through a fault of this machine must not count as missing."""
    if error.errno in OUR_TROUBLE:
        raise error


def files_by_depth(folder: Path) -> Iterator[list[Path]]:
    """The files at the top, then those one folder down, and so on. Hidden ones are left out.

    A listing shows a name's case on any file system. Links to folders may loop, and are skipped.
    """
    folders = [Path()]
    while folders:
        files, deeper = [], []
        for parent in folders:
            try:
                for entry in list(os.scandir(folder / parent)):
                    if entry.name.startswith("."):
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        deeper.append(parent / entry.name)
                    elif os.path.isfile(entry):
                        files.append(parent / entry.name)
            except OSError as error:
                raise_if_ours(error)
        yield sorted(files)
        folders = deeper


def likeness(script: str, path: Path) -> float:
    name = path.name.lower()
    matcher = SequenceMatcher(None, script, name)
    if name.endswith(".py") and script.removesuffix(".py") in name:
        return max(LEAST_LIKENESS, matcher.ratio())
    return matcher.ratio() if matcher.quick_ratio() >= LEAST_LIKENESS else 0


def may_be_submission(archive: Path, script: str, folder: Path, files: list[Path]) -> bool:
    """Whether it is a zip file with the script, or else stands where the scripts should."""
    is_alone = len(archive.parts) <= 2 and not any(path.name in SCRIPTS for path in files)
    try:
        with zipfile.ZipFile(folder / archive) as contents:
            names = [Path(name).name for name in contents.namelist()]
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        return is_alone or archive.stem == script
    return script in names or (is_alone and any(name.endswith(".py") for name in names))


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
    for archive in filter(is_archive, files):
        if may_be_submission(archive, script, folder, files):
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
