"""The table of a class's marks, for its tutor."""

from __future__ import annotations

from collections import Counter

from marker.cases import Case
from marker.explain import printable
from marker.marking import Exercise, marks
from marker.report import packed
from marker.weights import MARKS

MOST_FAILED = 5


class ClassTable:
    def __init__(self, names: list[str], scripts: list[str]) -> None:
        self.scripts = scripts
        self.width = max(map(len, [*names, "folder"]))
        self.headings = [*(script.removesuffix(".py") for script in scripts), "total"]

    def heading(self) -> str:
        return "  ".join([f"{'folder':{self.width}}", *self.headings])

    def row(self, name: str, exercises: list[Exercise]) -> str:
        cells = [f"{mark:{len(title)}.2f}" for title, mark in zip(self.headings, marks(exercises))]
        return "  ".join([f"{name:{self.width}}", *cells])

    def ending(self, names: list[str], folders: list[list[Exercise]]) -> list[str]:
        work = [(name, one) for name, exercises in zip(names, folders) for one in exercises]
        sections = {
            "Scripts taken from subfolders:": from_subfolders(work),
            "Most failed cases, among the scripts found:": most_failed(work),
            "Missing scripts:": missing_scripts(work, self.scripts),
        }
        lines = ["", f"Marks are out of {sum(MARKS[script] for script in self.scripts):g}."]
        for title, section in sections.items():
            if section:
                lines += ["", title, *section]
        return lines


def from_subfolders(work: list[tuple[str, Exercise]]) -> list[str]:
    paths: dict[str, list[str]] = {}
    for name, exercise in work:
        if exercise.is_in_subfolder:
            paths.setdefault(name, []).append(printable(str(exercise.location.path)))
    return [f"  {name}: {', '.join(its_paths)}" for name, its_paths in paths.items()]


def most_failed(work: list[tuple[str, Exercise]]) -> list[str]:
    results = [result for _, one in work if not one.is_missing for result in one.results]
    tried = Counter(result.case for result in results)
    failed: Counter[Case] = Counter(result.case for result in results if not result.passed)
    return [
        f"  {count} of {tried[case]}  {case.script}  {printable(case.name)}"
        for case, count in failed.most_common(MOST_FAILED)
    ]


def missing_scripts(work: list[tuple[str, Exercise]], scripts: list[str]) -> list[str]:
    lines = []
    for script in scripts:
        missing = [(name, one) for name, one in work if one.script == script and one.is_missing]
        if missing:
            lines.append(f"  {script}, in {len(missing)} of {len(work) // len(scripts)} folders:")
        unexplained = []
        for name, exercise in missing:
            if exercise.location.path or exercise.location.hint:
                lines.append(f"    {name}: {exercise.results[0].details[0]}")
            else:
                unexplained.append(name)
        lines += packed(unexplained, "    ")
    return lines
