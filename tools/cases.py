"""The cases that a submission is marked on, and what each exercise is worth."""

from __future__ import annotations

import re
from dataclasses import replace

from transcripts import DOCUMENTED, FURTHER, STATEMENT, Run, read_runs

MARKS = {
    "pivoting_die.py": 2.5,
    "rubiks_rectangle.py": 2.5,
    "highest_scoring_words.py": 2.5,
    "poker_dice.py": 2.5,
    "wordle.py": 7.0,
}

_IMPORT = re.compile(r">>> (?:from|import) ")
_ASSIGNMENT = re.compile(r">>> (\w+) = ")
_SEED = re.compile(r">>> (seed\(.*\))")
_SUBJECT = re.compile(r">>> (?:len\()?([\w.]+)")


def _by_subject(lines: list[str]) -> list[tuple[str, list[str]]]:
    """The lines in named groups.

    Calls that follow one seed() share the generator, so they stay together. Elsewhere a group is
    the consecutive statements about one function.
    """
    groups: list[tuple[str, list[str]]] = []
    for line, following in zip(lines, [*lines[1:], ""]):
        name, group = groups[-1] if groups else ("", [""])
        subject = _SUBJECT.match(line)
        if seed := _SEED.match(line):
            call = following.removeprefix(STATEMENT).partition("(")[0]
            groups.append((f"{call} after {seed[1]}", [line]))
        elif subject and subject[1] != name and not _SEED.match(group[0]):
            groups.append((subject[1], [line]))
        else:
            group.append(line)
    return groups


def split(run: Run) -> list[Run]:
    """A documented run as named cases, each with the imports and variables that it needs."""
    if run.arguments:
        typed = ", ".join(repr(text) for _, text in run.typed)
        return [replace(run, name=f"documented: {typed}")]
    imports = [line for line in run.lines if _IMPORT.match(line)]
    variables = {match[1]: line for line in run.lines if (match := _ASSIGNMENT.match(line))}
    calls = [line for line in run.lines if line not in (*imports, *variables.values())]
    cases = []
    for subject, lines in _by_subject(calls):
        needed = [line for name, line in variables.items() if name in "".join(lines)]
        cases.append(replace(run, name=f"documented: {subject}", lines=(*imports, *needed, *lines)))
    return cases


def all_cases() -> list[Run]:
    """Exercise by exercise: the documented cases, then the further ones."""
    cases = [case for run in read_runs(DOCUMENTED) for case in split(run)] + read_runs(FURTHER)
    return sorted(cases, key=lambda case: list(MARKS).index(case.script))
