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
from select import PIPE_BUF
from threading import Event, Lock

from marker.processes import Allowance, living
from marker.set_up import variables

MAX_OUTPUT = 2**20  # bytes kept of each stream
MAX_MEMORY = 2 * 2**30
GRACE_SECONDS = 0.5  # multiprocessing's helpers outlive their parent by a moment
ROUNDS_TO_DRAIN = 40

# A child that is being started holds a copy of every open pipe. Starting one at a time means that
# a pipe which stays open is held by the run's own processes.
STARTING = Lock()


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
    has_memory_limit: bool = False


def supervise(
    arguments: tuple[str, ...], folder: Path, typed: bytes, timeout: float, cancelled: Event
) -> Outcome:
    """Run Python in a folder, with some input. Whatever it started is then killed."""
    outcome = Outcome()
    with STARTING:
        process = subprocess.Popen(
            [sys.executable, *arguments],
            cwd=folder,
            env=variables(folder),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
        )
        outcome.has_memory_limit = _limit_memory(process.pid)
    with process, selectors.DefaultSelector() as pipes:
        ending = None
        try:
            assert process.stdin
            assert process.stdout
            assert process.stderr
            pipes.register(process.stdin, selectors.EVENT_WRITE, bytearray(typed))
            pipes.register(process.stdout, selectors.EVENT_READ, outcome.stdout)
            pipes.register(process.stderr, selectors.EVENT_READ, outcome.stderr)
            ending = _watch(process, pipes, folder, outcome, timeout, cancelled)
        finally:
            if ending is not Ending.EXITED:  # which means that none of its processes is left
                _kill_all(process, folder)
    outcome.ending, outcome.status = ending, process.returncode
    return outcome


def _exchange(process: subprocess.Popen[bytes], pipes: selectors.BaseSelector, wait: float) -> None:
    """Move some bytes through each pipe that is ready, and drop the pipes that are finished."""
    for pipe, event in pipes.select(wait if pipes.get_map() else min(wait, 0.002)):
        if event == selectors.EVENT_READ:
            chunk = os.read(pipe.fd, 2**16)
            pipe.data.extend(chunk)
            if not chunk:
                pipes.unregister(pipe.fileobj)
            continue
        try:
            del pipe.data[: os.write(pipe.fd, pipe.data[:PIPE_BUF])]  # so much never blocks
        except BrokenPipeError:
            pipe.data.clear()
        if not pipe.data:
            pipes.unregister(pipe.fileobj)
            assert process.stdin
            process.stdin.close()


def _watch(
    process: subprocess.Popen[bytes],
    pipes: selectors.BaseSelector,
    folder: Path,
    outcome: Outcome,
    timeout: float,
    cancelled: Event,
) -> Ending:
    """Collect the output until the program and its children are gone, or a limit is reached."""

    def keep_up(allowance: Allowance) -> None:
        _exchange(process, pipes, wait=min(0.05, allowance.interval))
        del outcome.stderr[:-MAX_OUTPUT]

    allowance = Allowance(timeout, process.pid, folder)
    while process.poll() is None:
        keep_up(allowance)
        if len(outcome.stdout) > MAX_OUTPUT:
            return Ending.FLOODED
        if cancelled.is_set() or (allowance.is_spent() and process.poll() is None):
            return Ending.TIMED_OUT

    grace = Allowance(GRACE_SECONDS, process.pid, folder)
    unexplained_rounds = 0
    while pipes.get_map() or living(process.pid, folder):
        keep_up(grace)
        if len(outcome.stdout) > MAX_OUTPUT:
            return Ending.FLOODED
        # What a pipe holds is read in a few rounds. If it stays open, a hidden child holds it.
        if pipes.get_map() and not living(process.pid, folder):
            unexplained_rounds += 1
        if cancelled.is_set() or grace.is_spent() or unexplained_rounds > ROUNDS_TO_DRAIN:
            return Ending.LEFT_CHILDREN
    return Ending.EXITED


def _limit_memory(pid: int) -> bool:
    """Set the limit, and say whether that could be done."""
    if sys.platform == "linux":
        import resource

        with suppress(OSError, ValueError):  # it has already ended, or has a lower limit
            resource.prlimit(pid, resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
            return True
    return False


def _kill_all(process: subprocess.Popen[bytes], folder: Path) -> None:
    process.kill()
    process.wait()
    for _ in range(100):  # a survivor may fork between being listed and being killed
        if not (survivors := living(process.pid, folder)):
            return
        for target in [-process.pid, *survivors]:
            with suppress(OSError):
                os.kill(target, signal.SIGKILL)
        time.sleep(0.005)
