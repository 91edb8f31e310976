"""Give one case of one submission its verdict."""

from __future__ import annotations

import os
import shutil
import signal
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event

import explain
from supervise import Ending, Outcome, supervise
from transcripts import ROOT, WORD_LISTS, Run

PASS = "pass"


@dataclass(frozen=True)
class Result:
    case: Run
    verdict: str
    details: tuple[str, ...] = ()


def judge(case: Run, submission: Path, timeout: float, cancelled: Event) -> Result:
    """Run the case on a copy of the script, alone in a fresh folder with its word list."""
    script = submission / case.script
    scratch = tempfile.TemporaryDirectory(prefix="mark-")
    try:
        folder = Path(scratch.name)
        if problem := _copy_script(script, folder):
            listing = f"reproduce: ls -l {explain.quoted(submission.absolute())}"
            return Result(case, "missing file", (problem, listing))
        for word_list in WORD_LISTS.get(case.script, []):
            shutil.copyfile(ROOT / word_list, folder / word_list)
        outcome = supervise(case.piped_arguments, folder, case.piped_input, timeout, cancelled)
    finally:
        with suppress(OSError):  # what a submission does to its folder must not stop the marking
            scratch.cleanup()
    verdict, *details = _verdict(case, outcome, timeout)
    if verdict != PASS:
        details.append(f"reproduce: {explain.reproduction(case, script)}")
    return Result(case, verdict, tuple(details))


def _copy_script(script: Path, folder: Path) -> str | None:
    """Copy the script, or say why not. The listing shows a name's case on any file system."""
    try:
        names = os.listdir(script.parent)
        if script.name not in names:
            for name in names:
                if name.lower() == script.name:
                    return f"found {name}, but the name must be {script.name}, in lower case"
            return f"there is no {script.name}"
        if not script.is_file():
            return f"{script.name} is not a regular file"
        shutil.copyfile(script, folder / script.name)
    except OSError as error:
        return f"cannot read {script.name}: {error.strerror}"
    return None


def _verdict(case: Run, outcome: Outcome, timeout: float) -> list[str]:
    """The verdict, then its reasons. As in the course, an exit status alone fails nothing."""
    stdout, stderr = bytes(outcome.stdout), bytes(outcome.stderr)
    if outcome.ending is Ending.FLOODED:
        difference = explain.difference(case.piped_output, stdout)
        return ["endless output", "stopped after 1 MiB of output", *difference]
    if outcome.ending is Ending.TIMED_OUT:
        return ["timeout", f"still running after {timeout:g} s"]
    if outcome.status < 0:
        return ["crash", f"killed by signal {-outcome.status}: {signal.strsignal(-outcome.status)}"]
    if outcome.status and (exception := explain.exception(stderr, case.script)):
        asked_again = ["it asked for more input than the case has"]
        return ["crash", exception, *(asked_again if exception.startswith("EOFError") else [])]
    if outcome.ending is Ending.LEFT_CHILDREN:
        return ["left processes", "it ended, but a process that it started was still running"]
    if stdout == case.piped_output:
        return [PASS]
    details = explain.difference(case.piped_output, stdout)
    if outcome.status:
        details.append(f"it exited with status {outcome.status}")
    if stderr.strip():
        details.append(f"standard error, which is not marked, ends: {explain.last_line(stderr)}")
    return ["wrong output", *details]
