"""Note the signals that ask the marker to stop, so that it can stop where that is safe.

A KeyboardInterrupt can come between any two steps. In the thread pool it leaves a lock held, and a
second one cuts short the ending of the cases.
"""

from __future__ import annotations

import signal


class Interrupts:
    """From its making on, Ctrl-C and its like take effect only in check."""

    def __init__(self) -> None:
        self.has_come = False
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN:  # nohup's choice stands
                signal.signal(number, self.note)

    def note(self, *_: object) -> None:
        self.has_come = True

    def check(self) -> None:
        if self.has_come:
            raise KeyboardInterrupt
