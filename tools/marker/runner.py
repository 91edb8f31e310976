"""Run one script on any number of cases, each in a fresh folder."""

from __future__ import annotations

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import Event
from typing import BinaryIO

from marker import explain, set_up
from marker.cases import Case
from marker.submission import raise_if_ours
from marker.supervise import Outcome, supervise
from transcripts import ROOT

TUTORS_FOLDERS = sorted({*sys.path, str(ROOT)} - {""}, key=len, reverse=True)  # inner ones first

Runner = Callable[[Case], Outcome]


class UnreadableScript(Exception):
    """The submission's fault. Trouble of the marker's own is an OSError."""


@contextmanager
def runner(script: Path, timeout: float, cancelled: Event) -> Iterator[Runner]:
    """A function that runs a case on a copy of the script."""
    try:
        source = open(script, "rb")
    except OSError as error:
        raise_if_ours(error)
        raise UnreadableScript(error.strerror) from None
    with source:
        yield partial(run_alone, script=source, timeout=timeout, cancelled=cancelled)


def run_alone(case: Case, script: BinaryIO, timeout: float, cancelled: Event) -> Outcome:
    """Run the case in a fresh folder. What it printed then holds no path of this machine."""
    scratch = tempfile.TemporaryDirectory(prefix="mark-")
    folder = Path(os.path.realpath(scratch.name))
    try:
        set_up.lay_out(case, script, folder)
        outcome = supervise(case.arguments, folder, case.typed, timeout, cancelled)
    finally:
        with suppress(OSError):  # what a submission does to its folder must not stop the marking
            scratch.cleanup()
    paths = {str(folder): ".", **{f"{path}/": ".../" for path in TUTORS_FOLDERS}}
    for stream in (outcome.stdout, outcome.stderr):
        for path, short in paths.items():
            if os.fsencode(path) not in case.expected:
                stream[:] = stream.replace(os.fsencode(path), short.encode())
    return outcome


def exception_of(case: Case, outcome: Outcome) -> explain.Crash | None:
    """The exception that ended the run, if one did."""
    return explain.last_exception(bytes(outcome.stderr), case.script) if outcome.status else None
