"""Correct work gets full marks, however it is written and whatever else the machine does."""

import os
import resource
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from threading import Event

import pytest

from marker.judge import judge
from marking_helpers import (
    CASES,
    DIE,
    MARK,
    POKER,
    RECTANGLE,
    SOURCES,
    WORDLE,
    WORDS,
    edited,
    file_of,
    mark,
    put,
    total,
)
from running import piped
from transcripts import ROOT, environment

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")


def wordle_mark(folder, source):
    put(folder / "wordle.py", source)
    return total(mark(folder, ".", "--course", "kcl")[1])


def die_cases(count, cell=29):
    """A file of so many cases for the die, in the course's format."""
    screen = f"Enter the desired goal cell number: {cell}\nfine\n"
    return file_of(f"echo {cell} | python3 {DIE}", screen) * count


@pytest.mark.parametrize("tips", ["2, 1, 0", "'G', 'y', '.'", "'Correct', 'Present', 'Absent'"])
def test_tips_may_be_any_values(tips, tmp_path):
    source = edited(SOURCES[WORDLE], ("object(), object(), object()", tips))
    put(tmp_path / "wordle.py", source)
    for name in ("score", "aux", "iscore"):
        assert judge(CASES[WORDLE, name], tmp_path / WORDLE, 30, Event()).verdict == "pass"


# A fault costs, in each task that it reaches, the share of the cases that it fails.
@pytest.mark.parametrize(
    ("fault", "lost"),
    [
        ("def get_wordle_list(url): return open(url).read().split()", 0.5),
        ("del get_wordle_list", 0.5),
        ("right = removeN\ndef removeN(xs, e, n): return right(xs, e, min(n, 1))", 0.5),
        ("def eval(t): return 10 if t is Correct else 2 if t is Present else 0", 0.5),
        ("right = evil\ndef evil(s, w): return right(s, w) * (1 + (len(s) > 9))", 1.5 / 2 + 1 / 2),
    ],
)
def test_a_wordle_fault_costs_its_share(fault, lost, tmp_path):
    source = f"{SOURCES[WORDLE].read_text()}\n{fault}\n"
    assert wordle_mark(tmp_path, source) == round(7 - lost, 2)


@pytest.mark.parametrize(("error", "passes"), [(1e-11, False), (1e-13, True)])
def test_a_float_may_be_off_by_a_rounding_error(error, passes, tmp_path):
    fault = f"right = rank\ndef rank(f, s): return right(f, s) + {error}"
    put(tmp_path / WORDLE, f"{SOURCES[WORDLE].read_text()}\n{fault}\n")
    assert judge(CASES[WORDLE, "rank"], tmp_path / WORDLE, 30, Event()).passed == passes


@pytest.mark.parametrize(("missing", "left"), [("simulate", 1.5), ("play", 1.0)])
def test_play_and_simulate_have_their_own_marks(missing, left, tmp_path):
    put(tmp_path / POKER, f"{SOURCES[POKER].read_text()}\ndel {missing}\n")
    assert total(mark(tmp_path, ".", "--only", POKER)[1]) == left


@pytest.mark.parametrize("place", ["the user's packages", "PYTHONPATH"])
def test_a_case_imports_what_the_marker_can(place, tmp_path):
    python = Path(sys.base_prefix, "bin", "python3")  # a virtual environment has no user's packages
    env = environment(tmp_path)
    if place == "PYTHONPATH":
        env["PYTHONPATH"] = packages = "lib"
    else:
        command = [python, "-m", "site", "--user-site"]
        packages = subprocess.run(command, env=env, capture_output=True, text=True).stdout.strip()
    put(tmp_path / packages / "dice_helper.py", "import sys; print(__file__, file=sys.stderr)")
    source = edited(SOURCES[DIE], ("try again", "try again!"))
    put(tmp_path / "ann" / DIE, f"import dice_helper\n{source}")
    command = [python, MARK, "ann", "--only", DIE, "--feedback", "reports"]
    subprocess.run(command, cwd=tmp_path, env=env, capture_output=True)
    report = (tmp_path / "reports" / "ann.txt").read_text()
    assert "\n  2 of 4 cases passed\n" in report
    assert "ends: .../dice_helper.py\n" in report


@pytest.mark.parametrize("bob_has", [DIE, WORDS], ids=["the script", "its word list"])
def test_a_copy_that_cannot_be_written_stops_the_run_and_is_no_mark(bob_has, tmp_path):
    put(tmp_path / "ann" / DIE, "print('small')")
    put(tmp_path / "bob" / bob_has, SOURCES[DIE].read_text() if bob_has == DIE else "")
    arguments = ["ann", "bob", "--only", DIE, "--only", WORDS, "--csv", "marks.csv"]
    result = piped(
        tmp_path,
        MARK,
        *arguments,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (512, 512)),
    )
    [line] = result.stderr.decode().splitlines()
    assert (result.returncode, "File too large" in line, b"bob" in result.stdout) == (
        1,
        True,
        False,
    )
    assert (tmp_path / "marks.csv").read_text().splitlines()[1:] == ['"ann",0.0,0.0,0.0']


@pytest.mark.parametrize(
    ("failing", "error"),
    [
        ("os.listdir", "OSError(24, 'Too many open files')"),
        ("os.scandir", "OSError(24, 'Too many open files')"),
        ("marker.runner.open", "OSError(24, 'Too many open files')"),
        ("socket.create_server", "OSError(99, 'Cannot assign requested address')"),
        ("threading.Thread.start", "RuntimeError('no new thread')"),
    ],
)
def test_other_trouble_of_the_markers_own_is_no_mark(failing, error, tmp_path):
    shutil.copy(SOURCES[WORDLE], tmp_path / WORDLE)
    code = f"""
import os, socket, sys, threading, marker.command
def fail(*arguments): raise {error}
{failing} = fail
sys.exit(marker.command.main([".", "--course", "kcl"]))
"""
    result = piped(tmp_path, "-c", code, env={"PYTHONPATH": str(ROOT / "tools")})
    assert (result.returncode, result.stdout, result.stderr.count(b"\n")) == (1, b"", 1)


def test_wrong_tips_are_not_forgiven(tmp_path):
    source = edited(SOURCES[WORDLE], ("removeN(pool, word[0], 1)", "pool"))
    put(tmp_path / "wordle.py", source)
    case = CASES[WORDLE, "repeats"]
    result = judge(case, tmp_path / "wordle.py", 30, Event())
    assert result.verdict == "wrong output"
    assert 'got:      "[Present, Present, Absent, Absent, Present]"' in result.details


@pytest.mark.parametrize(
    ("script", "prompt", "refusal", "earned"),
    [
        (RECTANGLE, "Input final configuration: ", "configuration", 0.5),
        (WORDS, "Enter between 3 and 10 lowercase letters: ", "input", 0.3),
    ],
)
def test_always_giving_up_earns_only_the_refusals(script, prompt, refusal, earned, tmp_path):
    put(tmp_path / script, f"input({prompt!r}); print('Incorrect {refusal}, giving up...')")
    assert total(mark(tmp_path, ".", "--only", script)[1]) == earned


def test_the_word_list_has_the_courses_line_ends(tmp_path):
    reading = 'open("wordsEn.txt", "rb").read().decode().split("\\r\\n")'
    put(tmp_path / WORDS, edited(SOURCES[WORDS], ("file.read().split()", reading)))
    case = CASES[WORDS, "a tie"]
    assert judge(case, tmp_path / WORDS, 30, Event()).verdict == "pass"


@linux_only
@pytest.mark.parametrize(
    "work",
    [
        "exec(WORK)",
        "import subprocess, sys; subprocess.run([sys.executable, '-c', WORK])",
        "import threading; threading.Thread(target=exec, args=[WORK, {}]).start()",
    ],
    ids=["itself", "in a child", "in a thread"],
)
def test_waiting_for_the_processor_is_not_counted(work, tmp_path):
    """Together on one core, the cases must take 0.8 s, where each is allowed 0.5."""
    busy = "import time\nwhile time.process_time() < 0.05: pass"
    answer = "input('Enter the desired goal cell number: '); print('fine')"
    put(tmp_path / DIE, f"WORK = {busy!r}\n{answer}\n{work}")
    put(tmp_path / "cases", die_cases(16))
    core = {min(os.sched_getaffinity(0))}
    arguments = [".", "--cases", "cases", "--jobs", 16, "--timeout", 0.5]
    assert mark(tmp_path, *arguments, preexec_fn=lambda: os.sched_setaffinity(0, core))[0] == 0


def test_many_jobs_change_no_mark(tmp_path):
    shutil.copy(SOURCES[DIE], tmp_path)
    assert mark(tmp_path, *["."] * 10, "--only", DIE, "--jobs", 64)[0] == 0


@linux_only
def test_stopping_the_marker_changes_no_mark(tmp_path):
    """The case ends while the marker is stopped, for longer than the case is allowed."""
    stop_the_marker = "import os, signal; os.kill(os.getppid(), signal.SIGSTOP)"
    answer = "input('Enter the desired goal cell number: '); print('fine')"
    put(tmp_path / DIE, f"{answer}\n{stop_the_marker}\nimport sys; sys.stderr.write('x' * 10**6)")
    put(tmp_path / "cases", die_cases(1))
    command = [sys.executable, MARK, ".", "--cases", "cases", "--timeout", "1"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as marker:
        os.waitpid(marker.pid, os.WUNTRACED)
        time.sleep(1.2)
        marker.send_signal(signal.SIGCONT)
        assert total(marker.communicate()[0].decode()) == 2.5
