"""Examine a script that its cases import, for faults that no one case would explain."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import NamedTuple

from marker.cases import POKER, Case
from marker.dice_faults import examine_dice
from marker.importing import try_import
from marker.judge import WRONG_OUTPUT, Result
from marker.runner import UnreadableScript, runner


class Findings(NamedTuple):
    advice: tuple[str, ...] = ()
    runs_on_import: bool = False
    left_to_chance: frozenset[Case] = frozenset()

    def accounts_for(self, result: Result) -> bool:
        """Whether the advice is why the case fails, so that it earns nothing and gets no block."""
        fails_on_import = self.runs_on_import and bool(result.case.statements) and not result.passed
        return fails_on_import or result.case in self.left_to_chance

    def applied_to(self, result: Result) -> Result:
        # Luck also decides whether the answers fit the dice, and so whether they run out.
        if result.case in self.left_to_chance and (result.passed or result.wanted_input):
            return Result(result.case, WRONG_OUTPUT)
        return replace(result, share=0) if self.accounts_for(result) else result


def examine(cases: list[Case], script: Path, timeout: float, cancelled: Event) -> Findings:
    try:
        with runner(script, timeout, cancelled) as run:
            runs_on_import, advice = try_import(cases[0], run, timeout)
            if runs_on_import or script.name != POKER:
                return Findings(advice, runs_on_import)
            advice, left_to_chance = examine_dice(cases, run)
            return Findings(advice, left_to_chance=left_to_chance)
    except UnreadableScript:  # each of its cases says so
        return Findings()
