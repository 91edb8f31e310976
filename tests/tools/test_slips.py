"""Every slip of one token in a reference fails one of our cases, or is known to change no mark."""

from threading import Event

import pytest

from faults import BEST, REFERENCES
from marker.cases import SCRIPTS
from marker.judge import judge
from marking_helpers import CASES_OF, DIE, POKER, RECTANGLE, WORDLE, WORDS, put
from slips import slips

SECONDS = 15  # several times what a reference needs for its longest case
SLIPS = [(script, *slip) for script in SCRIPTS for slip in slips((REFERENCES / script).read_text())]

GUARD = 'if __name__ == "__main__":'
RUN_AS_A_SCRIPT = (
    "the assignment runs this script, and never imports it",
    ["if __name__ <= '__main__':", "if __name__ >= '__main__':", "if True:"],
)
# For a line: why some slips in it change no mark, and what they make of it.
HARMLESS = {
    (DIE, GUARD): RUN_AS_A_SCRIPT,
    (RECTANGLE, GUARD): RUN_AS_A_SCRIPT,
    (WORDS, GUARD): RUN_AS_A_SCRIPT,
    (POKER, GUARD): (
        "the assignment only imports this module, and these are all false then",
        ["if __name__ < '__main__':", "if __name__ <= '__main__':", "if False:"],
    ),
    (DIE, 'if direction == "right":'): (
        "no direction sorts after right", ["if direction >= 'right':"],
    ),
    (DIE, 'elif direction == "left":'): (
        "only left and backwards get this far", ["elif direction >= 'left':"],
    ),
    (DIE, 'if direction == "forwards" or direction == "backwards":'): (
        "these two directions sort before the others",
        ["if direction <= 'forwards' or direction == \"backwards\":",
         "if direction == \"forwards\" or direction <= 'backwards':"],
    ),
    (DIE, "while steps_to_go > 0:"): ("it never goes below 0", ["while steps_to_go != 0:"]),
    (WORDS, "best_score = 0"): (
        "every word of the list scores at least 2", ["best_score = -1", "best_score = 1"],
    ),
    (WORDS, "elif score == best_score:"): (
        "a higher score takes the branch before", ["elif score >= best_score:"],
    ),
    (WORDS, "if len(winners) == 0:"): ("no length is negative", ["if len(winners) <= 0:"]),
    (WORDS, "if len(winners) == 1:"): ("with none it has returned", ["if len(winners) <= 1:"]),
    (WORDS, 'print("The highest scoring word is", winners[0])'): (
        "the only word is the last too", ['print("The highest scoring word is", winners[-1])'],
    ),
    (POKER, "if counts.count(2) == 2:"): (
        "five dice make at most two pairs", ["if counts.count(2) >= 2:"],
    ),
    (POKER, "if len(kept) == 5:"): ("keeping more is refused", ["if len(kept) >= 5:"]),
    (POKER, 'if hand != "Bust":'): ("every other hand sorts after Bust", ["if hand > 'Bust':"]),
    (WORDLE, "if os.path.isfile(url):"): (
        "a path then gives [], but the cases give only URLs, as the assignment does", ["if False:"],
    ),
    (WORDLE, "if len(word) == 0:"): ("no length is negative", ["if len(word) <= 0:"]),
    (WORDLE, "elif points == current:"): (
        "a lower score takes the branch before", ["elif points <= current:"],
    ),
    (WORDLE, BEST): ("no rank is above the highest", [BEST.replace("==", ">=")]),
}  # fmt: skip
LISTED = {(*line, wrong) for line, (_, lines) in HARMLESS.items() for wrong in lines}


def test_a_slip_is_each_number_comparison_and_condition():
    found = [wrong for _, wrong, _ in slips("if n < 3 and s: pass")]
    conditions = ["n < 3 or s", "n < 3", "s", "True", "False", "n < 2 and s", "n < 4 and s"]
    conditions += [f"n {sign} 3 and s" for sign in ("<=", "==", "!=", ">=", ">")]
    assert sorted(found) == sorted(f"if {condition}: pass" for condition in conditions)


def test_each_slip_that_is_listed_can_be_made():
    assert LISTED <= {slip[:3] for slip in SLIPS}


@pytest.mark.full
@pytest.mark.parametrize(
    ("script", "right", "wrong", "source"), SLIPS, ids=[f"{slip[0]}: {slip[2]}" for slip in SLIPS]
)
def test_a_slip_fails_a_case_unless_it_is_harmless(script, right, wrong, source, tmp_path):
    compile(source, script, "exec")
    put(tmp_path / script, source)
    cases = CASES_OF[script]
    results = (judge(case, tmp_path / script, SECONDS, Event()) for case in cases)
    failed = next((result.case for result in results if not result.passed), None)
    assert (failed is None) == ((script, right, wrong) in LISTED)
    if failed is not None:  # the next slip is nearby, so the same case may well catch it
        cases.insert(0, cases.pop(cases.index(failed)))
