"""Run the dice driver on one function, and read what it saw."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import NamedTuple

from marker import dice_driver
from marker.cases import Case
from marker.dice_driver import CALLS, FIRST_ROLL, IMPORT, NOTE, Call, Seen
from marker.runner import Runner
from marker.symptoms import HAND

SPARE_ANSWERS = "all\n" * 20  # for a script that asks more often than it should
NOTES = re.compile(rf"^{NOTE} (\w+) (\w+) (\d+)$", re.MULTILINE)
FIVE_FACES = re.compile(r"(?: (?:Ace|King|Queen|Jack|10|9)){5} *")
# A share of 0.00 is left out, as it takes no dice to print one.
DICE = re.compile(
    rf"""
    \b (?: Ace | King | Queen | Jack ) \b                   # a face
    | \b (?-x:{HAND}) (?: $ | [ :\t]* [0.]* [1-9] [\d.]* )  # One pair, or One pair : 46.00
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


class Trial(NamedTuple):
    function: str
    notes: list[tuple[str, Seen, int]]
    first_roll: list[str]  # its faces, where it is shown as the course shows it
    dice: list[str]  # not all of the output, as a timing or an address also differs between runs

    def numbers(self, place: str, *kinds: Seen) -> list[int]:
        """The lines of the script, or the indices of the calls, at which such things were seen."""
        return sorted({n for where, seen, n in self.notes if where == place and seen in kinds})

    def saw(self, place: str, kind: Seen) -> bool:
        return bool(self.numbers(place, kind))

    @property
    def wrong_calls(self) -> list[Call]:
        """Those that did not leave the generator as the right draws do."""
        right = self.numbers(self.function, Seen.RIGHT_STATE)
        return [call for index, call in enumerate(CALLS[self.function]) if index not in right]

    @property
    def import_moves_generator(self) -> bool:
        return not self.saw(IMPORT, Seen.RIGHT_STATE)

    @property
    def seeds_by_chance(self) -> bool:
        return any(self.saw(place, Seen.CHANCE_SEED) for place in (IMPORT, self.function))

    @property
    def has_another_source(self) -> bool:
        """Whether anything was seen that could give dice, besides the function's own draws."""
        draws_on_import = self.saw(IMPORT, Seen.DRAW)
        return draws_on_import or any(
            self.numbers(place, Seen.DRAW_ELSEWHERE, Seen.LIBRARY_SEED)
            for place in (IMPORT, self.function)
        )

    @property
    def shows_dice_without_drawing(self) -> bool:
        """Only the first call tells: a later one may show what an earlier one left behind.

        A call that crashed may only not have got to its roll, unless it rolled elsewhere.
        """
        place = self.function
        first_drew_nothing = 0 in self.numbers(place, Seen.NO_DRAW)
        is_all_elsewhere = self.saw(place, Seen.DRAW_ELSEWHERE) and not self.saw(place, Seen.DRAW)
        return bool(self.dice) and (first_drew_nothing or is_all_elsewhere)

    @property
    def shows_other_faces(self) -> bool:
        """Whether its first roll has faces that the right draws don't give. Any order will do."""
        return bool(self.first_roll) and sorted(self.first_roll) != sorted(FIRST_ROLL.split())

    def differs_from(self, other: Trial) -> bool:
        """As far as both go, since a run that never ends is stopped at no fixed place."""
        return any(ours != theirs for ours, theirs in zip(self.dice, other.dice))


def dice_in(output: str) -> list[str]:
    whole_lines = output.rpartition("\n")[0]  # a run that is stopped may cut a share short
    return DICE.findall(whole_lines)


def first_roll_in(output: str) -> list[str]:
    before_any_question = output.partition("?")[0]
    faces = before_any_question.partition("The roll is:")[2].partition("\n")[0]
    return faces.split() if FIVE_FACES.fullmatch(faces) else []


def try_function(function: str, case: Case, run: Runner, seed_before_import: str) -> Trial:
    typed = "".join(call.answers for call in CALLS[function]) + SPARE_ANSWERS
    arguments = (dice_driver.__file__, function, seed_before_import)
    outcome = run(replace(case, arguments=arguments, typed=typed.encode()))
    found = NOTES.findall(outcome.stderr.decode(errors="replace"))
    notes = [(place, Seen[name], int(number)) for place, name, number in found]
    output = outcome.stdout.decode(errors="replace")
    return Trial(function, notes, first_roll_in(output), dice_in(output))
