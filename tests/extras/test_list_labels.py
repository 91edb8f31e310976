"""Records with a field on each line are refused, and a glossary that repeats its words is read."""

import pytest

from coursework_extras.word_lists.reader import read_list

REFUSAL = (
    "'mine' holds no word list: it looks like records with a field on each line; "
    "save the list with one word a line"
)
RECORDS = {
    "YAML": ("words:\n", '  - word: "{}"\n    definition: "a bird"\n    date: "2025-11-04"\n'),
    "typed": ("", "Word: {}\nMeaning: lessen\n"),
    "under a title": ("My vocabulary\r\n\r\n", "TERM : {}\r\nMEANING : lessen\r\n\r\n"),
    "with synonyms": ("", "Term: {}\nSynonyms: ebb, wane, lessen\n"),
    "in bold": ("", "**Word**: {}\n**Meaning**: lessen\n"),
    "with equals signs": ("", "word = {}\nmeaning = lessen\n"),
}


def read(text):
    return list(read_list(text.encode(), "mine"))


@pytest.mark.parametrize("count", [3, 50, 365])
@pytest.mark.parametrize("kind", RECORDS)
def test_records_give_neither_their_labels_nor_their_values(kind, count, secrets):
    top, record = RECORDS[kind]
    with pytest.raises(ValueError, match=f"^{REFUSAL}$"):
        read(top + "".join(map(record.format, secrets[:count])))


@pytest.mark.parametrize("kind", RECORDS)
def test_so_many_records_that_a_sample_may_show_only_one_field_are_refused_too(kind, secrets):
    top, record = RECORDS[kind]
    with pytest.raises(ValueError, match=r"records.*; save the list with one word a line$"):
        read(top + "".join(map(record.format, secrets)))


@pytest.mark.parametrize(
    "odd_one", ["Word - zebra\nMeaning: a beast\n", "Word: big\nSynonyms:\n  word: huge\n"]
)
def test_a_record_that_is_typed_differently_is_not_lost_silently(odd_one, secrets):
    records = [f"Word: {word}\nMeaning: lessen\n" for word in secrets[:5]]
    with pytest.raises(ValueError, match=f"^{REFUSAL}$"):
        read("".join([*records, odd_one]))


@pytest.mark.parametrize(
    "headwords",
    [
        "bat bat date date",
        "bat bat bat bat word term",
        "bat bat bat bat wordy wordy sword sword",
        "bat date fox word word",
    ],
)
def test_a_glossary_may_have_a_line_for_each_sense(headwords):
    text = "".join(f"{word}: a thing of kind {n}\n" for n, word in enumerate(headwords.split()))
    assert read(text) == headwords.split()


def test_a_plain_list_is_no_guess():
    assert read("cat\ndog\n" * 3 + "word: a note\nword: another\n") == ["cat", "dog"] * 3
