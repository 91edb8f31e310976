"""The report on one folder, for its student."""

from __future__ import annotations

import re
from itertools import filterfalse

from marker.cases import WORDLE
from marker.explain import answers, printable
from marker.judge import MISSING, WRONG_OUTPUT, Result
from marker.marking import Exercise, marks
from marker.symptoms import OF_ONE_CAUSE
from marker.weights import MARKS, parts

WIDTH = 100
MOST_NAMED = 5  # of a block's further cases, in a student's file
WHERE_THE_LIST_IS = (
    "A Wordle command may need wordle.txt in your folder, as the marker had it there. Save it from",
    "https://nms.kcl.ac.uk/christian.urban/wordle.txt, the address in the assignment.",
)

Difficulty = tuple[bool, bool, int, float, int]


def difficulty(result: Result) -> Difficulty:
    """How hard a case is to check by hand: large numbers are worst, then many steps."""
    case = result.case
    calls = re.sub(r"seed\(\d+\)", "", " ".join(case.statements)).encode()
    largest = max(map(float, re.findall(rb"\d+", calls + b" " + case.expected)), default=0)
    steps = len(case.statements) + len(case.answers)
    return result.verdict != WRONG_OUTPUT, largest > 100, steps, largest, len(case.expected)


def place_in_block(result: Result) -> tuple[str, Difficulty]:
    """Wordle's later tasks use its earlier ones, so there the task comes before the difficulty."""
    case = result.case
    return case.part if case.script == WORDLE else "", difficulty(result)


def grouped(results: list[Result]) -> list[list[Result]]:
    """The results, with those that fail alike together behind the one to look at first."""
    groups: list[list[Result]] = []
    for result in results:
        symptoms = set(result.symptoms)
        alike = [g for g in groups if any(symptoms.intersection(r.symptoms) for r in g)]
        if not alike:
            groups.append([result])
            continue
        first, *others = alike
        for group in others:  # this result shows them to be one
            first += group
            groups.remove(group)
        first.append(result)
    return [sorted(group, key=place_in_block) for group in groups]


def packed(items: list[str], indent: str) -> list[str]:
    """The items on few lines, none of them broken."""
    lines: list[str] = []
    for item in items:
        if lines and len(f"{lines[-1]}; {item}") <= WIDTH:
            lines[-1] += f"; {item}"
        else:
            lines.append(indent + item)
    return lines


def mention(result: Result, first: Result) -> str:
    """A further case of a block: its name, its answers, and its verdict where that is another."""
    name, typed = printable(result.case.name), answers(result.case)
    text = name if name.endswith(typed) else f"{name} ({typed})"
    return text if result.verdict == first.verdict else f"{text}: {result.verdict}"


def new_exceptions(results: list[Result], shown: set[str]) -> list[str]:
    """Each exception that is not among those shown, with its first case. It then joins them."""
    lines = []
    for result in results:
        if result.exception and result.exception.signature not in shown:
            shown.add(result.exception.signature)
            lines += [f"an exception in {mention(result, result)}:", f"  {result.exception.text}"]
    return lines


def has_one_cause(group: list[Result]) -> bool:
    shared = set.intersection(*(set(result.symptoms) for result in group))
    return any(kind in OF_ONE_CAUSE for kind, *_ in shared)


def likeness(group: list[Result]) -> str:
    """The count of a block's further cases, which claims one cause only where they show one."""
    is_one = len(group) == 2
    more = "1 more case fails" if is_one else f"{len(group) - 1} more cases fail"
    if has_one_cause(group):
        return f"{more} in the same way"
    causes = "a cause of its own" if is_one else "causes of their own"
    return f"{more} in a similar way, but may have {causes}"


def further_cases(group: list[Result], for_student: bool) -> list[str]:
    """A tutor gets every name. A student gets a few, or none where they would add nothing."""
    first, *others = group
    if for_student and has_one_cause(group) and len({result.verdict for result in group}) == 1:
        return [f"      {likeness(group)}"]
    names = [mention(other, first) for other in others]
    if for_student and len(names) > MOST_NAMED:
        names[MOST_NAMED:] = [f"and {len(names) - MOST_NAMED} more"]
    return [f"      {likeness(group)}:", *packed(names, " " * 8)]


def blocks(groups: list[list[Result]], for_student: bool) -> list[str]:
    lines = []
    shown = {first.exception.signature for first, *_ in groups if first.exception}
    for first, *others in groups:
        lines.append(verdict_line(first))
        details = first.students_details if for_student else first.details
        lines += [f"      {detail}" for detail in details]
        if others:
            lines += further_cases([first, *others], for_student)
            lines += [f"      {line}" for line in new_exceptions(others, shown)]
    return lines


def verdict_line(result: Result) -> str:
    return f"  {result.verdict:14}  {printable(result.case.name)}"


def lost_lines(results: list[Result], for_student: bool) -> list[str]:
    """No reasons, as what the import or chance did would be blamed on the calls."""
    had_enough_input = [result for result in results if not result.wanted_input]
    exceptions = [f"  {line}" for line in new_exceptions(had_enough_input, shown=set())]
    return exceptions if for_student else [*map(verdict_line, results), *exceptions]


def exercise_lines(exercise: Exercise, for_student: bool = False) -> list[str]:
    """The reasons once for each way of failing. A student gets only a count of the passes."""
    lines, results = [exercise.script], exercise.results
    if exercise.is_missing:
        return [*lines, f"  {MISSING:14}  {results[0].details[0]}"]
    if exercise.is_in_subfolder:
        lines.append(f"  taken from {printable(str(exercise.location.path))}")
    failed = [result for result in results if not result.passed]
    if failed:
        lines += [f"  {line}" for line in exercise.findings.advice]
    if for_student:
        lines.append(f"  {len(results) - len(failed)} of {len(results)} cases passed")
    is_explained = exercise.findings.accounts_for
    lines += lost_lines(list(filter(is_explained, failed)), for_student)
    groups = grouped(list(filterfalse(is_explained, failed if for_student else results)))
    if for_student and exercise.script == WORDLE and len(groups) > 1:
        groups.sort(key=lambda group: group[0].case.part)
        lines.append(
            "  Later tasks use earlier ones, so mending the first failure may mend others."
        )
    lines += blocks(groups, for_student)
    its_parts = parts(results)
    if len(its_parts) > 1 and failed:
        shares = [f"{part.name} earned {part.earned:.2f} of {part.worth:.3g}" for part in its_parts]
        lines += packed(shares, "  ")
    return lines


def mark_lines(exercises: list[Exercise]) -> list[str]:
    lines = [""]
    for exercise in exercises:
        passed = sum(result.passed for result in exercise.results)
        count = f"{passed:3} of {len(exercise.results):2} cases"
        lines.append(
            f"{exercise.script:26}{count} {exercise.mark:6.2f} / {MARKS[exercise.script]:g}"
        )
    most = sum(MARKS[exercise.script] for exercise in exercises)
    return [*lines, f"{'total':41} {marks(exercises)[-1]:6.2f} / {most:g}"]


def how_it_was_marked(exercises: list[Exercise]) -> list[str]:
    """The rules for the failures that get a block. The others are told their own."""
    with_blocks, earning_nothing = set(), set()
    for exercise in exercises:
        for result in exercise.results:
            if exercise.findings.accounts_for(result):
                earning_nothing.add(exercise.script)
            elif not result.passed and not exercise.is_missing:
                with_blocks.add(exercise.script)
    if not with_blocks:
        return []
    lines = ["Only the first wrong line of a case is shown."]
    if WORDLE in with_blocks:
        lines[0] += " A Wordle case is all or nothing."
    if with_blocks - {WORDLE}:
        rule = "failed UNSW case earns its lines that are right in their place,"
        has_exceptions = bool(earning_nothing - {WORDLE})
        lines.append(f"Except where it says below, a {rule}" if has_exceptions else f"A {rule}")
        lines.append("so one extra line at the top costs nearly everything.")
    return [*lines, ""]


def has_a_command(lines: list[str]) -> bool:
    return any(line.startswith("      reproduce: ") for line in lines)


def feedback(name: str, exercises: list[Exercise]) -> str:
    sections = {one.script: exercise_lines(one, for_student=True) for one in exercises}
    lines = [line for section in sections.values() for line in section]
    heading = [f"Report on {printable(name)}", "", *how_it_was_marked(exercises)]
    if has_a_command(lines):
        heading.append("Run a command in the folder that holds your script and its word list.")
        if has_a_command(sections.get(WORDLE, [])):
            heading += WHERE_THE_LIST_IS
        heading.append("")
    return "\n".join([*heading, *lines, *mark_lines(exercises), ""])
