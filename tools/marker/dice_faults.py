"""Name what is wrong with how poker dice seeds or draws, and find the cases left to chance."""

from __future__ import annotations

import random
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from marker.cases import PLAY, Case, names_used
from marker.dice_driver import CALLS, IMPORT, SEED, Call, Seen, draw_rightly
from marker.dice_trial import Trial, try_function
from marker.reproduce import students_command
from marker.runner import Runner

SEEDED_AFTER_IMPORT = re.compile(r"poker_dice.*seed *\(.*(?:play|simulate) *\(", re.DOTALL)


class Breach(NamedTuple):
    """A way to break the rules for dice."""

    seen: str  # with a gap for where
    rule: str


SEEDS = Breach(
    "The script calls seed() {}.",
    "It must never do so: whoever runs it seeds first, and every roll follows from that.",
)
DRAWS_WRONGLY = Breach(
    "The script draws {}, but not as randint(0, 5) does.",
    "Each die is one randint(0, 5), and nothing else may be drawn.",
)
DRAWS_ELSEWHERE = Breach(
    "The script has dice {} that do not come from the generator which seed() sets.",
    "It must draw from Python's own random module: no Random() of its own, secrets or numpy.",
)
OTHER_FACES = Breach(
    "The first roll that is shown {} is not what five randint(0, 5) give.",
    "It must show the faces of the first five draws, from 0 for Ace to 5 for 9.",
)
DRAWS_ON_IMPORT = Breach(
    "The script draws {}.",
    "Rolls belong inside the function that shows them.",
)


class Fault(NamedTuple):
    breach: Breach
    place: str  # a function, or the import
    lines: list[int]
    spoils: str | None = None  # the place whose cases it leaves to chance


def places_of(case: Case) -> set[str]:
    """The functions that it calls, and the import where that comes after its seed."""
    places = names_used(case.statements) & set(CALLS)
    if places and not SEEDED_AFTER_IMPORT.search("\n".join(case.statements)):
        places.add(IMPORT)
    return places


def faults_of_seeding(trial: Trial, place: str) -> Iterator[Fault]:
    if lines := trial.numbers(place, Seen.FIXED_SEED, Seen.OTHER_SEED):
        yield Fault(SEEDS, place, lines, place if trial.saw(place, Seen.OTHER_SEED) else None)


def faults_of_import(trial: Trial) -> Iterator[Fault]:
    if trial.import_moves_generator:
        yield from faults_of_seeding(trial, IMPORT)
        if lines := trial.numbers(IMPORT, Seen.DRAW):
            yield Fault(DRAWS_ON_IMPORT, IMPORT, lines)


def faults_of_function(trial: Trial, case: Case, run: Runner) -> list[Fault]:
    function = trial.function
    if not trial.wrong_calls:
        return []
    faults = list(faults_of_seeding(trial, function))
    if lines := trial.numbers(function, Seen.WRONG_DRAW):
        faults.append(Fault(DRAWS_WRONGLY, function, lines))
    if not trial.saw(function, Seen.OTHER_SEED):  # or else any dice would differ
        faults += faults_of_source(trial, try_function(function, case, run, "another seed"))
    return faults


def faults_of_source(trial: Trial, again: Trial) -> Iterator[Fault]:
    """Dice that never vary need another source to be seen: a script may just forget to roll."""
    function = trial.function
    varies = trial.differs_from(again)
    if not (varies or (trial.has_another_source and trial.shows_dice_without_drawing)):
        return
    spoils = function if varies or trial.seeds_by_chance else None
    elsewhere = trial.numbers(function, Seen.DRAW_ELSEWHERE)
    if not elsewhere and (lines := trial.numbers(IMPORT, Seen.DRAW)):
        yield Fault(DRAWS_ON_IMPORT, IMPORT, lines, spoils)
    else:
        yield Fault(DRAWS_ELSEWHERE, function, elsewhere, spoils)


def faults_of_first_roll(trial: Trial) -> list[Fault]:
    """With no line, as the draw is seldom where the bug is."""
    is_wrong = trial.function == PLAY and trial.shows_other_faces
    return [Fault(OTHER_FACES, PLAY, lines=[])] if is_wrong else []


def where(fault: Fault) -> str:
    place = "on import" if fault.place == IMPORT else f"in {fault.place}"
    lines = ", ".join(f"line {line}" for line in fault.lines if line)
    return f"{place} ({lines})" if lines else place


def breaches_and_rules(faults: list[Fault]) -> Iterator[str]:
    """Each breach once, with all of its places."""
    for breach in dict.fromkeys(fault.breach for fault in faults):
        places = dict.fromkeys(where(fault) for fault in faults if fault.breach == breach)
        yield breach.seen.format(" and ".join(places))
        yield breach.rule


def check_for(place: str, call: Call, case: Case) -> Iterator[str]:
    """The driver's own check as a command: the next number shows the generator's state."""
    steps = [f"seed({SEED})", "import poker_dice"]
    if place != IMPORT:
        arguments = ", ".join(map(str, call.arguments))
        steps = ["import poker_dice", f"seed({SEED})", f"poker_dice.{place}({arguments})"]
    statements = ("from random import random, seed", *steps, "print(random())")
    command = students_command(replace(case, statements=statements, typed=call.answers.encode()))
    right = random.Random(SEED)
    draw_rightly(right, call.dice)
    yield f"With the right draws, the output of this ends in {right.random()}:"
    yield f"    reproduce: {command}"


def what_is_lost(spoilt: list[str]) -> Iterator[str]:
    deeds = ["seeds before the import" if place == IMPORT else f"calls {place}" for place in spoilt]
    yield "Such dice may differ from run to run, and hide other faults. Until that is mended,"
    yield f"a case that {' or '.join(deeds)} earns nothing."


def examine_dice(cases: list[Case], run: Runner) -> tuple[tuple[str, ...], frozenset[Case]]:
    """The advice, and the cases whose lines could be right only by chance."""
    places = {place for case in cases for place in places_of(case)}
    trials = {f: try_function(f, cases[0], run, "a seed") for f in CALLS if f in places}
    faults: list[Fault] = []
    for trial in trials.values():
        if IMPORT in places:
            faults += faults_of_import(trial)
        faults += faults_of_function(trial, cases[0], run) or faults_of_first_roll(trial)
    advice = list(breaches_and_rules(faults))
    spoilt = [place for place in [*CALLS, IMPORT] if any(f.spoils == place for f in faults)]
    if spoilt:
        first = spoilt[0]
        call = Call((), "", dice=0) if first == IMPORT else trials[first].wrong_calls[0]
        advice += [*what_is_lost(spoilt), *check_for(first, call, cases[0])]
    return tuple(advice), frozenset(case for case in cases if places_of(case).intersection(spoilt))
