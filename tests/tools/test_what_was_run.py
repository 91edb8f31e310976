"""A report shows the call that the marker really made, and its command fails in the same way."""

import os
import re
import signal
import socket
import subprocess
import sys
from threading import Event

import pytest

from faults import REFERENCES
from marker.diagnoses import is_wrong_in_value
from marker.judge import judge
from marking_helpers import (
    CASES,
    DIE,
    OUR_CASES,
    POKER,
    REAL_MARK,
    WORDLE,
    WORDS,
    blocks,
    command_in,
    edited,
    feedback,
    put,
    reproduce,
    run_as_student,
)

ANOTHER_LIST = "another list, in its own order, with CRLF and no last line end"
SHARES = '/ n:.2%}")'
RETURNED = "a value that was returned, and the >>> prompt displays it"
ALONE = "as the course takes one file"
NO_EVAL = "NameError: name 'eval' is not defined"
EVAL_IS_MISSING = "the function `eval` is missing from the script"


def report_on(folder, case, source):
    put(folder / case.script, source)
    return "\n".join(judge(case, folder / case.script, 30, Event()).students_details)


@pytest.mark.parametrize(
    "change",
    [("urlopen(url)", "open(url, 'rb')"), ("urlopen(url)", "urlopen(url.replace('http', 'ttp'))")],
    ids=["only paths", "only paths and file URLs"],
)
def test_task_1_shows_the_url_that_was_passed(change, tmp_path):
    source = edited(REFERENCES / WORDLE, change)
    report = report_on(tmp_path, OUR_CASES[WORDLE, ANOTHER_LIST], source)
    assert 'get_wordle_list("http://127.0.0.1:PORT/three_words.txt")\n' in report
    assert "passed an http URL" in report
    assert 'got:      "[]"' in report
    assert reproduce(report, tmp_path).stdout.splitlines()[-1] == "[]"


def test_the_server_for_task_1_is_the_commands_own_and_ends_with_it(tmp_path):
    report = report_on(tmp_path, OUR_CASES[WORDLE, ANOTHER_LIST], "")
    hanging = "def get_wordle_list(url): print(url, flush=True); input()"
    put(tmp_path / WORDLE, hanging)
    env = {"PATH": os.path.dirname(sys.executable)}
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)

    def start():
        command = command_in(report)
        return subprocess.Popen(
            command, shell=True, cwd=tmp_path, env=env, start_new_session=True, **pipes
        )

    with start() as one, start() as other:
        ports = [int(re.search(rb":(\d+)/", run.stdout.readline())[1]) for run in (one, other)]
        assert ports[0] != ports[1]
        for run, port in zip((one, other), ports):
            socket.create_connection(("127.0.0.1", port)).close()
            os.killpg(run.pid, signal.SIGINT)
            run.communicate(timeout=10)
            with pytest.raises(ConnectionRefusedError):
                socket.create_connection(("127.0.0.1", port))


def test_the_command_for_task_1_needs_no_lookup_no_proxy_and_no_name_of_the_scripts(tmp_path):
    report = report_on(tmp_path, OUR_CASES[WORDLE, ANOTHER_LIST], "")
    own_names = "port = server = url = None\n"
    put(tmp_path / WORDLE, (REFERENCES / WORDLE).read_text() + own_names)
    put(tmp_path / "site" / "sitecustomize.py", "import socket; del socket.getfqdn")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        proxy = f"http://127.0.0.1:{closed.getsockname()[1]}"
        settings = f"reproduce: PYTHONPATH=site http_proxy={proxy} "
        shown = reproduce(report.replace("reproduce: ", settings), tmp_path)
    assert shown.stdout == "['zebra', 'apple', 'mango']\n"


@pytest.mark.parametrize(
    "case", [OUR_CASES[WORDLE, "a text that is no URL"], CASES[WORDLE, "ranked_evil"]]
)
def test_no_url_is_shown_where_none_was_passed(case, tmp_path):
    report = report_on(tmp_path, case, "get_wordle_list = ranked_evil = lambda *arguments: 0")
    assert "get_wordle_list(" in report
    assert "http" not in report


@pytest.mark.parametrize(
    ("change", "got"),
    [
        ((SHARES, f"{SHARES}\n    return times_seen"), r"\{'Five of a kind': 0.*"),
        ((SHARES, f"{SHARES}\n    return 0"), "0"),
        (('print("Ok, done.")', 'return "Ok, done."'), r".*roll\? 'Ok, done\.'"),
    ],
)
def test_a_returned_value_is_said_to_be_one_and_the_command_shows_it(change, got, tmp_path):
    [block] = blocks(feedback(tmp_path, POKER, edited(REFERENCES / POKER, change)))
    assert RETURNED in block
    assert "1 more case fails in the same way" in block
    line = re.search(f'got: +"({got})"', block)[1]
    assert line in run_as_student(block, tmp_path / "ann").stdout


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("one simulated roll is 100.00%", [(SHARES, f"{SHARES}\n    print(times_seen)")]),
        ("one simulated roll is 100.00%", [(SHARES, f"{SHARES}\n    print(1); return 1")]),
        (
            "simulate twice in a row",
            [("ljust(15)", "ljust(16)"), (SHARES, f"{SHARES}; return 1")],
        ),
    ],
)
def test_a_printed_line_is_not_said_to_be_returned(name, changes, tmp_path):
    report = report_on(tmp_path, OUR_CASES[POKER, name], edited(REFERENCES / POKER, *changes))
    assert "got: " in report
    assert RETURNED not in report
    assert "marker" not in report


@pytest.mark.parametrize(("stdout", "is_blamed"), [(b"8\nOk\n", True), (b"7\nOK\n", False)])
def test_a_value_that_a_case_expects_is_not_blamed_for_a_later_line(stdout, is_blamed):
    assert is_wrong_in_value(b"7\nOk\n", stdout, value_at=0) == is_blamed


@pytest.mark.parametrize(
    ("name", "called"),
    [
        ("seed, then import, then play", "seed(1); import poker_dice; poker_dice.play()"),
        ("all stands alone", "seed(1); poker_dice.play()"),
    ],
)
def test_an_import_is_shown_where_its_place_matters(name, called, tmp_path):
    assert report_on(tmp_path, OUR_CASES[POKER, name], "").startswith(f"called:   {called}\n")


@pytest.mark.parametrize(
    ("script", "statement", "file", "name"),
    [
        (DIE, "import helpers", "helpers.py", "helpers.py"),
        (POKER, "from helpers.dice import *", "helpers/dice.py", "helpers"),
        (WORDLE, "import helpers", "helpers.py", "helpers.py"),
        (WORDS, "open('wordsEn.txt').close(); import helpers", "helpers.py", "helpers.py"),
        (WORDS, "open('values.txt').close()", "values.txt", "values.txt"),
    ],
)
def test_a_file_beside_the_script_is_said_to_be_left_behind(
    script, statement, file, name, tmp_path
):
    case = next(case for case in CASES.values() if case.script == script)
    source = f"{statement}\n{(REFERENCES / script).read_text()}"
    assert ALONE not in report_on(tmp_path, case, source)
    put(tmp_path / file, "")
    report = report_on(tmp_path, case, source)
    assert f"the script is copied alone, without {name}, {ALONE}" in report
    assert re.search(r"\w+NotFoundError", report)[0] in reproduce(report, tmp_path).stderr


IN_AN_ENUM = "import enum\nTip = enum.Enum('Tip', '{}')\n"
TIPS = {
    "Tip.Correct": IN_AN_ENUM.format("Correct Present Absent"),
    "Tip.CORRECT": IN_AN_ENUM.format("CORRECT PRESENT ABSENT"),
    "CORRECT": "CORRECT, PRESENT, ABSENT = 1, 2, 3\n",
    "Correct": "Correct, Present, Absent = 1, 2, 3\n",
    "one of each": IN_AN_ENUM.format("A B ABSENT") + "Correct, PRESENT = 1, 2\n",
    "not exported": "__all__ = ['eval']\nCorrect, Present, Absent = 1, 2, 3\n",
    "two spellings": IN_AN_ENUM.format("Absent Present Correct")
    + "CORRECT, PRESENT, ABSENT = 1, 2, 3\n",
}


@pytest.mark.parametrize("tips", TIPS)
def test_the_command_for_eval_shows_the_result_however_the_tips_are_named(tips, tmp_path):
    source = f"{TIPS[tips]}def eval(tip): return 7 * getattr(tip, 'value', tip)"
    report = report_on(tmp_path, OUR_CASES[WORDLE, "documented: eval"], source)
    assert 'got:      "(7, 14, 21)"' in report
    shown = run_as_student(report, tmp_path)
    assert (shown.stdout, shown.stderr) == ("(7, 14, 21)\n", "")
    assert ("import wordle" in report) == (tips != "Correct")


def test_a_tip_that_is_missing_is_missing_in_the_command_too(tmp_path):
    source = IN_AN_ENUM.format("CORRECT PRESENT") + "def eval(tip): return 0"
    report = report_on(tmp_path, OUR_CASES[WORDLE, "documented: eval"], source)
    message = "NameError: name 'Absent' is not defined"
    assert message in report
    assert message in run_as_student(report, tmp_path).stderr


def test_an_eval_under_another_name_is_said_to_be_missing(tmp_path):
    source = (REFERENCES / WORDLE).read_text().replace("eval(", "evaluate(")
    text = feedback(tmp_path, WORDLE, source, marker=REAL_MARK)
    [block] = blocks(text)
    assert f"      {NO_EVAL}: {EVAL_IS_MISSING}\n" in block
    assert "arg 1" not in text
    assert NO_EVAL in run_as_student(block, tmp_path / "ann").stderr


def test_an_iscore_that_reaches_pythons_own_eval_is_told_why(tmp_path):
    source = edited(REFERENCES / WORDLE, ("def eval(", "def evaluate("))
    report = report_on(tmp_path, CASES[WORDLE, "iscore"], source)
    assert re.search(rf"TypeError: eval.* line \d+\): {EVAL_IS_MISSING}", report)
    assert "TypeError: eval" in reproduce(report, tmp_path).stderr


def test_no_other_exercise_is_told_that_it_needs_an_eval(tmp_path):
    report = report_on(tmp_path, OUR_CASES[DIE, "documented: '2006'"], "eval(7)")
    assert "TypeError: eval" in report
    assert EVAL_IS_MISSING not in report
