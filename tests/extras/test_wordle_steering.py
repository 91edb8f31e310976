"""A refused challenge is pointed to Absurdle's rule, so that must reach every secret."""

import random
from collections import Counter, defaultdict

import pytest

from coursework_extras.wordle.game import hard_mode_breach
from coursework_extras.wordle.lookahead import features_of
from coursework_extras.wordle.rules import absurdle_rule

GUESSES_TRIED_A_TURN = 100
GAMES_TRIED = 1000


class Player:
    """Plays random guesses that keep a word. Each is allowed in hard mode, and so in any game."""

    def __init__(self, secrets, guesses):
        self.secrets, self.guesses = secrets, guesses
        self.features = {word: features_of(word) for word in guesses}
        self.rng = random.Random(0)
        self.turns_after = defaultdict(list)  # by the guesses so far, as games share their starts

    def may_keep(self, word, remaining, guess):
        """A quick look ahead. The real rule has the last word."""
        asked = self.features[guess]
        sizes = Counter([self.features[secret] & asked for secret in remaining])
        return len(sizes) > 1 and sizes[self.features[word] & asked] == max(sizes.values())

    def next_turn(self, word, turns, is_fresh):
        known = self.turns_after[tuple(turn.guess for turn in turns)]
        keeping = [turn for turn in known if word in turn.remaining]
        if keeping and not is_fresh:
            return self.rng.choice(keeping)
        remaining = turns[-1].remaining if turns else self.secrets
        for _ in range(GUESSES_TRIED_A_TURN):
            guess = self.rng.choice(self.rng.choice([remaining, self.guesses]))
            if any(hard_mode_breach(guess, turn) for turn in turns):
                continue
            if self.may_keep(word, remaining, guess):
                known.append(absurdle_rule(remaining, guess))
                if word in known[-1].remaining:
                    return known[-1]
        return None

    def game(self, word):
        """Guesses that leave only the word, if any are found."""
        for attempt in range(GAMES_TRIED):
            turns = []
            while turn := self.next_turn(word, turns, is_fresh=self.rng.random() < attempt / 50):
                turns.append(turn)
                if turn.remaining == [word]:
                    return [turn.guess for turn in turns]
        return None


def test_the_advised_game_is_won_by_the_command(secrets, play):
    guesses = [*Player(secrets, secrets).game("lopes"), "lopes"]
    lines = play(",".join(guesses), "--challenge", "lopes", "--absurdle", "--all-words", "--hard")
    assert lines[-1] == f"You win in {len(guesses)} guesses."


@pytest.mark.full
@pytest.mark.parametrize(("name", "step"), [("answers", 1), ("secrets", 25)])
def test_absurdle_can_be_steered_to_a_secret(name, step, secrets, request):
    """With a step of 1, all 12,972 secrets take about six minutes."""
    words = request.getfixturevalue(name)
    player = Player(words, secrets)
    assert [word for word in words[::step] if not player.game(word)] == []
