"""Give a student's command the tips under the names that their Wordle script has for them.

The driver supplies `Correct` to a script that has only `Tip.CORRECT`. A student's command has no
driver, so it has to say that itself.
"""

from __future__ import annotations

import re
from dataclasses import replace

from marker.cases import Case, names_used
from marker.reproduce import after_the_imports
from marker.runner import Runner
from marker.wordle_driver import SPELLINGS, Tip

PROBE = f"""import contextlib, operator, wordle
exported = getattr(wordle, "__all__", dir(wordle))
for tip, spelling in {[(tip.name, spelling) for tip, spelling in SPELLINGS]}:
    with contextlib.suppress(AttributeError):
        operator.attrgetter(spelling)(wordle)
        if tip not in exported:
            print("\\nthe script's name for", tip, "is", spelling)
"""
THEIR_NAME = re.compile(r"^the script's name for (\w+) is ([\w.]+)$", re.MULTILINE)


def with_their_tips(case: Case, run: Runner) -> Case:
    """The case, with a definition of the tips that `from wordle import *` does not give."""
    if not case.compares_values or names_used(case.statements).isdisjoint(Tip.__members__):
        return case
    output = run(replace(case, arguments=("-c", PROBE))).stdout.decode(errors="replace")
    names: dict[str, str] = {}
    for tip, spelling in THEIR_NAME.findall(output):
        names.setdefault(tip, f"wordle.{spelling}")
    if not names:
        return case
    definition = f"{', '.join(names)} = {', '.join(names.values())}"
    return after_the_imports(case, "import wordle", definition)
