"""Run a program that may misbehave, within limits on time, output and memory.

This guards against mistakes, not malice: the program has all of the user's rights.
"""

from __future__ import annotations

import os
import selectors
import signal
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from threading import Event

from transcripts import environment

MAX_OUTPUT = 2**20  # bytes kept of each stream
MAX_MEMORY = 2 * 2**30
GRACE_SECONDS = 0.25  # multiprocessing's helpers outlive their parent by a moment
HASH_SEED = "0"  # so that sets are in the same order every time
PROC = Path("/proc")


class Ending(Enum):
    EXITED = auto()
    TIMED_OUT = auto()
    FLOODED = auto()
    LEFT_CHILDREN = auto()


@dataclass
class Outcome:
    ending: Ending = Ending.EXITED
    status: int = 0
    stdout: bytearray = field(default_factory=bytearray)
    stderr: bytearray = field(default_factory=bytearray)  # its end, where the exception is


def supervise(
    arguments: tuple[str, ...], folder: Path, typed: bytes, timeout: float, cancelled: Event
) -> Outcome:
    """Run Python in a folder, with input that fits a pipe. Whatever it started is then killed."""
    outcome = Outcome()
    with subprocess.Popen(
        [sys.executable, *arguments],
        cwd=folder,
        env={**environment(folder), "PYTHONHASHSEED": HASH_SEED},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        bufsize=0,
        start_new_session=True,
    ) as process:
        try:
            _limit_memory(process.pid)
            assert process.stdin
            with suppress(BrokenPipeError), process.stdin:
                process.stdin.write(typed)
            outcome.ending = _watch(process, folder, outcome, timeout, cancelled)
        finally:
            _kill_all(process, folder)
    outcome.status = process.returncode
    return outcome


def _watch(
    process: subprocess.Popen[bytes],
    folder: Path,
    outcome: Outcome,
    timeout: float,
    cancelled: Event,
) -> Ending:
    """Collect the output until the program and its children are gone, or a limit is reached."""
    assert process.stdout
    assert process.stderr
    last_alive = time.monotonic()
    deadline = last_alive + timeout
    with selectors.DefaultSelector() as pipes:
        pipes.register(process.stdout, selectors.EVENT_READ, outcome.stdout)
        pipes.register(process.stderr, selectors.EVENT_READ, outcome.stderr)
        while not cancelled.is_set():
            ready = pipes.select(0.05 if pipes.get_map() else 0.002)
            for pipe, _ in ready:
                if chunk := os.read(pipe.fd, 2**16):
                    pipe.data.extend(chunk)
                else:
                    pipes.unregister(pipe.fileobj)
            del outcome.stderr[:-MAX_OUTPUT]
            if len(outcome.stdout) > MAX_OUTPUT:
                return Ending.FLOODED
            now = time.monotonic()
            if process.poll() is None:
                last_alive = now
                if now > deadline:
                    break
            elif not pipes.get_map() and not _survivors(process.pid, folder):
                return Ending.EXITED
            elif now > last_alive + GRACE_SECONDS:
                # Pipes that are still being drained are no proof of a child; silent ones are.
                if not ready or now > deadline + GRACE_SECONDS or _survivors(process.pid, folder):
                    return Ending.LEFT_CHILDREN
    return Ending.TIMED_OUT


def _limit_memory(pid: int) -> None:
    if sys.platform == "linux":
        import resource

        with suppress(OSError, ValueError):  # it has already ended, or has a lower limit
            resource.prlimit(pid, resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))


def _survivors(group: int, folder: Path) -> list[int]:
    """The run's living processes, as targets for os.kill.

    One that has left the process group still has the run's own HOME, which /proc shows.
    """
    if not (PROC / "self" / "stat").exists():
        with suppress(OSError):
            os.killpg(group, 0)
            return [-group]
        return []
    home = b"HOME=%s\0" % os.fsencode(folder)
    marker_start = _status("self")[2]
    found = []
    for pid in filter(str.isdigit, os.listdir(PROC)):
        with suppress(OSError, IndexError):  # it has just ended, or is another user's
            is_zombie, its_group, start = _status(pid)
            if not is_zombie and start >= marker_start:
                if its_group == group or home in (PROC / pid / "environ").read_bytes():
                    found.append(int(pid))
    return found


def _status(pid: str) -> tuple[bool, int, int]:
    """Whether a process is a zombie, its group, and when it started."""
    fields = (PROC / pid / "stat").read_bytes().rpartition(b")")[2].split()
    return fields[0] == b"Z", int(fields[2]), int(fields[19])


def _kill_all(process: subprocess.Popen[bytes], folder: Path) -> None:
    process.kill()
    process.wait()
    for _ in range(100):  # a survivor may fork between being listed and being killed
        if not (survivors := _survivors(process.pid, folder)):
            return
        for target in [-process.pid, *survivors]:
            with suppress(OSError):
                os.kill(target, signal.SIGKILL)
        time.sleep(0.005)
