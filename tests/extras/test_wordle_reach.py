"""Challenges that the default rule can never be steered to."""

import random
import re

import pytest

from coursework_extras.wordle.reach import is_out_of_reach
from oracles.colouring import pattern
from reference import wordle as reference
from running import piped
from transcripts import ROOT


def winnable(secrets, guesses):
    """The words that some game ends on, found by playing every guess in every position."""
    won, seen, positions = set(), set(), [tuple(secrets)]
    while positions:
        remaining = positions.pop()
        for guess in guesses:
            clue = pattern(reference.ranked_evil(remaining, guess)[0], guess)
            after = tuple(word for word in remaining if pattern(word, guess) == clue)
            if clue == "GGGGG":
                won.add(guess)
            elif after not in seen:
                seen.add(after)
                positions.append(after)
    return won


def test_a_word_that_can_be_won_is_never_refused():
    rng, refused, lost = random.Random(16), 0, 0
    for _ in range(150):
        letters = "abcdefgh"[: rng.randint(3, 8)]
        guesses = sorted({"".join(rng.choices(letters, k=5)) for _ in range(rng.randint(1, 14))})
        secrets = sorted(rng.sample(guesses, rng.randint(1, len(guesses))))
        can_be_won = winnable(secrets, guesses)
        out_of_reach = {word for word in secrets if is_out_of_reach(word, secrets, guesses)}
        assert not out_of_reach & can_be_won, (secrets, guesses)
        refused += len(out_of_reach)
        lost += len(secrets) - len(can_be_won)
    assert refused > lost / 2 > 20


@pytest.mark.parametrize("arguments", ["bread", "HORSE", "bread --hard", "bread --all-words"])
def test_a_challenge_out_of_reach_is_refused(arguments, tmp_path):
    result = piped(tmp_path, ROOT / "wordle.py", "--challenge", *arguments.split())
    assert (result.returncode, result.stdout) == (2, b"")
    assert b"try --absurdle" in result.stderr.splitlines()[-1]


@pytest.mark.parametrize("rule", ["--absurdle", "--perfect"])
def test_the_proof_is_of_the_default_rule_only(rule, play):
    first, *_ = play("quit", rule, "--all-words", "--challenge", "bread")
    assert first == "Challenge: steer the game to 'bread'."


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("--challenge lopes", "--absurdle --all-words"),
        ("--challenge horse --hard", "--absurdle --all-words"),
        ("--challenge lopes --all-words", "--absurdle"),
        ("--challenge lopes --words copy", "--absurdle"),
        ("--challenge aahed --absurdle", "--all-words"),
        ("--challenge aahed --perfect", "--all-words"),
        ("--challenge qqqqq --absurdle", ""),
        ("--challenge horse --words mine", ""),
        ("--challenge lopes --words most", ""),
    ],
)
def test_the_advice_in_a_refusal_can_be_followed(arguments, advice, secrets, play, tmp_path):
    for name, words in {"copy": secrets, "most": secrets[1:], "mine": ["cynic"]}.items():
        (tmp_path / name).write_text("\n".join(words))
    result = piped(tmp_path, ROOT / "wordle.py", *arguments.split())
    assert result.returncode == 2
    assert re.findall(r"--[a-z-]+", result.stderr.decode().splitlines()[-1]) == advice.split()
    if advice:
        assert play("quit", *arguments.split(), *advice.split())[0].startswith("Challenge: ")


@pytest.mark.full
def test_how_many_answers_are_refused(secrets, answers):
    assert sum(is_out_of_reach(word, secrets, secrets) for word in answers) == 251
