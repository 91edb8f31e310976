import random
from string import ascii_lowercase

import pytest

from highest_scoring_words import best_words
from reference import highest_scoring_words as reference
from running import script_output

SCRIPT = "highest_scoring_words.py"
PROMPT = "Enter between 3 and 10 lowercase letters: "


def test_random_letters_against_brute_force(english):
    rng = random.Random(3)
    for _ in range(25):
        letters = "".join(rng.choices(ascii_lowercase + "aeiost" * 3, k=rng.randint(3, 10)))
        assert best_words(letters, english) == reference.best_words(letters, english)


def test_each_letters_value():
    for letter in ascii_lowercase:
        assert best_words(letter * 3, [letter]) == (reference.VALUES[letter], [letter])


def test_an_apostrophe_is_not_dropped(english):
    assert best_words("dont", english) == (9, ["don", "dot", "nod"])


def test_repeats_count_once_and_the_argument_is_unchanged():
    words = ["nod", "", "don", "nod", "noon"]
    assert best_words("d o n", words) == best_words("don", iter(words)) == (9, ["don", "nod"])
    assert words == ["nod", "", "don", "nod", "noon"]


@pytest.mark.parametrize("words", [[], [""], ["zoo"]])
def test_no_word_fits(words):
    assert best_words("abc", words) == (0, [])


@pytest.mark.parametrize("letters", ["ABC", "ab1", "caf\xe9", "don't"])
def test_foreign_letters(letters):
    with pytest.raises(ValueError, match="a to z"):
        best_words(letters, ["cab"])


@pytest.mark.parametrize(
    ("letters", "words"), [(3, []), ("abc", "cab"), ("abc", None), ("abc", [1]), ("abc", [b"a"])]
)
def test_wrong_types(letters, words):
    with pytest.raises(TypeError, match="collection"):
        best_words(letters, words)


@pytest.mark.parametrize(
    "text", ["", "a b", "a" * 11, "Abc", "caf\xe9", "ab1", "a,b,c", "ab\uff43"]
)
def test_wrong_answers(text, tmp_path):
    output = script_output(tmp_path, SCRIPT, typed=f"{text}\n")
    assert output == f"{PROMPT}Incorrect input, giving up...\n"


def test_whitespace_anywhere(tmp_path):
    output = script_output(tmp_path, SCRIPT, typed=" pr\tmg\xa0roa\r\n")
    assert output == f"{PROMPT}The highest score is 24.\nThe highest scoring word is program\n"


@pytest.mark.parametrize("count", [1, 7, 10**30])
def test_top_against_brute_force(count, english, tmp_path):
    scores = reference.scores("rammoxy", english)
    best_first = sorted(sorted(scores), key=scores.get, reverse=True)
    lines = script_output(tmp_path, SCRIPT, "ram", "--top", count, "moxy").splitlines()
    assert [line.split() for line in lines] == [[w, str(scores[w])] for w in best_first[:count]]


def test_top_without_a_word(tmp_path):
    output = script_output(tmp_path, SCRIPT, "--top", 3, typed="zzz\n")
    assert output == f"{PROMPT}No word is built from some of those letters.\n"


def test_another_list(tmp_path):
    (tmp_path / "mine").write_text("Cab\nab\ncab\n")
    output = script_output(tmp_path, SCRIPT, "abc", "--words", "mine", "--top", 5)
    assert output.split() == ["cab", "11", "ab", "7"]
