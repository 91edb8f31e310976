"""Read the command line: the folders to mark, the cases and the options."""

from __future__ import annotations

import argparse
import math
import os
import sys
from pathlib import Path

from marker.cases import SCRIPTS, UNSW, WORDLE, Case, own_cases
from marker.course_cases import course_cases
from marker.explain import printable, tell
from marker.files import short_names
from marker.processes import has_proc
from marker.report_folder import holds_only_reports
from marker.submission import is_archive

COURSES = {"unsw": UNSW, "kcl": (WORDLE,)}
DESCRIPTION = """Mark submissions in the manner of the course's automarker.

The marks may differ from the course's: the cases are our own unless you give
--cases, and so are the weights. A failed UNSW case earns the share of its
lines that are right; a Wordle case is all or nothing.

This runs each folder's code with your own rights. It is no sandbox."""
EXAMPLES = """examples:
  %(prog)s ~/assignment1                           each case, with reasons
  %(prog)s ~/assignment1 --only poker_dice.py      one exercise
  %(prog)s class/* --course unsw --csv marks.csv   a row for each folder
  %(prog)s class/* --feedback reports              and a report for each"""


def as_path(text: str) -> Path:
    """zsh leaves the ~ of `make mark DIR=~/ass1` alone, but a name may really start with one."""
    return Path(text if os.path.lexists(text) else os.path.expanduser(text))


def new_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=DESCRIPTION,
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("folders", nargs="+", type=as_path, metavar="FOLDER", help="a folder of submitted scripts")
    add("--course", choices=COURSES, help="mark unsw's four out of 10, or kcl's Wordle out of 7")
    add(
        "--only",
        action="append",
        type=lambda name: name.removesuffix(".py") + ".py",
        choices=SCRIPTS,
        metavar="SCRIPT",
        help="mark this exercise alone; may be repeated",
    )
    add(
        "--cases",
        action="append",
        type=Path,
        metavar="FILE",
        help="use these cases, in the course's format, in place of ours; may be repeated",
    )
    add("--timeout", type=float, default=30, metavar="SECONDS", help="for a case (default: 30)")
    add("--jobs", type=int, default=max(2, cores()), metavar="N", help="cases to run at once")
    add("--csv", metavar="FILE", help="also write the marks to this file")
    add("--excel", action="store_true", help="start the CSV with the BOM that Excel needs")
    add("--feedback", type=Path, metavar="DIR", help="also write each folder's report here")
    return parser


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def without_reports(paths: list[Path], feedback: Path | None) -> list[Path]:
    """The paths, less the feedback of an earlier run, which a `*` takes in."""
    if feedback is None or not os.path.isdir(feedback):
        return paths
    others = [path for path in paths if not holds_only_reports(path, feedback)]
    if not 0 < len(others) < len(paths):
        return paths
    tell(f"passed over, as {feedback} is for feedback")
    return others


def folders_among(paths: list[Path], parser: argparse.ArgumentParser) -> list[Path]:
    """The folders. A stray file among them gets a note."""
    for path in paths:
        if not os.path.lexists(path):
            parser.error(f"{printable(str(path))} is not a folder")
    folders = [path for path in paths if os.path.isdir(path)]
    for path in paths:
        if not os.path.isdir(path):
            advice = ": unzip it first" if is_archive(path) else ""
            note = f"{printable(str(path))} is not a folder{advice}"
            if not folders:
                parser.error(note)
            tell(f"passed over, as {note}")
    return folders


def chosen_cases(options: argparse.Namespace, parser: argparse.ArgumentParser) -> list[Case]:
    if options.cases:
        names = short_names(options.cases) if len(options.cases) > 1 else [""]
        try:
            cases = [case for pair in zip(options.cases, names) for case in course_cases(*pair)]
        except ValueError as error:
            parser.error(printable(str(error)))
    else:
        cases = own_cases()
    scripts = set(options.only or SCRIPTS) & set(COURSES.get(options.course, SCRIPTS))
    cases = [case for case in cases if case.script in scripts]
    if not cases:
        parser.error("--course, --only and --cases have no exercise in common")
    return cases


def parse_arguments(argv: list[str] | None) -> tuple[argparse.Namespace, list[Case]]:
    parser = new_parser()
    options = parser.parse_args(argv)
    if not 0 < options.timeout < math.inf or options.jobs < 1:
        parser.error("--timeout and --jobs must be numbers above 0")
    if options.excel and options.csv is None:
        parser.error("--excel goes with --csv")
    if not has_proc():  # time is then taken by the clock, so no case may have to queue
        options.jobs = min(options.jobs, cores())
    options.folders = without_reports(options.folders, options.feedback)
    options.is_class = len(options.folders) > 1
    options.folders = folders_among(options.folders, parser)
    return options, chosen_cases(options, parser)
