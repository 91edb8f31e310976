"""--perfect as a player meets it."""

import shutil
from itertools import islice, product
from string import ascii_lowercase

import pytest

from coursework_extras.wordle import promise
from oracles import minimax
from running import piped
from transcripts import ROOT

WIN_IN_5 = "raise,blond,dumpy,aback,thump"
WIN_IN_6 = "bumph,lanes,toric,deawy,abear,egger"


@pytest.mark.parametrize(
    ("guesses", "options", "fewest"),
    [
        (WIN_IN_5, [], 5),
        (WIN_IN_5, ["--words", ROOT / "wordle_answers.txt"], 5),
        (WIN_IN_6, ["--all-words"], 6),
        (WIN_IN_6, ["--words", ROOT / "wordle.txt"], 6),
    ],
)
def test_a_win_in_the_fewest_guesses(guesses, options, fewest, play, secrets, answers):
    *turns, win, claim = play(guesses, "--perfect", *options)
    remaining = answers if fewest == 5 else secrets
    for line in turns:
        guess, clue, count, *_ = line.split()
        remaining = minimax.groups(remaining, guess)[clue]
        assert int(count) == len(remaining)
    assert win == f"You win in {fewest} guesses."
    assert claim == f"Nobody can win in fewer than {fewest}."


def test_the_largest_group_is_not_kept_where_it_is_easy(play):
    assert play("yrent", "--absurdle")[0].endswith(" 240 words left")
    assert int(play("yrent", "--perfect")[0].split()[2]) < 240


def test_undo_and_hard_mode(play):
    first, refusal, second, _, _, again, _ = play(
        "yrent,fuzzy,undo,raise,undo,yrent", "--perfect", "--hard"
    )
    assert refusal.startswith("Hard mode: ")
    assert (second, again) == ("Took back 'yrent'.", first)


def test_all_words_under_absurdles_rule(play, secrets):
    largest = max(map(len, minimax.groups(secrets, "terns").values()))
    assert play("terns", "--absurdle", "--all-words")[0].endswith(f" {largest} words left")


def test_nothing_is_claimed_without_a_win_or_for_another_list_or_rule(play, tmp_path):
    assert play("raise", "--perfect")[-1].startswith("The secret was ")
    assert play("arson,plied,beech,fugue", "--absurdle")[-1] == "You win in 4 guesses."
    assert play("cynic", "--perfect", secrets="cynic")[-1] == "You win in 1 guess."
    (tmp_path / "wordle_answers.txt").write_text("cynic\n")
    assert play("cynic", "--perfect")[-1] == "You win in 1 guess."


def test_the_promise_needs_the_same_guesses_and_then_no_search_is_cut_short(secrets, answers):
    assert promise.fewest_guesses(answers, [*secrets, "qqqqq"]) is None
    assert promise.fewest_guesses(answers[1:], secrets) is None
    assert promise.perfect_rule(answers, secrets).steps_a_turn == float("inf")


def test_the_largest_list_gets_an_answer_and_a_larger_one_is_refused(play, tmp_path):
    words = list(islice(map("".join, product(ascii_lowercase[:9], repeat=5)), 30_001))
    assert play("fuzzy", "--perfect", secrets=" ".join(words[1:]))[0].startswith("fuzzy  ")
    (tmp_path / "large").write_text("\n".join(words))
    (tmp_path / "wordle.txt").write_text("\n".join(words))
    assert b"'wordle.txt' has 30,001" in piped(tmp_path, ROOT / "wordle.py", "--perfect").stderr
    result = piped(tmp_path, ROOT / "wordle.py", "--perfect", "--words", "large")
    assert (result.returncode, result.stdout) == (1, b"")
    assert (
        b"'large' has 30,001 five-letter words, and --perfect takes at most 30,000" in result.stderr
    )


def test_prove_passes_the_real_rule_and_fails_one_that_keeps_the_largest_group(tmp_path):
    for name in ("wordle.py", "wordle.txt", "wordle_answers.txt"):
        shutil.copy(ROOT / name, tmp_path)
    for name in ("tools", "coursework_extras"):
        shutil.copytree(ROOT / name, tmp_path / name)
    result = piped(tmp_path, "tools/prove.py", "yrent", "adieu")
    assert result.returncode == 0
    assert b"wordle_answers.txt: no win in under 5, for 2 of 12,972" in result.stdout
    assert b"wordle.txt: no win in under 6, for 2 of 12,972" in result.stdout
    rules = tmp_path / "coursework_extras/wordle/rules.py"
    rules.write_text(rules.read_text().replace("for turn in turns:", "for turn in turns[:1]:"))
    result = piped(tmp_path, "tools/prove.py", "yrent")
    assert result.returncode == 1
    assert b"NOT PROVEN that a win takes 5 after: yrent" in result.stdout
