"""Mark the folders that the command line names, print and write the results, and end cleanly."""

from __future__ import annotations

import io
import os
import sys
from argparse import Namespace
from contextlib import ExitStack

from marker import files, report
from marker.cases import Case
from marker.class_table import ClassTable
from marker.explain import printable, tell
from marker.interrupts import Interrupts
from marker.marking import marks, running, scripts_of, wait_for
from marker.options import new_parser, parse_arguments
from marker.report_folder import ReportFolder
from marker.sheet import writing_sheet


def mark(options: Namespace, cases: list[Case]) -> bool:
    """Mark the folders, and say whether every case passed."""
    names = [printable(str(folder)) for folder in options.folders]
    feedback_names = files.feedback_names(options.folders)
    titles = [] if options.feedback is None else files.short_names(options.folders)
    table = ClassTable(names, scripts_of(cases))
    with ExitStack() as stack:
        if options.csv is not None:
            add_row = stack.enter_context(writing_sheet(options.csv, table.scripts, options.excel))
        if options.feedback is not None:
            reports = ReportFolder(options.feedback)
            stack.callback(reports.name_what_was_kept)
        interrupts = Interrupts()
        folders = stack.enter_context(
            running(options.folders, cases, options.timeout, options.jobs, interrupts)
        )
        if options.is_class:
            print(table.heading(), flush=True)
        for index, (name, exercises) in enumerate(zip(names, folders)):
            if options.is_class:
                wait_for(exercises, f"folder {index + 1} of {len(names)}", interrupts)
                lines = [table.row(name, exercises)]
            else:
                for exercise in exercises:
                    wait_for([exercise], exercise.script, interrupts)
                    print(*report.exercise_lines(exercise), sep="\n", flush=True)
                lines = report.mark_lines(exercises)
            if options.csv is not None:
                add_row(name, marks(exercises))
            if options.feedback is not None:
                reports.write(feedback_names[index], report.feedback(titles[index], exercises))
            print(*lines, sep="\n", flush=True)
    if options.is_class:
        print(*table.ending(names, folders), sep="\n")
    return all(result.passed for folder in folders for one in folder for result in one.results)


def flush_output() -> None:
    """Make a failed write fail now, and only once: Python would try it again on exit."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def main(argv: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            options, cases = parse_arguments(argv)
            try:
                files.prepare(options.feedback, options.csv)
            except ValueError as error:
                new_parser().error(printable(str(error)))
            return 0 if mark(options, cases) else 1
        finally:
            flush_output()
    except KeyboardInterrupt:
        if os.isatty(1):
            print()
        return 130
    except BrokenPipeError:
        return 1
    except MemoryError:
        tell("out of memory")
        return 1
    except (OSError, RuntimeError, ValueError) as error:  # RuntimeError: no room for a thread
        tell(str(error))
        return 1
