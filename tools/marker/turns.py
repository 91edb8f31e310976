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


class Turns:
    """The lock is on the folder, as a save may replace the sheet, and a spreadsheet may lock it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.has_waited_in_vain = False  # that lock may stay, and would then delay every row

    def lock(self, descriptor: int) -> None:
        for _ in range(TRIES):
            with suppress(BlockingIOError):
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                return
            if self.has_waited_in_vain:
                return
            time.sleep(SECONDS_BETWEEN_TRIES)
        self.has_waited_in_vain = True

    @contextmanager
    def taking_one(self) -> Iterator[None]:
        with ExitStack() as stack:
            with suppress(OSError):  # some drives have no locks
                descriptor = os.open(self.folder, os.O_RDONLY)
                stack.callback(os.close, descriptor)
                self.lock(descriptor)
            yield
