"""Import a script and call nothing, to find what would otherwise be blamed on its functions."""

from __future__ import annotations

from dataclasses import replace

from marker.cases import DRIVER, OUR_READER, Case
from marker.diagnoses import LAST_LINE, has_quit, with_last_line
from marker.runner import Runner, exception_of
from marker.supervise import Ending, Outcome

HAS_TIPS = "all(hasattr(wordle, name) for name in ('Correct', 'Present', 'Absent'))"
NO_TIPS = (
    "It does not define all of Correct, Present and Absent, as names or as members of Tip.",
    'A bare string is not recognised as a tip until it has its name: Correct = "Correct".',
)
QUITS = "ends the program, as sys.exit() does"


def activity(case: Case, outcome: Outcome, timeout: float) -> str:
    """What shows that the import ran the program, if anything does."""
    printed = outcome.stdout.replace(LAST_LINE, b"")
    if printed and not case.compares_values:  # the driver hides what Wordle prints
        return "prints something"
    if (crash := exception_of(case, outcome)) and crash.wanted_input:
        return "asks for input"
    if outcome.ending is Ending.TIMED_OUT:
        return f"is still running after {timeout:g} s"
    return QUITS if has_quit(case, outcome) else ""


def try_import(case: Case, run: Runner, timeout: float) -> tuple[bool, tuple[str, ...]]:
    """Whether the script runs when it is imported as the case does, and any advice."""
    statement = f"import {case.script.removesuffix('.py')}"
    arguments: tuple[str, ...] = ("-c", statement)
    if case.compares_values:
        arguments = (DRIVER, OUR_READER, statement, HAS_TIPS)
    outcome = run(with_last_line(replace(case, arguments=arguments, typed=b"")))
    evidence = activity(case, outcome, timeout)
    if not evidence:
        return False, NO_TIPS if outcome.stdout.startswith(b"False\n") else ()
    if evidence == QUITS:
        statement += '; print("This line should be printed.")'
    return True, (
        f"The script runs when it is imported: importing it alone {evidence}.",
        'Calls at its top level, print(...) too, belong under `if __name__ == "__main__":`.',
        "Until they do, a case that imports it earns nothing, and may hide other faults.",
        f"    reproduce: python3 -c '{statement}'",
    )
