"""Run the marker as a tutor does, but on a few fixed cases and the tests' own submissions."""

from marker.cases import as_case
from running import piped
from transcripts import ROOT, read_runs

REAL_MARK = ROOT / "tools" / "mark.py"
MARK = ROOT / "tests" / "tools" / "fixed" / "mark.py"
CASES = {(run.script, run.name): as_case(run) for run in read_runs(MARK.with_name("cases"))}
SOLUTIONS = ROOT / "tests" / "tools" / "solutions"
DIE, RECTANGLE = "pivoting_die.py", "rubiks_rectangle.py"
WORDS, POKER, WORDLE = "highest_scoring_words.py", "poker_dice.py", "wordle.py"
SOURCES = {script: SOLUTIONS / script for script in (DIE, RECTANGLE, WORDS, POKER)}
SOURCES[WORDLE] = SOLUTIONS / "like_scala.py"


def mark(folder, *arguments, marker=MARK, **options):
    result = piped(folder, marker, *arguments, **options)
    assert result.stderr == b""
    return result.returncode, result.stdout.decode()


def total(output):
    return float(output.splitlines()[-1].split()[1])


def put(path, source):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(source.encode())


def edited(path, *replacements):
    source = path.read_text()
    for right, wrong in replacements:
        assert source.count(right) == 1
        source = source.replace(right, wrong)
    return source
