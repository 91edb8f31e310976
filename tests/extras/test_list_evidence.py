"""The line of evidence says that the rest of each line is left out, just where there is a rest."""

import pytest

from coursework_extras.word_lists.reader import read_list
from running import piped
from transcripts import ROOT

REMEDY = "; if that is wrong, save the list with one word a line"
REST = f"; the rest of each line is left out{REMEDY}"
WORDS = ["act", "cat", "dog"]
WITH_MORE = [
    "{},512",
    "Week 1,{},ant,bat",
    "{}\ta thing",
    "{}: one, two, three",
    "{} a kind of thing",
    "{} 512",
    "512 {}",
    "- {}: a thing",
    "1. {} (noun)",
    "{}/MS",
    '{{"key": "{}", "count": 512}}',
    '["{}", 512]',
]
WITH_NO_MORE = ["{}", '"{}"', "{},,", "{};", "- {}", "1. **{}**", "- {},", '{{"key": "{}"}}']


def read(text):
    return read_list(text.encode(), "mine")


def lines_like(line):
    return "".join(f"{line.format(word)}\n" for word in WORDS)


def test_lists_that_pass_for_a_thesaurus_show_their_loss():
    words = read("Animals: cat, dog, hen\nFruit: fig, lime, pear\nBaking: bun, pie, tart\n")
    assert words.evidence().endswith(f"3 taken (animals, fruit, baking), 0 passed over{REST}")


@pytest.mark.parametrize("line", WITH_MORE + WITH_NO_MORE)
def test_a_rest_is_mentioned_where_the_lines_have_one(line):
    words = read(lines_like(line))
    assert list(words) == WORDS
    assert words.evidence().endswith(f"0 passed over{REST * (line in WITH_MORE)}")


def test_an_export_from_anki_has_a_rest():
    assert read("#deck column:1\n" + lines_like("Pets\t{}\ta thing")).evidence().endswith(REST)


@pytest.mark.parametrize("line", ['"{}"', "- {}"])
def test_one_line_with_more_is_seen_among_thousands(line, secrets):
    lines = [line.format(word) for word in secrets]
    lines[5000] += ",rare"
    words = read("\n".join(lines))
    assert (list(words), words.evidence().endswith(REST)) == (secrets, True)


@pytest.mark.parametrize(
    "text",
    [
        "act, cat, dog\neel, fox, gnu\n",
        "Week 1: act, cat, dog\nWeek 2: eel, fox, gnu\n",
        '["act", "cat"]\n["dog", "eel"]\n',
        '["cat","dog"]\n[]\n["hen"]\n',
        '["cat","dog"]\n[[]]\n["hen"]\n',
        '{"act": 7, "cat": 5}',
        "act\ncat\ndog\nice cream\n",
    ],
)
def test_nothing_is_said_to_be_left_where_lines_are_taken_or_passed_over_whole(text):
    assert "left out" not in read(text).evidence()


@pytest.mark.parametrize("text", ["a) thief\nb) brief\n", "caf\xe9,1\nn\xe9,2\n", '[{"id": 7}]'])
def test_entries_with_no_word_are_refused_with_the_remedy(text):
    ending = "its first entry is .*; save the list with one word a line$"
    with pytest.raises(ValueError, match=f"holds no usable word: .*{ending}"):
        read(text)


@pytest.mark.parametrize("text", ["", "\n \n", "[]"])
def test_a_file_with_no_entry_gets_no_remedy(text):
    with pytest.raises(ValueError, match=r"holds no usable word: .*it has no entry$"):
        read(text)


def test_a_label_that_chose_the_column_says_it_once():
    evidence = read("word,count\n" + lines_like("{},512")).evidence()
    assert (evidence.count("left out"), REMEDY in evidence) == (1, False)


@pytest.mark.parametrize(
    ("command", "colour", "before_the_remedy"),
    [
        ("highest_scoring_words.py", "Green", "left out"),
        ("wordle.py", "Green", "different words of five letters: 1"),
        ("wordle.py", "Blue", "left out"),
    ],
)
def test_the_remedy_ends_the_line_in_both_games(command, colour, before_the_remedy, tmp_path):
    (tmp_path / "mine").write_text(f"Red: heart, earth, learn\n{colour}: crane, moist, zebra\n")
    result = piped(tmp_path, ROOT / command, "green", "--words", "mine")
    [line] = result.stderr.decode().splitlines()
    assert line.endswith(before_the_remedy + REMEDY)
    assert ("holds no word of five letters" in line) == (colour == "Blue")
