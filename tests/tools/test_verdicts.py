"""Small faulty submissions: one for each verdict."""

import os
import subprocess
import sys
from pathlib import Path
from threading import Event

import pytest

from marker import processes
from marker.judge import judge
from marking_helpers import CASES, DIE, POKER, RECTANGLE, SOURCES, WORDLE, WORDS

GIVING_UP = CASES[RECTANGLE, "a zero"]
ASK = "input('Input final configuration: ')\n"
RIGHT = f"{ASK}print('Incorrect configuration, giving up...')\n"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and prlimit")


@pytest.fixture
def submit(tmp_path):
    def verdict_and_details(source, case=GIVING_UP, timeout=30):
        (tmp_path / case.script).write_bytes(source.encode(errors="surrogateescape"))
        result = judge(case, tmp_path / case.script, timeout, Event())
        return result.verdict, "\n".join(result.details)

    return verdict_and_details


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
    ("source", "words"),
    [
        ("if 1 is 1:\n    print('x')", 'SyntaxWarning: "is" with'),
        ("import warnings\nwarnings.warn('too ' + 'old')", "UserWarning: too old"),
    ],
)
def test_a_warning_is_shown_by_its_own_words(source, words, submit):
    *_, warning, _ = submit(source)[1].splitlines()
    assert warning.startswith("standard error, which is not marked, ends: ")
    assert words in warning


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
    ],
)
def test_a_crash_shows_the_exception(source, detail, submit, tmp_path):
    (tmp_path / "helper.py").write_text(RIGHT)
    verdict, details = submit(source)
    assert verdict == "crash"
    assert detail in details


def ending_with(stderr):
    return f"import sys; sys.stderr.write({stderr!r}); sys.exit(1)"


# What Pythons really write when small objects have used all of the memory.
NO_TRACEBACK = (
    "MemoryError\n\nDuring handling of the above exception, another exception occurred:\n\n"
    "MemoryError\n"
)
DUMP = (
    "object address  : 0x7fbfe5a15180\nobject refcount : 3\nobject type     : 0x7fbfe62f4de0\n"
    "object type name: MemoryError\nobject repr     : MemoryError()\nlost sys.stderr\n"
)
A_FRAME = f'Traceback (most recent call last):\n  File "{RECTANGLE}", line 2, in <module>\n'
NUMPYS = "numpy._core._exceptions._ArrayMemoryError: Unable to allocate 72.8 TiB"
IN_A_FUNCTION = "SystemError: error return without exception set"


@linux_only
@pytest.mark.parametrize(
    ("source", "exception"),
    [
        ("import time; time.sleep(0.2); bytes(3 * 2**30)", f"MemoryError ({RECTANGLE}, line 1)"),
        (ending_with(NO_TRACEBACK), "MemoryError"),
        (ending_with(DUMP), "MemoryError"),
        (ending_with(A_FRAME + DUMP), f"MemoryError ({RECTANGLE}, line 2)"),
        (ending_with(A_FRAME + NUMPYS), f"{NUMPYS} ({RECTANGLE}, line 2)"),
        (ending_with(A_FRAME + IN_A_FUNCTION), f"{IN_A_FUNCTION} ({RECTANGLE}, line 2)"),
    ],
    ids=["one large object", "no traceback", "a dump", "a dump after a frame", "numpy", "a call"],
)
def test_a_memory_error_names_the_limit(source, exception, submit):
    verdict, details = submit(source)
    assert verdict == "crash"
    assert f"\n{exception}: the marker's limit is 2 GiB of memory;" in details


@pytest.mark.parametrize(
    "exception",
    [
        "ValueError('MemoryError')",
        f"ValueError({IN_A_FUNCTION!r})",
        "SystemError",
        "SystemError('bad argument to internal function')",
    ],
)
def test_no_limit_is_named_for_another_exception(exception, submit):
    verdict, details = submit(f"raise {exception}")
    assert verdict == "crash"
    assert "GiB" not in details


def test_no_limit_is_named_where_none_was_set(submit, monkeypatch):
    monkeypatch.setattr("marker.supervise._limit_memory", lambda pid: False)
    assert f"\nMemoryError ({RECTANGLE}, line 1)\n" in submit("raise MemoryError")[1]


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
        (WORDS, "a tab"),
        (DIE, "a letter"),
        (POKER, "few rolls"),
    ],
)
@pytest.mark.parametrize("name", ["it's a $folder", "odd\x1b\\n \xe9"])
def test_the_command_reproduces_the_failure(key, name, tmp_path):
    case = CASES[key]
    (folder := tmp_path / name).mkdir()
    (folder / case.script).write_text(f"print('oops')\n{SOURCES[case.script].read_text()}")
    command = judge(case, folder / case.script, 30, Event()).details[-1].removeprefix("reproduce: ")
    assert command.isprintable()
    env = {**os.environ, "TMPDIR": str(tmp_path)}
    shown = subprocess.run(command, shell=True, cwd="/", env=env, capture_output=True).stdout
    assert shown == b"oops\n" + case.expected
    assert os.listdir(folder) == [case.script]


def test_the_command_reproduces_a_wordle_failure_over_http(tmp_path):
    case = CASES[WORDLE, "the list"]
    (tmp_path / case.script).write_text("def get_wordle_list(url): return [url[:17], url[-11:]]")
    command = judge(case, tmp_path / case.script, 30, Event()).details[-1].partition(" ")[2]
    env = {**os.environ, "TMPDIR": str(tmp_path)}
    shown = subprocess.run(command, shell=True, cwd="/", env=env, capture_output=True).stdout
    assert shown == b"(2, ['http://127.0.0.1:', '/wordle.txt'])\n"
