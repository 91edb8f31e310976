"""Find a run's processes, and tell the time that they had from the time that they were denied."""

from __future__ import annotations

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

PROC = Path("/proc")


class Status(NamedTuple):
    state: bytes  # R for running or ready to, Z for ended
    group: int
    start: int
    processor_ticks: int  # its own, and those of the children that it has waited for


def has_proc() -> bool:
    return (PROC / "self" / "stat").exists()


def read_status(folder: Path | str) -> Status:
    # Without pathlib or a buffer, as this is done for every process after every case.
    with open(f"{folder}/stat", "rb", buffering=0) as file:
        fields = file.read().rpartition(b")")[2].split()
    return Status(fields[0], int(fields[2]), int(fields[19]), sum(map(int, fields[11:15])))


def living(group: int, home: Path) -> list[int]:
    """A run's living processes, as targets for os.kill.

    One that has left the process group still has the run's own HOME, which /proc shows.
    """
    if not has_proc():
        with suppress(OSError):
            os.killpg(group, 0)
            return [-group]
        return []
    variable = b"HOME=%s\0" % os.fsencode(home)
    marker_start = read_status(PROC / "self").start
    found = []
    for pid in filter(str.isdigit, os.listdir(PROC)):
        with suppress(OSError, IndexError):  # it has just ended, or is another user's
            status = read_status(f"{PROC}/{pid}")
            if status.state != b"Z" and status.start >= marker_start:
                if status.group == group or variable in (PROC / pid / "environ").read_bytes():
                    found.append(int(pid))
    return found


def wants_processor(pid: int) -> bool:
    with suppress(OSError, IndexError):
        threads = (PROC / str(pid) / "task").iterdir()
        return any(read_status(thread).state == b"R" for thread in threads)
    return False


def processor_seconds(pid: int) -> float:
    with suppress(OSError, IndexError):
        return read_status(PROC / str(pid)).processor_ticks / os.sysconf("SC_CLK_TCK")
    return 0


class Allowance:
    """A run's time limit, which is spent by computing and by sleeping, and not by queueing.

    Without /proc, a run always seems asleep, so this goes by the clock.
    """

    def __init__(self, seconds: float, group: int, home: Path) -> None:
        self.seconds, self.group, self.home = seconds, group, home
        self.interval = min(0.5, seconds / 20)  # between looks at the processes
        self.start = self.last_look = time.monotonic()
        self.computing = self.sleeping = 0.0

    def is_spent(self) -> bool:
        now = time.monotonic()
        if now - self.last_look < self.interval:
            return False
        # Looking through all of /proc is slow, and is needed only when the leader has paused.
        pids = [self.group] if wants_processor(self.group) else living(self.group, self.home)
        self.computing = max(self.computing, sum(map(processor_seconds, pids)))
        if pids and not any(map(wants_processor, pids)):
            # After a much longer gap it is the marker that has slept, as on Ctrl-Z.
            self.sleeping += min(now - self.last_look, 4 * self.interval)
        self.last_look = now
        return min(now - self.start, self.computing + self.sleeping) > self.seconds
