"""Import a script and call nothing, to find what would otherwise be blamed on its functions."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import NamedTuple

from marker.cases import DRIVER, OUR_READER, Case
from marker.judge import exception_of, run_alone
from marker.submission import raise_if_ours
from marker.supervise import Ending, Outcome

HAS_TIPS = "all(hasattr(wordle, name) for name in ('Correct', 'Present', 'Absent'))"
NO_TIPS = (
    "It does not define all of Correct, Present and Absent, as names or as members of Tip.",
    'A bare string is not recognised as a tip until it has its name: Correct = "Correct".',
)


class Findings(NamedTuple):
    runs_on_import: bool = False
    advice: tuple[str, ...] = ()


def activity(case: Case, outcome: Outcome, timeout: float) -> str:
    """What shows that the import ran the program, if anything does."""
    if outcome.stdout and not case.compares_values:  # the driver hides what Wordle prints
        return "prints something"
    if (crash := exception_of(case, outcome)) and crash.wanted_input:
        return "asks for input"
    return f"is still running after {timeout:g} s" if outcome.ending is Ending.TIMED_OUT else ""


def try_import(case: Case, script: Path, timeout: float, cancelled: Event) -> Findings:
    """Import the script as the case does."""
    statement = f"import {script.stem}"
    arguments: tuple[str, ...] = ("-c", statement)
    if case.compares_values:
        arguments = (DRIVER, OUR_READER, statement, HAS_TIPS)
    try:
        source = open(script, "rb")
    except OSError as error:
        raise_if_ours(error)
        return Findings()
    with source:
        outcome = run_alone(
            replace(case, arguments=arguments, typed=b""), source, timeout, cancelled
        )
    if evidence := activity(case, outcome, timeout):
        advice = (
            f"The script runs when it is imported: importing it alone {evidence}.",
            'Calls at its top level, print(...) too, belong under `if __name__ == "__main__":`.',
            "Until they do, a case that imports it earns nothing, and may hide other faults.",
            f"    reproduce: python3 -c '{statement}'",
        )
        return Findings(runs_on_import=True, advice=advice)
    return Findings(advice=NO_TIPS if outcome.stdout == b"False\n" else ())
