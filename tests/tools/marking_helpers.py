"""Run the marker as a tutor does."""

from running import piped
from transcripts import ROOT

MARK = ROOT / "tools" / "mark.py"
DIE, RECTANGLE = "pivoting_die.py", "rubiks_rectangle.py"
WORDS, POKER = "highest_scoring_words.py", "poker_dice.py"


def mark(folder, *arguments, **options):
    result = piped(folder, MARK, *arguments, **options)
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
