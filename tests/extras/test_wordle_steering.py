"""A refused challenge is pointed to Absurdle's rule, so that must reach every secret."""

import random
from collections import Counter

import pytest

from coursework_extras.wordle.game import hard_mode_breach
from coursework_extras.wordle.lookahead import features_of
from coursework_extras.wordle.rules import absurdle_rule

GUESSES_TRIED_A_TURN = 300
GAMES_TRIED = 1000


class Player:
    """Plays random guesses that keep a word. Each is allowed in hard mode, and so in any game."""

    def __init__(self, secrets, guesses):
        self.secrets, self.guesses = secrets, guesses
        self.features = {word: features_of(word) for word in guesses}
        self.rng = random.Random(0)
        self.openings = []

    def may_keep(self, word, remaining, guess):
        """A quick look ahead. The real rule has the last word."""
        sizes = Counter(self.features[secret] & self.features[guess] for secret in remaining)
        clue = self.features[word] & self.features[guess]
        return len(sizes) > 1 and sizes[clue] == max(sizes.values())

    def opening(self, word):
        """First turns that keep the word. They are slow, so those that are known come first."""
        known = [turn for turn, kept in self.openings if word in kept]
        yield from self.rng.sample(known, len(known))
        for guess in self.rng.sample(self.guesses, len(self.guesses)):
            if self.may_keep(word, self.secrets, guess):
                turn = absurdle_rule(self.secrets, guess)
                self.openings.append((turn, set(turn.remaining)))
                yield turn

    def next_turn(self, word, turns):
        remaining = turns[-1].remaining
        for guess in [*self.rng.sample(self.guesses, GUESSES_TRIED_A_TURN), *remaining]:
            if any(hard_mode_breach(guess, turn) for turn in turns):
                continue
            if self.may_keep(word, remaining, guess):
                turn = absurdle_rule(remaining, guess)
                if word in turn.remaining:
                    return turn
        return None

    def game(self, word):
        """Guesses that leave only the word, if any are found."""
        for _, first in zip(range(GAMES_TRIED), self.opening(word)):
            turns = [first]
            while len(turns[-1].remaining) > 1 and (turn := self.next_turn(word, turns)):
                turns.append(turn)
            if turns[-1].remaining == [word]:
                return [turn.guess for turn in turns]
        return None


def test_the_advised_game_is_won_by_the_command(secrets, play):
    guesses = [*Player(secrets, secrets).game("lopes"), "lopes"]
    lines = play(",".join(guesses), "--challenge", "lopes", "--absurdle", "--all-words", "--hard")
    assert lines[-1] == f"You win in {len(guesses)} guesses."


@pytest.mark.full
@pytest.mark.parametrize("name", ["answers", "secrets"])
def test_absurdle_can_be_steered_to_every_secret(name, secrets, request):
    words = request.getfixturevalue(name)
    player = Player(words, secrets)
    assert [word for word in words if not player.game(word)] == []
