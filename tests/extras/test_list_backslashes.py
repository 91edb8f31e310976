"""An array that is wrapped with backslashes gives what it gives without them."""

import ast
import textwrap

import pytest

from coursework_extras.word_lists.reader import read_list

WORDS = "act cat dog eel fox gnu".split()
# Each ~ is a line end with a backslash.
ARRAYS = {
    "after commas": 'words = ["act", "cat",~"dog", "eel",~"fox", "gnu"]',
    "on every line": "words = [~  'act', 'cat', 'dog',~  'eel', 'fox', 'gnu',~]",
    "before the closing bracket": "words = ('act', 'cat', 'dog',~  'eel', 'fox', 'gnu'~  )",
    "before a comma": "words = ['act', 'cat', 'dog'~  , 'eel', 'fox', 'gnu']",
    "among comments": "words = ['act', 'cat',  # easy\n~'dog', 'eel',~  # hard\n'fox', 'gnu']",
    "with no name": '["act", "cat", "dog",~"eel", "fox", "gnu"]',
    "after a spread": "words = [*easy,~'act', 'cat', 'dog', 'eel', 'fox', 'gnu']",
    "pairs": "words = [~" + ",~".join(f"(~{word!r}, 7)" for word in WORDS) + "]",
    "records": "words = [~" + ",~".join(f"{{'word': {w!r}, 'pos': 'noun'}}" for w in WORDS) + "]",
}


def read(text):
    return read_list(text.encode(), "mine")


@pytest.mark.parametrize("end", ["\\\n", " \\\r\n", "\\ \n"])
@pytest.mark.parametrize("array", ARRAYS)
def test_the_array_is_read(array, end):
    words = read(ARRAYS[array].replace("~", end))
    assert (list(words), words.form, words.passed_over) == (WORDS, "an array in a program", 0)


def test_all_of_the_real_words_are_read(secrets):
    array = "\\\n".join(textwrap.wrap(repr(secrets)))
    assert list(read(f"words = {array}\n")) == ast.literal_eval(array) == secrets


@pytest.mark.parametrize("end", ["\\\n", "\n"])
def test_a_programs_other_array_counts_with_or_without_them(end):
    assert list(read(f"pets = {WORDS}\nbirds = ['hen',{end}'owl']\n")) == [*WORDS, "hen", "owl"]


@pytest.mark.parametrize("first", ["", "'Hello', "])
def test_a_wrapped_message_is_no_array(first):
    message = f"greeting = ({first}'Welcome '\\\n  'back '\\\n  'player')"
    assert list(read(f"pets = {WORDS}\n{message}\n")) == WORDS
