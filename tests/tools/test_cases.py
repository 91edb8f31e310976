"""Our own cases: right submissions pass them all, and each known fault fails the one for it."""

import re
import shutil
from threading import Event

import pytest

from faults import ALL, FAULTS, REFERENCES, faulty
from marker.cases import own_cases
from marker.judge import judge
from marker.report import grouped
from marker.weights import worth_of_parts
from marking_helpers import (
    DIE,
    OUR_CASES,
    POKER,
    REAL_MARK,
    SOLUTIONS,
    WORDLE,
    WORDS,
    edited,
    mark,
    put,
    total,
)
from reference import wordle as reference_wordle
from running import piped, replay_through_pipes
from transcripts import DOCUMENTED, FURTHER, ROOT, read_runs

SLIP_IN_THE_FAULT = "NameError|TypeError|AttributeError|UnboundLocalError"


@pytest.fixture
def submit(tmp_path):
    def result(source, case, timeout=30):
        put(tmp_path / case.script, source)
        return judge(case, tmp_path / case.script, timeout, Event())

    return result


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_this_repository_gets_full_marks_and_is_not_changed(tmp_path):
    for path in [*ROOT.glob("*.py"), *ROOT.glob("*.txt")]:
        shutil.copy(path, tmp_path)
    for name in ("tools", "tests/transcripts"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("*.pyc"))
    before = contents(tmp_path)
    result = piped(tmp_path, "tools/mark.py", ".", env={"PYTHONDONTWRITEBYTECODE": ""})
    output = result.stdout.decode()
    assert result.returncode == 0
    assert output.count("\n  pass  ") == len(own_cases())
    assert [line.split()[-3:] for line in output.splitlines()[-6:]] == [
        *[["2.50", "/", "2.5"]] * 4,
        ["7.00", "/", "7"],
        ["17.00", "/", "17"],
    ]
    assert contents(tmp_path) == before


def test_the_references_get_full_marks(tmp_path):
    status, output = mark(tmp_path, REFERENCES, marker=REAL_MARK)
    assert (status, total(output)) == (0, 17), output


def test_the_wordle_reference_prints_the_transcript_without_the_markers_allowances(tmp_path):
    [run] = [run for run in read_runs(DOCUMENTED) if run.script == WORDLE]
    for path in (REFERENCES / WORDLE, ROOT / "wordle.txt"):
        shutil.copy(path, tmp_path)
    assert replay_through_pipes(run, tmp_path) == (run.piped_output, b"", 0)


@pytest.mark.parametrize("url", ["not a url", "http://127.0.0.1:port/x", "http://127.0.0.1:1/a b"])
def test_the_wordle_reference_gives_no_words_for_a_malformed_url(url):
    assert reference_wordle.get_wordle_list(url) == []


@pytest.mark.parametrize(
    "name", ["like_scala.py", pytest.param("with_tuples.py", marks=pytest.mark.full)]
)
def test_a_wordle_written_another_way_gets_full_marks(name, tmp_path):
    shutil.copy(SOLUTIONS / name, tmp_path / WORDLE)
    assert total(mark(tmp_path, ".", "--course", "kcl", marker=REAL_MARK)[1]) == 7


@pytest.mark.full
def test_unsws_exercises_written_another_way_get_full_marks(tmp_path):
    assert total(mark(tmp_path, SOLUTIONS, "--course", "unsw", marker=REAL_MARK)[1]) == 10


def test_splitting_keeps_every_documented_line_of_output():
    documented = [case for case in own_cases() if case.name.startswith("documented")]
    for script, pieces in [(POKER, 5), (WORDLE, 11)]:
        [whole] = [run for run in read_runs(DOCUMENTED) if run.script == script]
        cases = [case for case in documented if case.script == script]
        assert len(cases) == pieces
        assert b"".join(case.expected for case in cases) == whole.piped_output
        assert b"".join(case.typed for case in cases) == whole.piped_input


def test_every_case_has_its_own_name():
    assert all(run.name for run in read_runs(FURTHER))
    assert len(OUR_CASES) == len(own_cases())


def test_every_case_that_simulates_counts_for_simulate():
    cases = [case for case in own_cases() if case.script == POKER]
    assert worth_of_parts(cases) == pytest.approx({"play": 1.5, "simulate": 1.0})
    for case in cases:
        assert (case.part == "simulate") == (b"%" in case.expected), case.name


@pytest.mark.parametrize("fault", FAULTS)
def test_a_real_fault_is_caught(fault, submit):
    script, _, _, names = FAULTS[fault]
    for name in names:
        result = submit(faulty(fault), OUR_CASES[script, name])
        assert not result.passed, name
        assert not re.search(SLIP_IN_THE_FAULT, "\n".join(result.details)), name


@pytest.mark.parametrize(
    ("script", "right", "wrong"),
    [
        (POKER, "return wanted", "return [die for die in dice if die in wanted]"),
        (POKER, ALL, f"{ALL} or set(answer.split()) == set(dice)"),
        pytest.param(WORDS, '"u": 4', '"u": 3', marks=pytest.mark.full),
        pytest.param(WORDS, '"a": 2', '"a": 3', marks=pytest.mark.full),
    ],
)
def test_a_bug_that_shows_in_several_ways_is_one_block(script, right, wrong, submit):
    source = edited(REFERENCES / script, (right, wrong))
    cases = [
        case for case in OUR_CASES.values() if case.script == script and case.part != "simulate"
    ]
    failed = [result for case in cases if not (result := submit(source, case)).passed]
    assert len({result.details[-3:-1] for result in failed}) > 1
    assert len(grouped(failed)) == 1


@pytest.mark.parametrize("extra", [2, 5])
def test_several_draws_too_many_are_caught(extra, submit):
    source = f"""{(REFERENCES / POKER).read_text()}
def drawing_more(function):
    def wrapper(*arguments):
        function(*arguments)
        roll_the_rest(["9"] * (5 - {extra}))
    return wrapper
play, simulate = drawing_more(play), drawing_more(simulate)
"""
    cases = [case for case in OUR_CASES.values() if "twice in a row" in case.name]
    assert [submit(source, case).verdict for case in cases] == ["wrong output"] * 3


def test_rolling_cell_by_cell_times_out_where_side_by_side_does_not(submit):
    cell_by_cell = edited(REFERENCES / DIE, ("steps % 4", "steps"))
    assert submit(cell_by_cell, OUR_CASES[DIE, "documented: '2006'"]).passed
    case = OUR_CASES[DIE, "a cell of 9 digits, in time"]  # the least of those that are timed
    assert submit((REFERENCES / DIE).read_text(), case, timeout=1).passed
    assert submit(cell_by_cell, case, timeout=1).verdict == "timeout"


def with_shares(share):
    return edited(REFERENCES / POKER, ("{times_seen[hand] / n:.2%}", share))


@pytest.mark.full
def test_only_the_courses_own_case_settles_how_a_half_is_rounded(submit):
    source = with_shares("{100 * times_seen[hand] / n:.2f}%")
    cases = [case for case in OUR_CASES.values() if case.part == "simulate"]
    failed = [case.name for case in cases if not submit(source, case).passed]
    assert failed == ["200,000 simulated rolls"]


def test_a_share_of_the_right_value_needs_its_two_decimals(submit):
    source = with_shares("{round(100 * times_seen[hand] / n, 2)}%")
    assert not submit(source, OUR_CASES[POKER, "simulate twice in a row"]).passed
