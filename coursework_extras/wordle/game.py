"""One game: which guesses are allowed, the commands, and the loop."""

from __future__ import annotations

from coursework_extras.wordle.hints import SLURS, fit_to_offer, hint, starred
from coursework_extras.wordle.lists import familiar_words
from coursework_extras.wordle.rules import WINNING_CLUE, Rule, Turn
from coursework_extras.wordle.screen import ask, draw, shows_board, shows_prompt, wants_colour

HELP = """Guess a five-letter word. No secret is fixed: the game picks each clue after
your guess, but never contradicts one. Each letter of a guess gets a mark:
  G  [A]  in the right place
  y  (A)  elsewhere in the secret
  .   A   absent; the keyboard shows a dot in its place
A repeated letter is marked only as often as the secret has it, right places
first. So "geese" gets ...GG from "those", which has just one e.
Commands: hint (some possible secrets), undo, help, quit."""


def counted(count: int, one: str, several: str) -> str:
    return f"{count} {one if count == 1 else several}"


def as_shown(word: str) -> str:
    """A word that the game offers. A program that plays through a pipe needs every letter."""
    return starred(word) if shows_board() else word


def hard_mode_breach(guess: str, earlier: Turn) -> str | None:
    """How a guess fails to use what an earlier clue showed, if it does."""
    shown = [letter for letter, mark in zip(earlier.guess, earlier.clue) if mark != "."]
    for place, letter in enumerate(earlier.guess):
        if earlier.clue[place] == "G" and guess[place] != letter:
            return f"Hard mode: letter {place + 1} must be {letter!a}."
        times = shown.count(letter)
        if guess.count(letter) < times:
            return f"Hard mode: use {letter!a} at least {counted(times, 'time', 'times')}."
    return None


class Game:
    def __init__(
        self, secrets: list[str], guesses: set[str], rule: Rule, hard: bool, challenge: str | None
    ) -> None:
        self.secrets = secrets
        self.guesses = guesses
        self.rule = rule
        self.hard = hard
        self.challenge = challenge  # the only word that wins, where there is one
        self.turns: list[Turn] = []

    @property
    def remaining(self) -> list[str]:
        return self.turns[-1].remaining if self.turns else self.secrets

    def is_won(self) -> bool:
        if not self.turns or self.turns[-1].clue != WINNING_CLUE:
            return False
        return self.challenge in (None, self.turns[-1].guess)

    def refusal(self, guess: str) -> str | None:
        """Why a guess is not allowed, if it isn't."""
        if len(guess) != 5:
            return f"A guess has five letters, not {len(guess)}."
        if guess not in self.guesses:
            return f"{guess!a} is not in the word list."
        if any(guess == turn.guess for turn in self.turns):
            return f"You have already guessed {guess!a}."
        if self.hard:
            for turn in self.turns:
                if breach := hard_mode_breach(guess, turn):
                    return breach
        return None

    def take_turn(self, guess: str) -> None:
        turn = self.rule(self.remaining, guess)
        self.turns.append(turn)
        print(f"{guess}  {turn.clue}  {counted(len(turn.remaining), 'word', 'words')} left")
        self.show_position()

    def undo(self) -> None:
        if not self.turns:
            print("There is nothing to undo.")
            return
        turn = self.turns.pop()
        print(f"Took back {turn.guess!a}.")
        self.show_position()

    def show_position(self) -> None:
        if shows_board():
            print(draw(self.turns, wants_colour()))
            self.warn_of_slurs()
        if self.challenge is not None and self.challenge not in self.remaining:
            culprit = next(turn for turn in self.turns if self.challenge not in turn.remaining)
            print(
                f"The guess {culprit.guess!a} rules out {self.challenge!a}. Type undo to go back."
            )

    def warn_of_slurs(self) -> None:
        if SLURS.issuperset(self.remaining) and not self.is_won():
            advice = " Type undo to go back." if self.turns else ""
            print(f"Only slurs are left.{advice}")

    def next_answer(self) -> str:
        try:
            return ask(f"Guess {len(self.turns) + 1}: ").strip().lower()
        except EOFError:
            if shows_prompt():
                print()
            return "quit"

    def play(self, description: str) -> None:
        print("Evil Wordle: guess a five-letter word, or type hint, undo, help or quit.")
        if shows_board():
            print(description)
            self.warn_of_slurs()
        if self.challenge is not None:
            print(f"Challenge: steer the game to {self.challenge!a}.")
        while not self.is_won():
            answer = self.next_answer()
            if answer in ("quit", "exit"):
                print(f"The secret was {as_shown(fit_to_offer(self.remaining)[0])}.")
                return
            if answer == "help":
                print(HELP)
            elif answer == "hint":
                print("Possible secrets:", *map(as_shown, hint(self.remaining, familiar_words())))
            elif answer == "undo":
                self.undo()
            elif reason := self.refusal(answer):
                print(reason)
            else:
                self.take_turn(answer)
        print(f"You win in {counted(len(self.turns), 'guess', 'guesses')}.")
