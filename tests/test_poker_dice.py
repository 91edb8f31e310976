import io
import random
from collections import Counter
from itertools import product

import pytest

import poker_dice
from oracles.poker import COUNTS, hand_name
from poker_dice import play, simulate
from reference import poker_dice as reference
from running import piped
from transcripts import ROOT

ALL_ROLLS = list(product(range(6), repeat=5))


@pytest.fixture
def observe(capsys, monkeypatch):
    """A seeded call's result and output, the generator's state, and the input left unread."""

    def call(function, *arguments, seed, typed=""):
        monkeypatch.setattr("sys.stdin", stdin := io.StringIO(typed))
        random.seed(seed)
        return function(*arguments), capsys.readouterr(), random.getstate(), stdin.read()

    return call


def test_all_hands_one_at_a_time():
    names = [poker_dice.hand_name(tuple(sorted(dice))) for dice in ALL_ROLLS]
    assert names == [hand_name(dice) for dice in ALL_ROLLS]
    assert Counter(names) == COUNTS


def test_random_games_against_the_reference(observe):
    rng = random.Random(4)
    words = [*reference.FACES * 3, "all", "All", "ALL", "ace", "11"]
    for seed in range(500):
        answers = [" ".join(rng.choices(words, k=rng.randint(0, 3))) for _ in range(8)]
        typed = "\n".join([*answers, "all\n"])
        assert observe(play, seed=seed, typed=typed) == observe(
            reference.play, seed=seed, typed=typed
        )


def test_small_simulations_against_a_randint_loop(observe):
    for seed in range(200):
        n = seed % 40 + 1
        assert observe(simulate, n, seed=seed) == observe(reference.simulate, n, seed=seed)


def test_halves_round_as_in_the_course(observe):
    """100 * count / n gives 3.27%. Of the marker's cases, only the 200,000 rolls show that."""
    shown = observe(simulate, 4000, seed=1)[1].out
    assert "Straight       : 3.28%\n" in shown
    assert shown == observe(reference.simulate, 4000, seed=1)[1].out


@pytest.mark.parametrize("answer", [" all\r", "\tAll ", "10\xa0Jack Ace\tJack  Queen"])
def test_keeping_all_five(answer, observe):
    assert observe(play, seed=0, typed=f"{answer}\n")[1].out.endswith("second roll? Ok, done.\n")


@pytest.mark.parametrize(
    "answer", ["ALL", "all Ace", "jack", "Ace Ace", "King", "Ace,Queen", "010"]
)
def test_impossible_answers_draw_nothing(answer, observe):
    _, printed, state, _ = observe(play, seed=0, typed=f"{answer}\nall\n")
    assert printed.out.count("That is not possible, try again!\n") == 1
    assert state == observe(reference.play, seed=0, typed="all\n")[2]


@pytest.mark.parametrize(("typed", "ordinal"), [("", "second"), ("Ace\n", "third")])
def test_play_returns_when_the_input_ends(typed, ordinal, observe):
    result, printed, _, _ = observe(play, seed=0, typed=typed)
    assert result is None
    assert printed.out.endswith(f"{ordinal} roll? ")
    assert printed.err == "poker_dice: the input ended before an answer was given\n"


def test_play_survives_bytes_that_do_not_decode(tmp_path):
    env = {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8:strict"}
    result = piped(tmp_path, "-c", "from poker_dice import *; play()", typed=b"\xff\nall", env=env)
    assert result.stderr == b""
    assert b"not possible" in result.stdout
    assert result.stdout.endswith(b"Ok, done.\n")


def test_play_after_the_caller_has_read_input(tmp_path):
    env = {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8:strict"}
    code = "from poker_dice import *; input(); play()"
    result = piped(tmp_path, "-c", code, typed=b"first\nall\n", env=env)
    assert result.stdout.endswith(b"Ok, done.\n")


@pytest.mark.parametrize("n", [0, -1, 1.0, "10", None, True])
def test_a_bad_number_of_rolls_draws_nothing(n):
    state = random.getstate()
    with pytest.raises(ValueError if type(n) is int else TypeError, match="number of rolls"):
        simulate(n)
    assert random.getstate() == state


def test_simulate_rolls_each_die_with_randint(monkeypatch, capsys):
    calls = []
    monkeypatch.setattr(random, "randint", lambda *limits: calls.append(limits) or 0)
    simulate(30)
    assert capsys.readouterr().out.startswith("Five of a kind : 100.00%\n")
    assert calls == [(0, 5)] * 150


def test_simulate_names_hands_with_hand_name(monkeypatch, capsys):
    monkeypatch.setattr(poker_dice, "hand_name", lambda dice: "Straight")
    simulate(30)
    assert "Straight       : 100.00%\n" in capsys.readouterr().out


def test_an_answer_that_fails_to_decode_draws_nothing(observe, monkeypatch):
    answers = iter([b"\xff", b"all"])
    expected_state = observe(reference.play, seed=0, typed="all\n")[2]
    monkeypatch.setattr("builtins.input", lambda prompt: next(answers).decode())
    _, printed, state, _ = observe(play, seed=0)
    assert printed.out.count("That is not possible, try again!\n") == 1
    assert state == expected_state
