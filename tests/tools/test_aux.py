"""A right aux passes whichever types it is written for. A wrong one is shown a call that it got."""

import re
from threading import Event

import pytest

from faults import REFERENCES
from marker.cases import as_case
from marker.judge import judge
from marking_helpers import (
    CASES,
    CASES_OF,
    OUR_CASES,
    REAL_MARK,
    WORDLE,
    mark,
    put,
    reproduce,
    total,
)
from transcripts import parse

AUX_CASES = [case for case in CASES_OF[WORDLE] if case.name.startswith("aux ")]
TWICE = OUR_CASES[WORDLE, "a letter that the secret has twice is Present twice"]
FROM_A_LIST = "removeN(pool, word[0], 1)"
FROM_A_STRING = 'pool.replace(word[0], "", 1)'
FROM_A_TUPLE = "pool[: pool.index(word[0])] + () + pool[pool.index(word[0]) + 1 :]"
STRING_POOL = 'as_list = pool\ndef pool(secret, word): return "".join(as_list(secret, word))'
AS_GIVEN = "secret, word, pool(secret, word)"
AS_LISTS = "list(secret), list(word), pool(secret, word)"
BY_KEYWORD = 'secret=secret, word=word, pool="".join(pool(secret, word))'
SCORE_WITHOUT_AUX = """
def score(secret, word):
    left, tips = pool(secret, word), []
    for right, letter in zip(secret, word):
        tips.append(Correct if letter == right else Present if letter in left else Absent)
        if tips[-1] == Present:
            left.remove(letter)
    return tips
"""
# Where aux stops, how it takes a letter from the pool, what score passes, and any other change.
STYLES = {
    "strings": ('""', FROM_A_LIST, AS_GIVEN, ""),
    "lists": ("[]", FROM_A_LIST, AS_LISTS, ""),
    "strings throughout": ('""', FROM_A_STRING, AS_GIVEN, STRING_POOL),
    "lists and a string": ("[]", FROM_A_STRING, AS_LISTS, STRING_POOL),
    "tuples": ("()", FROM_A_TUPLE, f"*map(tuple, [{AS_GIVEN}])", ""),
    "a pool that score joins": ('""', FROM_A_STRING, f'*map("".join, [{AS_GIVEN}])', ""),
    "keywords": ('""', FROM_A_STRING, BY_KEYWORD, ""),
    "strings and no score": ('""', FROM_A_LIST, "", "del score"),
    "lists and no score": ("[]", FROM_A_LIST, "", "del score"),
    "a string pool and no score": ('""', FROM_A_STRING, "", f"{STRING_POOL}\ndel score"),
    "strings and no pool": ('""', FROM_A_LIST, AS_GIVEN, "del pool"),
}
SHOWN = {
    "strings": 'aux("about", "bobby", ["a", "b", "o", "u", "t"])',
    "lists": (
        'aux(["a", "b", "o", "u", "t"], ["b", "o", "b", "b", "y"], ["a", "b", "o", "u", "t"])'
    ),
    "strings throughout": 'aux("about", "bobby", "about")',
}


def wordle_with(end, smaller_pool, passed, change):
    return f"""{(REFERENCES / WORDLE).read_text()}
def aux(secret, word, pool):
    if secret == {end}:
        return []
    if secret[0] == word[0]:
        return [Correct] + aux(secret[1:], word[1:], pool)
    if word[0] in pool:
        return [Present] + aux(secret[1:], word[1:], {smaller_pool})
    return [Absent] + aux(secret[1:], word[1:], pool)
def score(secret, word):
    return aux({passed})
{change}
"""


def result_of(folder, source, case=CASES[WORDLE, "aux"]):
    put(folder / WORDLE, source)
    return judge(case, folder / WORDLE, 30, Event())


@pytest.mark.parametrize("style", STYLES)
def test_a_right_aux_passes(style, tmp_path):
    source = wordle_with(*STYLES[style])
    assert [result_of(tmp_path, source, case).verdict for case in AUX_CASES] == ["pass"] * 2


@pytest.mark.parametrize("style", [style for style in STYLES if " no " not in style])
def test_a_right_aux_passes_in_the_case_that_it_shares_with_score(style, tmp_path):
    assert result_of(tmp_path, wordle_with(*STYLES[style]), TWICE).passed


@pytest.mark.parametrize(
    ("smaller_pool", "verdict"),
    [("[x for x in pool if x != word[0]]", "wrong output"), (FROM_A_LIST, "pass")],
)
def test_aux_takes_one_copy_from_its_pool_whatever_score_does(smaller_pool, verdict, tmp_path):
    result = result_of(tmp_path, wordle_with("[]", smaller_pool, "", SCORE_WITHOUT_AUX), TWICE)
    assert result.verdict == verdict
    assert result.passed or result.students_details[0].startswith("called:   aux(")


def test_a_wordle_on_strings_gets_full_marks(tmp_path):
    put(tmp_path / WORDLE, wordle_with(*STYLES["strings"]))
    assert total(mark(tmp_path, ".", "--course", "kcl", marker=REAL_MARK)[1]) == 7


def test_a_right_aux_passes_although_score_gives_it_other_types(tmp_path):
    assert result_of(tmp_path, wordle_with('""', FROM_A_LIST, AS_LISTS, "")).passed


def test_a_pool_is_no_string_where_the_script_never_makes_it_one(tmp_path):
    result = result_of(tmp_path, wordle_with('""', FROM_A_STRING, AS_GIVEN, ""))
    assert "'list' object has no attribute 'replace'" in result.exception.text


@pytest.mark.parametrize("style", STYLES)
def test_an_aux_that_never_uses_up_its_pool_fails_as_its_commands_do(style, tmp_path):
    end, _, passed, change = STYLES[style]
    result = result_of(tmp_path, wordle_with(end, "pool", passed, change))
    wrong = "[Present, Present, Present, Present, Absent]"
    assert (result.verdict, result.case) == ("wrong output", CASES[WORDLE, "aux"])
    for details in (result.students_details, result.details):
        assert f'got:      "{wrong}"' in details
        shown = reproduce("\n".join(details), tmp_path)
        assert (shown.stdout, shown.stderr) == (f"{wrong}\n", "")


@pytest.mark.parametrize("style", SHOWN)
def test_the_call_that_is_shown_is_the_one_that_was_made(style, tmp_path):
    telling = "def aux(*arguments): raise OSError(arguments)"
    result = result_of(tmp_path, wordle_with(*STYLES[style]) + telling)
    assert result.students_details[0] == f"called:   {SHOWN[style]}"
    message = "OSError: " + SHOWN[style].removeprefix("aux").replace('"', "'")
    assert result.exception.text.startswith(message)
    assert message in reproduce("\n".join(result.students_details), tmp_path).stderr


def test_a_crash_with_the_scripts_own_types_is_shown_although_others_give_a_result(tmp_path):
    source = wordle_with('""', FROM_A_LIST, AS_GIVEN, "def aux(s, w, p): return s + []")
    assert re.match("TypeError: .* str", result_of(tmp_path, source).exception.text)


@pytest.mark.parametrize("style", SHOWN)
@pytest.mark.parametrize(
    "statements",
    [
        ['aux("about", "bobby", "about")'],
        ["import wordle", "wordle.aux('about', 'bobby', pool('about', 'bobby'))"],
        ['\xe9 = "about"', 'aux(\xe9, "bobby", \xe9)'],
        ['aux(*"about bobby about".split())'],
        ['next(map(aux, ["about"], ["bobby"], ["about"]))'],
        ["from wordle import aux as tips", 'tips("about", "bobby", "about")'],
    ],
)
def test_a_case_may_call_aux_on_strings_in_any_way(statements, style, tmp_path):
    typed = "".join(f">>> {statement}\n" for statement in ["from wordle import *", *statements])
    [run] = parse(f"$ python3\n{typed}[Present, Present, Absent, Absent, Absent]\n", WORDLE)
    assert result_of(tmp_path, wordle_with(*STYLES[style]), as_case(run)).passed
