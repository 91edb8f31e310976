"""The report on one folder, for its student."""

from __future__ import annotations

from marker.cases import Case
from marker.explain import answers, printable
from marker.judge import MISSING, Result
from marker.marking import Exercise, marks
from marker.weights import MARKS, parts

WIDTH = 100


def fail_alike(one: Result, other: Result) -> bool:
    return one.verdict == other.verdict and not set(one.symptoms).isdisjoint(other.symptoms)


def grouped(results: list[Result]) -> list[list[Result]]:
    """The results, with those that fail in the same way together behind the first of them."""
    groups: list[list[Result]] = []
    for result in results:
        for group in groups:
            if fail_alike(group[0], result):
                group.append(result)
                break
        else:
            groups.append([result])
    return groups


def packed(items: list[str], indent: str) -> list[str]:
    """The items on few lines, none of them broken."""
    lines: list[str] = []
    for item in items:
        if lines and len(f"{lines[-1]}; {item}") <= WIDTH:
            lines[-1] += f"; {item}"
        else:
            lines.append(indent + item)
    return lines


def name_and_answers(case: Case) -> str:
    name, typed = printable(case.name), answers(case)
    return name if name.endswith(typed) else f"{name} ({typed})"


def exercise_lines(exercise: Exercise) -> list[str]:
    """A line for each case that passes, and the reasons once for each way of failing."""
    lines = [exercise.script]
    if exercise.is_missing:
        return [*lines, f"  {MISSING:14}  {exercise.results[0].details[0]}"]
    if exercise.is_in_subfolder:
        lines.append(f"  taken from {printable(str(exercise.location.path))}")
    for first, *others in grouped(exercise.results):
        lines.append(f"  {first.verdict:14}  {printable(first.case.name)}")
        lines += [f"      {detail}" for detail in first.details]
        if others:
            count = "1 more case fails" if len(others) == 1 else f"{len(others)} more cases fail"
            lines.append(f"      {count} in the same way:")
            lines += packed([name_and_answers(other.case) for other in others], " " * 8)
    its_parts = parts(exercise.results)
    if len(its_parts) > 1 and not all(result.passed for result in exercise.results):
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


def whole_report(name: str, exercises: list[Exercise]) -> str:
    lines = [line for exercise in exercises for line in exercise_lines(exercise)]
    return "\n".join([f"Report on {name}", "", *lines, *mark_lines(exercises), ""])
