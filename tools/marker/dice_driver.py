"""Roll many seeded dice with the poker_dice.py in the working directory.

    python3 dice_driver.py SECONDS (play | simulate | import)...

The clock is put forward by SECONDS, so that a script which seeds from it has other dice in a
second run, however soon that follows. This file runs in the submission's process, so it imports
nothing of the marker's.
"""

from __future__ import annotations

import datetime
import os
import random
import sys
import time
from contextlib import suppress
from importlib import reload
from types import ModuleType

CALLS: dict[str, list[tuple[int, ...]]] = {"play": [()] * 20, "simulate": [(10,), *[(100,)] * 4]}


def put_clock_forward(seconds: int) -> None:
    true_time = time.time

    class Later(datetime.datetime):
        @classmethod
        def now(cls, tz: datetime.tzinfo | None = None) -> Later:
            return cls.fromtimestamp(time.time(), tz)

    time.time = lambda: true_time() + seconds
    datetime.datetime = Later  # type: ignore[misc]


def roll(submission: ModuleType, trial: str) -> None:
    """One seed serves all of the calls, as one of them may spoil it only for the next."""
    random.seed(0)
    if trial == "import":
        reload(submission)
        print(*random.choices(["Ace", "King", "Queen", "Jack"], k=30))
        return
    for arguments in CALLS[trial]:
        with suppress(Exception, SystemExit):  # another bug must not hide the later dice
            getattr(submission, trial)(*arguments)


def main(seconds: str, *trials: str) -> None:
    sys.path[0] = os.getcwd()
    del sys.argv[1:]  # they are not for the submission
    put_clock_forward(int(seconds))
    time.sleep = lambda seconds: None  # a pause for effect would add up over so many games
    submission = __import__("poker_dice")
    for trial in trials:
        roll(submission, trial)


if __name__ == "__main__":
    main(*sys.argv[1:])
