"""How the game chooses its clue. A clue is a guess's tips as a pattern, such as "G..yG"."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from coursework_extras.wordle.lookahead import Lookahead
from wordle import ALPHABET, Absent, Correct, Present, ranked_evil, score

MARKS = {Correct: "G", Present: "y", Absent: "."}
WEAKEST_FIRST = ".yG"
WINNING_CLUE = "GGGGG"


class Turn(NamedTuple):
    guess: str
    clue: str
    remaining: list[str]  # the secrets that fit every clue so far


Rule = Callable[[list[str], str], Turn]  # answers a guess, given the secrets that remain


def clue_for(secret: str, guess: str) -> str:
    return "".join(MARKS[tip] for tip in score(secret, guess))


def by_clue(secrets: list[str], guess: str) -> dict[str, list[str]]:
    """The secrets that give each clue.

    A letter that the guess lacks can't affect the clue. With those blanked out, most secrets
    look like an earlier one and need no scoring.
    """
    blanking = str.maketrans(ALPHABET, "".join(c if c in guess else "_" for c in ALPHABET))
    clues: dict[str, str] = {}
    groups: dict[str, list[str]] = {}
    for secret in secrets:
        look = secret.translate(blanking)
        if look not in clues:
            clues[look] = clue_for(look, guess)
        groups.setdefault(clues[look], []).append(secret)
    return groups


def evil_rule(secrets: list[str], guess: str) -> Turn:
    """Answer as the most evil secret does. Other secrets as evil may give another clue."""
    clue = clue_for(ranked_evil(secrets, guess)[0], guess)
    return Turn(guess, clue, by_clue(secrets, guess)[clue])


def generosity(turn: Turn) -> tuple[int, ...]:
    """Absurdle's order: first the clue that keeps most secrets, then the one that shows least."""
    strengths = [WEAKEST_FIRST.index(mark) for mark in turn.clue]
    return -len(turn.remaining), turn.clue.count("G"), turn.clue.count("y"), *strengths


def possible_turns(secrets: list[str], guess: str) -> list[Turn]:
    """Every answer that the game could give, in Absurdle's order."""
    turns = [Turn(guess, clue, group) for clue, group in by_clue(secrets, guess).items()]
    return sorted(turns, key=generosity)


def absurdle_rule(secrets: list[str], guess: str) -> Turn:
    return possible_turns(secrets, guess)[0]


class PerfectRule:
    """Keep the words that are proven to need most guesses; of several, those Absurdle would."""

    def __init__(self, guesses: Iterable[str], steps_a_turn: float = math.inf) -> None:
        self.lookahead = Lookahead(guesses)
        self.steps_a_turn = steps_a_turn

    def __call__(self, secrets: list[str], guess: str) -> Turn:
        turn, _ = self.turn_and_guesses_needed(secrets, guess)
        return turn

    def turn_and_guesses_needed(self, secrets: list[str], guess: str) -> tuple[Turn, int]:
        self.lookahead.steps_left = self.steps_a_turn
        turns = possible_turns(secrets, guess)
        hardest, most = turns[0], 0
        for turn in turns:
            needed = self.lookahead.guesses_needed(turn.remaining, at_least=most)
            if needed > most:
                hardest, most = turn, needed
        return hardest, most
