"""The marker as a command: its report, its marks and its options."""

import csv
import os
import re
import shutil
import signal
import subprocess
import sys
import time

import pytest

from marker.cases import own_cases
from marker.options import parse_arguments
from marking_helpers import DIE, MARK, mark
from running import finish, piped, terminal
from transcripts import DOCUMENTED, FURTHER, ROOT, read_runs

DIE_CASES = sum(case.script == DIE for case in own_cases())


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


def test_one_slip_costs_one_case_and_the_folders_list_is_not_used(tmp_path):
    source = (ROOT / "wordle.py").read_text()
    (tmp_path / "wordle.py").write_text(source + "\n__all__.remove('pool')")
    (tmp_path / "wordle.txt").write_text("wrong\n")
    status, output = mark(tmp_path, ".", "--only", "wordle")
    count = sum(case.script == "wordle.py" for case in own_cases())
    assert status == 1
    assert re.search(
        "  crash           documented: pool\n      called: .*\n      NameError", output
    )
    assert f"{count - 1} of {count} cases   {7 - 2 / 5:.2f} / 7\n" in output  # one of task 3's five
    assert DIE not in output


def test_splitting_keeps_every_documented_line_of_output():
    documented = [case for case in own_cases() if case.name.startswith("documented")]
    for script, pieces in [("poker_dice.py", 5), ("wordle.py", 11)]:
        [whole] = [run for run in read_runs(DOCUMENTED) if run.script == script]
        cases = [case for case in documented if case.script == script]
        assert len(cases) == pieces
        assert b"".join(case.expected for case in cases) == whole.piped_output
        assert b"".join(case.typed for case in cases) == whole.piped_input


def test_every_case_has_its_own_name():
    assert all(run.name for run in read_runs(FURTHER))
    assert len({(case.script, case.name) for case in own_cases()}) == len(own_cases())


def test_a_class_gets_a_row_each_and_a_safe_csv(tmp_path):
    names = ["=1+1", "+x", "-x", "@x", " =x", 'a,"b"', "esc\x1b[2J", "zo\xeb"]
    for name in names:
        (tmp_path / name).mkdir()
    shutil.copy(ROOT / DIE, tmp_path / names[-1])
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


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_cases_run_in_parallel_and_end_when_the_marker_is_interrupted(number, tmp_path):
    (started := tmp_path / "started").mkdir()
    code = f"import os, time; os.mkdir(f'{started}/{{os.getpid()}}'); time.sleep(60)"
    (tmp_path / DIE).write_text(code)
    with terminal(tmp_path, MARK, ".", "--jobs", 3) as child:
        for _ in range(1000):
            if len(pids := os.listdir(started)) == 3:
                break
            time.sleep(0.01)
        child.kill(number)
        screen, status = finish(child)
    assert (len(pids), status, screen.strip()) == (3, 130, "")
    for pid in pids:
        with pytest.raises(ProcessLookupError):
            os.kill(int(pid), 0)
    assert not list(tmp_path.glob("mark-*"))


def test_the_timeout_option(tmp_path):
    (tmp_path / DIE).write_text("import time; time.sleep(60)")
    status, output = mark(tmp_path, ".", "--only", DIE, "--timeout", 0.05, "--jobs", 8)
    assert (status, output.count("  timeout  ")) == (1, 1)
    assert f"{DIE_CASES - 1} more cases fail in the same way" in output


def test_reading_the_arguments_creates_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    options, _ = parse_arguments([".", "--csv", "marks.csv", "--feedback", "reports"])
    assert (options.csv, os.listdir()) == ("marks.csv", [])


def test_windows_gets_one_line(tmp_path):
    windows = "import os, select; os.name = 'nt'; del select.PIPE_BUF"
    code = f"{windows}; exec(open({str(MARK)!r}).read())"
    result = piped(tmp_path, "-c", code, env={"PYTHONPATH": str(MARK.parent)})
    assert (result.returncode, result.stdout, result.stderr.count(b"\n")) == (2, b"", 1)
    assert b"POSIX" in result.stderr


def test_a_closed_output_pipe_is_quiet_and_no_success(tmp_path):
    with subprocess.Popen(
        [sys.executable, MARK, ROOT], stdout=subprocess.PIPE, stderr=subprocess.PIPE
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
