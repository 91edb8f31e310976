"""Words that are typed after headings are read. A thesaurus or a table gives its first words."""

import pytest

from coursework_extras.word_lists.reader import read_list

LISTS = [["helix", "waltz", "deity"], ["crane", "moist", "zebra"], ["fjord", "glyph", "nymph"]]
WORDS = [word for words in LISTS for word in words]
LAYOUTS = {
    "a colon": "{}: {}\n",
    "spaces to line them up": "{:9}:\t{}\n",
    "no space": "{}:{}\n",
    "a dash": "{} - {}\n",
    "a word processor's dash": "{} \u2013 {}\n",
    "the line below": "{}:\n{}\n\n",
    "a dash and the line below": "{} -\r\n  {}\r\n",
    "brackets": "{}: [{}]\n",
    "a full stop": "{}: {}.\n",
}
NAMES = ["Week 1,week 2,WEEK 10", "List A,List\xa0B,List C", "Animals,Colours", "easy,medium,hard"]


def read(text):
    return read_list(text.encode(), "mine")


def typed(names, lists=LISTS, layout=LAYOUTS["a colon"], joint=", "):
    return "".join(layout.format(name, joint.join(words)) for name, words in zip(names, lists))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("names", NAMES)
def test_every_word_is_taken_and_the_headings_are_passed_over(names, layout):
    names = names.split(",")
    words = read(typed(names, layout=LAYOUTS[layout]))
    assert list(words) == WORDS[: 3 * len(names)]
    assert words.form == "lists under headings"
    assert (words.passed_over, words.example) == (len(names), names[0])


@pytest.mark.parametrize("joint", [",", "; ", " ,\xa0", " and ", ", and "])
def test_the_words_may_be_parted_in_other_ways(joint):
    assert list(read(typed(["Week 1", "Week 2", "Week 3"], joint=joint))) == WORDS


@pytest.mark.parametrize("title", ["Spellings", "My spelling words", "Spelling and grammar"])
def test_a_title_is_passed_over(title):
    words = read(f"{title}\n\n{typed(['Week 1', 'Week 2', 'Week 3'])}")
    assert (list(words), words.passed_over, words.example) == (WORDS, 4, title)


@pytest.mark.parametrize("end", [",\nkudzu", ";\nkudzu", "\nkudzu, kudzu", "\nkudzu; kudzu; kudzu"])
def test_a_list_may_be_wrapped(end):
    text = typed(["Week 1", "Week 2", "Week 3"]).rstrip() + end
    assert list(read(text)) == WORDS + ["kudzu"] * end.count("kudzu")


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("size", [4, 12, 1081])
def test_all_of_the_real_words_are_read(size, layout, secrets):
    lists = [secrets[start : start + size] for start in range(0, len(secrets), size)]
    names = [f"Week {number}" for number in range(len(lists))]
    assert list(read(typed(names, lists, LAYOUTS[layout]))) == secrets


@pytest.mark.parametrize("layout", ["a colon", "a dash"])
@pytest.mark.parametrize(
    "headwords", ["happy sad quick", "famous nervous curious", "Animals Fruit"]
)
def test_a_thesaurus_gives_its_headwords(headwords, layout):
    text = typed(headwords.split(), layout=LAYOUTS[layout])
    assert list(read(text)) == headwords.lower().split()


def test_a_header_decides_for_the_headwords():
    assert list(read("word: synonyms\n" + typed(["cats", "dogs", "eels"]))) == [
        "cats",
        "dogs",
        "eels",
    ]


def test_numbered_entries_give_their_first_words():
    assert list(read(typed(["1", "2", "3"]))) == ["helix", "crane", "fjord"]


def test_numbered_vocabulary_gives_its_words():
    text = "1.apple(manzana)\n2.house(casa)\n3.water(agua)\n"
    assert list(read(text)) == ["apple", "house", "water"]


@pytest.mark.parametrize("header", ["", "word,pos,meaning\n"])
def test_tables_under_units_give_their_column(header):
    meanings = iter("coil dance god bird damp horse inlet sign sprite".split())
    tables = ["".join(f"{word},noun,{next(meanings)}\n" for word in words) for words in LISTS]
    text = "".join(f"Unit {n}:\n{header}{table}" for n, table in enumerate(tables, start=1))
    assert list(read(text)) == WORDS


def test_a_header_in_each_unit_shows_tables_whose_cells_all_differ(secrets):
    rows = [",".join(secrets[start : start + 3]) + "\n" for start in range(0, 30, 3)]
    header = "word,french,german\n"
    text = "".join(["Unit 1:\n", header, *rows[:5], "Unit 2:\n", header, *rows[5:]])
    assert list(read(text)) == secrets[:30:3]


def test_synonyms_under_units_do_not_replace_their_headwords():
    units = [
        "Unit 1:\nrun (v): dash, race, jog, trot\neat (v): dine, feed, sup, munch\n",
        "Unit 2:\nsad (a): blue, down, glum, low\nbig (a): huge, vast, great, large\n",
    ]
    assert set(read("".join(units))) - {"unit"} == {"run", "eat", "sad", "big"}


def test_a_label_below_each_word_is_no_heading():
    happy = "happy\nSynonyms: glad, merry, jolly\nAntonyms: sad, glum, blue\n"
    quick = "quick\nSynonyms: fast, rapid, swift\nAntonyms: slow, tardy, late\n"
    assert read(happy + quick).form != "lists under headings"


@pytest.mark.parametrize("header", ["spanish,english", "Spanish;English", "es\tenglish"])
def test_english_meanings_that_are_all_phrases_leave_the_other_column(header):
    rows = "comer,to eat\nbeber,to drink\nvivir,to live\n".replace(",", header[-8])
    assert list(read(f"{header}\n{rows}")) == ["comer", "beber", "vivir"]


def test_english_with_a_word_among_its_phrases_is_still_the_list():
    assert list(read("spanish,english\ncomer,to eat\ngato,cat\nperro,dog\n")) == ["cat", "dog"]


VERBS = ["go,went,gone\nsee,saw,seen\n", "eat,ate,eaten\nfly,flew,flown\n"]


@pytest.mark.parametrize("heading", ["Group {}:", "Unit {}:,,", "Unit {} -"])
@pytest.mark.parametrize("title", ["", "My verbs\n"])
@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("word,past,participle", "go see eat fly"),
        ("English;German;French", "go see eat fly"),
        ("Present,Word,Participle", "went saw ate flew"),
    ],
)
def test_a_header_above_all_of_the_headings_names_the_column(header, expected, title, heading):
    tables = "".join(f"{heading.format(n)}\n{rows}" for n, rows in enumerate(VERBS, start=1))
    text = f"{title}{header}\n{tables}".replace(",", ";" if ";" in header else ",")
    assert list(read(text)) == expected.split()


@pytest.mark.parametrize("layout", ["a colon", "the line below"])
@pytest.mark.parametrize("title", ["Spelling Words, Autumn Term", "Words, Spring", "Word and use"])
def test_a_title_with_a_comma_is_no_header(title, layout):
    words = read(f"{title}\n{typed(['Week 1', 'Week 2', 'Week 3'], layout=LAYOUTS[layout])}")
    assert (list(words)[-9:], words.form) == (WORDS, "lists under headings")


def test_a_title_is_no_header_where_the_lists_share_their_headings_lines():
    words = read(f"English, French, German\n{typed(['Week 1', 'Week 2', 'Week 3'])}")
    assert list(words)[-9:] == WORDS


def test_a_first_list_under_a_heading_that_is_not_recognised_is_no_header():
    text = typed(["Fruit & Veg", "Animals", "Colours"], layout=LAYOUTS["the line below"])
    assert (list(read(text)), read(text).form) == (WORDS, "lists under headings")


@pytest.mark.parametrize("layout", ["{}\n{}\n", "{}\r\n\r\n{}\r\n"])
def test_a_topic_after_a_heading_is_no_word(layout):
    names = ["Week 1: Space", "Week 2 - Food and drink", "Week 3:"]
    assert list(read(typed(names, layout=layout))) == WORDS


@pytest.mark.parametrize(
    ("bonus", "last_heading"), [("kudzu", ""), ("kudzu", "Week 3: "), ("Kudzu", "Week 3: ")]
)
def test_a_lone_word_after_a_heading_is_no_topic(bonus, last_heading):
    text = typed(["Week 1", "Week 2"]) + f"Bonus: {bonus}\n{last_heading}{', '.join(LISTS[2])}\n"
    assert list(read(text)) == [*WORDS[:6], "kudzu", *WORDS[6:]]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "names", ["WEEK 1,Week 2,Week 3,Bonus", "Week One,Week Two", "Long a,Long e", "Set I,Set II"]
)
def test_headings_that_begin_alike_name_lists(names, layout):
    names, extra = names.split(","), ["gnu", "hen", "owl"]
    text = typed(names, [*LISTS, extra], LAYOUTS[layout])
    assert list(read(text)) == (WORDS + extra)[: 3 * len(names)]


def test_a_thesaurus_of_phrasal_verbs_is_no_series():
    assert read(typed(["look after", "look for", "look up"])).form != "lists under headings"


def test_a_first_column_of_units_and_topics_is_no_heading():
    rows = [f"Unit {n}: Food,{w},noun\n" for n, words in enumerate(LISTS, 1) for w in words]
    assert list(read("".join(["unit,word,pos\n", *rows]))) == WORDS


@pytest.mark.parametrize("title", ["This term's words:", "Child's name:", "Child\u2019s name: Ann"])
def test_an_apostrophe_makes_no_heading_without_a_list_beside_it(title):
    assert list(read(f"{title}\n{typed(['Week 1', 'Week 2', 'Week 3'])}")) == WORDS


@pytest.mark.parametrize(
    "names",
    [
        "week 1,week 2,teacher's picks",
        "teacher\u2019s picks,list A,list B",
        "Week 1,Week 2,Teacher's picks,Ann's words",
        "Week 1,Teacher's picks,Week 2,Ann's words,Bob's words",
    ],
)
def test_headings_with_an_apostrophe_do_not_outvote_a_series(names, answers):
    names = names.split(",")
    lists = [answers[3 * place : 3 * place + 3] for place in range(len(names))]
    assert list(read(typed(names, lists))) == answers[: 3 * len(names)]


def test_they_still_vote_where_the_other_headings_do_not_count():
    lists = [*LISTS, ["abhor", "despise", "scorn"]]
    thesaurus = typed(["easy", "hard", "don't like", "can't stand"], lists)
    assert list(read(thesaurus)) == ["easy", "hard"]


def test_a_line_that_goes_on_is_no_topic():
    text = "Week 1: Cat; Dog; Hen\nWeek 2: Apple; Pear;\nPlum; Lime; Fig\n"
    assert list(read(text)) == "cat dog hen apple pear plum lime fig".split()


def test_a_spreadsheets_empty_cells_do_not_make_a_topic_go_on():
    text = typed(["Week 1: Space;;", "Week 2: Food;;", "Week 3:;;"], layout="{}\n{}\n", joint=";")
    assert list(read(text)) == WORDS


def test_a_headword_does_not_begin_like_its_own_phrase():
    assert list(read(typed(["Look", "Look after", "Run"]))) == ["look", "run"]
