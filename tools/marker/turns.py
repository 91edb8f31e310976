"""Let runs take turns at a sheet, so that none adds a row between another's copy and rewrite."""

from __future__ import annotations

import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

TRIES = 200  # a turn takes a moment, so a lock that outlasts these is another program's
SECONDS_BETWEEN_TRIES = 0.01


def lock(descriptor: int) -> None:
    for _ in range(TRIES):
        with suppress(BlockingIOError):
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return
        time.sleep(SECONDS_BETWEEN_TRIES)


@contextmanager
def taking_a_turn(folder: Path) -> Iterator[None]:
    """The lock is on the folder, as a save may replace the sheet, and a spreadsheet may lock it."""
    with ExitStack() as stack:
        with suppress(OSError):  # some drives have no locks
            descriptor = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            lock(descriptor)
        yield
