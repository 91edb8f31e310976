"""A program without a list is refused, and its messages never stand in for the one that it has."""

import pytest

from coursework_extras.word_lists.reader import read_list

WORDS = "ant bat cat dog eel fox gnu hen owl pig rat yak".split()
OTHERS = "crane moist zebra helix waltz".split()
SPACED = " ".join(OTHERS)
NO_LIST = (
    "'mine' holds no word list: it looks like a program with no list that can be read; "
    "save the list with one word a line"
)
PROGRAMS = {
    "a string under another name": "animals = 'ant bat cat dog eel'.split()",
    "Python": """import random
def main():
    with open("words.txt") as file:
        secret = random.choice(file.read().split())
    while input("Your guess: ") != secret:
        print("Try again")
""",
    "JavaScript": """const fs = require("fs");
let lives = 6;
function pick(text) {
  return text.trim();
}
""",
    "Java": """import java.util.Scanner;
public class Hangman {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
    }
}
""",
    "mostly assignments": "import os\nfrom sys import argv\nlives = 6\nscore = 0\nturns = 9\n",
}
STATEMENTS = [
    "import os.path",
    "import random",
    "import { words } from './words.js';",
    "from os import path",
    "using System;",
    "#include <stdio.h>",
    "async def main():",
    "func main() {",
    "export const limit = 6;",
    "class Game:",
    "for (let i = 0; i < 6; i++) {",
    "self.guess = input()",
]
LISTS = {
    "an array": f"WORDS = {WORDS}",
    "a dict": "WORDS = {\n"
    + "".join(f"    '{word}': 'a kind of beast',\n" for word in WORDS)
    + "}",
    "records": f"WORDS = {[{'word': word, 'hint': 'a beast'} for word in WORDS]}",
    "pairs": f"WORDS = {[(word, 'a beast') for word in WORDS]}",
}


def read(text):
    return list(read_list(text.encode(), "mine"))


def refusal(text):
    with pytest.raises(ValueError, match="mine") as error:
        read(text)
    return str(error.value)


@pytest.mark.parametrize("program", PROGRAMS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_program_without_a_list_is_refused(program, line_end):
    assert refusal(PROGRAMS[program].replace("\n", line_end)) == NO_LIST


def test_a_refused_string_is_read_once_it_is_called_words():
    renamed = PROGRAMS["a string under another name"].replace("animals", "words")
    assert read(renamed) == WORDS[:5]


@pytest.mark.parametrize("statement", STATEMENTS)
def test_two_statements_make_a_program_and_one_does_not(statement):
    lines = "import sys\nreturn the score\nprint the board\nshow the word\n"
    assert read(lines) == ["import", "return", "print", "show"]
    assert refusal(f"{lines}{statement}\n") == NO_LIST


@pytest.mark.parametrize("joint", [" ", ": ", " - ", ",", "\t"])
def test_a_glossary_of_programming_terms_is_a_list(joint):
    glossary = {
        "import": "loads a module",
        "class": "a kind of object",
        "def": "defines a function",
        "const": "a name that cannot change",
        "while": "repeats a block",
        "for": "goes through a sequence",
    }
    assert read("\n".join(map(joint.join, glossary.items()))) == list(glossary)


def test_a_program_whose_lines_give_its_list_is_read(secrets):
    members = "".join(f"    {word.upper()} = {n}\n" for n, word in enumerate(secrets[:13]))
    assert read(f"from enum import Enum\nclass Word(Enum):\n{members}") == secrets[:13]


def test_a_column_in_a_program_is_read_under_any_name():
    column = "\n".join(WORDS)
    assert read(f'import os\nimport random\nanimals = """\n{column}\n""".split()\n') == WORDS


def test_the_keys_of_a_small_dict_are_not_the_programs_names():
    entries = "".join(f"    '{word}': 'a beast',\n" for word in WORDS[:4])
    assert read(f"import os\nimport random\nW = {{\n{entries}}}\n") == WORDS[:4]


@pytest.mark.parametrize("the_list", [f"PETS = {WORDS[:6]}", *LISTS.values()])
@pytest.mark.parametrize(
    "message",
    [
        'OUT_OF_GUESSES = "Sorry you have used every single guess"',
        'NO_GUESSES = "sorry that was the very last guess left"',
        'guesses_text = f"only {left} more tries remain before time ends"',
        'FEW_WORDS = "Please type some more words next time"',
    ],
)
def test_a_message_is_no_list(message, the_list):
    expected = [word for word in WORDS if word in the_list]
    assert read(f'"""Hangman."""\n{the_list}\n{message}\n') == expected


def test_a_glossarys_definition_is_no_list():
    glossary = {"hard": "not easy to do or understand", "split": "to divide", "tall": "of height"}
    text = "".join(f'{word} = "{meaning}"\n' for word, meaning in glossary.items())
    assert read(text) == list(glossary)


@pytest.mark.parametrize("the_list", LISTS)
@pytest.mark.parametrize("name", ["number_words", "yes_answers"])
def test_a_shorter_string_is_no_part_of_a_list_called_words(name, the_list):
    assert read(f"{LISTS[the_list]}\n{name} = '{SPACED}'.split()\n") == WORDS


@pytest.mark.parametrize(
    "other",
    [
        f"settings = {dict.fromkeys(WORDS, 1)}",
        f"word_scores = {dict.fromkeys('abcdefghij', 1)}",
        f"letters_in_words = {dict.fromkeys('abcdefghij', 1)}",
        f"tiles = {[{'letter': letter, 'points': 1} for letter in 'abcdefghij']}",
    ],
)
def test_settings_and_letters_do_not_outnumber_a_string(other):
    assert read(f"words = '{SPACED}'.split()\n{other}\n")[:5] == OTHERS


def test_a_dicts_categories_do_not_outnumber_its_own_strings(secrets):
    """It has seven keys, and the last string has five words."""
    strings = [" ".join(secrets[:65][start : start + 10]) for start in range(0, 65, 10)]
    lines = [f"    '{name}': '{text}'.split(),\n" for name, text in zip(WORDS, strings)]
    assert read(f"words = {{\n{''.join(lines)}}}\n") == secrets[:65]


@pytest.mark.parametrize("quotes", ['"""', "'''", "`"])
@pytest.mark.parametrize(
    ("name", "is_read"),
    [
        *((name, True) for name in ("ALLOWED", "valid", "NORMAL")),
        *((name, False) for name in ("NOT_ALLOWED", "invalid", "abnormal", "valid_commands")),
    ],
)
def test_the_allowed_words_are_read_with_the_answers(name, is_read, quotes):
    lines = f"{' '.join(WORDS[:6])}\n{' '.join(WORDS[6:])}"
    answers = f"ANSWERS = {quotes}\n{lines}\n{quotes}.split()\n"
    text = f"{answers}{name} = {quotes}\n{SPACED}\n{quotes}.split()\n"
    assert read(text) == WORDS + OTHERS * is_read


@pytest.mark.parametrize("statement", ["ALLOWED: list[str] = {}", "ALLOWED = set({})"])
def test_the_allowed_words_may_have_a_type_or_be_a_set(statement):
    allowed = statement.format(f'"""{SPACED}""".split()')
    assert read(f'ANSWERS = """{" ".join(WORDS)}""".split()\n{allowed}\n') == WORDS + OTHERS


def test_valid_replies_on_one_line_are_left():
    assert read(f"words = '{SPACED}'.split()\nvalid = 'yes no quit help undo'.split()") == OTHERS


@pytest.mark.parametrize("ending", ["", "\nWORDS = parse(WORDS)"])
def test_a_string_that_is_split_elsewhere_is_read(ending):
    assert read(f'WORDS = """{SPACED}"""{ending}') == OTHERS
    assert read(f'answers = """{SPACED.title()}"""{ending}') == OTHERS


@pytest.mark.parametrize("statement", ['words = """{}"""', "guesses = '{}'.split()"])
def test_the_commonest_words_are_no_message(statement):
    commonest = "the of and to in is you that it he was for"
    assert read(statement.format(commonest)) == commonest.split()


@pytest.mark.parametrize("start", ["", "pets = "])
@pytest.mark.parametrize("array", ["""['ram', r"yak", u'ant']""", """[R'ram', U"yak", 'ant']"""])
def test_an_arrays_strings_may_have_pythons_prefixes(array, start):
    assert read(start + array) == ["ram", "yak", "ant"]


def test_an_array_of_patterns_is_no_list():
    assert read(f"{LISTS['a dict']}\nSKIP = [r'[0-9]+', r'^#']\n") == WORDS
