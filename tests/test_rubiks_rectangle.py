import random
from collections import Counter

import pytest

from oracles import rectangle
from rubiks_rectangle import solve
from running import script_output

SCRIPT = "rubiks_rectangle.py"
PROMPT = "Input final configuration: "
BY_DISTANCE = "1 3 7 14 26 51 92 159 274 453 720 1115 1727 2603 3701 4729 5620 6240 5840 4492 2120"
WRONG = ["", "1234567", "123456788", "123456789", "11345678", "abcdefgh", "1,2,3,4,5,6,7,8"]
WRONG += ["12345678x", "-12345678", "1234567\uff18", "1234567\u0668", "1234\u200b5678"]


@pytest.fixture(scope="module")
def routes():
    return rectangle.routes()


def names(letters):
    return [rectangle.NAMES[letter] for letter in letters]


def test_the_plain_search_has_the_documented_counts(routes):
    counts = Counter(map(len, routes.values()))
    assert counts == dict(enumerate([*map(int, BY_DISTANCE.split()), 328, 5]))


@pytest.mark.parametrize(
    ("goal", "letters"),
    [("26845731", "BCABCCB"), ("67418523", "CCBBB"), ("43125678", "ABBBCABBBCBBBCBCABCBBB")],
)
def test_the_documented_solutions(goal, letters):
    assert solve(goal) == names(letters)


def test_nearest_farthest_and_a_sample_against_one_plain_search(routes):
    goals = list(routes)
    assert [len(routes[goal]) for goal in goals[-6:]] == [21, 22, 22, 22, 22, 22]
    for goal in goals[:200] + goals[-5:] + random.Random(2).sample(goals, 300):
        assert solve(goal) == names(routes[goal])


@pytest.mark.full
def test_every_configuration(routes):
    for goal, letters in routes.items():
        assert solve(goal) == names(letters)


@pytest.mark.parametrize("text", WRONG)
def test_wrong_configurations(text, tmp_path):
    output = script_output(tmp_path, SCRIPT, typed=f"{text}\n")
    assert output == f"{PROMPT}Incorrect configuration, giving up...\n"
    with pytest.raises(ValueError, match="digits 1 to 8"):
        solve(text)


@pytest.mark.parametrize("value", [12345678, b"12345678", list("12345678"), None])
def test_a_configuration_that_is_no_str(value):
    with pytest.raises(TypeError, match="must be a str"):
        solve(value)


def test_whitespace_anywhere(tmp_path):
    output = script_output(tmp_path, SCRIPT, typed=" 87\t65\xa043\u200321\r\n")
    assert output == f"{PROMPT}1 step is needed to reach the final configuration.\n"
