"""Run every case on every folder, several at a time, and hand the results over in order."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Any

from marker.cases import SCRIPTS, Case
from marker.findings import Findings, examine
from marker.interrupts import Interrupts
from marker.judge import MISSING, Result, judge
from marker.submission import Location, locate
from marker.weights import mark_for

SECONDS_BETWEEN_CHECKS = 0.05


@dataclass(frozen=True)
class Exercise:
    """One script of one folder, whose cases may still be running."""

    script: str
    location: Location
    jobs: list[Future[Result]]
    examination: Future[Findings] | None  # where its cases import it

    @property
    def findings(self) -> Findings:
        return self.examination.result() if self.examination else Findings()

    @property
    def results(self) -> list[Result]:
        findings = self.findings
        return [findings.applied_to(job.result()) for job in self.jobs]

    @property
    def mark(self) -> float:
        return mark_for(self.results)

    @property
    def is_missing(self) -> bool:
        return all(result.verdict == MISSING for result in self.results)

    @property
    def is_in_subfolder(self) -> bool:
        return self.location.path not in (None, Path(self.script))


def marks(exercises: list[Exercise]) -> list[float]:
    """Each exercise's mark, then the total of the marks as they are shown."""
    each = [exercise.mark for exercise in exercises]
    return [*each, round(sum(each), 2)]


def scripts_of(cases: list[Case]) -> list[str]:
    return [script for script in SCRIPTS if any(case.script == script for case in cases)]


@contextmanager
def running(
    folders: list[Path], cases: list[Case], timeout: float, jobs: int, interrupts: Interrupts
) -> Iterator[list[list[Exercise]]]:
    """Each folder's exercises. Cases that still run when the block is left are ended."""
    cancelled, pool, scripts = Event(), ThreadPoolExecutor(jobs), scripts_of(cases)

    def start(case: Case, folder: Path, location: Location) -> Future[Result]:
        if location.path is not None:
            return pool.submit(judge, case, folder / location.path, timeout, cancelled)
        missing: Future[Result] = Future()
        missing.set_result(Result(case, MISSING, (location.hint or f"there is no {case.script}",)))
        return missing

    def start_examination(script: str, folder: Path, location: Location) -> Future[Findings] | None:
        importing = [case for case in cases if case.script == script and case.statements]
        if not importing or location.path is None:
            return None
        return pool.submit(examine, importing, folder / location.path, timeout, cancelled)

    def start_folder(folder: Path) -> Iterator[Exercise]:
        interrupts.check()
        locations = locate(folder, scripts)
        for script in scripts:
            location = locations[script]
            examination = start_examination(script, folder, location)
            started = [start(case, folder, location) for case in cases if case.script == script]
            yield Exercise(script, location, started, examination)

    try:
        yield [list(start_folder(folder)) for folder in folders]
    finally:  # submissions are in sessions of their own, which Ctrl-C does not reach
        cancelled.set()
        pool.shutdown(cancel_futures=True)


def finish(job: Future[Any], interrupts: Interrupts) -> None:
    while not wait([job], SECONDS_BETWEEN_CHECKS).done:
        interrupts.check()
    interrupts.check()  # the signal may have reached the case too, and must not fail it
    job.result()


def wait_for(exercises: list[Exercise], label: str, interrupts: Interrupts) -> None:
    """Wait for the results, counting them off on standard error where that is a terminal."""
    jobs = [job for exercise in exercises for job in exercise.jobs]
    line = ""
    try:
        for done, job in enumerate(jobs, start=1):
            finish(job, interrupts)
            if os.isatty(2):
                line = f"{label}: {done} of {len(jobs)} cases"
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
        for exercise in exercises:
            if exercise.examination:
                finish(exercise.examination, interrupts)
    finally:  # so that a message about the ending starts its own line
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
