import random
import sys
from itertools import permutations, product
from string import ascii_lowercase

import pytest

import wordle
from oracles import colouring
from reference import wordle as reference
from wordle import Absent, Correct, Present, Tip

MARKS = {Correct: "G", Present: "y", Absent: "."}


def pattern(secret, word):
    return "".join(MARKS[tip] for tip in wordle.score(secret, word))


def test_tips_print_as_their_names():
    assert list(Tip) == [Correct, Present, Absent]
    for tip, name in zip(Tip, ["Correct", "Present", "Absent"]):
        assert str(tip) == repr(tip) == f"{tip}" == name


@pytest.mark.parametrize(
    "row",
    [
        "those geese ...GG",
        "apple panda yy...",
        "apple aroma G....",
        "float balsa .yy..",
        "doses slide y..yy",
        "chess eexss y..GG",
    ],
)
def test_the_documented_repeated_letters(row):
    secret, word, expected = row.split()
    assert pattern(secret, word) == colouring.pattern(secret, word) == expected


def test_score_against_two_pass_colouring():
    words = ["".join(letters) for letters in product("abc", repeat=5)]
    for secret, word in product(words, random.Random(5).sample(words, 60)):
        assert pattern(secret, word) == colouring.pattern(secret, word)
        marks = colouring.pattern(secret, word)
        total = 10 * marks.count("G") + marks.count("y")
        assert wordle.iscore(secret, word) == reference.iscore(secret, word) == total


def test_aux_uses_the_pool_it_is_given_and_leaves_it_whole():
    pool = ["b"]
    assert wordle.aux(list("xyz"), list("bbz"), pool) == [Present, Absent, Correct]
    assert pool == ["b"]


def test_remove_n_takes_any_type_and_makes_a_new_list():
    xs = [[1], None, [1], "a", [1]]
    assert wordle.removeN(xs, [1], 2) == [None, "a", [1]]
    assert wordle.removeN(xs, None, 0) == [[1], None, [1], "a", [1]]
    assert wordle.removeN(xs, None, 0) is not xs
    assert wordle.removeN([0] * 50_000, 0, 49_999) == [0]


@pytest.mark.parametrize(
    ("current", "expected"),
    [(0, ["older"]), (1, ["older", "fuzza", "whizb"]), (2, ["fuzza", "whizb"])],
)
def test_lowest_ignores_joins_or_replaces(current, expected):
    acc = ["older"]
    assert wordle.lowest(["abbey", "fuzza", "whizb"], "abbey", current, acc) == expected
    assert acc == ["older"]


@pytest.mark.parametrize(
    ("current", "expected"),
    [(-1, ["older"]), (0, ["older", "moist", "Chump"]), (1, ["moist", "Chump"])],
)
def test_the_shortcut_for_a_score_of_0_heeds_current_and_acc(current, expected):
    secrets = ["sugar", "moist", "THUMB", "Chump"]
    assert wordle.lowest(secrets, "abbey", current, ["older"]) == expected


def test_evil_is_one_call_to_lowest(monkeypatch):
    monkeypatch.setattr(wordle, "lowest", lambda *arguments: arguments)
    assert wordle.evil(["moist"], "abbey") == (["moist"], "abbey", sys.maxsize, [])


def test_evil_lowest_and_the_reference_agree():
    rng = random.Random(6)
    above_zero = 0
    for _ in range(300):
        word, *secrets = ["".join(rng.choices("abcdefg", k=4)) for _ in range(rng.randint(2, 20))]
        expected = reference.evil(secrets, word)
        assert wordle.evil(secrets, word) == expected
        assert wordle.lowest(secrets, word, sys.maxsize, []) == expected
        above_zero += reference.iscore(expected[0], word) > 0
    assert 50 < above_zero < 250


def test_the_real_list_against_the_reference(secrets):
    before = list(secrets)
    for word in random.Random(7).sample(secrets, 4):
        assert wordle.ranked_evil(secrets, word) == reference.ranked_evil(secrets, word)
    assert wordle.lowest(secrets, "horse", sys.maxsize, []) == reference.evil(secrets, "horse")
    assert secrets == before


def test_frequencies_cover_all_26_letters():
    expected = {**dict.fromkeys(ascii_lowercase, 1.0), "a": 0.25, "b": 0.75}
    assert wordle.frequencies(["aa", "ab"]) == expected


def test_anagrams_rank_the_same(secrets):
    frqs = wordle.frequencies(secrets)
    assert {wordle.rank(frqs, "".join(s)) for s in permutations("adobe")} == {4.673604687018193}


def test_ties_keep_list_order():
    anagrams = ["stale", "least", "slate"]
    assert wordle.ranked_evil(anagrams, "mummy") == anagrams
    assert wordle.ranked_evil(iter(anagrams), "mummy") == anagrams


@pytest.mark.parametrize("guess", ["ABBEY", "Abbey", "abbeY"])
def test_the_case_of_a_guess_makes_no_difference(guess, secrets):
    few = secrets[:300]
    assert wordle.ranked_evil(secrets, guess) == ["whizz"]
    assert wordle.evil(few, guess) == reference.evil(few, "abbey")
    assert wordle.lowest(few, guess, sys.maxsize, []) == reference.evil(few, "abbey")
    assert pattern("babes", guess) == "yyGG."
    assert wordle.iscore("babes", guess) == 22


@pytest.mark.parametrize("guess", ["CAVES", "caves"])
def test_secrets_in_capitals(guess):
    assert pattern("CHESS", guess) == "G..yG"
    assert wordle.evil(["CHESS", "FUZZY", "SUGAR"], guess) == ["FUZZY"]
    assert wordle.ranked_evil(["BOOTH", "FUZZY", "TOOTH", "TOOTS"], guess) == ["FUZZY"]
    assert wordle.pool("CHESS", "CAVES") == ["H", "E", "S"]


def test_no_secrets():
    assert wordle.evil([], "abbey") == wordle.ranked_evil([], "abbey") == []


def test_the_longest_words():
    assert wordle.score("ab" * 250, "ba" * 250) == [Present] * 500


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        ("score('abc', 'ab')", ValueError, "equally long"),
        ("pool('ab', 'abc')", ValueError, "equally long"),
        ("aux('ab', 'abc', [])", ValueError, "equally long"),
        ("iscore('', 'a')", ValueError, "equally long"),
        ("evil(['fuzzy', 'to'], 'beats')", ValueError, "equally long"),
        ("lowest(['fuzzy', 'to'], 'beats', 99, [])", ValueError, "equally long"),
        ("score('a' * 5000, 'b' * 5000)", ValueError, "at most 500"),
        ("evil(['a' * 5000], 'b' * 5000)", ValueError, "at most 500"),
        ("score(12345, 'abbey')", TypeError, "must be a str"),
        ("evil(['fuzzy', None], 'abbey')", TypeError, "must be a str"),
        ("evil([], None)", TypeError, "must be a str"),
        ("ranked_evil('fuzzy', 'a')", TypeError, "collection"),
        ("lowest([], 'abbey', '0', [])", TypeError, "must be a number"),
        ("eval('Correct')", TypeError, "Correct, Present or Absent"),
        ("removeN([1], 1, -1)", ValueError, "at least 0"),
        ("removeN([1], 1, 1.5)", TypeError, "must be an int"),
        ("frequencies([])", ValueError, "no letters"),
        ("rank(frequencies(['a']), 'aB')", ValueError, "no frequency for 'B'"),
        ("rank({}, 5)", TypeError, "must be a str"),
        ("rank(None, 'abbey')", TypeError, "dict of frequencies"),
        ("get_wordle_list(5)", TypeError, "not int"),
    ],
)
def test_bad_arguments(call, error, message):
    with pytest.raises(error, match=message):
        eval(call, dict(vars(wordle)))
