"""Examine a script that its cases import, for faults that no one case would explain."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event
from typing import NamedTuple

from marker import chance
from marker.cases import POKER, Case
from marker.importing import try_import
from marker.judge import WRONG_OUTPUT, Result, run_alone
from marker.submission import raise_if_ours


class Findings(NamedTuple):
    advice: tuple[str, ...] = ()
    runs_on_import: bool = False
    left_to_chance: frozenset[Case] = frozenset()

    def explain(self, result: Result) -> bool:
        """Whether the advice accounts for the case, whose lines could be right only by chance."""
        fails_on_import = self.runs_on_import and bool(result.case.statements) and not result.passed
        return fails_on_import or result.case in self.left_to_chance

    def applied_to(self, result: Result) -> Result:
        # Luck also decides whether the answers fit the dice, and so whether they run out.
        if result.case in self.left_to_chance and (result.passed or result.wanted_input):
            return Result(result.case, WRONG_OUTPUT)
        return replace(result, share=0) if self.explain(result) else result


def examine(cases: list[Case], script: Path, timeout: float, cancelled: Event) -> Findings:
    try:
        source = open(script, "rb")
    except OSError as error:
        raise_if_ours(error)
        return Findings()
    with source:
        run = partial(run_alone, script=source, timeout=timeout, cancelled=cancelled)
        runs_on_import, advice = try_import(cases[0], run, timeout)
        if runs_on_import or script.name != POKER:
            return Findings(advice, runs_on_import)
        trials = chance.unrepeatable(cases, run)
    if not trials:
        return Findings()
    lost = frozenset(case for case in cases if chance.trials_for(case).intersection(trials))
    return Findings(chance.advice(trials, cases[0]), left_to_chance=lost)
