"""--cases, and the course's format."""

import shutil
import subprocess

import pytest

from marker.course_cases import course_cases, parse
from marking_helpers import DIE, MARK, POKER, RECTANGLE, SOURCES, edited, file_of, mark, put, total
from running import piped
from transcripts import ROOT

SAMPLE = ROOT / "tests" / "transcripts" / "commands_and_expected_outputs.txt"


def test_the_sample_is_read_without_its_echoed_answers():
    die, rectangle, play, simulate = course_cases(SAMPLE)
    assert (die.script, die.arguments, die.typed) == (DIE, (DIE,), b"2006\n")
    assert die.expected.startswith(b"Enter the desired goal cell number: On cell 2006, 4 is")
    assert rectangle.typed == b"7215  4368\n"
    assert (play.script, play.typed, simulate.typed) == (POKER, b"Ace Ace Ace\nall\n", b"")
    assert play.expected.endswith(b"third roll? Ok, done.\n")


def test_only_the_exercises_covered_are_marked_and_each_case_alike(tmp_path):
    for script in (DIE, RECTANGLE):
        shutil.copy(SOURCES[script], tmp_path)
    put(tmp_path / POKER, edited(SOURCES[POKER], ("Ok, done.", "Done.")))
    screen = "Input final configuration:\nIncorrect configuration, giving up!\n"
    more = file_of(f"echo | python3 {RECTANGLE}", screen)
    put(tmp_path / "more", "\ufeff" + more.replace("\n", "\r\n"))
    status, output = mark(tmp_path, ".", "--cases", SAMPLE, "--cases", "more")
    poker = 1.25 + 1.25 * 4 / 5  # the last of a game's five lines is wrong
    assert (status, total(output)) == (1, 2.5 + 1.25 + poker)
    assert output.endswith(" / 7.5\n")
    assert "expected '!'" in output


@pytest.mark.parametrize(
    "source",
    [
        "echo",
        "echo ''",
        "echo -1",
        "echo a   b",
        r"echo 'a\nb'",
        r"echo -eE 'a\nb'",
        r"echo -E -e 'a\nb'",
        r"echo -e 'a\n\tb\\n\q\x41\0101'",
        r'''echo -ne "it's \"so\"\n"''',
        "echo -e 'two\nlines | ; $HOME'",
        r"echo a\ b'c'",
    ],
)
@pytest.mark.skipif(not shutil.which("bash"), reason="bash is the reference")
def test_echo_types_what_it_would_in_bash(source):
    [case] = parse(file_of(f"{source} | python3 {DIE}"), "file")
    assert case.typed == subprocess.run(["bash", "-c", source], capture_output=True).stdout


def test_a_long_input_reaches_a_script_and_blocks_nothing(tmp_path):
    put(tmp_path / "cases", file_of(f"echo {'7' * 200_000} | python3 {DIE}", "200000\n"))
    put(tmp_path / "reads" / DIE, "print(len(input()))")
    put(tmp_path / "sleeps" / DIE, "import time; time.sleep(60)")
    _, output = mark(tmp_path, "reads", "sleeps", "--cases", "cases", "--timeout", 0.5)
    assert [line.split()[-1] for line in output.splitlines()[1:3]] == ["2.50", "0.00"]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (file_of(f"touch ran; python3 {DIE}"), 3),
        (file_of(f"echo $(touch ran) | python3 {DIE}"), 3),
        (file_of(f'echo "`touch ran`" | python3 {DIE}'), 3),
        (file_of(f"echo * | python3 {DIE}"), 3),
        (file_of(f"python3 {DIE} > ran"), 3),
        (file_of(f"echo 1 | python3 {DIE} | tee ran"), 3),
        (file_of(f"touch ran | python3 {DIE}"), 3),
        (file_of(f"echo 'open | python3 {DIE}"), 3),
        (file_of(f"echo {'a' * 5000}; python3 {DIE}"), 3),
        (file_of("python3 ../other.py"), 3),
        (file_of("python3 -c 'print(1)'"), 3),
        (file_of("python3 -c 'import poker_dice; ('"), 3),
        (file_of(f"echo 1 | python3 {DIE}", "Enter the desired goal cell number: 2\n"), 4),
        (file_of(f"python3 {DIE}").replace("\x05", ""), 3),
        (file_of(f"python3 {DIE}").replace("TEST 7 END", ""), 2),
        (file_of(f"python3 {DIE}").replace("TEST 7 END", "") + file_of(f"python3 {DIE}"), 7),
        (file_of(f"python3 {DIE}") + "stray\n", 5),
    ],
    ids=lambda value: ascii(value)[16:60],
)
def test_what_is_not_understood_is_refused_with_its_line(text, line, tmp_path):
    put(tmp_path / "cases", text)
    result = piped(tmp_path, MARK, ".", "--cases", "cases")
    assert (result.returncode, result.stdout) == (2, b"")
    assert f"error: cases: line {line}: " in result.stderr.decode()
    assert not (tmp_path / "ran").exists()


@pytest.fixture
def clone(tmp_path):
    for name in ("tools", "tests/transcripts"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in (DIE, "wordle.py", "wordle.txt"):
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


@pytest.mark.parametrize("mode", ["a", "w"])
def test_the_courses_format_is_refused_among_our_transcripts(mode, clone):
    with open(clone / "tests/transcripts/further/pivoting_die.txt", mode) as file:
        file.write(SAMPLE.read_text())
    result = piped(clone, "tools/mark.py", ".")
    assert (result.returncode, result.stdout) == (1, b"")
    assert b"pivoting_die.txt: line " in result.stderr
    assert b"--cases" in result.stderr


def test_a_users_own_transcripts_are_marked(clone):
    further = clone / "tests/transcripts/further"
    put(
        further / "wordle.txt",
        """# a path, a slice of a result, and print
$ python3
>>> import wordle
>>> from wordle import Tip, get_wordle_list as load
>>> words = load("wordle.txt")
>>> wordle.evil(words, "horse")[:2]
['aalii', 'abaca']
>>> print(wordle.score("chess", word="caves")[0], Tip.Absent, wordle.ALPHABET[:2])
Correct Absent ab
$ python3
>>> from wordle import *
>>> lowest(["about", "sugar"], "abbey", 1, ["older"])
['older', 'sugar']
""",
    )
    result = piped(clone, "tools/mark.py", ".", "--only", "wordle")
    assert result.returncode == 0
    assert b" 13 of 13 cases   7.00 / 7\n" in result.stdout
