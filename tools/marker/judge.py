"""Give one case of one submission its verdict."""

from __future__ import annotations

import os
import re
import signal
import sysconfig
import tempfile
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event
from typing import BinaryIO

from marker import explain, set_up, symptoms
from marker.cases import Case, first_wrong_call
from marker.submission import raise_if_ours
from marker.supervise import Ending, Outcome, supervise
from marker.symptoms import WRONG_VALUE, Symptom
from transcripts import ROOT

PASS, MISSING = "pass", "missing file"
NUMBER = re.compile(rb"-?\d+(?:\.\d+)?(?:e[-+]?\d+)?")
TOLERANCE = 1e-12
TUTORS_FOLDERS = [sysconfig.get_path("purelib"), sysconfig.get_path("stdlib"), str(ROOT)]


@dataclass(frozen=True)
class Result:
    case: Case
    verdict: str
    details: tuple[str, ...] = ()
    symptoms: tuple[Symptom, ...] = ()
    students_details: tuple[str, ...] = ()  # the same, but with no path of this machine

    @property
    def passed(self) -> bool:
        return self.verdict == PASS


def judge(case: Case, script: Path, timeout: float, cancelled: Event) -> Result:
    """Run the case on a copy of the script. Trouble of the marker's own is an OSError."""
    try:
        source = open(script, "rb")
    except OSError as error:
        raise_if_ours(error)
        reason = (f"cannot read {case.script}: {error.strerror}",)
        return Result(case, MISSING, reason, students_details=reason)
    with source:
        outcome = run_alone(case, source, timeout, cancelled)
    shown, stdout = case, bytes(outcome.stdout)
    if case.compares_values:
        shown, stdout = first_wrong_call(case, without_rounding_errors(case.expected, stdout))
    result = result_of(shown, stdout, outcome, timeout)
    if result.passed:
        return Result(case, PASS)
    details = (*explain.what_was_typed(shown), *result.details)
    short = set_up.students_command(shown, stdout.count(b"\n") > shown.expected.count(b"\n"))
    return replace(
        result,
        case=case,
        details=(*details, f"reproduce: {set_up.tutors_command(shown, script)}"),
        students_details=(*details, f"reproduce: {short}"),
    )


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


def without_rounding_errors(expected: bytes, actual: bytes) -> bytes:
    """The actual output, with each number that is near enough written as the expected one is."""
    wanted = iter(NUMBER.findall(expected))

    def nearest(match: re.Match[bytes]) -> bytes:
        number: bytes = next(wanted, match[0])
        return number if abs(float(number) - float(match[0])) <= TOLERANCE else match[0]

    return NUMBER.sub(nearest, actual)


def result_of(case: Case, stdout: bytes, outcome: Outcome, timeout: float) -> Result:
    """The verdict and its reasons. As in the course, an exit status alone fails nothing."""
    stderr = bytes(outcome.stderr)
    if outcome.ending is Ending.FLOODED:
        details = ["stopped after 1 MiB of output", *explain.difference(case.expected, stdout)]
        return Result(case, "endless output", tuple(details), (("endless output",),))
    if outcome.ending is Ending.TIMED_OUT:
        so_far = bytes(outcome.stdout)
        details = [f"still running after {timeout:g} s", *explain.output_so_far(so_far)]
        place = symptoms.opening(explain.last_line(stdout))
        return Result(case, "timeout", tuple(details), (("timeout", place),))
    if outcome.status < 0:
        reason = f"killed by signal {-outcome.status}: {signal.strsignal(-outcome.status)}"
        return Result(case, "crash", (reason,), (("crash", reason),))
    if outcome.status and (crash := explain.last_exception(stderr, case.script)):
        return crashed(case, stdout, crash)
    if outcome.ending is Ending.LEFT_CHILDREN:
        reason = "it ended, but a process that it started was still running"
        return Result(case, "left processes", (reason,), (("left processes",),))
    if stdout == case.expected:
        return Result(case, PASS)
    wrong = wrong_output(case, stdout)
    details = list(wrong.details)
    if outcome.status:
        details.append(f"it exited with status {outcome.status}")
    if stderr.strip():
        details.append(f"standard error, which is not marked, ends: {explain.last_line(stderr)}")
    return replace(wrong, details=tuple(details))


def wrong_output(case: Case, stdout: bytes) -> Result:
    details = explain.difference(case.expected, stdout)
    if case.compares_values:  # the functions of one task call one another
        found: list[Symptom] = [("wrong result", case.part)]
    else:
        texts = (data.decode(errors="replace") for data in (case.expected, stdout, case.typed))
        found = symptoms.of_wrong_output(*texts)
    if found[0][0] == WRONG_VALUE:
        details.insert(0, "the first thing wrong is a value, and not the wording")
    return Result(case, "wrong output", tuple(details), tuple(found))


def crashed(case: Case, stdout: bytes, crash: explain.Crash) -> Result:
    result = Result(case, "crash", (crash.text,), (("crash", crash.cause),))
    if not crash.text.startswith("EOFError"):
        return result
    details = (*result.details, "it asked for more input than the case has")
    if case.expected.startswith(stdout):
        return replace(result, details=details)
    # After a wrong roll, the case's answers no longer fit the questions. The roll is the bug.
    wrong = wrong_output(case, stdout)
    found = wrong.symptoms if wrong.symptoms[0][0] == WRONG_VALUE else result.symptoms
    return replace(result, details=(*details, *wrong.details), symptoms=found)
