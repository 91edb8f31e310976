"""What each part of an exercise is worth, and so what a submission earns."""

from __future__ import annotations

from typing import NamedTuple

from marker import cases
from marker.judge import Result

PARTS = {
    cases.DIE: {cases.SMALL_CELLS: 1.7, cases.LARGE_CELLS: 0.5, cases.ASKING_AGAIN: 0.3},
    cases.RECTANGLE: {cases.SEARCHES: 1.7, cases.NO_SEARCH: 0.3, cases.REFUSALS: 0.5},
    cases.WORDS: {cases.ANSWERS: 2.2, cases.REFUSALS: 0.3},
    cases.POKER: {cases.PLAY: 1.5, cases.SIMULATE: 1.0},
    cases.WORDLE: dict(zip(cases.TASKS, [0.5, 0.5, 2, 0.5, 1.5, 1, 1])),
}
MARKS = {**dict.fromkeys(cases.UNSW, 2.5), cases.WORDLE: 7.0}
LEAST_LOSS = 0.01  # the last digit that a mark shows


class Part(NamedTuple):
    name: str
    earned: float
    worth: float


def worth_of_parts(its_cases: list[cases.Case]) -> dict[str, float]:
    """How one exercise's marks are divided. A part without a case leaves its worth to the rest."""
    script, names = its_cases[0].script, {case.part for case in its_cases}
    if len(names) == 1:  # as with --cases, which has no parts
        return dict.fromkeys(names, MARKS[script])
    covered = {name: worth for name, worth in PARTS[script].items() if name in names}
    return {name: MARKS[script] * worth / sum(covered.values()) for name, worth in covered.items()}


def parts(results: list[Result]) -> list[Part]:
    """What one exercise's results earn in each of its parts."""
    found = []
    for name, worth in worth_of_parts([result.case for result in results]).items():
        shares = [result.share for result in results if result.case.part == name]
        earned = worth * sum(shares) / len(shares)
        if min(shares) < 1:  # so that no rounding brings wrong work to full marks
            earned = min(earned, worth - LEAST_LOSS)
        found.append(Part(name, earned, worth))
    return found


def mark_for(results: list[Result]) -> float:
    """One exercise's mark."""
    return round(sum(part.earned for part in parts(results)), 2)
