"""Give one case of one submission its verdict."""

from __future__ import annotations

import io
import os
import re
import signal
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from threading import Event
from typing import BinaryIO

from marker import explain, set_up, symptoms
from marker.cases import WORDLE, Case, call_places, with_calls
from marker.submission import raise_if_ours
from marker.supervise import Ending, Outcome, supervise
from marker.symptoms import WRONG_VALUE, WRONGLY_REFUSED, WRONGLY_TAKEN, Symptom
from transcripts import ROOT

PASS, MISSING, WRONG_OUTPUT = "pass", "missing file", "wrong output"
NUMBER = re.compile(rb"-?\d+(?:\.\d+)?(?:e[-+]?\d+)?")
TOLERANCE = 1e-12
TUTORS_FOLDERS = sorted({*sys.path, str(ROOT)} - {""}, key=len, reverse=True)  # inner ones first
LAST_LINE = b"(the marker's last statement ran)\n"
QUIT = (
    "the program ended inside a call, with no exception: sys.exit() ends the caller too,",
    "so a function should `return` instead",
)

Runner = Callable[[Case], Outcome]


@dataclass(frozen=True)
class Result:
    case: Case
    verdict: str
    details: tuple[str, ...] = ()
    symptoms: tuple[Symptom, ...] = ()
    students_details: tuple[str, ...] = ()  # the same, but with no path of this machine
    share: float = 0  # of the case's worth; 1 only where it passed
    exception: explain.Crash | None = None

    @property
    def passed(self) -> bool:
        return self.verdict == PASS

    @property
    def wanted_input(self) -> bool:
        return self.exception is not None and self.exception.wanted_input


def judge(case: Case, script: Path, timeout: float, cancelled: Event) -> Result:
    """Run the case on a copy of the script. Trouble of the marker's own is an OSError."""
    try:
        source = open(script, "rb")
    except OSError as error:
        raise_if_ours(error)
        reason = (f"cannot read {case.script}: {error.strerror}",)
        return Result(case, MISSING, reason, students_details=reason)
    with source:
        run = partial(run_alone, script=source, timeout=timeout, cancelled=cancelled)
        outcome = run(case)
        shown, stdout = case, bytes(outcome.stdout)
        if case.compares_values:
            shown, stdout = fewest_calls(case, outcome, run)
        result = result_of(shown, stdout, outcome, timeout)
        if result.passed:
            return Result(case, PASS, share=1)
        # A function that only prints too little looks the same, so see whether its caller goes on.
        is_cut_short = result.verdict == WRONG_OUTPUT and shown.expected.startswith(stdout)
        if is_cut_short and case.statements and has_quit(case, run(with_last_line(shown))):
            result = replace(result, details=(*QUIT, *result.details), symptoms=(("quit",),))
    if case.script != WORDLE:
        share = share_of_lines(case.expected, stdout, had_accident=result.verdict != WRONG_OUTPUT)
        result = replace(result, share=share)
    if case.compares_values:
        call = symptoms.of_failed_call(shown.statements[-1])
        result = replace(result, symptoms=(*result.symptoms, call))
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


def with_last_line(case: Case) -> Case:
    """A case that imports its script, made to print LAST_LINE if it gets to its end."""
    *arguments, code = case.arguments
    statement = f"print({LAST_LINE.decode()!r}, end='')"
    arguments += [code, statement] if case.compares_values else [f"{code}\n{statement}"]
    return replace(case, arguments=tuple(arguments))


def has_quit(case: Case, outcome: Outcome) -> bool:
    """Whether the script ended a run of with_last_line early, and by no accident."""
    has_exited = outcome.ending is Ending.EXITED and outcome.status >= 0
    return has_exited and LAST_LINE not in outcome.stdout and not exception_of(case, outcome)


def fewest_calls(case: Case, outcome: Outcome, run: Runner) -> tuple[Case, bytes]:
    """A Wordle case cut down to the calls that its failure needs, and what those printed."""
    stdout = without_rounding_errors(case.expected, bytes(outcome.stdout))
    wanted, got = case.expected.splitlines(keepends=True), stdout.splitlines(keepends=True)
    wrong = explain.shared_length(wanted, got)
    is_cut_short = outcome.status != 0
    last = len(got) if is_cut_short else wrong
    if len(call_places(case)) != len(wanted) or last >= len(wanted):
        return case, stdout
    if 0 < wrong == last and outcome.ending is Ending.EXITED:
        # The earlier calls may have left something behind, so try the wrong one without them.
        alone, line = with_calls(case, wrong, wrong), b"".join(got[wrong : wrong + 1])
        again = run(alone)
        if without_rounding_errors(alone.expected, bytes(again.stdout)) == line and (
            not is_cut_short or exception_of(case, again) == exception_of(case, outcome)
        ):
            return alone, line
    return with_calls(case, 0, last), b"".join(got[: last + 1])


def exception_of(case: Case, outcome: Outcome) -> explain.Crash | None:
    """The exception that ended the run, if one did."""
    return explain.last_exception(bytes(outcome.stderr), case.script) if outcome.status else None


def share_of_lines(expected: bytes, actual: bytes, had_accident: bool) -> float:
    """The share of lines that are right in their place, out of the longer of the two outputs."""
    if had_accident:
        actual += b"an accident, which is a wrong line"
    wanted, got = (io.BytesIO(data).readlines() for data in (expected, actual))
    return sum(right == line for right, line in zip(wanted, got)) / max(len(wanted), len(got))


def without_rounding_errors(expected: bytes, actual: bytes) -> bytes:
    """The actual output, with each number that is near enough written as the expected one is."""
    wanted = iter(NUMBER.findall(expected))

    def nearest(match: re.Match[bytes]) -> bytes:
        number: bytes = next(wanted, match[0])
        return number if abs(float(number) - float(match[0])) <= TOLERANCE else match[0]

    return NUMBER.sub(nearest, actual)


def result_of(case: Case, stdout: bytes, outcome: Outcome, timeout: float) -> Result:
    """The verdict and its reasons. As in the course, an exit status alone fails nothing."""
    if accident := accident_of(case, outcome, timeout):
        if case.expected.startswith(stdout):
            further = symptoms.of_accident(case.expected, stdout)
            return replace(accident, symptoms=(*accident.symptoms, *further))
        # The first wrong line came before the accident, so that is what to mend first.
        wrong = wrong_output(case, stdout)
        accident = after_misjudgement(accident, wrong)
        return replace(accident, details=accident.details + wrong.details, symptoms=wrong.symptoms)
    if stdout == case.expected:
        return Result(case, PASS)
    wrong = wrong_output(case, stdout)
    details = list(wrong.details)
    if outcome.status:
        details.append(f"it exited with status {outcome.status}")
    if message := explain.last_message(bytes(outcome.stderr)):
        details.append(f"standard error, which is not marked, ends: {message}")
    return replace(wrong, details=tuple(details))


def after_misjudgement(accident: Result, wrong: Result) -> Result:
    """After a misjudged answer, the rest no longer fit the questions, and may run out."""
    found = [kind for kind in (WRONGLY_TAKEN, WRONGLY_REFUSED) if kind in wrong.symptoms]
    if not (found and accident.exception and accident.wanted_input):
        return accident
    [how] = found[0]
    text, cause = accident.exception
    crash = explain.Crash(f"{text}, only because an answer was {how} earlier", f"{cause} {how}")
    return replace(accident, details=(crash.text,), exception=crash)


def accident_of(case: Case, outcome: Outcome, timeout: float) -> Result | None:
    """What fails the run whatever it printed, if anything does."""
    if outcome.ending is Ending.FLOODED:
        reason = "stopped after 1 MiB of output"
        return Result(case, "endless output", (reason,), (("endless output",),))
    if outcome.ending is Ending.TIMED_OUT:
        so_far = bytes(outcome.stdout)
        details = (f"still running after {timeout:g} s", *explain.output_so_far(so_far))
        place = symptoms.opening(explain.last_line(so_far))
        return Result(case, "timeout", details, (("timeout", place),))
    if outcome.status < 0:
        reason = f"killed by signal {-outcome.status}: {signal.strsignal(-outcome.status)}"
        return Result(case, "crash", (reason,), (("crash", reason),))
    if crash := exception_of(case, outcome):
        details = (crash.text,)
        if crash.wanted_input:
            details += ("it asked for more input than the case has",)
        return Result(case, "crash", details, (("crash", crash.cause),), exception=crash)
    if outcome.ending is Ending.LEFT_CHILDREN:
        reason = "it ended, but a process that it started was still running"
        return Result(case, "left processes", (reason,), (("left processes",),))
    return None


def wrong_output(case: Case, stdout: bytes) -> Result:
    details = explain.difference(case.expected, stdout)
    if cause := explain.rounding_of_a_half(case, stdout):
        return Result(case, WRONG_OUTPUT, (*cause, *details))
    if case.compares_values:  # the functions of one task call one another
        found: list[Symptom] = [("wrong result", case.part)]
    else:
        texts = (data.decode(errors="replace") for data in (case.expected, stdout, case.typed))
        found = symptoms.of_wrong_output(*texts)
    if found[0][0] == WRONG_VALUE:
        details.insert(0, "the first thing wrong is a value, and not the wording")
    return Result(case, WRONG_OUTPUT, tuple(details), tuple(found))
