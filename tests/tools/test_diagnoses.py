"""Feedback names a cause where the marker can tell it, and claims no more than the marker knows."""

import re
from threading import Event

import pytest

from faults import ALL, FAULTS, LATER_ROLL, POSSIBLE, REFERENCES, faulty
from marker.cases import as_case
from marker.judge import judge
from marking_helpers import (
    CASES,
    DIE,
    OUR_CASES,
    POKER,
    REAL_MARK,
    RECTANGLE,
    SOURCES,
    WORDLE,
    blocks,
    edited,
    feedback,
    put,
    reproduce,
    total,
)
from transcripts import parse

GUARD = 'if __name__ == "__main__":'
CHECK = "    if sorted(goal)"
ONLY_SPACES = (".split()", '.split(" ")')
DONE = 'print("Ok, done.")'
TWO_GAMES = "play twice in a row, keeping all dice the first time"
EMPTY_POOL = "pool keeps repeats, and may be empty"
RECURSIVE_LOWEST = "    if secrets:\n        lowest(secrets[1:], word, current, acc)\n"
RECURSIVE_HELPER = "    def walk(n): return n and walk(n - 1)\n    walk(len(secrets))\n"
RECURSIVE_READER = """def get_wordle_list(url):
    if isinstance(url, str):
        url = urlopen(url).read().decode().split()
    return url and [url[0], *get_wordle_list(url[1:])]
def unused(url):"""
RANK = "math.fsum(frqs[letter] for letter in s)"
ENDLESS_RANK = (RANK, "frqs[s[0]] + rank(frqs, s) if s else 0")


@pytest.mark.parametrize(
    ("script", "call"),
    [
        (POKER, "play()"),
        (POKER, "simulate(10)"),
        (POKER, "print('loaded')"),
        (POKER, "while True: pass"),
        (WORDLE, "input('Your guess: ')"),
        (POKER, "import sys; sys.exit()"),
        (POKER, "exit('bye')"),
        (WORDLE, "quit()"),
    ],
)
def test_a_script_that_runs_on_import_is_told_so_first_and_once(script, call, tmp_path):
    timeout = 0.3 if "while" in call else 30
    text = feedback(
        tmp_path, script, f"{SOURCES[script].read_text()}\n{call}", "--timeout", timeout
    )
    assert f"\n{script}\n  The script runs when it is imported" in text
    assert text.count(GUARD) == 1
    assert not blocks(text)
    assert total(text) == 0


def test_an_import_that_is_killed_is_not_said_to_exit(tmp_path):
    text = feedback(tmp_path, POKER, "import os; os.kill(os.getpid(), 9)")
    [block] = blocks(text)
    assert "killed by signal 9" in block
    assert "sys.exit()" not in text


def test_cases_that_all_end_in_sys_exit_have_one_cause(tmp_path):
    source = edited(REFERENCES / POKER, (DONE, f"{DONE}; __import__('sys').exit()"))
    [block] = blocks(feedback(tmp_path, POKER, source, marker=REAL_MARK))
    assert "sys.exit() ends the caller too" in block
    assert "fail in the same way" in block


def test_an_import_that_ends_the_program_is_named_and_its_command_shows_it(tmp_path):
    text = feedback(tmp_path, POKER, f"{SOURCES[POKER].read_text()}\nimport sys; sys.exit()")
    assert "importing it alone ends the program, as sys.exit() does" in text
    assert reproduce(text, tmp_path / "ann").stdout == ""
    put(tmp_path / "ann" / POKER, SOURCES[POKER].read_text())
    assert reproduce(text, tmp_path / "ann").stdout == "This line should be printed.\n"


@pytest.mark.parametrize(
    ("script", "name", "change", "is_named"),
    [
        (POKER, TWO_GAMES, (DONE, f"{DONE}; __import__('sys').exit()"), True),
        (POKER, TWO_GAMES, (DONE, f"{DONE}; quit(1)"), True),
        (POKER, TWO_GAMES, (DONE, f"{DONE}; 1 / 0"), False),
        (POKER, TWO_GAMES, (DONE, "exit('Ok, done.')"), True),
        (POKER, TWO_GAMES, (DONE, "print('Bye'); exit()"), False),  # the wrong line comes first
        (POKER, "simulate after play", ("def simulate(n):", "def simulate(n):\n    return"), False),
        (WORDLE, EMPTY_POOL, ("return letters", "return letters or exit()"), True),
    ],
)
def test_a_function_that_ends_its_caller_is_told_to_return(
    script, name, change, is_named, tmp_path
):
    put(tmp_path / script, edited(REFERENCES / script, change))
    result = judge(OUR_CASES[script, name], tmp_path / script, 30, Event())
    assert not result.passed
    report = " ".join(result.students_details)
    assert ("sys.exit() ends the caller too, so a function should `return`" in report) == is_named


@pytest.mark.parametrize(
    ("name", "change"),
    [
        (EMPTY_POOL, ("return letters", "return letters or None")),
        ("removeN on neighbours, and down to nothing", ("return result", "pass")),
        ("frequencies of two words", ("return frqs", "return {**frqs, 'p': None}")),
    ],
)
def test_a_wordle_function_that_gives_none_is_said_to(name, change, tmp_path):
    put(tmp_path / WORDLE, edited(REFERENCES / WORDLE, change))
    result = judge(OUR_CASES[WORDLE, name], tmp_path / WORDLE, 30, Event())
    assert 'got:      "None"' in result.details
    for details in (result.details, result.students_details):
        assert reproduce(details[-1], tmp_path).stdout == "None\n"


def test_a_wordle_case_may_have_a_statement_that_shows_nothing(tmp_path):
    calls = ">>> xs = pool('ba', 'cd')\n>>> xs.sort()\n>>> print(xs)\n['a', 'b']\n"
    [run] = parse(f"$ python3\n>>> from wordle import *\n{calls}", WORDLE)
    assert judge(as_case(run), REFERENCES / WORDLE, 30, Event()).passed


@pytest.mark.parametrize(
    ("name", "change", "function", "needs_a_loop"),
    [
        ("a long list", ("    acc = list(acc)\n", RECURSIVE_LOWEST), "lowest", True),
        ("a long list", ("    acc = list(acc)\n", RECURSIVE_HELPER), "walk", True),
        ("the list", ("def get_wordle_list(url):", RECURSIVE_READER), "get_wordle_list", True),
        ("a long list", ("aux(secret[1:], word[1:]", "aux(secret, word"), "aux", False),
        ("a long list", ("    letters = []", "    secret == 'aahed' and pool(secret, word)\n"
                                             "    letters = []"), "pool", False),
        ("a long list", ("lowest(secrets, word, largest_integer, [])", "evil(secrets, word)"),
         "evil", False),
        ("a short list", ("lowest(secrets, word, largest_integer, [])", "evil(secrets, word)"),
         "evil", False),
        ("rank", ENDLESS_RANK, "rank", False),
        ("ranked_evil", ENDLESS_RANK, "rank", False),
    ],
)  # fmt: skip
def test_only_recursion_that_ends_on_a_short_list_is_told_to_loop(
    name, change, function, needs_a_loop, tmp_path
):
    put(tmp_path / WORDLE, edited(REFERENCES / WORDLE, change))
    result = judge(CASES[WORDLE, name], tmp_path / WORDLE, 30, Event())
    assert f"{function} recurses deeper" in result.exception.text
    assert ("needs a loop" in "".join(result.students_details)) == needs_a_loop


@pytest.mark.parametrize(
    ("script", "source", "name"),
    [
        (DIE, "def f(): f()\nf()", "a letter"),
        (WORDLE, "def rank(frqs, s): rank(frqs, s)", "rank"),
    ],
)
def test_a_call_without_the_long_list_is_not_tried_on_a_short_one(script, source, name, tmp_path):
    """The script recurses only in its first run, so a second would seem to end."""
    once = f"import os\nif os.path.exists(p := {str(tmp_path / 'ran')!r}): exit()\nos.mkdir(p)\n"
    put(tmp_path / script, once + source)
    result = judge(CASES[script, name], tmp_path / script, 30, Event())
    assert re.fullmatch(r"RecursionError: .*line \d\)", result.exception.text)


def test_input_that_would_run_out_anyway_is_not_put_down_to_a_misjudged_answer(tmp_path):
    endless = ('"__main__":\n    main()', '"__main__":\n    while True: main()')
    loose = ("answer.isdecimal() and int(answer) >= 1", "(answer := '1')")
    put(tmp_path / DIE, edited(REFERENCES / DIE, endless, loose))
    report = "\n".join(judge(CASES[DIE, "a letter"], tmp_path / DIE, 30, Event()).details)
    assert "after an answer was wrongly taken\nit asked for more input than the case has" in report
    assert "because" not in report


@pytest.mark.parametrize(
    ("script", "name", "change", "remark"),
    [
        (DIE, "documented: '2006'", ("int(answer) >= 1", "int(answer) > 9999"), "wrongly refused"),
        (POKER, "five faces that are not the hand", (POSSIBLE, "if True:"), None),
        (POKER, TWO_GAMES, (ALL, "False"), "wrongly refused"),
        (POKER, TWO_GAMES, (DONE, f"{DONE}; input()"), None),
        (POKER, TWO_GAMES, (ALL, "print('That is not possible, try again!') or 1 / 0"), None),
    ],
)
def test_input_that_runs_out_after_a_misjudged_answer(script, name, change, remark, tmp_path):
    put(tmp_path / script, edited(REFERENCES / script, change))
    result = judge(OUR_CASES[script, name], tmp_path / script, 30, Event())
    found = re.findall("this came after an answer was (.*)", "\n".join(result.details))
    assert found == ([remark] if remark else [])


def test_a_further_cases_exception_says_that_it_came_after_a_wrongly_taken_answer(tmp_path):
    taken = "print('The roll is: Ace'); return choose_dice(dice, input())"
    source = edited(REFERENCES / POKER, ('print("That is not possible, try again!")', taken))
    text = feedback(tmp_path, POKER, source, marker=REAL_MARK)
    errors = re.findall("EOFError.*", text)
    assert errors
    assert all(line.endswith("after an answer was wrongly taken") for line in errors)


@pytest.mark.parametrize(
    ("script", "fault", "says"),
    [
        (RECTANGLE, "print('extra')", [True, True, False]),
        (WORDLE, "del rank", [True, False, True]),
        (RECTANGLE, "", [False, False, False]),
        (POKER, "play()", [False, False, False]),
        (POKER, "randint = __import__('random').Random().randint", [False, False, False]),
    ],
)
def test_a_report_with_a_failure_says_how_it_was_marked(script, fault, says, tmp_path):
    text = feedback(tmp_path, script, f"{SOURCES[script].read_text()}\n{fault}")
    heading = text.partition(f"\n{script}\n")[0]
    rules = ["first wrong line", "extra line at the top costs nearly", "all or nothing"]
    assert [rule in heading for rule in rules] == says


@pytest.mark.parametrize(("seeding", "has_exceptions"), [("seed()", True), ("None", False)])
def test_the_rule_for_lines_allows_for_cases_that_earn_nothing(seeding, has_exceptions, tmp_path):
    source = edited(
        REFERENCES / POKER,
        ("import randint", "import randint, seed"),
        ("def simulate(n):", f"def simulate(n):\n    {seeding}"),
        ("Ok, done.", "OK, done."),
    )
    text = feedback(tmp_path, POKER, source)
    assert ("Except where it says below, a failed UNSW case" in text) == has_exceptions
    assert ("\nA failed UNSW case" in text) != has_exceptions


def test_a_wordle_that_only_prints_on_import_is_not_blamed_for_it(tmp_path):
    source = edited(SOURCES[WORDLE], ("elem, n - 1)", "elem, 0)")) + "print('loaded')"
    text = feedback(tmp_path, WORDLE, source)
    assert GUARD not in text
    assert len(blocks(text)) == 1


def test_an_answer_wrongly_refused_and_one_wrongly_taken_are_two_blocks(tmp_path):
    source = edited(
        SOURCES[RECTANGLE], ONLY_SPACES, ('sorted(goal) != list("12345678")', "len(goal) != 8")
    )
    taken, refused = blocks(feedback(tmp_path, RECTANGLE, source))
    assert ("tabs" in taken, "tabs" in refused) == (False, True)


def test_a_crash_is_not_hidden_behind_a_refusal(tmp_path):
    source = edited(REFERENCES / RECTANGLE, ONLY_SPACES, (CHECK, f"    goal[7]\n{CHECK}"))
    found = blocks(feedback(tmp_path, RECTANGLE, source, marker=REAL_MARK))
    assert sorted(("IndexError" in block, "tabs" in block) for block in found) == [
        (False, True),
        (True, False),
    ]


def test_every_different_exception_is_shown_once(tmp_path):
    accidents = "    if goal[0] == '0': 1 / 0\n    if goal[7] == '7': [][0]\n"
    text = feedback(tmp_path, RECTANGLE, edited(SOURCES[RECTANGLE], (CHECK, accidents + CHECK)))
    assert (text.count("ZeroDivisionError"), text.count("IndexError")) == (1, 1)


def test_answers_that_are_wrongly_taken_may_have_causes_of_their_own(tmp_path):
    loose = (ALL, '"all" in answer.lower().split()'), ("answer.split()\n", "answer.split()[:5]\n")
    source = edited(REFERENCES / POKER, *loose)
    [block] = blocks(feedback(tmp_path, POKER, source, marker=REAL_MARK))
    assert "all stands alone" in block
    assert "the hand and one more" in block
    assert "in a similar way, but may have causes of their own" in block


@pytest.mark.parametrize(
    "sentence", ['f"It is a {hand_name(dice)}."', 'f"It is {hand_name(dice)}"']
)
def test_one_typo_is_one_block_whatever_the_hand(sentence, tmp_path):
    later_roll = LATER_ROLL.replace(
        "show(dice)", f"print('The roll is:', *dice); print({sentence})"
    )
    source = edited(REFERENCES / POKER, (LATER_ROLL, later_roll))
    [block] = blocks(feedback(tmp_path, POKER, source, marker=REAL_MARK))
    assert "more cases fail in the same way" in block


@pytest.mark.parametrize(
    ("share", "is_named"),
    [("{100 * times_seen[hand] / n:.2f}%", True), ("{times_seen[hand] / n - 0.0001:.2%}", False)],
)
def test_the_rounding_of_a_half_is_named(share, is_named, tmp_path):
    put(tmp_path / POKER, edited(REFERENCES / POKER, ("{times_seen[hand] / n:.2%}", share)))
    result = judge(OUR_CASES[POKER, "200,000 simulated rolls"], tmp_path / POKER, 30, Event())
    assert not result.passed
    assert ("3.885%" in "".join(result.students_details)) == is_named


def test_tips_that_are_bare_strings_are_named(tmp_path):
    source = SOURCES[WORDLE].read_text().replace("Correct, Present, Absent = ", "")
    source = re.sub("Correct|Present|Absent", r'"\g<0>"', source).replace(" is ", " == ")
    assert feedback(tmp_path, WORDLE, source).count("A bare string is not") == 1
    mended = f'{source}Correct, Present, Absent = "Correct", "Present", "Absent"'
    assert total(feedback(tmp_path / "ann", WORDLE, mended)) == 7


def pattern_of(excerpt):
    if excerpt == "(no such line)":
        return ""
    before, text, after = re.fullmatch(r'(\.*)"(.*)"(\.*)', excerpt).groups()
    return (before and ".+") + re.escape(text) + (after and ".+")


@pytest.mark.parametrize(
    "fault",
    [
        pytest.param(fault, marks=[] if "between calls" in fault else pytest.mark.full)
        for fault in FAULTS
    ],
)
def test_both_commands_show_what_the_report_says_that_it_got(fault, tmp_path):
    script, _, _, names = FAULTS[fault]
    put(tmp_path / script, faulty(fault))
    for name in names:
        result = judge(OUR_CASES[script, name], tmp_path / script, 30, Event())
        for details in (result.details, result.students_details):
            report = "\n".join(details)
            shown = reproduce(report, tmp_path)
            if result.exception:
                assert result.exception.text.partition(":")[0] in shown.stderr, report
            else:
                number = int(re.search(r"line (\d+), column", report)[1])
                line = "".join(shown.stdout.splitlines()[number - 1 : number])
                assert re.fullmatch(pattern_of(re.search("got: +(.*)", report)[1]), line), report
