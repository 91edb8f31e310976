"""Run the marker as a tutor does, but on a few fixed cases and the tests' own submissions."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from marker.cases import SCRIPTS, as_case, own_cases
from running import heed_signals, piped
from transcripts import ROOT, environment, read_runs

REAL_MARK = ROOT / "tools" / "mark.py"
MARK = ROOT / "tests" / "tools" / "fixed" / "mark.py"
CASES = {(run.script, run.name): as_case(run) for run in read_runs(MARK.with_name("cases"))}
OUR_CASES = {(case.script, case.name): case for case in own_cases()}
CASES_OF = {script: [case for case in own_cases() if case.script == script] for script in SCRIPTS}
SOLUTIONS = ROOT / "tests" / "tools" / "solutions"
DIE, RECTANGLE = "pivoting_die.py", "rubiks_rectangle.py"
WORDS, POKER, WORDLE = "highest_scoring_words.py", "poker_dice.py", "wordle.py"
SOURCES = {script: SOLUTIONS / script for script in (DIE, RECTANGLE, WORDS, POKER)}
SOURCES[WORDLE] = SOLUTIONS / "like_scala.py"
HEADER = f'"folder","{DIE}","total"\r\n'.encode()  # of the sheet, with --only DIE


def mark(folder, *arguments, marker=MARK, **options):
    result = piped(folder, marker, *arguments, **options)
    assert result.stderr == b""
    return result.returncode, result.stdout.decode()


@contextmanager
def marking(folder, *arguments, stdout=subprocess.PIPE):
    with subprocess.Popen(
        [sys.executable, MARK, *arguments],
        cwd=folder,
        env=environment(folder),
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=heed_signals,
    ) as marker:
        try:
            yield marker
        finally:
            marker.kill()


def put_ann_and_a_slow_bob(folder):
    """Both have a right die, but Bob's waits for the file that this returns."""
    right, signal = SOURCES[DIE].read_text(), folder / "go on"
    waiting = (  # with an end, as a failed test leaves it running
        "import os, time\nfor _ in range(6000):\n"
        f"    if not os.path.exists({str(signal)!r}): time.sleep(0.01)\n"
    )
    put(folder / "ann" / DIE, right)
    put(folder / "bob" / DIE, waiting + right)
    return signal


def wait_for_anns_row(marker):
    assert [marker.stdout.readline().split()[0] for _ in range(2)] == ["folder", "ann"]


def total(output):
    return float(output.splitlines()[-1].split()[1])


def put(path, source):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(source.encode())


def file_of(command, screen=""):
    """One case in the course's format."""
    return f"\nTEST 7 BEGIN\n$ {command}\x05\n{screen}TEST 7 END\n"


def edited(path, *replacements):
    source = path.read_text()
    for right, wrong in replacements:
        assert source.count(right) == 1
        source = source.replace(right, wrong)
    return source


def feedback(folder, script, source, *options, marker=MARK):
    (folder / "ann").mkdir()
    (folder / "ann" / script).write_bytes(source if isinstance(source, bytes) else source.encode())
    mark(
        folder,
        folder / "ann",
        "--only",
        script,
        "--feedback",
        folder / "reports",
        *options,
        marker=marker,
    )
    text = (folder / "reports/ann.txt").read_text("utf-8")
    assert text.startswith("Report on ann\n")
    assert not [path for path in (folder, ROOT, sys.base_prefix, "mark-") if str(path) in text]
    return text


def blocks(text):
    return re.findall(
        r"^  (?:wrong output|crash|timeout|endless output) .*\n(?:    .*\n)*", text, re.M
    )


def command_in(block):
    return re.search("reproduce: (.*)", block)[1]


def run_as_student(block, folder):
    command = command_in(block)
    assert len(command) < (500 if "http.server" in command else 250)
    return reproduce(block, folder)


def reproduce(block, folder):
    command = command_in(block)
    for name in ("wordsEn.txt", "wordle.txt"):
        shutil.copy(ROOT / name, folder)
    env = {"PATH": os.pathsep.join([os.path.dirname(sys.executable), os.defpath])}
    env["TMPDIR"] = str(folder)
    return subprocess.run(command, shell=True, cwd=folder, env=env, capture_output=True, text=True)
