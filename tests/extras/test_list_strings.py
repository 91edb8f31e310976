"""The list that a program keeps in a string is read, and its other strings are not."""

import textwrap

import pytest

from coursework_extras.word_lists.reader import read_list

WORDS = "ant bat cat dog eel fox".split()
STRING = "a string in a program"
GAME = '''

def main():
    """Play one game."""
    secret = random.choice(words)
    while True:
        guess = input("Your guess: ")
        if guess == secret or guess in ["quit", "exit"]:
            break
        if not guess:
            continue
'''


def read(text):
    return read_list(text.encode(), "mine")


def spaced(words):
    return " ".join(words)


def wrapped(words, joint):
    """Three words a line."""
    return joint.join(spaced(words[start : start + 3]) for start in range(0, len(words), 3))


def column(words):
    return "\n".join(words)


FORMS = {
    "split": lambda w: f"words = '{spaced(w)}'.split()",
    "with a type": lambda w: f'WORD_LIST: list[str] = "{spaced(w)}".upper().split(" ")',
    "in a call": lambda w: f"self.words = set('{spaced(w)}'.split())",
    "tabs": lambda w: "words = '" + "\t".join(w) + "'.split()",
    "a raw string": lambda w: f"words = r'''{spaced(w)}'''",
    "leading signs": lambda w: "words = ('" + wrapped(w, " '\n  + '") + "').split()",
    "commas": lambda w: f"""const words = "{",".join(w)}".split(",");""",
    "commas and spaces": lambda w: f"words = '{', '.join(w)}'.split(', ')",
    "escaped line ends": lambda w: "words = " + repr(column(w)) + ".split('\\n')",
    "backticks": lambda w: f"const words = `{spaced(w)}`\n  .split(' ');",
    "wrapped": lambda w: 'words = """' + wrapped(w, "\n") + '""".split()',
    "backslashes": lambda w: "words = '" + wrapped(w, " \\\n") + "'.split()",
    "neighbours": lambda w: "words = (\n    '" + wrapped(w, " '\n    '") + "'\n).split()",
    "sums": lambda w: 'var words = "' + wrapped(w, ' " +\n  "') + '";\nwords = words.split();',
    "split later": lambda w: f"words = '{spaced(w)}'  # don't sort\nwords = words.split()",
    "neighbours, split later": lambda w: "words = ('" + wrapped(w, " '\n'") + "')\nwords.split()",
    "neighbours with comments": lambda w: (
        "words = (\n    '" + wrapped(w, " '  # don't sort\n    '") + "'  # last\n).split()"
    ),
    "sums with comments": lambda w: (
        'let words = ("' + wrapped(w, ' " +\t// "easy"\n  "') + '"  // last\n).split(" ");'
    ),
    "signs in line": lambda w: 'words = ("' + wrapped(w, ' "         +\n  "') + '").split()',
    "a column": lambda w: f"WORDS = '''{column(w)}'''",
    "a column of its own": lambda w: f'WORDS = """\n{column(w)}\n""".splitlines()',
    "a column in backticks": lambda w: f"const words = `{column(w)}`;",
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("program", ["{}", "import random\n\n{}" + GAME])
@pytest.mark.parametrize("count", [6, 300])
def test_a_string_of_words_is_the_list(form, program, count, secrets):
    expected = WORDS if count == 6 else secrets[:count]
    words = read(program.format(FORMS[form](expected)))
    assert (list(words), words.form) == (expected, STRING)


@pytest.mark.parametrize("form", FORMS)
def test_a_string_may_be_longer_than_the_first_block(form, secrets):
    assert list(read(f"import random\n{FORMS[form](secrets)}{GAME}")) == secrets


@pytest.mark.parametrize("form", [form for form in FORMS if "later" not in form and form != "sums"])
def test_a_strings_own_lines_are_not_passed_over(form):
    evidence = read(FORMS[form](WORDS)).evidence()
    assert evidence == f"is read as {STRING}: 6 taken (ant, bat, cat, ...), 0 passed over"


@pytest.mark.parametrize("joint", [" ", "\n    ", "  # the first\n    ", "\n    # more\n    "])
def test_each_value_of_a_dict_called_words_is_read(joint):
    colours = "red orange yellow green blue".split()
    values = f"'Animals': '{spaced(WORDS)}'.split(),{joint}'Bright colours': '{spaced(colours)}'"
    words = read(f"import random\nwords = {{{values}.split()}}\n")
    assert list(words) == WORDS + colours
    assert (words.passed_over, words.example) == (1 + ("# more" in joint), "import random")


@pytest.mark.parametrize("statement", ["words = '{}'.split()", "words = '''{}'''", "words = {!r}"])
def test_a_refusal_quotes_a_word_that_is_outside_a_to_z(statement):
    words = ["été", "café", "forêt", "île", "pâte", "mère"]
    source = statement.format(words if "!r" in statement else spaced(words))
    ending = r"in a program, its first entry is '\\xe9t\\xe9'; save the list with one word a line$"
    with pytest.raises(ValueError, match=ending):
        read(f"import random\n{source}\n")


OTHER_STRINGS = {
    "a keyboard": "keys = 'q w e r t y u i o p'.split()",
    "letters to guess": "guesses = 'a b c d e f g h i j'.split()",
    "months": "months = 'jan feb mar apr may jun jul aug'.split()",
    "stop words": "STOP_WORDS = 'the and for with from into over'.split()",
    "keywords": "keywords = 'import from while class def return'.split()",
    "help": 'HELP = """Type your guess and then press the enter key"""',
    "a prompt": 'words = input("Type some words with spaces between them").split()',
    "sentences": 'ANSWERS = ("It is quite certain to be so",\n    NO).split',
    "a drawing": 'WORDS_BOX = """\n+---+\n|   |\n| O |\n|   |\n+---+\n|   |\n"""',
    "a docstring": 'def pick(words):\n    """Choose one of these words quite at random"""',
    "rows": 'WORDS = """\nact|verb|to do\nbee|noun|an insect\ncow|noun|an animal\n""".split("\\n")',
    "definitions": 'WORDS = """\nact to do\nbee an insect\ncow a farm animal\n""".split("\\n")',
}


@pytest.mark.parametrize("kind", OTHER_STRINGS)
@pytest.mark.parametrize("the_list", [f"pets = {WORDS}", FORMS["split"](WORDS)])
def test_other_strings_are_no_part_of_the_list(kind, the_list):
    assert list(read(f"{the_list}\n{OTHER_STRINGS[kind]}\n")) == WORDS


def test_a_message_is_no_list_where_nothing_is_split():
    assert (
        list(read(f'pets = {WORDS}\nguesses_text = "You have no more guesses left now"')) == WORDS
    )


def test_a_string_that_an_array_outnumbers_is_left():
    assert list(read(f"COMMON_WORDS = 'the and for with from'.split()\nWORDS = {WORDS}")) == WORDS


@pytest.mark.parametrize("row", ["{}|verb|to do", "{} a kind of thing"])
def test_a_string_of_rows_is_read_as_its_lines_are(row, secrets):
    words = read("WORDS = '''\n" + column(map(row.format, secrets[:50])) + "\n'''.split('\\n')")
    assert set(words) - {"words"} == set(secrets[:50])
    assert words.form != STRING


def test_a_title_on_a_line_of_its_own_does_not_cost_a_column_its_ends(secrets):
    assert list(read('"""\nHangman\n"""\n' + FORMS["a column"](secrets[:20]))) == secrets[:20]


def test_a_plain_list_is_not_replaced_by_a_line_of_code_in_it(secrets):
    assert list(read(f"{column(secrets[:20])}\n{FORMS['split'](WORDS)}")) == secrets[:20]


def test_all_of_the_real_words_are_read_from_a_wrapped_string(english):
    lines = textwrap.fill(spaced(english), 79)
    expected = [word for word in english if word.isalpha()]
    assert list(read(f'import random\nWORDS = """\n{lines}\n""".split()')) == expected


@pytest.mark.parametrize(
    "name",
    "words word_list wordBank word_pool word_str ANSWERS guesses solutions vocabulary "
    "EASY medium hard_ones".split(),
)
def test_each_name_for_words_is_known(name):
    assert list(read(f"{name} = '{spaced(WORDS)}'.split()")) == WORDS


@pytest.mark.parametrize(
    "name",
    "stopwords stop_words badWords bad_words keywords passwords yesAnswers yes_answers "
    "hockeyWords uneasy my_medium orchard".split(),
)
def test_a_string_under_an_unwanted_name_is_left(name):
    other = f"{name} = 'one two three four five six seven'.split()"
    assert list(read(f"{FORMS['split'](WORDS)}\n{other}")) == WORDS


@pytest.mark.parametrize("mark", ",;|.")
def test_a_mark_may_part_a_strings_words(mark):
    assert list(read(f"const words = '{mark.join(WORDS)}'.split('{mark}');")) == WORDS


@pytest.mark.parametrize("mark", ",;|")
def test_a_list_that_marks_part_may_be_wrapped(mark):
    words = read(f'WORDS = """\n{mark.join(WORDS[:3])}\n{mark.join(WORDS[3:])}\n"""')
    assert (list(words), words.form) == (WORDS, STRING)


@pytest.mark.parametrize(("name", "short_ones"), [("pets", ["gnu", "hen"]), ("words", [])])
def test_a_short_array_is_a_menu_only_beside_a_list_with_a_name_for_words(name, short_ones):
    records = [{"word": word} for word in WORDS]
    assert list(read(f"{name} = {records}\nmore = ['gnu', 'hen']")) == WORDS + short_ones


def test_a_string_that_is_only_an_argument_is_no_list():
    call = "words = load('one two three four five six seven')\nguess = input().split()"
    assert list(read(f"pets = {WORDS}\n{call}\n")) == WORDS


def test_a_string_is_no_list_in_a_program_that_could_not_split_it():
    assert list(read(f"pets = {WORDS}\nwords = 'one two three four five six seven'\n")) == WORDS


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("words", "April banana cherry grape lemon"),
        ("vocab", "the of and to in is you that it he was for"),
        ("self.answers", "The of and to in is you that it he was for"),
    ],
)
@pytest.mark.parametrize("above", ["", "import random\n", "try:\n    "])
@pytest.mark.parametrize("split", [".split()", ".lower().split(' ')"])
def test_a_string_that_is_split_later_is_the_only_list_whatever_it_reads_like(
    name, text, above, split
):
    words = read(f'{above}{name} = "{text}"\nsecret = choice({name}{split})\n')
    assert (list(words), words.form) == (text.lower().split(), STRING)


@pytest.mark.parametrize("the_list", [WORDS, dict.fromkeys(WORDS, "a kind of beast")])
def test_a_sentence_that_is_split_beside_the_programs_list_is_left(the_list):
    sentence = "guesses = 'Sorry you have used every single guess'\nprint(guesses.split())"
    lines = str(the_list).replace(", ", ",\n    ")
    assert list(read(f"PETS = {lines}\n{sentence}\n")) == WORDS


@pytest.mark.parametrize("statement", ["answers.split('\\n')", "line.split()"])
def test_a_message_that_is_not_split_into_words_is_no_list(statement):
    source = f"import os\nimport sys\nanswers = 'Sorry that is not the word'\nprint({statement})"
    with pytest.raises(ValueError, match="a program with no list"):
        read(source)


def test_many_words_that_open_with_a_capital_are_no_message(secrets):
    text = f"levels = ['easy', 'hard']\nwords = '{spaced(secrets[:500]).capitalize()}'\n"
    assert list(read(f"{text}secret = choice(words.split())\n")) == secrets[:500]


def test_a_long_text_with_little_words_is_a_message():
    text = "Type one of the words in the box " * 10
    assert list(read(f'pets = {WORDS}\nwords_help = """{text}"""\n')) == WORDS


@pytest.mark.parametrize(
    "gap", [" ", "\n\n", "\n    # don't sort\n", "  # easy\n\n    # 'more';\n    #\n    "]
)
@pytest.mark.parametrize(
    "statement",
    [
        "words = ({}).split()",
        "words = ({})\nwords = words.split()",
        "game = {{'words': {}.split()}}",
        "game = Game(words={}.split())",
        "game = Game(\n    lives=6,  # six\n    my_words={}.split())",
    ],
)
def test_strings_are_joined_inside_brackets(gap, statement):
    assert list(read(statement.format(f"'ant bat cat '{gap}\"dog eel fox\""))) == WORDS


@pytest.mark.parametrize(
    "gap",
    [" + ", " +\n\n", " +\n  // more\n  ", "\n  // more\n  + ", " +\n  /* a\n b */\n", " \\\n  "],
)
def test_strings_are_joined_by_a_plus_or_after_a_backslash(gap):
    assert list(read(f'words = "ant bat cat "{gap}"dog eel fox";\nwords.split(" ")')) == WORDS


@pytest.mark.parametrize("gap", ["\n", "  # the list\n", "  // a + b\n", "\n\n// more\n"])
@pytest.mark.parametrize("program", ["{}", "main(function () {{\n{}\n}})"])
def test_strings_are_not_joined_otherwise(gap, program):
    statements = f'words = "{spaced(WORDS)}"{gap}"use strict"\nall = words.split(" ")'
    assert list(read(program.format(statements))) == WORDS


@pytest.mark.parametrize("prefix", "fru")
def test_a_joined_string_may_have_a_prefix(prefix):
    source = f"words = ({prefix}'ant bat cat '\n    {prefix}'dog eel fox').split()"
    assert list(read(source)) == WORDS


def test_a_statement_goes_on_where_a_bracket_closes_below_its_string():
    source = f"words = (\n'{spaced(WORDS)}'\n).split() + 'gnu hen owl pig rat yak'.split()"
    assert list(read(source)) == [*WORDS, "gnu", "hen", "owl", "pig", "rat", "yak"]


def test_a_bracket_that_is_closed_joins_nothing():
    statements = f'words = clean("") + "{spaced(WORDS)}"\n"gnu hen".split()'
    assert list(read(f"pets = ['owl', 'pig', 'rat']\n{statements}")) == ["owl", "pig", "rat"]


def test_a_statement_ends_below_a_string_and_its_comment():
    source = f"words = '{spaced(WORDS)}'  # all\nmonths = 'jan feb mar apr may jun jul'.split()"
    assert list(read(source)) == WORDS


def test_a_question_whose_answer_is_split_later_is_no_list():
    source = "import os\nguesses = input('Type all your five guesses here: ')\nguesses.split()\n"
    with pytest.raises(ValueError, match="a program with no list"):
        read(source)


def test_a_long_message_is_no_list_under_a_name_that_promises_none():
    text = "Guess each hidden word quickly " + "then keep trying until every tile turns green " * 4
    assert list(read(f'pets = {WORDS}\nhard_help = """{spaced(text.split()[:36])}"""\n')) == WORDS
