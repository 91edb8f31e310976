"""Find the poker dice that seed() does not govern. Their lines are right only by chance.

Each trial is run twice, in two processes. Dice that are wrong, but the same in both, are no matter
of chance.
"""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from marker.cases import PLAY, SIMULATE, Case, names_used
from marker.reproduce import students_command
from marker.runner import Runner
from marker.supervise import Ending, Outcome
from marker.symptoms import HAND

DRIVER = str(Path(__file__).resolve().with_name("dice_driver.py"))
IMPORT = "import"
LATER = 90_090  # seconds, which give the clock another day, hour, minute and second
ANSWERS = b"Ace\n\nKing\nQueen\n\n\nJack\n10\n9\nall\n" * 20  # some are taken, and some refused
DICE = re.compile(
    rf"""
    \b (?: Ace | King | Queen | Jack ) \b     # a face
    | (?-x:{HAND}) (?: [ :\t]* \d [\d.]* )?   # One pair, or One pair : 0.46
    | (?<! [\d.] ) \d [\d.]* %                # a share, whatever its name
    """,
    re.IGNORECASE | re.VERBOSE,
)
SEEDED_AFTER_IMPORT = re.compile(r"poker_dice.*seed *\(.*(?:play|simulate) *\(", re.DOTALL)
SHOWN_BY = {
    PLAY: "from poker_dice import play; random.seed(0); play(); play()",
    SIMULATE: "from poker_dice import simulate as f; random.seed(0); f(1000); f(1000)",
    IMPORT: "random.seed(0); import poker_dice; print(random.random())",
}


def trials_for(case: Case) -> set[str]:
    """The functions that it calls, and the import where that comes after its seed."""
    trials = names_used(case.statements) & {PLAY, SIMULATE}
    if trials and not SEEDED_AFTER_IMPORT.search("\n".join(case.statements)):
        trials.add(IMPORT)
    return trials


def dice_in(outcome: Outcome) -> list[str]:
    """Not all of the output, as a timing or an object's address also differs from run to run."""
    dice = DICE.findall(outcome.stdout.decode(errors="replace"))
    return dice if outcome.ending is Ending.EXITED else dice[:-1]  # the last may be cut short


def differ(first: Outcome, second: Outcome) -> bool:
    """As far as both go, since a run that never ends is stopped at no fixed place."""
    return any(one != other for one, other in zip(dice_in(first), dice_in(second)))


def unrepeatable(cases: list[Case], run: Runner) -> list[str]:
    """Those of the cases' trials in which the same seed gives different dice."""

    def roll(seconds_ahead: int, *trials: str) -> Outcome:
        arguments = (DRIVER, str(seconds_ahead), *trials)
        return run(replace(cases[0], arguments=arguments, typed=ANSWERS))

    needed = {trial for case in cases for trial in trials_for(case)}
    trials = [trial for trial in SHOWN_BY if trial in needed]
    together = roll(0, *trials)  # so that a right script costs only two runs
    if together.ending is Ending.EXITED and not differ(together, roll(LATER, *trials)):
        return []
    return [trial for trial in trials if differ(roll(0, trial), roll(LATER, trial))]


def advice(trials: list[str], case: Case) -> tuple[str, ...]:
    if functions := [trial for trial in trials if trial != IMPORT]:
        finding = f"The same seed gives {' and '.join(functions)} different dice on each run."
        lost = f"calls {' or '.join(functions)}"
    else:
        finding = "Importing the script replaces the seed, so the dice differ on each run."
        lost = "seeds before the import"
    code = f"import random; {SHOWN_BY[trials[0]]}"
    typed = b"Ace\nAce\n\n\n\n\n" if trials[0] == PLAY else b""
    shown = replace(case, arguments=("-c", code), statements=(code,), typed=typed)
    command = students_command(shown)
    return (
        finding,
        "The program must not call seed(), and must roll with random.randint.",
        f"Until then, a case that {lost} earns nothing, and may hide other faults.",
        "This runs it twice, and should print the same both times:",
        f"    reproduce: for run in 1 2; do {command}; sleep 1; echo; done",
    )
