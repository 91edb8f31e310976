"""Mark submissions as the course's automarker would.

This runs each folder's code with your own rights. It is no sandbox.
"""

from __future__ import annotations

import sys

sys.dont_write_bytecode = True  # the folder being marked may be this repository

import argparse
import csv
import io
import math
import os
import signal
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from pathlib import Path
from threading import Event

from cases import MARKS, all_cases
from explain import printable
from judge import PASS, Result, judge

EXAMPLES = """examples:
  %(prog)s ~/assignment1                          each case, with reasons
  %(prog)s ~/assignment1 --only poker_dice.py     one exercise
  %(prog)s class/* --csv marks.csv                a row for each folder"""

Tally = dict[str, tuple[int, int]]  # for each script: cases passed, and cases in all


def tally(results: list[Result]) -> Tally:
    by_script = groupby(results, key=lambda result: result.case.script)
    verdicts = {script: [result.verdict for result in group] for script, group in by_script}
    return {script: (each.count(PASS), len(each)) for script, each in verdicts.items()}


def marks(counts: Tally) -> list[float]:
    """Each exercise's mark, then the total of the marks as they are shown."""
    each = [round(MARKS[script] * passed / cases, 2) for script, (passed, cases) in counts.items()]
    return [*each, round(sum(each), 2)]


def report_cases(results: Iterable[Result]) -> Tally:
    """Print a line for each case as it is judged, then the marks."""
    seen: list[Result] = []
    for result in results:
        if not seen or result.case.script != seen[-1].case.script:
            print(result.case.script)
        print(f"  {result.verdict:14}  {result.case.name}")
        if not seen or result.details != seen[-1].details:  # say once that a file is missing
            print(*(f"      {line}\n" for line in result.details), sep="", end="")
        sys.stdout.flush()
        seen.append(result)
    counts = tally(seen)
    *each, total = marks(counts)
    print()
    for (script, (passed, cases)), mark in zip(counts.items(), each):
        print(f"{script:26}{passed:3} of {cases:2} cases {mark:6.2f} / {MARKS[script]:g}")
    print(f"{'total':41} {total:6.2f} / {sum(MARKS[script] for script in counts):g}")
    return counts


def with_progress(results: Iterator[Result], count: int, label: str) -> list[Result]:
    """The next so many results, counted off on standard error where that is a terminal."""
    taken: list[Result] = []
    shown = os.isatty(2)
    for done in range(count):
        line = f"{label}: {done} of {count} cases"
        if shown:
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
        taken.append(next(results))
    if shown:
        print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
    return taken


def report_folders(
    names: list[str], scripts: list[str], results: Iterator[Result], cases_each: int
) -> list[Tally]:
    """Print a row of marks for each folder."""
    width = max(map(len, [*names, "folder"]))
    headings = [*(script.removesuffix(".py") for script in scripts), "total"]
    print(f"{'folder':{width}}", *headings, sep="  ", flush=True)
    tallies = []
    for number, name in enumerate(names, start=1):
        counts = tally(with_progress(results, cases_each, f"folder {number} of {len(names)}"))
        cells = [f"{mark:{len(heading)}.2f}" for heading, mark in zip(headings, marks(counts))]
        print(f"{name:{width}}", *cells, sep="  ", flush=True)
        tallies.append(counts)
    return tallies


def write_csv(path: str, names: list[str], tallies: list[Tally]) -> None:
    with open(path, "w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(["folder", *tallies[0], "total"])
        for name, counts in zip(names, tallies):
            looks_like_formula = name.lstrip().startswith(("=", "+", "-", "@"))
            writer.writerow(["'" + name if looks_like_formula else name, *marks(counts)])


def parse_arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    add = parser.add_argument
    add("folders", nargs="+", type=Path, metavar="FOLDER", help="a folder of submitted scripts")
    add(
        "--only",
        action="append",
        type=lambda name: name.removesuffix(".py") + ".py",
        choices=MARKS,
        metavar="SCRIPT",
        help="mark this exercise alone; may be repeated",
    )
    add("--timeout", type=float, default=30, metavar="SECONDS", help="for a case (default: 30)")
    add("--jobs", type=int, default=max(2, cores), metavar="N", help="cases to run at once")
    add("--csv", metavar="FILE", help="also write the marks to this file")
    options = parser.parse_args(argv)
    if os.name != "posix":
        parser.error("marking needs Linux, macOS or WSL")
    if not 0 < options.timeout < math.inf or options.jobs < 1:
        parser.error("--timeout and --jobs must be numbers above 0")
    for folder in options.folders:
        if not os.path.isdir(folder):
            parser.error(f"{printable(str(folder))} is not a folder")
    if options.csv is not None:
        try:  # find out now, not after a whole class has been marked
            open(options.csv, "a").close()
        except OSError as error:
            parser.error(f"cannot write {printable(options.csv)}: {error.strerror}")
    return options


def mark(options: argparse.Namespace) -> bool:
    """Mark the folders, and say whether every case passed."""
    scripts = [script for script in MARKS if script in (options.only or MARKS)]
    cases = [case for case in all_cases() if case.script in scripts]
    names = [printable(str(folder)) for folder in options.folders]
    cancelled = Event()
    pool = ThreadPoolExecutor(options.jobs)
    try:
        jobs = [
            pool.submit(judge, case, folder, options.timeout, cancelled)
            for folder in options.folders
            for case in cases
        ]
        results = (job.result() for job in jobs)
        if len(names) == 1:
            tallies = [report_cases(results)]
        else:
            tallies = report_folders(names, scripts, results, len(cases))
    finally:  # submissions are in sessions of their own, which Ctrl-C does not reach
        cancelled.set()
        pool.shutdown(cancel_futures=True)
    if options.csv is not None:
        write_csv(options.csv, names, tallies)
    return all(passed == count for counts in tallies for passed, count in counts.values())


def main(argv: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            options = parse_arguments(argv)
            for number in (signal.SIGTERM, signal.SIGHUP):  # so that these too end the cases
                if signal.getsignal(number) == signal.SIG_DFL:  # nohup's choice stands
                    signal.signal(number, signal.default_int_handler)
            return 0 if mark(options) else 1
        finally:
            print(end="", flush=True)  # a failed write must surface here, not at shutdown
    except KeyboardInterrupt:
        if os.isatty(1):
            print()
        return 130
    except (OSError, ValueError) as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # discard what can't be written
        if not isinstance(error, BrokenPipeError):
            print(f"mark: {error}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
