"""One heading, or weeks with no colons, give their lists where those would otherwise be missed."""

import pytest

from coursework_extras.word_lists.reader import read_list

WORDS = ["helix", "waltz", "deity"]
HEADINGS = [
    "Week 1: ",
    "Week 1 - ",
    "Spelling words: ",
    "This week's words: ",
    "This week\u2019s words: ",
    "Spellings:\n",
    "Week 1\n",
]
TITLES = ["My spelling words", "Spellings", "Year 3", "Spellings:", "Spellings - Autumn term"]
titles = pytest.mark.parametrize("title", ["", *(f"{title}\n" for title in TITLES)])


def read(text):
    return read_list(text.encode(), "mine")


@titles
@pytest.mark.parametrize("heading", HEADINGS)
def test_one_heading_gives_its_list(heading, title):
    words = read(f"{title}{heading}{', '.join(WORDS)}\n")
    assert (list(words), words.form) == (WORDS, "lists under headings")


@pytest.mark.parametrize("top", ["This week's words: ", "This and that words\nWeek 1: "])
def test_a_list_may_have_a_word_of_its_heading_or_its_title(top):
    assert list(read(f"{top}this, that, then\n")) == ["this", "that", "then"]


@titles
@pytest.mark.parametrize("heading", ["Week {}\n", "\r\n  WEEK\xa0{} \r\n"])
@pytest.mark.parametrize("weeks", [2, 3, 40])
def test_weeks_need_no_colons(weeks, heading, title, answers):
    lists = [answers[3 * week : 3 * week + 3] for week in range(weeks)]
    text = "".join(f"{heading.format(n)}{', '.join(words)}\n" for n, words in enumerate(lists, 1))
    assert list(read(title + text)) == answers[: 3 * weeks]


@pytest.mark.parametrize("size", [4, 12, 1081])
def test_all_of_the_real_words_are_read_under_weeks_with_no_colons(size, secrets):
    starts = range(0, len(secrets), size)
    text = "".join(f"Week {n}\n{', '.join(secrets[n : n + size])}\n" for n in starts)
    assert list(read(text)) == secrets


@pytest.mark.parametrize(
    "text",
    [
        "Week 1: cat dog hen\nWeek 2: act ant bee\n",
        "Week 1: cat dog hen\nWeek 2: act ant bee\nWeek 3: eel fox gnu\n",
        "Week 1\ncat, dog, hen\nWeek 2\nact ant bee\n",
        "Week 1\ncat,noun,pet\nWeek 2\ndog,noun,hound\nWeek 3\nhen,noun,bird\n",
    ],
)
def test_weeks_whose_lists_cannot_be_read_are_refused_with_the_remedy(text):
    with pytest.raises(ValueError, match=r"only 'week', .*with one word a line$"):
        read(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Unit 1:\ngo,went,gone\nsee,saw,seen\neat,ate,eaten\nbe,7,7\n", "go see eat be"),
        ("happy: glad, merry, jolly\nsad: blue\n", "happy sad"),
        ("Arid: very dry\nHappy: glad, merry, jolly\n", "arid happy"),
        ("Sad: Blue\nHappy: Glad, Merry, Jolly\n", "sad happy"),
        ("cat\ndog\nRemember: look, cover, check\n", "cat dog"),
        ("Unit 1\n- sad\n  low, blue, glum\nUnit 2\n- big\n  huge, vast, great\n", "sad big"),
    ],
)
def test_other_forms_with_one_line_of_words_keep_their_reading(text, expected):
    assert list(read(text)) == expected.split()
