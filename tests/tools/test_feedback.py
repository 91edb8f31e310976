"""What a student is sent: one block for one bug, and nothing of the tutor's machine."""

import re
from pathlib import Path

import pytest

from faults import REFERENCES
from marker.files import short_names
from marking_helpers import (
    CASES_OF,
    DIE,
    POKER,
    REAL_MARK,
    RECTANGLE,
    SOURCES,
    WORDLE,
    WORDS,
    blocks,
    edited,
    feedback,
    file_of,
    mark,
    put,
    run_as_student,
)
from transcripts import ROOT

SAMPLE = ROOT / "tests" / "transcripts" / "commands_and_expected_outputs.txt"
SWAPPED = ('"forwards", "left", "backwards")', '"backwards", "left", "forwards")')
DEBUG_GOAL = ("    if sorted(goal)", "    print(list(goal))\n    if sorted(goal)")
DEBUG_SOME = ("    steps = ", "    if goal[0] == '5': print('five')\n    steps = ")
ONE_MORE_STEP = ("steps = len(routes(goal)[goal])", "steps = len(routes(goal)[goal]) + 1")
DIGITS = 'sorted(goal) != list("12345678")'
ELLIPSIS = ("giving up...", "giving up\u2026")
GOODBYE_AT_EXIT = "import atexit, sys; atexit.register(print, 'Goodbye', file=sys.stderr)"
GOODBYE_AFTER = "import sys, traceback; traceback.print_exc(); sys.exit('Goodbye')"
RECURSIVE_LOWEST = (
    "    for secret in secrets:\n",
    "    if len(secrets) > 9:\n        iscore('chess', 'sassy')\n"
    "        return lowest(secrets[1:], word, current, acc)\n    for secret in secrets:\n",
)

ONE_BUG = {
    "wrong faces": (DIE, SWAPPED),
    "wrong steps": (RECTANGLE, ONE_MORE_STEP),
    "wrong scores": (WORDS, ("sum(VALUES[c] for", "1 + sum(VALUES[c] for")),
    "words in the wrong order": (WORDS, ("in winners:", "in winners[::-1]:")),
    "wrong rolls": (POKER, ("kept + [randint(0, 5)", "kept + [5 - randint(0, 5)")),
    "a debug line": (RECTANGLE, ("    if sorted(goal)", "    print('here')\n    if sorted(goal)")),
    "a debug line with the answer": (RECTANGLE, DEBUG_GOAL),
    "a debug line with a roll": (POKER, ('print("It is', 'print(dice); print("It is')),
    "a hand misnamed": (POKER, ("[0, 1, 2, 3, 4], ", "[], ")),
    "a debug line with the letters": (WORDS, ("    if not 3", "    print(letters)\n    if not 3")),
    "a debug line at the end": (DIE, ('on the right.")', 'on the right."); print(top, cell)')),
    "a prompt without its space": (RECTANGLE, ('configuration: "', 'configuration:"')),
    "a lost full stop": (DIE, ('on the right.")', 'on the right")')),
    "tips in the wrong order": (WORDLE, ("pool(secret, word))\n", "pool(secret, word))[::-1]\n")),
}  # fmt: skip
ALIKE_IN_EVERY_CASE = {"a debug line", "a prompt without its space", "a lost full stop"}


@pytest.mark.parametrize("bug", ONE_BUG)
def test_one_bug_is_one_block_whose_command_shows_it(bug, tmp_path):
    script, change = ONE_BUG[bug]
    [block] = blocks(feedback(tmp_path, script, edited(SOURCES[script], change)))
    way = "the same" if bug in ALIKE_IN_EVERY_CASE else "a similar"
    assert re.search(f"more cases? fails? in {way} way", block)
    shown = run_as_student(block, tmp_path / "ann")
    assert shown.stderr == ""
    if script == WORDLE:  # its tips print as mere objects
        assert shown.stdout.count("<object") == 5
    else:
        assert re.search('got: +"(.*)"', block)[1] in shown.stdout.splitlines()


@pytest.mark.parametrize(
    ("script", "changes"),
    [
        (RECTANGLE, [ONE_MORE_STEP, ELLIPSIS]),
        (RECTANGLE, [(".split()", '.split(" ")'), ELLIPSIS]),
        (RECTANGLE, [("steps <= 1", "steps == 0"), DEBUG_SOME]),
        (DIE, [SWAPPED, ("try again", "try again!")]),
        (DIE, [SWAPPED, ('on the right.")', 'on the right")')]),
        (POKER, [("Ok, done.", "OK, done."), ("ljust(15)", "ljust(16)")]),
    ],
)  # fmt: skip
def test_two_bugs_are_two_blocks(script, changes, tmp_path):
    assert len(blocks(feedback(tmp_path, script, edited(SOURCES[script], *changes)))) == 2


@pytest.mark.parametrize(
    ("accident", "verdict"),
    [
        ("while True: pass", "timeout"),
        ("while True: print('x' * 999)", "endless output"),
        ("1 / 0", "crash"),
    ],
)
def test_a_debug_line_is_one_block_whatever_follows_it(accident, verdict, tmp_path):
    change = ("    steps = ", f"    if goal[0] == '5': exec({accident!r})\n    steps = ")
    source = edited(SOURCES[RECTANGLE], DEBUG_GOAL, change)
    [block] = blocks(feedback(tmp_path, RECTANGLE, source, "--timeout", 0.5))
    assert block.startswith("  wrong output")
    assert f"two moves ('58763214'): {verdict}" in block
    source = edited(SOURCES[RECTANGLE], ELLIPSIS, change)
    assert len(blocks(feedback(tmp_path / "ann", RECTANGLE, source, "--timeout", 0.5))) == 2


def test_a_loose_check_is_one_block_whatever_comes_of_the_answers_that_it_takes(tmp_path):
    counting = ("len(routes(goal)[goal])", "len(routes(goal)[goal]) if goal[0] != '0' else 0")
    source = edited(SOURCES[RECTANGLE], (DIGITS, "len(goal) != 8"), counting)
    [block] = blocks(feedback(tmp_path, RECTANGLE, source))
    assert "a repeat ('12345677'): crash" in block


@pytest.mark.parametrize("encoding", ["latin-1", "utf-16"])
@pytest.mark.parametrize("script", [DIE, POKER])
def test_a_source_in_another_encoding_is_one_block(script, encoding, tmp_path):
    source = f"NAME = 'Jos\xe9'\n{SOURCES[script].read_text()}".encode(encoding)
    [block] = blocks(feedback(tmp_path, script, source))
    assert re.search("SyntaxError|ValueError", block)


@pytest.mark.parametrize(
    ("script", "change", "typed"), [(DIE, SWAPPED, "'9'"), (RECTANGLE, ONE_MORE_STEP, "'12345678'")]
)
def test_a_block_leads_with_its_simplest_case(script, change, typed, tmp_path):
    [block] = blocks(feedback(tmp_path, script, edited(SOURCES[script], change)))
    assert f"typed:    {typed}\n      line 1, column " in block


def test_outside_wordle_a_cases_part_does_not_put_it_first(tmp_path):
    """Asking again is the first of the die's parts by name, but its cases have more steps."""
    [block] = blocks(feedback(tmp_path, DIE, "1 / 0", marker=REAL_MARK))
    assert re.search(r"typed: +'\d'\n", block)


@pytest.mark.parametrize(
    ("script", "change", "function"),
    [
        (WORDLE, RECURSIVE_LOWEST, "lowest"),
        (
            DIE,
            ("    die = (3, 2, 1)\n", "    tip((3, 2, 1), 'left')\n    orientation(cell)\n"),
            "orientation",
        ),
    ],
)
def test_a_recursion_error_names_the_function_that_recurses(script, change, function, tmp_path):
    source = edited(SOURCES[script], change)
    [block] = blocks(feedback(tmp_path, script, source))
    line = re.search(rf"RecursionError: {function} recurses .*line (\d+)", block)[1]
    assert f" {function}(" in source.splitlines()[int(line) - 1]
    assert "RecursionError" in run_as_student(block, tmp_path / "ann").stderr


def test_a_wordle_block_shows_only_the_call_that_is_wrong(tmp_path):
    source = edited(SOURCES[WORDLE], ("xs[1:], elem, n - 1)", "xs[1:], elem, 0)"))
    [block] = blocks(feedback(tmp_path, WORDLE, source))
    assert "called:   removeN([1, 2, 3, 2, 1], 2, 2)\n" in block
    assert run_as_student(block, tmp_path / "ann").stdout == "[1, 3, 2, 1]\n"


def test_a_wordle_student_is_sent_to_the_earliest_task(tmp_path):
    source = edited(SOURCES[WORDLE], ("removeN(pool, word[0], 1)", "pool"))
    text = feedback(tmp_path, WORDLE, source)
    first, *later = blocks(text)
    assert first.splitlines()[-1].split() in (["aux;", "iscore"], ["repeats;", "iscore"])
    assert later
    assert "mending the first failure" in text


@pytest.mark.parametrize(("wrong", "times"), [(WORDLE, 1), (DIE, 0)])
def test_a_report_with_wordle_commands_says_once_where_the_list_is(wrong, times, tmp_path):
    for script in (DIE, WORDLE):
        put(tmp_path / "ann" / script, "" if script == wrong else SOURCES[script].read_text())
    mark(tmp_path, "ann", "--only", DIE, "--only", WORDLE, "--feedback", "reports")
    text = (tmp_path / "reports" / "ann.txt").read_text()
    assert text.count("reproduce: ") > times
    assert text.count("need wordle.txt in your folder") == times
    assert text.count("https://nms.kcl.ac.uk/christian.urban/wordle.txt") == times


def test_a_wordle_that_stops_after_task_4_is_sent_to_task_5(tmp_path):
    source = (REFERENCES / WORDLE).read_text().partition("def lowest(")[0]
    text = feedback(tmp_path, WORDLE, source, marker=REAL_MARK)
    missing = [re.search(r"name '(\w+)' is not defined", block)[1] for block in blocks(text)]
    assert (set(missing[:2]), missing[2:]) == ({"lowest", "evil"}, ["frequencies", "rank"])


@pytest.mark.parametrize(
    "change", [("{times_seen[hand] / n:.2%}", "{times_seen[hand] / n:.1%}"), ("== 5:", "== 6:")]
)
def test_a_wrong_line_is_shown_with_no_guess_at_its_kind(change, tmp_path):
    text = feedback(tmp_path, POKER, edited(REFERENCES / POKER, change))
    assert re.search(r"(called|typed): .*\n      line \d+, column ", blocks(text)[0])


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("raise TypeError('are: None,\\nint or str.')", "TypeError: are: None, int or str."),
        ("raise OSError('\\n\\nRead\\n  this')", "OSError: Read"),
        ("raise OSError('a,\\n' * 200)", "OSError:" + " a," * 64 + "..."),
        ("try: 1 / 0\nexcept Exception: raise OSError('the:\\nlast')", "OSError: the: last"),
        (f"{GOODBYE_AT_EXIT}; 1 / 0", "ZeroDivisionError: division by zero"),
        (f"{GOODBYE_AT_EXIT}; raise OSError('one,\\ntwo')", "OSError: one, two"),
        (f"try: 1 / 0\nexcept Exception: {GOODBYE_AFTER}", "ZeroDivisionError: division by zero"),
    ],
)  # fmt: skip
def test_a_message_goes_on_only_after_a_comma_or_a_colon(statement, message, tmp_path):
    [block] = blocks(feedback(tmp_path, DIE, statement))
    assert f"\n      {message} ({DIE}, line " in block


def test_a_reader_without_urls_fails_for_the_student_too(tmp_path):
    reader = "def get_wordle_list(url): return [] if ':' in url else open(url).read().split()"
    source = SOURCES[WORDLE].read_text() + reader
    [block] = blocks(feedback(tmp_path, WORDLE, source))
    assert run_as_student(block, tmp_path / "ann").stdout == "(0, [])\n"


def test_a_404_is_one_for_the_student_too(tmp_path):
    source = edited(SOURCES[WORDLE], ("== 200 else []", "== 200 else [reply.status]"))
    [block] = blocks(feedback(tmp_path, WORDLE, source))
    assert run_as_student(block, tmp_path / "ann").stdout == "[404]\n"
    assert not re.search(r"!\S", block)  # interactive zsh would look that up in its history


def test_what_a_script_says_of_the_tutors_machine_is_left_out(tmp_path):
    source = "import os, sys; print(__file__); print(os.__file__, file=sys.stderr)"
    [block] = blocks(feedback(tmp_path, DIE, source))
    assert "ends: .../os.py\n" in block


def test_passes_are_counted_for_a_student_and_listed_for_the_tutor(tmp_path):
    put(tmp_path / DIE, edited(SOURCES[DIE], ("try again", "try again!")))
    _, output = mark(tmp_path, ".", "--only", DIE, "--feedback", "reports")
    [text] = [path.read_text() for path in (tmp_path / "reports").iterdir()]
    assert (output.count("\n  pass  "), text.count("\n  pass  ")) == (2, 0)
    assert "\n  2 of 4 cases passed\n" in text


def test_a_student_gets_a_count_where_all_fail_alike_and_the_tutor_every_name(tmp_path):
    put(tmp_path / "ann" / DIE, "print 'old'")
    _, output = mark(tmp_path, "ann", "--only", DIE, "--feedback", "reports", marker=REAL_MARK)
    [block] = blocks((tmp_path / "reports" / "ann.txt").read_text())
    assert block.endswith(f"\n      {len(CASES_OF[DIE]) - 1} more cases fail in the same way\n")
    assert [case.name for case in CASES_OF[DIE] if case.name not in output] == []


def test_a_student_gets_the_names_where_one_debug_line_comes_with_two_verdicts(tmp_path):
    crash = ("    steps = ", "    if goal[0] == '5': 1 / 0\n    steps = ")
    source = edited(SOURCES[RECTANGLE], (DIGITS, f"print('here') or {DIGITS}"), crash)
    [block] = blocks(feedback(tmp_path, RECTANGLE, source))
    assert "fail in the same way:\n" in block
    assert "two moves ('58763214'): crash" in block


@pytest.mark.parametrize(("further", "rest"), [(5, []), (6, ["and 1 more"]), (9, ["and 4 more"])])
def test_a_student_gets_the_names_of_five_further_cases(further, rest, tmp_path):
    case = file_of(f"python3 {DIE}", "On cell 1, 3 is at the top.\n")
    put(tmp_path / "cases", case * (1 + further))
    source = "print('On cell 1, 4 is at the top.')"
    [block] = blocks(feedback(tmp_path, DIE, source, "--cases", tmp_path / "cases"))
    assert f"{further} more cases fail in a similar way" in block
    assert block.splitlines()[-1].strip().split("; ") == ["TEST 7"] * 5 + rest


def test_a_course_case_is_named_by_its_number(tmp_path):
    assert "  wrong output    TEST 1\n" in feedback(tmp_path, DIE, "", "--cases", SAMPLE)
    for name in ("q1", "q2"):
        put(tmp_path / name / SAMPLE.name, SAMPLE.read_text())
    files = [f"--cases={tmp_path / name / SAMPLE.name}" for name in ("q1", "q2")]
    output = mark(tmp_path, "ann", "--only", DIE, *files)[1]
    assert re.findall(r"TEST 1 of (\S+)", output) == ["q1", "q2"]


@pytest.mark.parametrize(
    ("paths", "names"),
    [
        ("/home/t/ann", "ann"),
        ("/a/b/one.txt /c/two.txt", "one.txt two.txt"),
        ("/c/ann/ass1 /c/bob/ass1", "ann bob"),
        ("/c/x/ann /c/y/ann /c/y/bob /c/y/../y/bob", "x/ann y/ann bob bob"),
    ],
)
def test_a_name_has_no_more_of_its_path_than_tells_it_apart(paths, names):
    assert short_names(list(map(Path, paths.split()))) == names.split()
