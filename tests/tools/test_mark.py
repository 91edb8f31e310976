"""The marker as a command: its report, its marks and its options."""

import csv
import os
import re
import shutil
import subprocess
import sys

import pytest

from marker.options import parse_arguments
from marking_helpers import CASES, DIE, MARK, REAL_MARK, SOURCES, WORDLE, mark, put
from running import finish, piped, terminal
from transcripts import ROOT, environment

DIE_CASES = sum(script == DIE for script, _ in CASES)


def test_one_slip_costs_one_case_and_the_folders_list_is_not_used(tmp_path):
    hidden = "\n__all__ = [name for name in dir() if name != 'pool']"
    (tmp_path / WORDLE).write_text(SOURCES[WORDLE].read_text() + hidden)
    (tmp_path / "wordle.txt").write_text("wrong\n")
    status, output = mark(tmp_path, ".", "--only", "wordle")
    assert status == 1
    assert re.search("  crash           pool\n      called: .*\n      NameError", output)
    assert "12 of 13 cases   6.50 / 7\n" in output  # one of task 3's four
    assert DIE not in output


def test_a_class_gets_a_row_each_and_a_safe_csv(tmp_path):
    names = ["=1+1", "+x", "-x", "@x", " =x", 'a,"b"', "esc\x1b[2J", "zo\xeb"]
    for name in names:
        (tmp_path / name).mkdir()
    shutil.copy(SOURCES[DIE], tmp_path / names[-1])
    status, output = mark(tmp_path, "--only", DIE, "--csv", "marks.csv", "--", *names)
    assert status == 1
    table = output.partition("\n\n")[0].splitlines()
    assert len(table) == 1 + len(names)
    assert table[-1].split() == ["zo\xeb", "2.50", "2.50"]
    assert "\x1b" not in output
    with open(tmp_path / "marks.csv", newline="", encoding="utf-8") as file:
        assert list(csv.reader(file)) == [
            ["folder", DIE, "total"],
            *([f"'{name}", "0.0", "0.0"] for name in names[:5]),
            ['a,"b"', "0.0", "0.0"],
            ["esc\\x1b[2J", "0.0", "0.0"],
            ["zo\xeb", "2.5", "2.5"],
        ]


def test_progress_at_a_terminal(tmp_path):
    with terminal(tmp_path, MARK, ".", ".", "--only", DIE) as child:
        screen, status = finish(child)
    assert status == 1
    assert f"\rfolder 2 of 2: 1 of {DIE_CASES} cases" in screen


def test_the_timeout_option(tmp_path):
    (tmp_path / DIE).write_text("import time; time.sleep(60)")
    status, output = mark(tmp_path, ".", "--only", DIE, "--timeout", 0.05, "--jobs", 8)
    assert (status, output.count("  timeout  ")) == (1, 1)
    assert f"{DIE_CASES - 1} more cases fail in a similar way" in output


def test_reading_the_arguments_creates_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    options, _ = parse_arguments([".", "--csv", "marks.csv", "--feedback", "reports"])
    assert (options.csv, os.listdir()) == ("marks.csv", [])


@pytest.mark.parametrize(
    ("name", "place"), [("~/ass1", "home/ass1"), ("~", "home"), ("~ass1", "~ass1"), ("~/a", "~/a")]
)
def test_a_tilde_that_zsh_left_alone_is_the_home_unless_it_is_in_the_name(name, place, tmp_path):
    (tmp_path / "home" / "a").mkdir(parents=True)
    put(tmp_path / place / DIE, SOURCES[DIE].read_text())
    assert mark(tmp_path, name, "--only", DIE, env={"HOME": str(tmp_path / "home")})[0] == 0


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_make_takes_a_tilde_that_zsh_left_alone(tmp_path):
    (tmp_path / "python").symlink_to(sys.executable)
    put(tmp_path / "ass1" / DIE, "print('the home was found')")
    command = ["make", "mark", "DIR=~/ass1", "PYTHON=~/python"]
    shown = subprocess.run(command, cwd=ROOT, env=environment(tmp_path), capture_output=True)
    assert b"the home was found" in shown.stdout


def test_windows_gets_one_line(tmp_path):
    windows = "import os, select; os.name = 'nt'; del select.PIPE_BUF"
    code = f"{windows}; exec(open({str(REAL_MARK)!r}).read())"
    result = piped(tmp_path, "-c", code, env={"PYTHONPATH": str(REAL_MARK.parent)})
    assert (result.returncode, result.stdout, result.stderr.count(b"\n")) == (2, b"", 1)
    assert b"POSIX" in result.stderr


def test_a_closed_output_pipe_is_quiet_and_no_success(tmp_path):
    with subprocess.Popen(
        [sys.executable, MARK, tmp_path], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as marker:
        marker.stdout.close()
        assert (marker.stderr.read(), marker.wait()) == (b"", 1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "FOLDER"),
        ("nowhere", "nowhere is not a folder"),
        (". --only chess", "invalid choice"),
        (". --timeout 0", "above 0"),
        (". --timeout nan", "above 0"),
        (". --jobs 0", "above 0"),
        (". --excel", "goes with --csv"),
        (". --course kcl --only poker_dice", "no exercise in common"),
        (". --feedback /dev/null/x", "cannot write"),
        (". --cases nowhere", "cannot read nowhere"),
        (". --cases /dev/null", "holds no test"),
        (". --csv no/where.csv", "cannot write"),
    ],
)
def test_bad_arguments(arguments, message, tmp_path):
    result = piped(tmp_path, MARK, *arguments.split())
    assert (result.returncode, result.stdout) == (2, b"")
    assert message in result.stderr.decode().splitlines()[-1]
