"""Poker dice is told how it seeds or draws wrongly, and no mark depends on luck."""

import ast
import re
from threading import Event

import pytest

from faults import LATER_ROLL, REFERENCES
from marker.dice_driver import seeds_in
from marker.dice_trial import dice_in
from marker.findings import examine
from marking_helpers import (
    CASES_OF,
    POKER,
    REAL_MARK,
    blocks,
    edited,
    feedback,
    file_of,
    mark,
    put,
    run_as_student,
    total,
)

IMPORTS = ("from random import randint", "import datetime, os, secrets, time\nfrom random import *")
PLAY, SIMULATE = "def play():\n", "def simulate(n):\n"
DRAW = "randint(0, 5)"
SEEDS, ONE_RANDINT = "calls seed()", "Each die is one randint(0, 5)"
PYTHONS_OWN, INSIDE = "must draw from Python's own random", "Rolls belong inside the function"
OTHER_FACES = "It must show the faces of the first five draws"
ALL_RULES = [SEEDS, ONE_RANDINT, PYTHONS_OWN, INSIDE, OTHER_FACES]
# Like numpy's: it has a seed() of its own, and the random module has no part in it.
OTHER_LIBRARY = """class library:
    state = int.from_bytes(os.urandom(8), "big")
    def seed(value): library.state = value
    def randint(low, high):
        library.state = library.state * 48271 % (2**31 - 1)
        return library.state % 6
randint = library.randint"""


def dice_with(*changes):
    return edited(REFERENCES / POKER, IMPORTS, *changes)


def starting(function, statement):
    return function, f"{function}    {statement}\n"


def at_the_top(statement):
    return "FACES = [", f"{statement}\nFACES = ["


def ending_play(statement):
    return SIMULATE, f"right = play\ndef play():\n    right()\n    {statement}\n{SIMULATE}"


def ending_simulate(statement):
    return '/ n:.2%}")\n', f'/ n:.2%}}")\n    {statement}\n'


def rules_in(text):
    return [rule for rule in ALL_RULES for _ in range(text.count(rule))]


def findings_on(folder, *changes, timeout=30):
    """The advice for our real cases, and the names of those that are left to chance."""
    put(folder / POKER, dice_with(*changes))
    findings = examine(CASES_OF[POKER], folder / POKER, timeout, Event())
    return "\n".join(findings.advice), {case.name for case in findings.left_to_chance}


def calling(functions):
    calls = [f"poker_dice.{function}(" for function in functions.split()]
    cases = CASES_OF[POKER]
    return {case.name for case in cases if any(call in str(case.statements) for call in calls)}


def line_of(text, folder):
    lines = (folder / POKER).read_text().splitlines()
    [number] = [number for number, line in enumerate(lines, start=1) if text in line]
    return number


EARLY_ROLL = [
    at_the_top("early = [randint(0, 5) for _ in range(5)]"),
    ("dice = roll_the_rest([])", "dice = roll_the_rest([FACES[die] for die in early])"),
]
GUARDED_SEED = ('"__main__":\n', '"__main__":\n    seed()\n')
CLOCKS = [
    "time.time()",
    "int(time.time()) % 10",
    "time.ctime()",
    "time.strftime('%Y')",
    "time.localtime().tm_year",
    "datetime.date.today().day",
]
BOTH = "play simulate"
# The changes to the reference, the one rule that it is told, and the functions that earn nothing.
FAULTY = {
    "seed() in both": ([starting(PLAY, "seed()"), starting(SIMULATE, "seed()")], SEEDS, BOTH),
    "seed() in play": ([starting(PLAY, "seed()")], SEEDS, "play"),
    "seed(None) in simulate": ([starting(SIMULATE, "seed(None)")], SEEDS, "simulate"),
    **{clock: ([starting(PLAY, f"seed({clock})")], SEEDS, "play") for clock in CLOCKS},
    "later rolls only": ([(LATER_ROLL, f"        seed()\n{LATER_ROLL}")], SEEDS, "play"),
    "after keeping dice": ([(LATER_ROLL, f"        if kept: seed()\n{LATER_ROLL}")], SEEDS, "play"),
    "after a refusal": ([('try again!")', 'try again!"); seed()')], SEEDS, "play"),
    "after the game": ([ending_play("seed()")], SEEDS, "play"),
    "in a game after one that crashes": (
        [('print("Ok, done.")', "1 / 0"), (LATER_ROLL, f"        seed()\n{LATER_ROLL}")],
        SEEDS, "play",
    ),
    "after a long pause": ([starting(PLAY, "time.sleep(60); seed()")], SEEDS, "play"),
    "beside a library that needs the real datetime": (
        [at_the_top("assert datetime.datetime.__module__ == 'datetime'"), starting(PLAY, "seed()")],
        SEEDS, "play",
    ),
    "seed(0) in play": ([starting(PLAY, "seed(0)")], SEEDS, ""),
    "seed(0) in simulate": ([starting(SIMULATE, "seed(0)")], SEEDS, ""),
    "seed(0) at the top": ([at_the_top("seed(0)")], SEEDS, ""),
    "a named seed": ([at_the_top("SEED = 7"), starting(PLAY, "seed(SEED)")], SEEDS, ""),
    "a seed with a type": ([at_the_top("N: int = 0"), starting(PLAY, "seed(N)")], SEEDS, ""),
    "after more questions than are due": (
        [ending_play("input('Again? '); seed() if next(games) == 5 else 0"),
         at_the_top("games = iter(range(99))")],
        SEEDS, "play",
    ),
    "choices": ([(DRAW, "choices(range(6))[0]")], ONE_RANDINT, ""),
    "a fraction": ([(DRAW, "int(random() * 6)")], ONE_RANDINT, ""),
    "seven faces": ([(DRAW, "randint(0, 6) % 6")], ONE_RANDINT, ""),
    "its own generator": ([at_the_top("randint = Random().randint")], PYTHONS_OWN, BOTH),
    "its own, from the clock": (
        [at_the_top("randint = Random(time.ctime()[:3]).randint")], PYTHONS_OWN, BOTH,
    ),
    "its own, from the clock, and a crash": (
        [at_the_top("randint = Random(time.ctime()[:3]).randint"), ending_play("1 / 0")],
        PYTHONS_OWN, BOTH,
    ),
    "its own, from the clock, in play": (
        [starting(PLAY, "global randint; randint = Random(time.strftime('%Y')).randint")],
        PYTHONS_OWN, "play",
    ),
    "its own, with a fixed seed": ([at_the_top("randint = Random(7).randint")], PYTHONS_OWN, ""),
    "secrets": ([(DRAW, "secrets.randbelow(6)")], PYTHONS_OWN, BOTH),
    "secrets, after keeping dice": (
        [(DRAW, "secrets.randbelow(6) if kept else randint(0, 5)")], PYTHONS_OWN, "play",
    ),
    "another library": ([at_the_top(OTHER_LIBRARY)], PYTHONS_OWN, BOTH),
    "another library, from the clock, and sys.exit()": (
        [at_the_top(f"{OTHER_LIBRARY}\nlibrary.seed(time.gmtime()[0])"), ending_play("exit()")],
        PYTHONS_OWN, BOTH,
    ),
    "another library, with a fixed seed": (
        [at_the_top(f"{OTHER_LIBRARY}\nlibrary.seed(7)")], PYTHONS_OWN, "",
    ),
    "its own, used up on import": (
        [at_the_top("rolls = iter(Random(time.ctime()[:3]).choices(range(6), k=9999))"),
         (DRAW, "next(rolls)")],
        PYTHONS_OWN, BOTH,
    ),
    "a first roll that the import draws": (EARLY_ROLL, INSIDE, "play"),
    "an unused draw on import": ([at_the_top("randint(0, 5)")], INSIDE, ""),
}  # fmt: skip
RIGHT = {
    "choice": [(DRAW, "choice(range(6))")],
    "randrange": [(DRAW, "randrange(6)")],
    "from 1 to 6": [(DRAW, "randint(1, 6) - 1")],
    "bits": [(DRAW, "next(n for n in iter(lambda: getrandbits(3), None) if n < 6)")],
    "the state restored on import": [at_the_top("s = getstate(); seed(); random(); setstate(s)")],
    "the state restored in play": [starting(PLAY, "state = getstate(); seed(); setstate(state)")],
    "a seed under the guard": [GUARDED_SEED],
    "a guard on __spec__": [('__name__ == "__main__"', "__spec__ is None")],
    "a guard on __package__": [('__name__ == "__main__"', "__package__ is None")],
}  # fmt: skip
WRONG_IN_ANOTHER_WAY = {
    "a crash before the first roll": [starting(PLAY, "1 / 0"), starting(SIMULATE, "1 / 0")],
    "a greeting and a crash": [starting(PLAY, "print('Ace is high'); 1 / 0")],
    "functions that are not written": [starting(PLAY, "return"), starting(SIMULATE, "return")],
    "no rolls, beside a seed under the guard": [("in range(n)", "in range(0)"), GUARDED_SEED],
    "a timing": [ending_play("print('took', time.perf_counter(), object())")],
    "a share that varies": [ending_simulate("print(f'{SystemRandom().random():.9%}')")],
    "a share that varies, and a roll too few": [
        ending_simulate("print(f'{SystemRandom().random():.9%}')"), ("range(n)", "range(n - 1)"),
    ],
    "lucky faces": [ending_play("print(*SystemRandom().choices(FACES, k=9))")],
    "a game that ends early": [('["second", "third"]', '["second"]')],
    "a call that draws nothing, and a roll too few": [
        starting(SIMULATE, "shuffle([])"), ("range(n)", "range(n - 1)"),
    ],
    "the right faces in another order": [("key=FACES.index", "key=str")],
    "a first roll that is not shown": [("([])\n    show(dice)", "([])")],
    "a first roll of four": [("dice = roll_the_rest([])", "dice = roll_the_rest([])[:4]")],
    "a very long word": [ending_play("print('x' * 10**5)"), ending_simulate("randint(0, 5)")],
}  # fmt: skip

FIRST = "dice = roll_the_rest([])"
DEFAULT_LIST = [
    ("roll_the_rest(kept):", "roll_the_rest(kept=[]):"),
    ("dice = list(kept)", "dice = kept"),
    (FIRST, "dice = roll_the_rest()"),
]
PLACEHOLDER = [starting(PLAY, "return print('The roll is: ... Ace is high')")]
WITHOUT_A_DRAW = {
    "a default list": DEFAULT_LIST,
    "a flag": [
        at_the_top("is_rolled, hand = False, []"),
        (FIRST, "global is_rolled, hand\n"
                "    dice = hand = hand if is_rolled else roll_the_rest([]); is_rolled = True"),
    ],
    "a counter": [
        at_the_top("done = 0"),
        ("    for _ in range(n):\n", "    global done\n    while (done := done + 1) <= n:\n"),
    ],
    "a table": [
        at_the_top("from collections import Counter\ntimes_seen = Counter()"),
        ("    times_seen = dict.fromkeys(HANDS, 0)\n", "    n = 0 if times_seen else n\n"),
        ("/ n:", "/ sum(times_seen.values()):"),
    ],
    "no roll": [("hand_name(roll_the_rest([]))", "hand_name(['Ace'] * 5)")],
    "a roll without its brackets": [
        starting(SIMULATE, "dice = FACES[:5]; roll = lambda: roll_the_rest([])"),
        ("hand = hand_name(roll_the_rest([]))", "roll; hand = hand_name(dice)"),
    ],
    "a placeholder": PLACEHOLDER,
}  # fmt: skip
NEVER_RUN = {
    "under the guard": GUARDED_SEED,
    "on the guard's line": at_the_top("if __name__ == '__main__': seed(time.time())"),
    "in an unused function": at_the_top("def reset(): library.seed(time.time())"),
    "behind a condition": starting(PLAY, "len(FACES) == 7 and seed()"),
}
WRONG_FIRST_ROLLS = {
    "from 1 to 6 as an index": (DRAW, "randint(1, 6)"),
    "the faces reversed": (DRAW, "5 - randint(0, 5)"),
    "a spare draw": starting(PLAY, DRAW),
    "one die five times": (FIRST, "dice = [FACES[randint(0, 5)]] * 5"),
}


@pytest.mark.parametrize("fault", FAULTY)
def test_the_breach_is_named_once_and_only_unrepeatable_dice_are_left_to_chance(fault, tmp_path):
    changes, rule, functions = FAULTY[fault]
    advice, lost = findings_on(tmp_path, *changes, timeout=10)
    assert (rules_in(advice), lost) == ([rule], calling(functions))
    assert ("earns nothing" in advice) == bool(functions)


@pytest.mark.parametrize("style", RIGHT)
def test_right_draws_in_another_style_get_full_marks(style, tmp_path):
    assert findings_on(tmp_path, *RIGHT[style]) == ("", set())
    assert total(feedback(tmp_path, POKER, dice_with(*RIGHT[style]))) == 2.5


@pytest.mark.parametrize("fault", WRONG_IN_ANOTHER_WAY)
def test_another_fault_is_told_nothing_about_seeding_or_drawing(fault, tmp_path):
    assert findings_on(tmp_path, *WRONG_IN_ANOTHER_WAY[fault]) == ("", set())


@pytest.mark.parametrize("bug", WITHOUT_A_DRAW)
@pytest.mark.parametrize("guard", [[], [GUARDED_SEED]], ids=["alone", "beside a guarded seed"])
def test_dice_that_are_shown_without_a_draw_are_an_ordinary_bug(bug, guard, tmp_path):
    assert findings_on(tmp_path, *WITHOUT_A_DRAW[bug], *guard) == ("", set())


@pytest.mark.parametrize(
    ("statement", "rules"),
    [("unused = Random()", []), ("import drawing_library", []), ("seed()", [SEEDS])],
)
def test_what_gives_no_dice_is_no_other_source(statement, rules, tmp_path, monkeypatch):
    put(tmp_path / "drawing_library.py", "import secrets; secrets.randbits(128)")  # as numpy does
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    advice, lost = findings_on(tmp_path, *PLACEHOLDER, at_the_top(statement))
    assert rules_in(advice) == rules
    assert lost <= {"seed, then import, then play"}


@pytest.mark.parametrize("name", ["RandomState", "default_rng", "PCG64", "MT19937"])
@pytest.mark.parametrize(("seed", "functions"), [("7", ""), ("time.gmtime()[0]", BOTH)])
def test_numpys_ways_of_seeding_are_known_by_their_names(name, seed, functions, tmp_path):
    seeding = at_the_top(f"{OTHER_LIBRARY}\n{name} = library.seed\n{name}({seed})")
    advice, lost = findings_on(tmp_path, seeding)
    assert (rules_in(advice), lost) == ([PYTHONS_OWN], calling(functions))


def test_what_an_earlier_call_left_behind_is_not_put_down_to_another_source(tmp_path):
    unrelated = at_the_top("session = secrets.randbelow(99)")
    assert findings_on(tmp_path, *DEFAULT_LIST, unrelated) == ("", set())


@pytest.mark.parametrize("place", NEVER_RUN)
@pytest.mark.parametrize(
    "changes", [PLACEHOLDER, [at_the_top("randint = Random(7).randint")]], ids=["none", "its own"]
)
def test_a_seed_that_never_runs_changes_nothing(changes, place, tmp_path):
    advice, lost = findings_on(tmp_path, *changes)
    with_seed, lost_with_seed = findings_on(tmp_path, *changes, NEVER_RUN[place])
    assert (rules_in(with_seed), lost_with_seed) == (rules_in(advice), lost)
    assert not lost


def test_a_roll_on_import_after_a_seed_from_the_clock_is_left_to_chance(tmp_path):
    advice, lost = findings_on(tmp_path, at_the_top("seed(time.strftime('%Y'))"), *EARLY_ROLL)
    assert (rules_in(advice), lost) == ([SEEDS, INSIDE], calling("play"))


def test_a_default_list_keeps_its_mark_beside_a_seed_that_never_runs(tmp_path):
    text = feedback(tmp_path, POKER, dice_with(*DEFAULT_LIST, GUARDED_SEED), marker=REAL_MARK)
    assert (total(text), rules_in(text)) == (2.38, [])


def test_only_the_seed_that_runs_counts_where_a_line_has_two(tmp_path):
    advice, lost = findings_on(tmp_path, starting(PLAY, "seed(0) if FACES else seed()"))
    assert (rules_in(advice), lost) == ([SEEDS], set())


@pytest.mark.parametrize("bug", WRONG_FIRST_ROLLS)
def test_other_faces_in_the_first_roll_get_the_rule_and_no_line(bug, tmp_path):
    assert findings_on(tmp_path, WRONG_FIRST_ROLLS[bug]) == (
        "The first roll that is shown in play is not what five randint(0, 5) give.\n"
        "It must show the faces of the first five draws, from 0 for Ace to 5 for 9.",
        set(),
    )


@pytest.mark.parametrize(
    ("changes", "rules"),
    [
        ([(DRAW, "5 - randint(0, 5)"), starting(SIMULATE, "seed(0)")], [SEEDS, OTHER_FACES]),
        ([(DRAW, "secrets.randbelow(6)"), at_the_top("random()")], [PYTHONS_OWN, INSIDE]),
    ],
)
def test_a_fault_in_one_place_hides_none_in_another(changes, rules, tmp_path):
    assert rules_in(findings_on(tmp_path, *changes)[0]) == rules


@pytest.mark.parametrize(
    ("changes", "sentence", "marks_of_lines"),
    [
        (
            [at_the_top("seed(1)"), starting(PLAY, "seed(2)"), starting(SIMULATE, "seed(3)")],
            "calls seed() on import (line {}) and in play (line {}) and in simulate (line {}).",
            ["seed(1)", "seed(2)", "seed(3)"],
        ),
        (
            [(DRAW, "choices(range(6))[0]")],
            "draws in play (line {0}) and in simulate (line {0}), but not as",
            ["choices"],
        ),
        ([(DRAW, "secrets.randbelow(6)")], "has dice in play (line {0}) and in", ["randbelow"]),
        ([at_the_top(OTHER_LIBRARY)], "has dice in play and in simulate that", []),
        (EARLY_ROLL, "draws on import (line {}).", ["early = "]),
    ],
)
def test_the_breach_comes_with_its_lines(changes, sentence, marks_of_lines, tmp_path):
    advice, _ = findings_on(tmp_path, *changes)
    assert sentence.format(*(line_of(text, tmp_path) for text in marks_of_lines)) in advice


@pytest.mark.parametrize(
    ("source", "is_fixed"),
    [
        ("random.seed(0)", True),
        ("seed(a=-1); roll(time())", True),
        ("N = 'text'; seed(N)", True),
        ("seed()", False),
        ("N: int = 0; seed(N)", True),
        ("N: int; N = 0; seed(N)", True),
        ("N: int; seed(N)", False),
        ("N: float = time(); seed(N)", False),
        ("N: int = 0; N = time(); seed(N)", False),
        ("seed(None)", False),
        ("seed(N)", False),
        ("N = time(); seed(N)", False),
        ("N = N; seed(N)", False),
        ("N = 0; N += time(); seed(N)", False),
        ("N = 0; f = lambda N: seed(N)", False),
    ],
)
def test_a_seed_is_fixed_only_where_the_source_shows_it(source, is_fixed):
    assert list(seeds_in(ast.parse(source)).values()) == [is_fixed]


def test_a_line_that_is_cut_short_shows_no_dice():
    assert dice_in("Two pair : 26.00%\nOne pair : 4") == ["Two pair : 26.00"]


@pytest.mark.parametrize(
    ("fault", "earned", "passed"),
    [("seed() in both", 0, 0), ("time.ctime()", 1.0, 2), ("seed(None) in simulate", 1.5, 3)],
)
def test_dice_left_to_chance_earn_nothing_and_get_no_block(fault, earned, passed, tmp_path):
    text = feedback(tmp_path, POKER, dice_with(*FAULTY[fault][0]))
    assert total(text) == earned
    assert f"\n  {passed} of 5 cases passed\n" in text
    assert f"\n{POKER}\n  The script calls seed() in" in text
    assert (text.count("reproduce: "), blocks(text)) == (1, [])


@pytest.mark.parametrize("fault", ["seed(0) in play", "a fraction", "its own, with a fixed seed"])
def test_wrong_dice_that_can_be_repeated_keep_their_blocks_and_their_share(fault, tmp_path):
    changes, rule, _ = FAULTY[fault]
    text = feedback(tmp_path, POKER, dice_with(*changes))
    assert text.index(rule) < text.index(blocks(text)[0])
    assert 0 < total(text) < 2.5


@pytest.mark.parametrize(
    "changes",
    [
        [starting(SIMULATE, "seed()")],
        [starting(PLAY, "seed(time.strftime('%Y'))")],
        [('try again!")', 'try again!"); seed()')],
        [at_the_top("seed()")],
        [(DRAW, "secrets.randbelow(6)")],
        EARLY_ROLL,
    ],
)
def test_the_command_ends_in_another_number_until_the_script_is_mended(changes, tmp_path):
    advice, _ = findings_on(tmp_path, *changes)
    number = re.search(r"ends in (0\.\d+):", advice)[1]
    assert number not in run_as_student(advice, tmp_path).stdout
    put(tmp_path / POKER, dice_with())
    assert run_as_student(advice, tmp_path).stdout.endswith(f"{number}\n")


def test_a_case_whose_answers_run_out_by_luck_has_the_same_verdict_as_the_rest(tmp_path):
    put(tmp_path / POKER, dice_with(starting(PLAY, "seed(); input(); input(); input()")))
    _, output = mark(tmp_path, ".", "--only", POKER)
    assert (output.count("  wrong output  "), output.count("  crash  ")) == (3, 0)


def test_a_case_that_matches_by_luck_fails_too(tmp_path):
    """Nearly half of all rolls are One pair, so some of the 20 cases match."""
    hands = ["Five of a kind", "Four of a kind", "Full house", "Straight", "Three of a kind"]
    screen = "".join(f"{hand:15}: 0.00%\n" for hand in [*hands, "Two pair"])
    code = "from random import seed ; from poker_dice import * ; seed(0) ; simulate(1)"
    case = file_of(f"python3 -c '{code}'", f"{screen}One pair       : 100.00%\n")
    put(tmp_path / "cases", case * 20)
    put(tmp_path / "right" / POKER, dice_with())
    put(tmp_path / "lucky" / POKER, dice_with(starting(SIMULATE, "seed()")))
    status, output = mark(tmp_path, "lucky", "--cases", "cases")
    assert (status, output.count("  wrong output "), total(output)) == (1, 20, 0)
    mark(tmp_path, "right", "lucky", "--cases", "cases", "--csv", "marks.csv")
    rows = (tmp_path / "marks.csv").read_text().splitlines()[1:]
    assert rows == ['"right",2.5,2.5', '"lucky",0.0,0.0']


def test_seeding_on_import_costs_only_the_case_that_seeds_before_it(tmp_path):
    text = feedback(tmp_path, POKER, dice_with(at_the_top("seed()")), marker=REAL_MARK)
    passed, count = map(int, re.search(r"(\d+) of (\d+) cases passed", text).groups())
    assert (count - passed, rules_in(text), blocks(text)) == (1, [SEEDS], [])
    assert "a case that seeds before the import earns nothing" in text


def test_a_game_that_never_ends_hides_nothing_about_simulate(tmp_path):
    source = dice_with(starting(PLAY, "while True: print('Ace')"), starting(SIMULATE, "seed()"))
    text = feedback(tmp_path, POKER, source)
    assert "calls seed() in simulate" in text
    assert [block.split()[0] for block in blocks(text)] == ["endless"]


def test_an_import_that_no_case_could_notice_is_not_mentioned(tmp_path):
    text = feedback(tmp_path, POKER, dice_with(at_the_top("seed()"), ("Ok, done.", "OK, done.")))
    assert (rules_in(text), len(blocks(text))) == ([], 1)
