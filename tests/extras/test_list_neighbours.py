"""A list is told from what stands beside it or above it: keys, scores, options, levels, labels."""

import json
from string import ascii_lowercase

import pytest

from coursework_extras.word_lists.reader import read_list

WORDS = "adore brick crowd water yearn zebra".split()
MORE = "eagle flame ghost honey igloo jelly".split()
SPANISH = "adorar ladrillo multitud agua anhelar cebra".split()
SCORES = f"SCORES = {json.dumps(dict.fromkeys(ascii_lowercase, 1), indent=2)}\n"


def read(text):
    return list(read_list(text.encode(), "mine"))


def counts(words):
    return ", ".join(f"'{word}': 7" for word in words)


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("file", ["{}", "const data = {};", "import random\nDATA = {}"])
def test_categories_by_level_give_their_arrays(file, indent):
    document = {
        "Fruit": {"Easy": WORDS[:3], "Hard": WORDS[3:]},
        "City": {"Easy": MORE[:3], "Hard": MORE[3:]},
    }
    assert read(file.format(json.dumps(document, indent=indent))) == WORDS + MORE


@pytest.mark.parametrize("items", [MORE[:5], [f"not a {word}" for word in MORE]])
def test_clues_by_level_leave_the_keys_as_the_words(items):
    clues = {"easy": items[:2], "hard": items[2:]}
    assert read(json.dumps(dict.fromkeys(WORDS[:3], clues))) == WORDS[:3]


def test_categories_that_hold_words_are_read_with_the_other_arrays():
    categories = [{"category": "Fruit", "words": WORDS}]
    document = [{"language": "en", "categories": categories, "extra": MORE}]
    assert read(json.dumps(document)) == WORDS + MORE


@pytest.mark.parametrize("record", ["{{word: '{}', hint: 'a thing'}}", "['{}', 7]"])
@pytest.mark.parametrize(("name", "others"), [("difficulties", []), ("moreWords", MORE[:3])])
def test_a_few_strings_beside_records_of_words_need_a_name_for_words(record, name, others):
    records = ",\n  ".join(map(record.format, WORDS))
    text = f"const words = [\n  {records}\n];\nconst {name} = {MORE[:3]};\n"
    assert read(text) == WORDS + others


@pytest.mark.parametrize("keys", [[*"qwertyuiopasdfghjklzxcvbnm"], ["Enter", *"zxcvbnm", "Delete"]])
@pytest.mark.parametrize("words", [WORDS, WORDS[:3]])
def test_a_keyboard_is_no_part_of_the_list(keys, words):
    assert read(f"const keys = {keys};\nconst list = {words};") == words


@pytest.mark.parametrize("words", [f"'{' '.join(WORDS)}'.split()", [{"word": w} for w in WORDS]])
def test_a_keyboard_does_not_outnumber_a_string_or_join_records(words):
    assert read(f"keys = {[*ascii_lowercase]}\nwords = {words}") == WORDS


def test_an_alphabet_is_read_where_it_is_the_only_array():
    assert read(f"letters = {[*ascii_lowercase]}") == [*ascii_lowercase]


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("unit,en,cn", "1,{0},词"),
        ("english,spanish,spanish2", "{0},{1},{1}s"),
        ("german,english", "{1},{0}"),
        ("German,English", "{1},{0}"),
    ],
)
def test_two_languages_are_a_header(header, row, delimiter):
    lines = [header, *map(row.format, WORDS, SPANISH)]
    assert read("\n".join(lines).replace(",", delimiter)) == WORDS


def test_a_language_and_its_translation_are_an_entry():
    assert read("french,francés\nbrick,ladrillo\nwater,agua") == ["french", "brick", "water"]


@pytest.mark.parametrize(
    "words",
    [
        f"W = {{{counts(WORDS)}}}",
        f"W = {json.dumps(dict.fromkeys(WORDS, 7), indent=2)}",
        f"W = {json.dumps({w: {'hint': 'a b'} for w in WORDS}, indent=2)}",
    ],
)
def test_a_table_of_letters_scores_is_no_part_of_the_list(words):
    assert read(SCORES + words) == read(f"{words}\n{SCORES}") == WORDS


@pytest.mark.parametrize(
    "opening", ["...BASE, ", "**BASE,\n", " // more\n", " # more\n", "\n/** more\n * yet */\n"]
)
def test_a_second_object_may_open_with_a_spread_or_a_comment(opening):
    first = f"BASE = {{{counts(WORDS).replace('7', '7' * 9)}}}\n"  # so that it is most of the code
    assert read(f"{first}ALL = {{{opening}{counts(MORE)}}}") == WORDS + MORE
    assert read(f"{first}STATE = {{{opening}{counts(MORE[:4])}}}") == WORDS


def test_indented_entries_with_synonyms_give_what_their_json_gives():
    entries = {word: {"word": word, "synonyms": [other]} for word, other in zip(WORDS, MORE)}
    assert read(f"W = {json.dumps(entries, indent=2)}") == read(json.dumps(entries)) == WORDS


def test_an_object_in_a_comment_is_not_read():
    assert read(f"W = {{{counts(WORDS)}}}\n# OLD = {{{counts(MORE)}}}\n") == WORDS


def test_an_object_may_open_with_several_lines_of_comment():
    assert read(f"W = {{\n  # Mine\n  # With counts\n  {counts(WORDS)}\n}}") == WORDS


def test_an_objects_guesses_give_way_to_its_named_words():
    authors = [{"name": "ann", "n": 1}, {"name": "bob", "n": 2}]
    entries = [{"word": word, "n": 1} for word in WORDS]
    document = {"lists": dict(enumerate(entries)), "makers": dict(enumerate(authors))}
    assert read(f"W = {json.dumps(document)}") == WORDS


def test_a_small_object_for_each_word_does_not_give_its_labels():
    with pytest.raises(ValueError, match="a program with no list that can be read"):
        read("".join(f"const {word} = {{kind: 'a b', size: 1}};\n" for word in WORDS))


def test_spaces_around_a_records_own_word_are_ignored():
    assert read(json.dumps([{"name": f" {word} ", "n": 1} for word in WORDS])) == WORDS


def test_a_word_among_a_records_details_does_not_replace_its_own():
    records = [{"name": word, "synonyms": {"word": other}} for word, other in zip(WORDS, MORE)]
    assert read(json.dumps(records)) == WORDS


def test_articles_with_capitals_are_no_headwords():
    assert read("Hola,hi\nEl amigo,a friend\nLa casa,a house\nLos perros,the dogs\n") == ["hola"]


def test_the_first_row_of_a_table_of_phrases_counts_like_the_others():
    assert read("hola,hello\nel amigo,the friend\nla casa,the house\n") == ["hola"]


@pytest.mark.parametrize(
    ("label", "expected"), [("categories", ["act", "cat"]), ("senses", ["pet"])]
)
def test_of_a_records_details_only_categories_hold_the_list(label, expected):
    assert read(json.dumps([{"name": "pet", label: [{"words": ["act", "cat"]}]}])) == expected
