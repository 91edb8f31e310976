import pytest

from reference import highest_scoring_words as reference
from running import script_output

SCRIPT = "highest_scoring_words.py"
PROMPT = "Enter between 3 and 10 lowercase letters: "


@pytest.mark.parametrize("count", [1, 7, 10**30])
def test_top_against_brute_force(count, english, tmp_path):
    words = [word for word in english if reference.can_build(word, "rammoxy")]
    scores = {word: reference.word_score(word) for word in words}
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
