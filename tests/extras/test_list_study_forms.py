"""The shapes of study lists and quizzes: clues, cells between hashes, and words with notes."""

import json

import pytest

from coursework_extras.word_lists.reader import read_list

WORDS = ["wan", "abate", "zeal"]
HASHES = (
    "wan#pale and weak#pallid, ashen, sallow\n"
    "abate#to grow less#ebb, wane, fade\n"
    "zeal#keenness/fire#ardour, verve, gusto\n"
)


def read(text):
    return list(read_list(text.encode(), "mine"))


@pytest.mark.parametrize("header", ["clue,answer", "Clue,Answer", "clue;answer", "clue\tanswer"])
def test_clues_give_their_answers(header):
    rows = "small furry pet,cat\nloyal barking friend,dog\nfarmyard layer,hen\n"
    assert read(f"{header}\n{rows.replace(',', header[4])}") == ["cat", "dog", "hen"]


@pytest.mark.parametrize("first", ["question", "hint"])
def test_a_question_or_a_hint_may_open_a_list_of_pairs(first):
    assert read(f"{first},answer\nhot,cold\nup,down\n") == [first, "hot", "up"]


@pytest.mark.parametrize("top", ["", "# My words\n", "word#meaning#synonyms\n"])
@pytest.mark.parametrize("joint", ["#", "# ", "##"])
def test_hashes_part_the_cells_of_a_table(top, joint):
    assert read(top + HASHES.replace("#", joint)) == WORDS


def test_numbered_rows_of_hashes_give_their_words():
    assert read("".join(f"{n}#{row}" for n, row in enumerate(HASHES.splitlines(True)))) == WORDS


def test_a_slash_in_a_meaning_makes_no_hunspell_dictionary():
    assert read("wan#pale/weak\nabate#ebb/wane\nzeal#fire/verve\n") == WORDS


@pytest.mark.parametrize("line", ["C#", "F# ", "rule #1#the first#law", "#pets"])
def test_a_hash_after_a_space_or_at_either_end_parts_nothing(line):
    assert read(f"{HASHES}{line}\n") == WORDS


def test_nor_does_it_among_several_words_a_line():
    assert read("wan#abate#zeal\nhen#cat#dog\nfox#eel#gnu\nowl#ant#C#\n")[-2:] == ["owl", "ant"]


@pytest.mark.parametrize("line", ["{} #adjective", "{},C#,note", "{}: as in C#"])
def test_other_forms_may_have_hashes(line):
    assert read("".join(f"{line.format(word)}\n" for word in WORDS)) == WORDS


def test_a_hash_may_number_the_senses_of_a_word():
    senses = "bank#1: side of a river\nbank#2: a place for money\nbat#1: a mammal\nfox#1: a beast\n"
    assert read(senses) == ["bank", "bank", "bat", "fox"]


def test_so_days_that_a_hash_numbers_are_refused():
    with pytest.raises(ValueError, match=r"only 'day', .*; save the list with one word a line$"):
        read("Day#1: crane\nDay#2: moist\nDay#3: zebra\n")


def test_sharps_are_no_table_of_hashes():
    assert read("C# is a note\nF# is another\nwan is pale\n") == ["wan"]


def test_all_of_the_real_words_are_read_before_hashes(secrets):
    assert read("".join(f"{word}#a kind of thing#one, two, three\n" for word in secrets)) == secrets


@pytest.mark.parametrize("note", [" (verb)", " (adj., rare)", "\xa0(n) (formal) "])
@pytest.mark.parametrize("layout", ["{}", "const quiz = {};"])
def test_a_records_word_loses_its_note(note, layout):
    entries = [*(word + note for word in WORDS), "give (it) up", "ice cream (noun)", "f(x)"]
    records = [{"word": entry, "meaning": "lessen"} for entry in entries]
    assert read(layout.format(json.dumps(records, ensure_ascii=False))) == WORDS
