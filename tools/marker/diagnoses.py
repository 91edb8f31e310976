"""Diagnose what a wrong line or an exception does not show by itself."""

from __future__ import annotations

import os
import re
from dataclasses import replace
from pathlib import Path

from marker.cases import TASKS, WORDLE, Case
from marker.explain import Crash, shared_length
from marker.runner import Runner, exception_of
from marker.supervise import Ending, Outcome
from marker.wordle_driver import NO_EVAL

LAST_LINE = b"(the marker's last statement ran)\n"
BEFORE_A_VALUE = b"(the marker saw a value returned)"
MARKING_VALUES = f"""import sys
def display(value):
    if value is not None:
        print({BEFORE_A_VALUE.decode()!r}, end="")
    sys.__displayhook__(value)
sys.displayhook = display
"""
ON_SINGLE_WORDS = TASKS["task 2"] | TASKS["task 3"] | TASKS["task 4"]
CASE_MISSED_EVAL = f"NameError: {NO_EVAL}"
SCRIPT_MISSED_EVAL = "TypeError: eval() arg 1 must be"  # and so called Python's own
MISSING_MODULE = re.compile(r"ModuleNotFoundError: No module named '(\w+)")
MISSING_FILE = re.compile(r"FileNotFoundError: .*?: '([^']+)'")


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


def quits(case: Case, stdout: bytes, run: Runner) -> bool:
    """A function that only prints too little looks the same, so see whether its caller goes on."""
    is_cut_short = bool(case.statements) and case.expected.startswith(stdout)
    return is_cut_short and has_quit(case, run(with_last_line(case)))


def run_watching_values(case: Case, run: Runner) -> tuple[Outcome, int | None]:
    """The run, and where its output first displays a value that a function returned."""
    if case.arguments[0] != "-c" or "sys.displayhook(" not in case.arguments[1]:
        return run(case), None
    outcome = run(replace(case, arguments=("-c", MARKING_VALUES + case.arguments[1])))
    place = outcome.stdout.find(BEFORE_A_VALUE)
    outcome.stdout = outcome.stdout.replace(BEFORE_A_VALUE, b"")
    return outcome, place if place >= 0 else None


def is_wrong_in_value(expected: bytes, stdout: bytes, value_at: int) -> bool:
    """Whether the output first goes wrong in the displayed value, and not in what was printed."""
    wrong_at = shared_length(expected, stdout)
    return value_at <= wrong_at and b"\n" not in stdout[value_at:wrong_at]


def needs_a_loop(case: Case, crash: Crash, run: Runner) -> bool:
    """Whether a recursion is too deep only because Wordle's list is long."""
    if not crash.recursion or "wordle.txt" not in "".join(case.statements):
        return False
    if ON_SINGLE_WORDS.intersection(crash.recursion):  # a word that the short list lacks did it
        return False
    outcome = run(replace(case, has_short_list=True))
    return outcome.ending is Ending.EXITED and outcome.status == 0


def misses_eval(case: Case, crash: Crash) -> bool:
    return case.script == WORDLE and crash.text.startswith((CASE_MISSED_EVAL, SCRIPT_MISSED_EVAL))


def left_behind(crash: Crash, script: Path) -> str | None:
    """The module or file that the run missed, where the submission has it beside the script."""
    names = []
    if module := MISSING_MODULE.match(crash.text):
        names = [f"{module[1]}.py", module[1]]
    elif file := MISSING_FILE.match(crash.text):
        names = [file[1]]
    return next((name for name in names if os.path.exists(script.parent / name)), None)
