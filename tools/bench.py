"""Time whole processes against a bare interpreter and against the tests' plain reference code.

Everything runs in an empty virtual environment, with no bytecode cached for the scripts.
"""

from __future__ import annotations

import argparse
import platform
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from dataclasses import dataclass
from pathlib import Path
from string import ascii_lowercase

from transcripts import ROOT, environment

# A child's peak memory starts at its parent's, so the parent must be smaller than any child.
PEAK_MEMORY = """
import os, sys
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ)
print(os.wait4(child, 0)[2].ru_maxrss, file=sys.stderr)
"""
MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Work:
    label: str
    arguments: tuple[str, ...]
    typed: str = ""
    target: float | None = None  # at most this multiple of the floor
    floor: Work | None = None  # what the time is divided by, where that is not FLOOR
    list_copies: int = 1
    has_reference: bool = True
    is_tenfold: bool = False  # ten times the work of the row before


def simulate(rolls: int) -> tuple[str, ...]:
    return "-c", f"import random, poker_dice; random.seed(500); poker_dice.simulate({rolls})"


def in_bulk(rolls: int, target: float | None = None, is_tenfold: bool = False) -> Work:
    label, arguments = f"--simulate {rolls}", ("poker_dice.py", "--simulate", str(rolls))
    return Work(label, arguments, target=target, has_reference=False, is_tenfold=is_tenfold)


DIE = ("pivoting_die.py",)
RECTANGLE = ("rubiks_rectangle.py",)
WORDS = ("highest_scoring_words.py",)
EVIL = ("-c", "from wordle import *; print(ranked_evil(get_wordle_list('wordle.txt'), 'abbey'))")
RANDINT = ("-c", "import random\nfor _ in range(10**6): random.randint(0, 5)")
FLOOR = Work("python3 -c pass", ("-c", "pass"), has_reference=False)
DRAWS = Work("a million randint calls", RANDINT, has_reference=False)
ROWS = [
    FLOOR,
    Work("die, cell 1234567890123", DIE, "1234567890123\n", 1.3),
    Work("die, a cell of 4,000 digits", DIE, "1234567890" * 400 + "\n", 1.4, has_reference=False),
    Work("rectangle, 54817623", RECTANGLE, "54817623\n", 1.6),
    Work("rectangle, 43125678", RECTANGLE, "43125678\n", 1.8),
    Work("words, ulgerfaieb", WORDS, "ulgerfaieb\n", 3.3),
    Work("words, tenfold list", WORDS, "ulgerfaieb\n", list_copies=10, is_tenfold=True),
    Work("ranked_evil, abbey", EVIL, target=2.8),
    Work("ranked_evil, tenfold list", EVIL, list_copies=10, is_tenfold=True),
    in_bulk(200_000, target=6.0),
    in_bulk(2_000_000, is_tenfold=True),
    DRAWS,
    Work("simulate(20000)", simulate(20_000), floor=DRAWS),
    Work("simulate(200000)", simulate(200_000), target=1.3, floor=DRAWS, is_tenfold=True),
]


LARGE_LISTS = {  # a form's start, its entry for one word, and its end
    "plain": ("", "%s\n", ""),
    "CSV": ("word,count\n", "%s,512\n", ""),
    "a JSON array": ("[", '"%s",', '"zonal"]'),
    "JSON records": ("[", '{"word":"%s","count":512},', '{"word":"zonal","count":1}]'),
    "a program": ("WORDS = [", '"%s",', "]"),
}
AWKWARD_LISTS = {  # a start, a piece that is repeated, and an end
    "brackets in comment lines": ("", "# a = [\n", "kudzu\n"),
    "comments after an array": ('x = ["act", "kudzu"]\n', "/**/ # = [\n", "kudzu\n"),
    "backslashes in comments": ('x = ["act", "kudzu"]\n', "/* a */ // x = [ \\\n", "kudzu\n"),
    "a long JSON key": ('{"', "7", '\\n": ["kudzu"], "a": 1, "b": 2}'),
    "spreads in an open array": ('x = ["act", "kudzu"]\ny = [', "...x   ", "?"),
    "quotes after a name": ("words = 'act cat dog eel kudzu'.split(), ", "'' `` ", ""),
    "names for words": ("x = 'a'.split()\n", "words = ", "\nkudzu\n"),
    "comments after a brace": ("kudzu = {\n", "x = { /* a */ // b\n", ""),
    "statements": ("", "if a: if b: let c = 'd'\n", "kudzu is a vine\n"),
    "words after a heading": ("Week 1: act, cat, kudzu\nWeek 2: ", "dog, eel and ", "fox\n"),
    "joined strings, comments": ("words = (\n", "'act kudzu '  # it's easy\n", ").split()\n"),
    "joined strings, gaps": ("words = (\n", "'act kudzu '\n\n# easy\n", ").split()\n"),
    "strings in comments": (
        "words = 'an be do go kudzu'.split()\n",
        "/**/ # words = 'a'\n",
        "kudzu\nabbey\n",
    ),
    "messages": ("words = 'act cat dog eel kudzu'.split()\n", "hard = 'You are out of luck'\n", ""),
}

PERFECT_GAMES = [("--perfect",), ("--perfect", "--all-words")]
PERFECT_TARGETS = (300, 1500, 150)  # the median and the worst turn in ms, and the peak in MB


def perfect_moves() -> list[str]:
    """Three poor openings and 27 random ones, each with a second guess, and then taken back."""
    sample = random.Random(0).sample((ROOT / "wordle.txt").read_text().split(), 57)
    openings, seconds = ["fuzzy", "qajaq", "xylyl", *sample[:27]], sample[27:]
    return [move for pair in zip(openings, seconds) for move in (*pair, "undo", "undo")]


def lay_out(folder: Path, scripts: Path, list_copies: int) -> None:
    """Copy the scripts and lists. Each further copy of a list is shifted along the alphabet."""
    folder.mkdir()
    for script in scripts.glob("*.py"):
        shutil.copy(script, folder)
    extras, bytecode = "coursework_extras", shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / extras, folder / extras, ignore=bytecode)
    for name in ("wordsEn.txt", "wordle.txt", "wordle_answers.txt"):
        text = (ROOT / name).read_text()
        alphabets = (ascii_lowercase[n:] + ascii_lowercase[:n] for n in range(list_copies))
        copies = (text.translate(str.maketrans(ascii_lowercase, to)) for to in alphabets)
        (folder / name).write_text("".join(copies))


class Bench:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        venv.create(scratch / "venv", symlinks=True)
        self.python = str(scratch / "venv" / "bin" / "python")
        for copies in (1, 10):
            lay_out(scratch / f"ours-{copies}", ROOT, copies)
            lay_out(scratch / f"reference-{copies}", ROOT / "tests" / "reference", copies)

    def run(
        self, work: Work, code: str = "ours", launcher: tuple[str, ...] = ()
    ) -> tuple[float, subprocess.CompletedProcess[bytes]]:
        command = [*launcher, self.python, *work.arguments]
        folder = self.scratch / f"{code}-{work.list_copies}"
        env, typed = environment(folder), work.typed.encode()
        start = time.perf_counter()
        result = subprocess.run(
            command, input=typed, cwd=folder, env=env, capture_output=True, check=True
        )
        return time.perf_counter() - start, result

    def peak_megabytes(self, work: Work) -> float:
        _, result = self.run(work, launcher=(self.python, "-S", "-c", PEAK_MEMORY))
        return int(result.stderr.split()[-1]) * MAXRSS_UNIT / 1e6

    def reply_seconds(self, work: Work) -> list[float]:
        """How long a game takes to reply to each line that is typed."""
        folder, seconds = self.scratch / "ours-1", []
        with subprocess.Popen(
            [self.python, *work.arguments],
            cwd=folder,
            env=environment(folder),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as game:
            assert game.stdin
            assert game.stdout
            game.stdout.readline()  # the greeting
            for line in work.typed.splitlines():
                start = time.perf_counter()
                print(line, file=game.stdin, flush=True)
                if not game.stdout.readline():
                    sys.exit(f"bench: {work.label}: the game ended early")
                seconds.append(time.perf_counter() - start)
            game.communicate()
        return seconds

    def reference_seconds(self, work: Work) -> float:
        """The reference's time, once it is known to print the same."""
        seconds, result = self.run(work, "reference")
        if result.stdout != self.run(work)[1].stdout:
            sys.exit(f"bench: {work.label}: the output differs from the reference's")
        reruns = [self.run(work, "reference")[0] for _ in range(2 if seconds < 3 else 0)]
        return min([seconds, *reruns])


def report(bench: Bench, rows: list[Work], rounds: int) -> None:
    """Time the rows in turn, round after round, so that a slow spell affects them all alike."""
    timings = [[bench.run(work)[0] for work in rows] for _ in range(rounds)]
    best = [min(column) for column in zip(*timings)]
    layout = "{:28}{:>8}{:>9}{:>8}{:>13}{:>9}{:>8}  {}"
    headings = ["work", "ms", "x floor", "target", "x reference", "peak MB", "growth", ""]
    print(layout.format(*headings).rstrip())
    for index, (work, seconds) in enumerate(zip(rows, best)):
        ratio = seconds / best[rows.index(work.floor or FLOOR)]
        cells = [
            work.label,
            f"{seconds * 1000:.1f}",
            f"{ratio:.2f}",
            work.target or "-",
            f"{seconds / bench.reference_seconds(work):.3f}" if work.has_reference else "-",
            f"{bench.peak_megabytes(work):.1f}",
            f"{seconds / best[index - 1]:.1f}" if work.is_tenfold else "-",
            "MISSED" if work.target and ratio > work.target else "",
        ]
        print(layout.format(*cells).rstrip(), flush=True)


def report_turns(bench: Bench) -> None:
    """Time the turns of --perfect. The median is of first turns, which are the slower ones."""
    floor = min(bench.run(FLOOR)[0] for _ in range(10))
    layout = "{:28}{:>10}{:>9}{:>10}{:>9}  {}"
    print(layout.format("a turn", "median ms", "x floor", "worst ms", "peak MB", "").rstrip())
    for options in PERFECT_GAMES:
        work = Work(" ".join(options), ("wordle.py", *options), "\n".join(perfect_moves()))
        seconds = bench.reply_seconds(work)
        median, peak = statistics.median(seconds[::4]), bench.peak_megabytes(work)
        figures = (median * 1000, max(seconds) * 1000, peak)
        missed = any(figure > target for figure, target in zip(figures, PERFECT_TARGETS))
        cells = [f"{value:.0f}" for value in (figures[0], median / floor, *figures[1:])]
        print(layout.format(work.label, *cells, "MISSED" if missed else "").rstrip(), flush=True)
    print(layout.format("target", PERFECT_TARGETS[0], "-", *PERFECT_TARGETS[1:], "").rstrip())


def report_large_lists(bench: Bench) -> None:
    """Time as many copies of wordle.txt as fit an eighth of the size limit, then all of it."""
    layout = "{:28}{:>10}{:>9}{:>10}{:>13}"
    print(layout.format("a large list", "list MiB", "ms", "peak MB", "peak / list"))
    words = (ROOT / "wordle.txt").read_text().split()
    path = bench.scratch / "ours-1" / "wordsEn.txt"  # so that the word game takes it unasked
    with_option = Work("", ("wordle.py", "--words", str(path)), "adieu\n")
    rows = [(f"--words, {name}", form, with_option) for name, form in LARGE_LISTS.items()]
    rows.append(("wordsEn.txt, no option", LARGE_LISTS["plain"], Work("", WORDS, "adieu\n")))
    for label, (start, entry, end), work in rows:
        entries = "".join(entry % word for word in words)
        for mebibytes in (8, 64):
            size = path.write_text(start + entries * (mebibytes * 2**20 // len(entries)) + end)
            seconds, peak = bench.run(work)[0], bench.peak_megabytes(work)
            cells = [f"{seconds * 1000:.0f}", f"{peak:.0f}", f"{peak * 1e6 / size:.1f}"]
            print(layout.format(label, mebibytes, *cells), flush=True)


def report_awkward_lists(bench: Bench) -> None:
    """Time files that a careless pattern would go through again and again."""
    layout = "{:28}{:>10}{:>9}"
    print(layout.format("an awkward list", "ms", "growth"))
    path = bench.scratch / "awkward"
    for label, (start, piece, end) in AWKWARD_LISTS.items():
        seconds = []
        for count in (8_000, 80_000):
            path.write_text(start + piece * count + end)
            work = Work(label, ("wordle.py", "abbey", "--words", str(path)))
            seconds.append(min(bench.run(work)[0] for _ in range(3)))
        print(layout.format(label, f"{seconds[0] * 1000:.0f}", f"{seconds[1] / seconds[0]:.1f}"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30, help="take the best of so many runs")
    rounds = parser.parse_args().rounds
    if rounds < 1:
        parser.error("--rounds must be at least 1")
    system = f"{platform.system()} {platform.machine()}"
    print(f"Python {platform.python_version()} on {system}, best of {rounds}", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        report(bench, ROWS, rounds)
        print()
        report_turns(bench)
        print()
        report_large_lists(bench)
        print()
        report_awkward_lists(bench)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
