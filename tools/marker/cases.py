"""The cases that a submission is marked on, as our own transcripts give them."""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass, replace
from pathlib import Path

from transcripts import DOCUMENTED, FURTHER, STATEMENT, Run, read_runs

DIE, RECTANGLE = "pivoting_die.py", "rubiks_rectangle.py"
WORDS, POKER, WORDLE = "highest_scoring_words.py", "poker_dice.py", "wordle.py"
UNSW = (DIE, RECTANGLE, WORDS, POKER)
SCRIPTS = (*UNSW, WORDLE)

DRIVER = str(Path(__file__).resolve().with_name("wordle_driver.py"))
THEIR_READER, OUR_READER = "--their-reader", "--our-reader"
SMALL_CELLS, LARGE_CELLS, ASKING_AGAIN = "cells of up to 8 digits", "larger cells", "asking again"
SEARCHES, NO_SEARCH = "two moves or more", "one move or none"
ANSWERS, REFUSALS = "answers", "refusals"
PLAY, SIMULATE = "play", "simulate"
TASKS = {
    "task 1": {"get_wordle_list"},
    "task 2": {"removeN"},
    "task 3": {"pool", "aux", "score", "Tip", "Correct", "Present", "Absent"},
    "task 4": {"eval", "iscore"},
    "task 5": {"lowest", "evil"},
    "task 6": {"frequencies"},
    "task 7": {"rank", "ranked_evil"},
}

_LARGE_CELL = re.compile(rb"On cell \d{9}")
_IMPORT = re.compile(r">>> (?:from|import) ")
_ASSIGNMENT = re.compile(r">>> (\w+) = ")
_SEED = re.compile(r">>> (seed\(.*\))")
_START_OF_FILE_NAME = re.compile(r"""(?<=get_wordle_list\()["'](?=[\w.]+["'])""")
_SUBJECT = re.compile(r">>> (?:len\()?([\w.]+)")


@dataclass(frozen=True)
class Case:
    script: str
    name: str
    arguments: tuple[str, ...]  # to python3
    typed: bytes
    expected: bytes
    statements: tuple[str, ...] = ()  # the Python that it runs, for the report
    part: str = ANSWERS  # the cases of one part share its marks equally
    has_short_list: bool = False  # a few of the words stand for its word list

    @property
    def answers(self) -> list[str]:
        """The lines that are typed."""
        if not self.typed:
            return []
        return self.typed.decode(errors="replace").removesuffix("\n").split("\n")

    @property
    def compares_values(self) -> bool:
        """Whether the output is Wordle's results as the driver prints them, and no dialogue."""
        return self.arguments[0] == DRIVER


def _by_subject(lines: list[str]) -> list[tuple[str, list[str]]]:
    """The lines in named groups.

    Calls that follow one seed() share the generator, so they stay together. Elsewhere a group is
    the consecutive statements about one function.
    """
    groups: list[tuple[str, list[str]]] = []
    for line, following in zip(lines, [*lines[1:], ""]):
        name, group = groups[-1] if groups else ("", [""])
        subject = _SUBJECT.match(line)
        if seed := _SEED.match(line):
            call = following.removeprefix(STATEMENT).partition("(")[0]
            groups.append((f"{call} after {seed[1]}", [line]))
        elif subject and subject[1] != name and not _SEED.match(group[0]):
            groups.append((subject[1], [line]))
        else:
            group.append(line)
    return groups


def split(run: Run) -> list[Run]:
    """A documented run as named runs, each with the imports and variables that it needs."""
    if run.arguments:
        typed = ", ".join(repr(text) for _, text in run.typed)
        return [replace(run, name=f"documented: {typed}")]
    imports = [line for line in run.lines if _IMPORT.match(line)]
    variables = {match[1]: line for line in run.lines if (match := _ASSIGNMENT.match(line))}
    calls = [line for line in run.lines if line not in (*imports, *variables.values())]
    runs = []
    for subject, lines in _by_subject(calls):
        needed = [line for name, line in variables.items() if name in "".join(lines)]
        runs.append(replace(run, name=f"documented: {subject}", lines=(*imports, *needed, *lines)))
    return runs


def is_expression(statement: str) -> bool:
    return [type(node) for node in ast.parse(statement).body] == [ast.Expr]


def names_used(statements: tuple[str, ...]) -> set[str]:
    nodes = list(ast.walk(ast.parse("\n".join(statements))))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    names |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    return names | {node.name for node in nodes if isinstance(node, ast.alias) and node.asname}


def task_of(statements: tuple[str, ...]) -> str:
    """The latest of Wordle's tasks that the statements use; the last where they use none."""
    names = names_used(statements)
    return max((task for task in TASKS if TASKS[task] & names), default=max(TASKS))


def call_places(case: Case) -> list[int]:
    """Where a Wordle case has the statements that show a value."""
    return [place for place, statement in enumerate(case.statements) if is_expression(statement)]


def with_statements(case: Case, statements: list[str]) -> Case:
    """A Wordle case that has the driver run other statements."""
    return replace(case, arguments=(*case.arguments[:2], *statements), statements=tuple(statements))


def with_calls(case: Case, first: int, last: int) -> Case:
    """A Wordle case of one line a call, cut down to some of its calls and what sets them up."""
    places = call_places(case)
    statements = [
        statement
        for place, statement in enumerate(case.statements[: places[last] + 1])
        if place not in places[:first]
    ]
    expected = b"".join(case.expected.splitlines(keepends=True)[first : last + 1])
    return replace(with_statements(case, statements), expected=expected)


def with_urls(case: Case, port: str, string_prefix: str = "") -> tuple[str, ...]:
    """The statements as the driver has them run: for task 1, it serves a file and gives its URL."""
    if THEIR_READER not in case.arguments:
        return case.statements
    start_of_url = rf"{string_prefix}\g<0>http://127.0.0.1:{port}/"
    return tuple(_START_OF_FILE_NAME.sub(start_of_url, text) for text in case.statements)


def part_of(script: str, statements: tuple[str, ...], expected: bytes) -> str:
    """The part of its exercise that a case counts for."""
    if script == WORDLE:
        return task_of(statements)
    if script == POKER:
        return SIMULATE if SIMULATE in names_used(statements) else PLAY
    if script == DIE:
        if b"try again" in expected:
            return ASKING_AGAIN
        return LARGE_CELLS if _LARGE_CELL.search(expected) else SMALL_CELLS
    if expected.endswith(b"giving up...\n"):
        return REFUSALS
    if script == RECTANGLE:
        return NO_SEARCH if b"step is needed" in expected else SEARCHES
    return ANSWERS


def as_case(run: Run) -> Case:
    statements = tuple(text for prompt, text in run.typed if prompt == STATEMENT)
    arguments, part = run.piped_arguments, part_of(run.script, statements, run.piped_output)
    if run.script == WORDLE and statements:
        reader = THEIR_READER if part == "task 1" else OUR_READER
        arguments = (DRIVER, reader, *statements)
    name = run.name or "a case without a name"
    return Case(run.script, name, arguments, run.piped_input, run.piped_output, statements, part)


def own_cases() -> list[Case]:
    """The documented cases, then the further ones."""
    runs = [part for run in read_runs(DOCUMENTED) for part in split(run)] + read_runs(FURTHER)
    for run in runs:
        if run.script not in SCRIPTS:
            name = run.script.removesuffix(".py")
            raise ValueError(f"the transcript {name}.txt is not named after one of the scripts")
    try:
        return [as_case(run) for run in runs]
    except SyntaxError as error:
        raise ValueError(f"a transcript has a statement that is not Python: {error.text}") from None
