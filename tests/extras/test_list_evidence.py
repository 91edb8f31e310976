"""The line of evidence says that the rest of each line is left out, just where there is a rest."""

import pytest

from coursework_extras.word_lists.reader import read_list

REST = "; the rest of each line is left out"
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
        '{"act": 7, "cat": 5}',
        "act\ncat\ndog\nice cream\n",
    ],
)
def test_nothing_is_said_to_be_left_where_lines_are_taken_or_passed_over_whole(text):
    assert "left out" not in read(text).evidence()


def test_a_label_that_chose_the_column_says_it_once():
    assert read("word,count\n" + lines_like("{},512")).evidence().count("left out") == 1
