import random
from string import ascii_lowercase

import pytest

from highest_scoring_words import best_words
from reference import highest_scoring_words as reference
from running import script_output
from transcripts import ROOT

SCRIPT = "highest_scoring_words.py"
PROMPT = "Enter between 3 and 10 lowercase letters: "


def test_random_letters_against_brute_force(english):
    rng = random.Random(3)
    for _ in range(25):
        letters = "".join(rng.choices(ascii_lowercase + "aeiost" * 3, k=rng.randint(3, 10)))
        assert best_words(letters, english) == reference.best_words(letters, english)


def test_each_letters_value():
    for letter in ascii_lowercase:
        assert best_words(letter * 3, [letter]) == (reference.POINTS[letter], [letter])


def test_an_apostrophe_is_not_dropped(english):
    assert best_words("dont", english) == (9, ["don", "dot", "nod"])


def test_words_may_be_an_open_file():
    with open(ROOT / "wordsEn.txt") as file:
        assert best_words("dont", file) == (9, ["don", "dot", "nod"])


def test_whitespace_around_a_word_is_ignored_but_not_inside_it():
    assert best_words("dont", ["\tdon \r\n", "\xa0nod", "nod", "do nt", " "]) == (9, ["don", "nod"])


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
