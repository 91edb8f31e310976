"""What each case is worth, and so what a submission earns."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from marker.cases import ANSWERS, PLAY, REFUSALS, SIMULATE, TASKS, UNSW, WORDLE, Case
from marker.judge import Result

MARKS = {**dict.fromkeys(UNSW, 2.5), WORDLE: 7.0}
PART_MARKS = {
    PLAY: 1.8,
    SIMULATE: 0.7,  # the course gave it two of its seven cases
    **dict(zip(TASKS, [0.5, 0.5, 2, 0.5, 1.5, 1, 1])),
}
MOST_FOR_REFUSALS = 0.5


class Part(NamedTuple):
    name: str
    earned: float
    worth: float


def worth_of_parts(cases: list[Case]) -> dict[str, float]:
    """How one exercise's marks are divided among the parts that its cases belong to."""
    total = MARKS[cases[0].script]
    counts = Counter(case.part for case in cases)
    if len(counts) == 1:
        return {cases[0].part: total}
    if REFUSALS in counts:
        refusals = min(MOST_FOR_REFUSALS, total * counts[REFUSALS] / len(cases))
        return {ANSWERS: total - refusals, REFUSALS: refusals}
    covered = sum(PART_MARKS[part] for part in counts)
    return {part: total * PART_MARKS[part] / covered for part in sorted(counts)}


def parts(results: list[Result]) -> list[Part]:
    """What one exercise's results earn in each of its parts."""
    found = []
    for name, worth in worth_of_parts([result.case for result in results]).items():
        passes = [result.passed for result in results if result.case.part == name]
        found.append(Part(name, worth * passes.count(True) / len(passes), worth))
    return found


def mark_for(results: list[Result]) -> float:
    """One exercise's mark."""
    return round(sum(part.earned for part in parts(results)), 2)
