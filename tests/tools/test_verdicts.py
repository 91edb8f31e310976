"""Small faulty submissions: one for each verdict, and for each fault that real ones have."""

import os
import subprocess
import sys
from pathlib import Path
from threading import Event

import pytest

from marker import processes
from marker.cases import own_cases
from marker.judge import judge
from marking_helpers import DIE, POKER, RECTANGLE, WORDS
from transcripts import ROOT

CASES = {(case.script, case.name): case for case in own_cases()}
GIVING_UP = CASES[RECTANGLE, "documented: '01234567'"]
ASK = "input('Input final configuration: ')\n"
RIGHT = f"{ASK}print('Incorrect configuration, giving up...')\n"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and prlimit")

# What a line of the reference becomes, and the cases that must then fail.
FAULTS = {
    "die: a long side is one tip too long": (
        DIE, "min(side // 2 + 1,", "min(side // 2 + 1 + (side == 150),",
        ["just before a back right corner", "on a front left corner"],
    ),
    "die: the tip onto a corner is lost": (
        DIE, "range(length % 4)", "range((length - (remaining == side // 2 + 1)) % 4)",
        ["on a back right corner", "on a front right corner", "on a front left corner",
         "on a back left corner"],
    ),
    "die: the tip after a corner is lost": (
        DIE, "while remaining > 0", "while remaining > 1",
        ["just after a back right corner", "just after a front right corner",
         "just after a front left corner", "just after a back left corner"],
    ),
    "die: it turns before a corner": (
        DIE, "range(length % 4)", "range((length - (remaining == side // 2)) % 4)",
        ["just before a back right corner", "just before a front right corner",
         "just before a front left corner", "just before a back left corner"],
    ),
    "rectangle: 1 steps are": (
        RECTANGLE, "steps <= 1", "steps == 0", ["one shift is '1 step is'"],
    ),
    "rectangle: any eight digits": (
        RECTANGLE, 'sorted(goal) != list("12345678")', "len(goal) != 8 or not goal.isdigit()",
        ["a repeated digit"],
    ),
    "rectangle: too few digits": (
        RECTANGLE, 'sorted(goal) != list("12345678")', 'not set(goal) <= set("12345678")',
        ["6 digits", "7 digits", "an empty line"],
    ),
    "rectangle: too many digits": (
        RECTANGLE, ".split())", ".split())[:8]",
        ["9 digits, one of them repeated", "9 digits, from 1 to 9"],
    ),
    "rectangle: digits are taken for granted": (
        RECTANGLE, "if sorted(goal)", "if not int(goal) or sorted(goal)",
        ["letters in place of digits", "a letter among the eight digits", "an empty line"],
    ),
    "rectangle: only spaces are skipped": (
        RECTANGLE, ".split()", '.split(" ")', ["tabs between the digits"],
    ),
    "rectangle: the search gives up early": (
        RECTANGLE, "not in found:\n                ", "not in found and len(found) < 37867:\n"
        "                ", ["a configuration 20 moves away", "a configuration 22 moves away"],
    ),
    "words: letters are reused": (
        WORDS, "tiles.remove(letter)", "pass", ["a letter is not used more often than typed"],
    ),
    "words: apostrophes are dropped": (
        WORDS, "file.read()", """file.read().replace("'", "")""", ["dont does not build don't"],
    ),
    "words: nine letters at most": (
        WORDS, "<= 10", "< 10", ["ten letters", "a word may use all ten letters"],
    ),
    "words: only spaces are skipped": (
        WORDS, '").split()', '").split(" ")', ["a tab between the letters"],
    ),
    "words: ties in a set's order": (
        WORDS, "sorted(word", "set(word", ["ties are in alphabetical order"],
    ),
    "poker: any number of a held face": (
        POKER, "not Counter(kept) - Counter(dice)", "set(kept) <= set(dice)",
        ["keeping more of a face than is held"],
    ),
    "poker: all five by name only after the first roll": (
        POKER, "len(kept) == 5", 'kept is dice or len(kept) == 5 and ordinal == "second"',
        ["keeping all five by name after the second roll"],
    ),
    "poker: no high straight": (POKER, "[0, 1, 2, 3, 4], ", "[], ", ["Ace to 10 is a Straight"]),
    "poker: no low straight": (POKER, ", [1, 2, 3, 4, 5]", ", []", ["King to 9 is a Straight"]),
    "poker: any five faces are a straight": (
        POKER, "sorted(dice) in (", "len(set(dice)) == 5 or dice in (",
        ["Ace King Jack 10 9 is a Bust"],
    ),
    "poker: a draw after the last word": (
        POKER, 'print("Ok, done.")', 'print("Ok, done."); randint(0, 5)',
        ["no draw too many when all dice are kept"],
    ),
    "poker: a draw after the third roll": (
        POKER, "if ordinal is None:", "if ordinal is None and randint(0, 5) < 6:",
        ["no draw too many in a game of three rolls"],
    ),
    "poker: a draw after simulating": (
        POKER, "    for name in list(", "    randint(0, 5)\n    for name in list(",
        ["no draw too many in simulate"],
    ),
    "poker: a long simulation is cut short": (
        POKER, "    counts = Counter()", "    counts, n = Counter(), min(n, 100_000)",
        ["200,000 simulated rolls"],
    ),
}  # fmt: skip
# The faults that end in an exception. Any other crash would be a slip in writing the fault.
CRASHES = {
    "rectangle: any eight digits": "KeyError",
    "rectangle: too few digits": "KeyError",
    "rectangle: digits are taken for granted": "ValueError",
    "rectangle: the search gives up early": "KeyError",
}


@pytest.fixture
def submit(tmp_path):
    def verdict_and_details(source, case=GIVING_UP, timeout=30):
        (tmp_path / case.script).write_bytes(source.encode(errors="surrogateescape"))
        result = judge(case, tmp_path / case.script, timeout, Event())
        return result.verdict, "\n".join(result.details)

    return verdict_and_details


def faulty(script, right, wrong):
    source = (ROOT / "tests" / "reference" / script).read_text()
    assert source.count(right) == 1
    source = source.replace(right, wrong)
    compile(source, script, "exec")
    return source


@pytest.mark.parametrize("fault", FAULTS)
def test_a_real_fault_is_caught(fault, submit):
    script, right, wrong, names = FAULTS[fault]
    for name in names:
        assert submit(faulty(script, right, right), CASES[script, name]) == ("pass", ""), name
        verdict, details = submit(faulty(script, right, wrong), CASES[script, name])
        if fault in CRASHES:
            assert verdict == "crash", name
            assert f"\n{CRASHES[fault]}: " in details, name
        else:
            assert verdict == "wrong output", name


@pytest.mark.parametrize("extra", [2, 5])
def test_several_draws_too_many_are_caught(extra, submit):
    source = (
        (ROOT / POKER).read_text()
        + f"""
def drawing_more(function):
    return lambda *arguments: function(*arguments) or roll((0,) * (5 - {extra})) and None
play, simulate = drawing_more(play), drawing_more(simulate)
"""
    )
    cases = [case for case in CASES.values() if case.name.startswith("no draw too many")]
    assert [submit(source, case)[0] for case in cases] == ["wrong output"] * 3


def test_rolling_cell_by_cell_times_out_where_side_by_side_does_not(submit):
    cell_by_cell = faulty(DIE, "length % 4", "length")
    side_by_side = faulty(DIE, "length % 4", "length % 4")
    assert submit(cell_by_cell, CASES[DIE, "documented: '2006'"])[0] == "pass"
    case = CASES[DIE, "a cell of 10 digits, in time"]  # the least of the four that are timed
    assert submit(side_by_side, case, timeout=2)[0] == "pass"
    assert submit(cell_by_cell, case, timeout=2)[0] == "timeout"


@pytest.mark.parametrize(
    "source",
    [
        RIGHT,
        f"import warnings; warnings.warn('old')\n{RIGHT}",
        f"import sys; sys.stderr.write('noise' * 10**6)\n{RIGHT}",
        f"import traceback\ntry: 1 / 0\nexcept Exception: traceback.print_exc()\n{RIGHT}",
        f"{RIGHT}raise SystemExit(1)",
        f"import multiprocessing as m; m.get_context('spawn').Lock()\n{RIGHT}",
        f"import os; os.system('true')\n{RIGHT}",
        f"import os; assert os.listdir() == ['{RECTANGLE}']; os.remove('{RECTANGLE}')\n{RIGHT}",
    ],
)
def test_what_does_not_fail_a_case(source, submit, tmp_path):
    assert submit(source) == ("pass", "")
    assert (tmp_path / RECTANGLE).read_text() == source


@pytest.mark.parametrize(
    ("source", "detail"),
    [
        (
            RIGHT.replace("...", "... "),
            "line 1, column 65: expected the end of the line, got ' ' (U+0020 SPACE)",
        ),
        (
            RIGHT.replace("...", "\u2026"),
            "column 62: expected '.' (U+002E FULL STOP), got '\u2026' (U+2026 HORIZONTAL ELLIPSIS)",
        ),
        (f"{RIGHT}print('debug')", "line 2, column 1: expected the end of the output, got 'd'"),
        (f"{RIGHT}print('debug')", 'expected: (no such line)\ngot:      "debug"'),
        (RIGHT.replace(": ", ":\xa0"), "got '\\xa0' (U+00A0 NO-BREAK SPACE)"),
        (RIGHT.replace("Inco", "In\u0441o"), "CYRILLIC SMALL LETTER ES"),
        (RIGHT.replace("...", "...\\r"), "got '\\r' (U+000D CARRIAGE RETURN)"),
        (RIGHT.replace("...'", "...', end=''"), "of the line, got the end of the output"),
        ("print('\\x1b[2J\\x9b\\u202e\\a')", '"\\x1b[2J\\x9b\\u202e\\x07"'),
        ("import os; os.write(1, b'\\xff')", "the byte 0xFF, which is not UTF-8"),
        (f"{ASK}exit('giving up\\x1b')", "status 1\nstandard error, which is not marked, ends: gi"),
    ],
)
def test_wrong_output_is_pinpointed(source, detail, submit):
    verdict, details = submit(source)
    assert verdict == "wrong output"
    assert detail in details
    assert details.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("source", "detail"),
    [
        (f"{RIGHT}1 / 0", f"ZeroDivisionError: division by zero ({RECTANGLE}, line 3)"),
        (f"{RIGHT}input()", "it asked for more input than the case has"),
        ("print 'old'", "SyntaxError: Missing parentheses"),
        ("x = '\udcff'", "SyntaxError"),
        ("import helper", "ModuleNotFoundError"),
        ("try: {}[0]\nexcept KeyError: raise OSError('\\x1b\\nmore')", "OSError: \\x1b ("),
        ("raise ValueError('x' * 10**5)", "xxx... ("),
        (f"{RIGHT}import os; os.kill(os.getpid(), 9)", "killed by signal 9"),
        pytest.param(
            "import time; time.sleep(0.2); bytes(3 * 2**30)", "MemoryError", marks=linux_only
        ),
    ],
)
def test_a_crash_shows_the_exception(source, detail, submit, tmp_path):
    (tmp_path / "helper.py").write_text(RIGHT)
    verdict, details = submit(source)
    assert verdict == "crash"
    assert detail in details


@pytest.mark.parametrize(
    "source",
    [
        f"{RIGHT}while True: pass",
        "import sys\nwhile True: sys.stderr.write('x' * 10**5)",
        "import os, time; os.close(1); os.close(2); time.sleep(60)",
        "import os\nwhile True: os.system('true')",
        "import os, signal; os.kill(os.getpid(), signal.SIGSTOP)",
    ],
)
def test_timeout(source, submit):
    assert submit(source, timeout=0.2)[0] == "timeout"


@pytest.mark.parametrize(
    "source",
    ["while True: print('x' * 999)", f"while True:\n try: {ASK} except EOFError: print(999 * '?')"],
)
def test_endless_output(source, submit):
    verdict, details = submit(source)
    assert verdict == "endless output"
    assert len(details) < 1500


@linux_only
@pytest.mark.parametrize(
    ("how", "has_proc"),
    [
        ("", True),
        ("stdout=DEVNULL, stderr=DEVNULL, env={}", True),
        ("stdout=DEVNULL, stderr=DEVNULL, start_new_session=True", True),
        ("stdout=DEVNULL, stderr=DEVNULL", False),
    ],
)
def test_a_child_left_behind_fails_and_is_killed(how, has_proc, submit, tmp_path, monkeypatch):
    if not has_proc:
        monkeypatch.setattr(processes, "PROC", tmp_path / "no proc")
    start = f"from subprocess import *\nchild = Popen(['sleep', '60'], {how})\n"
    note = f"open({str(tmp_path / 'pid')!r}, 'w').write(str(child.pid))\n"
    assert submit(start + note + RIGHT)[0] == "left processes"
    command_line = Path("/proc", (tmp_path / "pid").read_text(), "cmdline")
    assert not command_line.exists() or command_line.read_bytes() == b""  # gone, or a zombie


def test_a_script_that_cannot_be_read(tmp_path):
    result = judge(GIVING_UP, tmp_path / RECTANGLE, 30, Event())
    assert result.verdict == "missing file"
    assert "cannot read" in result.details[0]


@pytest.mark.parametrize(
    "key",
    [
        (WORDS, "a tab between the letters"),
        (DIE, "documented: 'A', '', '-1', '0', '1'"),
        (POKER, "no draw too many in simulate"),
    ],
)
@pytest.mark.parametrize("name", ["it's a $folder", "odd\x1b\\n \xe9"])
def test_the_command_reproduces_the_failure(key, name, tmp_path):
    case = CASES[key]
    (folder := tmp_path / name).mkdir()
    source = (ROOT / case.script).read_text().replace("import os\n", "import os; print('oops')\n")
    (folder / case.script).write_text(source)
    command = judge(case, folder / case.script, 30, Event()).details[-1].removeprefix("reproduce: ")
    assert command.isprintable()
    env = {**os.environ, "TMPDIR": str(tmp_path)}
    shown = subprocess.run(command, shell=True, cwd="/", env=env, capture_output=True).stdout
    assert shown == b"oops\n" + case.expected
    assert os.listdir(folder) == [case.script]


def test_the_command_reproduces_a_wordle_failure_over_http(tmp_path):
    case = CASES["wordle.py", "documented: secrets"]
    (tmp_path / case.script).write_text("def get_wordle_list(url): return [url[:17], url[-11:]]")
    command = judge(case, tmp_path / case.script, 30, Event()).details[-1].partition(" ")[2]
    env = {**os.environ, "TMPDIR": str(tmp_path)}
    shown = subprocess.run(command, shell=True, cwd="/", env=env, capture_output=True).stdout
    assert shown == b"(2, ['http://127.0.0.1:', '/wordle.txt'])\n"
