"""Files that look like another form: phrase tables, programs' objects, replies, YAML's records."""

import json
import pprint
import re

import pytest

from coursework_extras.word_lists.reader import read_list

WORDS = "adore brick crowd water yearn".split()
FRENCH = "adorer brique foule eau languir".split()
SPANISH = """hola,hallo,0
el amigo,der Freund,1
la casa,das Haus,1
el perro,der Hund,1
gracias,danke,2
la mesa,der Tisch,2
el libro,das Buch,2
la calle,die Gasse,3
el agua,das Wasser,3
"""
OBJECTS = {
    "records": {w: {"word": w, "translation": f} for w, f in zip(WORDS, FRENCH)},
    "records with phrases": {w: {"word": w, "hint": f"a {f}"} for w, f in zip(WORDS, FRENCH)},
    "records under numbers": {f"n{n}": {"word": w, "level": n} for n, w in enumerate(WORDS)},
}


def read(text):
    return read_list(text.encode(), "mine")


def in_javascript(document):
    return re.sub(r'"(\w+)":', r"\1:", json.dumps(document, indent=2))


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(("rows", "expected"), [(4, ["hola"]), (9, ["hola", "gracias"])])
def test_a_table_of_phrases_gives_its_single_words(rows, expected, delimiter):
    lines = ["spanish,german,unit", *SPANISH.splitlines()[:rows]]
    words = read("\n".join(lines).replace(",", delimiter))
    assert (list(words), words.example) == (expected, "el amigo")
    assert words.passed_over == rows - len(expected)


@pytest.mark.parametrize(
    "text",
    [
        "cat a pet, small\ndog a hound, loud\neel, a fish\nfox a vixen, red\n",
        "act to do, or play\nact a deed, a law, a turn\neel, a fish\nact a show, a pose, a sham\n"
        "act to mime, or sham\n",
    ],
    ids=["different words", "uneven rows"],
)
def test_definitions_of_short_words_are_no_table_of_phrases(text):
    assert list(read(text)) == [line[:3] for line in text.splitlines()]


@pytest.mark.parametrize("kind", OBJECTS)
@pytest.mark.parametrize(
    "program",
    [
        lambda document: f"const W = {in_javascript(document)};\n",
        lambda document: f"// Mine\nexport default {in_javascript(document)}\n",
        lambda document: f"W = {json.dumps(document, indent=4)}\n",
        lambda document: f"W = {pprint.pformat(document, width=20, sort_dicts=False)}\n",
    ],
    ids=["const", "export", "Python", "pprint"],
)
def test_a_programs_object_gives_what_the_same_json_gives(program, kind):
    words = read(program(OBJECTS[kind]))
    assert (list(words), words.form) == (WORDS, "an object in a program")
    assert list(read(json.dumps(OBJECTS[kind]))) == WORDS


def test_a_programs_settings_are_not_its_list():
    settings = "const options = {rows: 6, columns: 5, hard: 0, dark: 1, sound: 1, keys: 1, x: 0};\n"
    lines = "".join(f"{word} means {other}, in French\n" for word, other in zip(WORDS, FRENCH))
    assert set(read(settings + lines)) - {"const"} == set(WORDS)


def test_an_object_that_is_never_closed_is_read_line_by_line(secrets):
    lines = "".join(f"{word}: {{\n" for word in secrets[:2000])
    assert list(read(f"W = {{\n{lines}")) == secrets[:2000]


@pytest.mark.parametrize(
    "template",
    [
        'const ANSWERS = ["cigar", "rebut"];\nconst GUESSES = [...ANSWERS, WORDS];',
        'ANSWERS = ["cigar", "rebut"]\nGUESSES = [*ANSWERS, WORDS]',
        'A = ["cigar", "rebut"]\nG = [\n    *A,  # these too\n    WORDS,\n    *more.words\n]',
    ],
)
def test_an_array_with_a_spread_keeps_its_strings(template):
    text = template.replace("WORDS", json.dumps(WORDS)[1:-1])
    assert list(read(text)) == ["cigar", "rebut", *WORDS]


def test_a_spread_may_start_the_only_array():
    assert list(read(f"const GUESSES = [...ANSWERS, {json.dumps(WORDS)[1:]};")) == WORDS


def test_a_few_strings_beside_a_spread_are_code():
    assert list(read(f'WORDS = {WORDS}\nKEYS = [*LETTERS, "enter", "delete"]')) == WORDS


def test_a_reply_gives_the_list_that_it_wraps(secrets):
    reply = {"status": "ok", "code": 200, "result": {"count": 20, "data": secrets[:20]}}
    words = read(json.dumps(reply))
    assert (list(words), words.form) == (secrets[:20], "words in JSON")
    assert "chosen by the label 'result'" in words.evidence()


def test_a_dictionary_with_one_odd_entry_is_no_reply(secrets):
    document = {**dict.fromkeys(secrets[:20], 7), "result": {"data": secrets[20:30]}}
    words = read(json.dumps(document))
    assert (list(words), words.form) == (list(document), "the keys of a JSON object")


@pytest.mark.parametrize(
    "record",
    [
        "- word: {}\n  hint: a tall bird\n",
        "  - word: {}\n    hint: a tall bird\n    level: 2\n",
        '- word: "{}"\n  hint: "a tall bird"\n\n',
    ],
)
@pytest.mark.parametrize("count", [3, 50])
def test_records_in_yaml_are_refused_with_the_cause(record, count, secrets):
    with pytest.raises(ValueError, match="only 'word', repeated like a label in YAML's records"):
        read("".join(map(record.format, secrets[:count])))


def test_words_in_the_second_place_are_refused(secrets):
    with pytest.raises(
        ValueError, match=r"only 'the', repeated .*save the list with one word a line"
    ):
        read("".join(f"the {word}\n" for word in secrets[:20]))


@pytest.mark.parametrize("text", ["cat\ncat\ncat\n", "word,n\ncat,1\ncat,2\ncat,3\n"])
def test_one_word_may_be_repeated_where_nothing_was_guessed(text):
    assert list(read(text)) == ["cat"] * 3
