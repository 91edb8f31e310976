"""A class as it arrives: subfolders, stray files, odd names, and the files written for it."""

import csv
import os
import zipfile

import pytest

from marking_helpers import DIE, MARK, RECTANGLE, SOURCES, WORDS, edited, mark, put, total
from running import piped
from transcripts import ROOT

SAMPLE = ["--cases", ROOT / "tests" / "transcripts" / "commands_and_expected_outputs.txt"]
ONE_CASE = [*SAMPLE, "--only", DIE]
RIGHT = SOURCES[DIE].read_text()


@pytest.mark.parametrize(("course", "most", "scripts"), [("unsw", 10, 4), ("kcl", 7, 1)])
def test_a_course_has_its_own_total(course, most, scripts, tmp_path):
    _, output = mark(tmp_path, ".", "--course", course)
    assert output.endswith(f" 0.00 / {most}\n")
    assert output.count("missing file") == scripts


def test_the_shallowest_script_outside_hidden_folders_is_taken_and_named(tmp_path):
    for wrong in (".old", "a/b/c", "ass1/.backup"):
        put(tmp_path / "ann" / wrong / DIE, "wrong")
    put(tmp_path / "ann/ass1/q1" / DIE, RIGHT)
    (tmp_path / "ann/loop").symlink_to(".")
    _, output = mark(tmp_path, "ann", *ONE_CASE)
    assert total(output) == 2.5
    assert f"  taken from ass1/q1/{DIE}\n" in output
    assert f"  ann: ass1/q1/{DIE}\n" in mark(tmp_path, "ann", "ann/a", *ONE_CASE)[1]


@pytest.mark.parametrize(
    ("files", "detail"),
    [
        ([], f"there is no {WORDS}"),
        ([DIE, "notes.txt", "wordsEn.txt", f".git/{WORDS}"], f"there is no {WORDS}"),
        ([f"a/{WORDS}", f"b/{WORDS}", f"a/c/{WORDS}"], f"found a/{WORDS} and b/{WORDS}, equally"),
        (["q3/highest_scoring_word.py"], "found q3/highest_scoring_word.py, but the name must"),
        (["Highest_Scoring_Words.PY"], "found Highest_Scoring_Words.PY"),
        ([f"z5123456_assignment_1_{WORDS}"], "found z5123456"),
        (["work.zip"], "found work.zip: unzip it first"),
        (["ass1/work.tar.gz", "notes.txt"], "found ass1/work.tar.gz: unzip it first"),
        ([DIE, f"{WORDS}.gz"], f"found {WORDS}.gz: unzip it first"),
        (["report.synctex.gz", "a/b/c/report.synctex.gz"], f"there is no {WORDS}"),
        (["report/figures/old/plots.zip"], f"there is no {WORDS}"),
        ([DIE, "data.tar.gz"], f"there is no {WORDS}"),
        ([f"{WORDS}/empty"], "not a regular file"),
    ],
)
def test_a_missing_script_is_said_once_with_what_was_found(files, detail, tmp_path):
    for name in files:
        put(tmp_path / name, "")
    status, output = mark(tmp_path, ".", "--only", WORDS)
    assert (status, total(output), output.count("missing file")) == (1, 0, 1)
    assert detail in output.splitlines()[1]


@pytest.mark.parametrize(
    ("archive", "member", "is_named"),
    [
        ("a/b/c/work.zip", f"q3/{WORDS}", True),
        ("work.zip", "q3.py", True),
        ("a.zip", "a.png", False),
    ],
)
def test_a_zip_file_is_judged_by_what_it_holds(archive, member, is_named, tmp_path):
    put(tmp_path / archive, "")
    with zipfile.ZipFile(tmp_path / archive, "w") as contents:
        contents.writestr(member, "")
    assert ("unzip it first" in mark(tmp_path, ".", "--only", WORDS)[1]) == is_named


def test_the_reports_of_an_earlier_run_are_no_student(tmp_path):
    for name in ("ann", "bob"):
        put(tmp_path / name / DIE, RIGHT)
    first = mark(tmp_path, "ann", "bob", *ONE_CASE, "--feedback", "reports")
    second = piped(tmp_path, MARK, "ann", "bob", "reports", *ONE_CASE, "--feedback", "./reports/")
    assert (second.returncode, second.stdout.decode()) == first
    assert second.stderr == b"mark: passed over, as reports is for feedback\n"
    assert sorted(os.listdir(tmp_path / "reports")) == ["ann.txt", "bob.txt"]
    assert mark(tmp_path, "ann", "bob", *ONE_CASE, "--feedback", "ann") == first


def test_a_pipe_with_a_scripts_name_is_not_opened(tmp_path):
    os.mkfifo(tmp_path / DIE)
    assert "not a regular file" in mark(tmp_path, ".", *ONE_CASE)[1]


def test_stray_files_are_passed_over_with_a_note(tmp_path):
    put(tmp_path / "ann" / DIE, RIGHT)
    put(tmp_path / "bob.ZIP", "")
    put(tmp_path / "notes.txt", "")
    result = piped(tmp_path, MARK, "ann", "bob.ZIP", "notes.txt", *ONE_CASE)
    assert result.returncode == 0
    assert result.stdout.splitlines()[1].split() == [b"ann", b"2.50", b"2.50"]
    assert result.stderr.decode().splitlines() == [
        "mark: passed over, as bob.ZIP is not a folder: unzip it first",
        "mark: passed over, as notes.txt is not a folder",
    ]
    assert piped(tmp_path, MARK, "bob.ZIP").returncode == 2


def test_the_table_ends_with_the_most_failed_cases_and_the_missing_scripts(tmp_path):
    for name in ("ann", "bob", "cy"):
        put(tmp_path / name / DIE, RIGHT if name == "ann" else "")
    put(tmp_path / "ann" / RECTANGLE, "")
    put(tmp_path / "bob" / "rubik_rectangle.py", "")
    options = ["--only", DIE, "--only", RECTANGLE]
    ending = mark(tmp_path, "ann", "bob", "cy", *SAMPLE, *options)[1].splitlines()[-8:]
    assert [line.partition("  TEST")[0] for line in ending] == [
        "Most failed cases, among the scripts found:",
        f"  2 of 3  {DIE}",
        f"  1 of 1  {RECTANGLE}",
        "",
        "Missing scripts:",
        f"  {RECTANGLE}, in 2 of 3 folders:",
        f"    bob: found rubik_rectangle.py, but the name must be exactly {RECTANGLE}",
        "    cy",
    ]


def test_feedback_comes_from_the_same_run_under_safe_names(tmp_path):
    names = ["a/ann", "b/ann", "a_ann", "A_Ann", "a/../a/ann", "..x", "e\x1b", "\u4e00" * 80, "."]
    count_runs = f"open({str(tmp_path / 'runs')!r}, 'a').write('.')"
    for name in names:
        put(tmp_path / "class" / name / DIE, f"{count_runs}; print({name!a})")
    put(tmp_path / "outside", "untouched")
    (reports := tmp_path / "reports").mkdir()
    (reports / "class_a_ann.txt").symlink_to(tmp_path / "outside")
    mark(tmp_path / "class", *ONE_CASE, "--feedback", reports, *names)
    texts = [path.read_text("utf-8") for path in reports.iterdir()]
    assert len({path.name.lower() for path in reports.iterdir()}) == len(names)
    assert sorted(os.listdir(tmp_path)) == ["class", "outside", "reports", "runs"]
    assert (tmp_path / "outside").read_text() == "untouched"
    assert (tmp_path / "runs").read_text() == "." * len(names)
    [text] = [text for text in texts if text.startswith("Report on b/ann\n")]
    assert 'got:      "b/ann"' in text
    assert total(text) == 0


def test_excel_gets_a_bom_and_full_width_signs_stay_text(tmp_path):
    names = ["Jos\xe9", "\uff1d1", "\uff0b1", "\uff0d1", " \uff201"]
    for name in names:
        (tmp_path / name).mkdir()
    mark(tmp_path, *names, *ONE_CASE, "--csv", "plain.csv")
    mark(tmp_path, *names, *ONE_CASE, "--csv", "excel.csv", "--excel")
    plain = (tmp_path / "plain.csv").read_bytes()
    assert (tmp_path / "excel.csv").read_bytes() == b"\xef\xbb\xbf" + plain
    first_column = [row[0] for row in csv.reader(plain.decode().splitlines())]
    assert first_column == ["folder", names[0], *(f"'{name}" for name in names[1:])]


def test_a_report_says_each_typo_once_and_shows_what_was_typed(tmp_path):
    typos = [("giving up...", "giving up\u2026"), ("steps are", "steps is")]
    put(tmp_path / RECTANGLE, edited(SOURCES[RECTANGLE], *typos))
    _, output = mark(tmp_path, ".", "--only", RECTANGLE)
    assert output.count("  wrong output  ") == 2
    assert output.count("HORIZONTAL ELLIPSIS") == 1
    assert "      typed:    '01234567'\n" in output
    assert "      1 more case fails in the same way:\n" in output
    assert "a repeat ('12345677')" in output
    assert "two moves or more earned 0.00 of 1.7; one move or none earned 0.30 of 0.3\n" in output


def test_one_crash_is_said_once_whatever_its_message_and_another_apart(tmp_path):
    put(tmp_path / DIE, "cell = int(input())\nraise KeyError(cell)")
    _, output = mark(tmp_path, ".", "--only", DIE)
    assert [output.count(text) for text in ("  crash  ", "KeyError", "ValueError")] == [2, 1, 1]


def test_a_timeout_shows_the_output_so_far(tmp_path):
    put(tmp_path / DIE, "print('thinking\\x1b'); import time; time.sleep(60)")
    _, output = mark(tmp_path, ".", *ONE_CASE, "--timeout", 0.5)
    assert 'its output so far:\n        "thinking\\x1b"\n' in output


def test_help_says_where_the_marks_differ_from_the_courses(tmp_path):
    text = " ".join(mark(tmp_path, "--help")[1].split())
    assert all(words in text for words in ("cases are our own", "weights", "share of its lines"))
