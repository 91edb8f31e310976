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


def split(run: Run) -> list[Run]:
    """A documented run as named cases, none of which depends on another.

    Calls that follow one seed() share the generator, so they stay together. Elsewhere a case is
    the consecutive statements about one function. Each gets the imports and variables it needs.
    """
    if run.arguments:
        typed = ", ".join(repr(text) for _, text in run.typed)
        return [replace(run, name=f"documented: {typed}")]
    imports: list[str] = []
    variables: dict[str, str] = {}
    groups: list[tuple[str, list[str]]] = []
    seeded = False
    for line in run.lines:
        if _IMPORT.match(line):
            imports.append(line)
        elif match := _ASSIGNMENT.match(line):
            variables[match[1]] = line
        else:
            if match := _SEED.match(line):
                seeded = True
                groups.append((match[1], []))
            elif not seeded and (match := _SUBJECT.match(line)):
                if not groups or groups[-1][0] != match[1]:
                    groups.append((match[1], []))
            groups[-1][1].append(line)
    cases = []
    for subject, lines in groups:
        if _SEED.match(lines[0]):
            subject = f"{lines[1].removeprefix(STATEMENT).partition('(')[0]} after {subject}"
        needed = [line for name, line in variables.items() if name in "".join(lines)]
        cases.append(replace(run, name=f"documented: {subject}", lines=(*imports, *needed, *lines)))
    return cases


def all_cases() -> list[Run]:
    """Exercise by exercise: the documented cases, then the further ones."""
    cases = [case for run in read_runs(DOCUMENTED) for case in split(run)] + read_runs(FURTHER)
    return sorted(cases, key=lambda case: list(MARKS).index(case.script))
