"""Call one function of the poker_dice.py in the working directory, and watch the generator.

    python3 dice_driver.py (play | simulate) SEED_BEFORE_THE_IMPORT

Standard input must hold the answers in CALLS. Each thing that is seen is noted at once on standard
error, as the run may never end. This file runs in the submission's process, so it imports nothing
of the marker's.
"""

from __future__ import annotations

import ast
import os
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum, auto
from importlib.util import module_from_spec, spec_from_file_location
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple

Function = Callable[..., Any]


class Call(NamedTuple):
    arguments: tuple[int, ...]
    answers: str
    dice: int  # how many a right script draws


class Seen(Enum):
    FIXED_SEED = auto()
    OTHER_SEED = auto()  # one that is not plainly the same on every run
    DRAW = auto()
    WRONG_DRAW = auto()  # it moved the generator, but not as one die does
    DRAW_ELSEWHERE = auto()  # from another of the random module's generators
    LIBRARY_SEED = auto()  # of a generator whose draws cannot be watched, such as numpy's
    CHANCE_SEED = auto()  # of any generator, and not plainly the same on every run
    NO_DRAW = auto()  # a call ended, and had not moved the generator
    RIGHT_STATE = auto()  # a call left the generator as the right draws do


SCRIPT, IMPORT = "poker_dice.py", "import"
NOTE = "the dice driver saw"  # then the place, what was seen, and a line or a call's index
SEED = 9021  # before each call
FIRST_ROLL = "Ace King Queen Queen Jack"  # after that seed
CALLS = {
    "play": [
        Call((), "all\n", 5),
        Call((), "\n\n", 15),
        Call((), "Ace\nAce\n", 13),
        Call((), "Ace\nAll\n", 9),
        Call((), "Joker\nAce\nJoker\n\n", 14),
        Call((), f"{FIRST_ROLL}\n", 5),
    ],
    "simulate": [Call((rolls,), "", 5 * rolls) for rolls in (10, 30, 100)],
}
SEEDING = {"seed", "Random", "RandomState", "default_rng", "PCG64", "MT19937"}  # four are numpy's
HOOK = "__about_to_seed__"  # the script's name for Watcher.about_to_seed


def draw_rightly(generator: random.Random, dice: int) -> None:
    for _ in range(dice):
        generator.randint(0, 5)


def is_literal(value: ast.expr) -> bool:
    """None does not count, as seed(None) is seed()."""
    with suppress(ValueError):
        return ast.literal_eval(value) is not None
    return False


def is_constant(value: ast.expr, script: ast.Module) -> bool:
    """Whether it is a literal, or a name that only ever gets one."""
    if not isinstance(value, ast.Name):
        return is_literal(value)
    bindings, literals = 0, 0
    for node in ast.walk(script):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            bindings += node.id == value.id
        elif isinstance(node, ast.arg):
            bindings += node.arg == value.id
        elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == value.id:
            literals += is_literal(node.value)
        elif isinstance(node, ast.AnnAssign) and ast.unparse(node.target) == value.id:
            if node.value is None:
                bindings -= 1  # SEED: int alone binds nothing, but its name counts as stored
            else:
                literals += is_literal(node.value)
    return bindings == literals == 1


def seeds_in(script: ast.Module) -> dict[ast.Call, bool]:
    """The calls that seed a generator, and whether each does so with a fixed value.

    Only the source can tell: a seed from the clock may well be the same in two runs.
    """
    calls = {}
    for node in ast.walk(script):
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in SEEDING:
            values = [*node.args, *(keyword.value for keyword in node.keywords)]
            calls[node] = bool(values) and all(is_constant(value, script) for value in values)
    return calls


def compiled_with_hooks(path: str) -> CodeType:
    """The script, with seed(0) as HOOK(seed, True)(0), so that only a call that runs is seen.

    Tracing its lines would not do: `if __name__ == "__main__": seed()` is one line.
    """
    with open(path, "rb") as source:
        script = ast.parse(source.read())
    for call, is_fixed in seeds_in(script).items():
        call.func = ast.Call(ast.Name(HOOK, ast.Load()), [call.func, ast.Constant(is_fixed)], [])
    return compile(ast.fix_missing_locations(script), path, "exec", dont_inherit=True)


def running_frames() -> Iterator[FrameType]:
    """The innermost first."""
    frame: FrameType | None = sys._getframe()
    while frame:
        yield frame
        frame = frame.f_back


def line_of_script() -> int:
    """The innermost line of the script that is running, or 0."""
    its_own = (f for f in running_frames() if os.path.basename(f.f_code.co_filename) == SCRIPT)
    return next((frame.f_lineno for frame in its_own), 0)


def is_loading_a_library() -> bool:
    """Importing numpy.random or pandas draws once, whether or not the script then uses them."""
    return any(f.f_code.co_filename.startswith("<frozen importlib") for f in running_frames())


class Watcher:
    """Stands between the script and the random module, and changes no result."""

    def __init__(self) -> None:
        self.place = IMPORT
        self.noted: set[str] = set()
        self.shared = random.seed.__self__  # type: ignore[attr-defined]
        self.model = random.Random()  # draws rightly, for comparison

    def note(self, seen: Seen, number: int = 0) -> None:
        text = f"\n{NOTE} {self.place} {seen.name} {number}\n"
        if text not in self.noted:
            self.noted.add(text)
            os.write(2, text.encode())

    def state_after(self, state: tuple[Any, ...], dice: int) -> tuple[Any, ...]:
        self.model.setstate(state)
        draw_rightly(self.model, dice)
        return self.model.getstate()

    def watch(self) -> None:
        for name in set(random.__all__) - {"seed", "getstate", "setstate"}:
            if getattr(getattr(random, name), "__self__", None) is self.shared:
                setattr(random, name, self.drawing(getattr(random, name)))
        random.seed = self.seeding(Seen.OTHER_SEED)
        for kind in (random.Random, random.SystemRandom):
            for name in ("random", "getrandbits"):  # every other draw comes down to these
                setattr(kind, name, self.drawing_elsewhere(getattr(kind, name)))

    def about_to_seed(self, seed: Function, is_fixed: bool) -> Function:
        """Note a call that the script is making, and give it the function to call."""
        if not is_fixed:
            self.note(Seen.CHANCE_SEED)
        if seed is random.seed:
            return self.seeding(Seen.FIXED_SEED if is_fixed else Seen.OTHER_SEED)
        if getattr(seed, "__module__", None) != "random":
            self.note(Seen.LIBRARY_SEED)
        return seed

    def seeding(self, kind: Seen) -> Function:
        def watched(*arguments: Any, **keywords: Any) -> None:
            self.note(kind, line_of_script())
            self.shared.seed(*arguments, **keywords)

        return watched

    def drawing(self, draw: Function) -> Function:
        def watched(*arguments: Any, **keywords: Any) -> Any:
            before = self.shared.getstate()
            result = draw(*arguments, **keywords)
            self.note(Seen.DRAW, line_of_script())
            if self.shared.getstate() not in (before, self.state_after(before, dice=1)):
                self.note(Seen.WRONG_DRAW, line_of_script())
            return result

        return watched

    def drawing_elsewhere(self, draw: Function) -> Function:
        def watched(generator: random.Random, *arguments: Any) -> Any:
            is_another = generator not in (self.shared, self.model)
            if is_another and not (self.place == IMPORT and is_loading_a_library()):
                self.note(Seen.DRAW_ELSEWHERE, line_of_script())
            return draw(generator, *arguments)

        return watched

    def import_script(self, code: CodeType, seed: str) -> ModuleType:
        self.shared.seed(seed)
        before = self.shared.getstate()
        spec = spec_from_file_location("poker_dice", code.co_filename)
        assert spec  # as the file's name ends in .py
        submission = sys.modules[spec.name] = module_from_spec(spec)
        setattr(submission, HOOK, self.about_to_seed)
        exec(code, vars(submission))
        if self.shared.getstate() == before:
            self.note(Seen.RIGHT_STATE)
        return submission

    def make_calls(self, submission: ModuleType, function: str) -> None:
        self.place = function
        for index, call in enumerate(CALLS[function]):
            self.shared.seed(SEED)
            before = self.shared.getstate()
            with suppress(Exception):  # another bug must not hide the later calls
                with suppress(SystemExit):
                    getattr(submission, function)(*call.arguments)
                if self.shared.getstate() == before:
                    self.note(Seen.NO_DRAW, index)
            if self.shared.getstate() == self.state_after(before, call.dice):
                self.note(Seen.RIGHT_STATE, index)


def main(function: str, seed_before_import: str) -> None:
    sys.path[0] = os.getcwd()
    del sys.argv[1:]  # they are not for the submission
    time.sleep = lambda seconds: None  # a pause for effect would add up over so many games
    code = compiled_with_hooks(os.path.abspath(SCRIPT))
    watcher = Watcher()
    watcher.watch()
    watcher.make_calls(watcher.import_script(code, seed_before_import), function)


if __name__ == "__main__":
    main(*sys.argv[1:])
