"""Give one case of one submission its verdict."""

from __future__ import annotations

import re
import shutil
import signal
import tempfile
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from threading import Event

from marker import explain
from marker.cases import Case
from marker.supervise import Ending, Outcome, supervise
from transcripts import ROOT, WORD_LISTS

PASS, MISSING = "pass", "missing file"
NUMBER = re.compile(rb"-?\d+(?:\.\d+)?(?:e[-+]?\d+)?")
TOLERANCE = 1e-12


@dataclass(frozen=True)
class Result:
    case: Case
    verdict: str
    details: tuple[str, ...] = ()
    symptoms: tuple[Hashable, ...] = ()  # two cases that share one fail in the same way

    @property
    def passed(self) -> bool:
        return self.verdict == PASS


@cache
def word_list(name: str) -> bytes:
    data = (ROOT / name).read_bytes()
    return data.replace(b"\n", b"\r\n") if name == explain.CRLF_LIST else data


def judge(case: Case, script: Path, timeout: float, cancelled: Event) -> Result:
    """Run the case on a copy of the script, alone in a fresh folder with its word list."""
    scratch = tempfile.TemporaryDirectory(prefix="mark-")
    try:
        folder = Path(scratch.name)
        try:
            shutil.copyfile(script, folder / case.script)
        except OSError as error:
            return Result(case, MISSING, (f"cannot read {case.script}: {error.strerror}",))
        for name in WORD_LISTS.get(case.script, []):
            (folder / name).write_bytes(word_list(name))
        outcome = supervise(case.arguments, folder, case.typed, timeout, cancelled)
    finally:
        with suppress(OSError):  # what a submission does to its folder must not stop the marking
            scratch.cleanup()
    result = result_of(case, outcome, timeout)
    if result.passed:
        return result
    command = f"reproduce: {explain.reproduction(case, script)}"
    return replace(result, details=(*explain.what_was_typed(case), *result.details, command))


def without_rounding_errors(expected: bytes, actual: bytes) -> bytes:
    """The actual output, with each number that is near enough written as the expected one is."""
    wanted = iter(NUMBER.findall(expected))

    def nearest(match: re.Match[bytes]) -> bytes:
        number: bytes = next(wanted, match[0])
        return number if abs(float(number) - float(match[0])) <= TOLERANCE else match[0]

    return NUMBER.sub(nearest, actual)


def result_of(case: Case, outcome: Outcome, timeout: float) -> Result:
    """The verdict and its reasons. As in the course, an exit status alone fails nothing."""
    stdout, stderr = bytes(outcome.stdout), bytes(outcome.stderr)
    if outcome.ending is Ending.FLOODED:
        details = ["stopped after 1 MiB of output", *explain.difference(case.expected, stdout)]
        return Result(case, "endless output", tuple(details), (stdout[-100:],))
    if outcome.ending is Ending.TIMED_OUT:
        details = [f"still running after {timeout:g} s", *explain.output_so_far(stdout)]
        return Result(case, "timeout", tuple(details), (stdout,))
    if outcome.status < 0:
        reason = f"killed by signal {-outcome.status}: {signal.strsignal(-outcome.status)}"
        return Result(case, "crash", (reason,), (reason,))
    if outcome.status and (exception := explain.exception(stderr, case.script)):
        details = [exception]
        if exception.startswith("EOFError"):
            details.append("it asked for more input than the case has")
        kind_and_line = re.sub(r": .* (\(\S+, line \d+\))$", r" \1", exception)
        return Result(case, "crash", tuple(details), (kind_and_line,))
    if outcome.ending is Ending.LEFT_CHILDREN:
        reason = "it ended, but a process that it started was still running"
        return Result(case, "left processes", (reason,), (reason,))
    if case.compares_values:
        stdout = without_rounding_errors(case.expected, stdout)
    if stdout == case.expected:
        return Result(case, PASS)
    details = explain.difference(case.expected, stdout)
    if outcome.status:
        details.append(f"it exited with status {outcome.status}")
    if stderr.strip():
        details.append(f"standard error, which is not marked, ends: {explain.last_line(stderr)}")
    if case.compares_values:  # one wrong value says nothing about another function's
        return Result(case, "wrong output", tuple(details))
    return Result(
        case, "wrong output", tuple(details), (stdout, explain.slip(case.expected, stdout))
    )
