"""Run Python as a user does: through pipes, or at a terminal."""

import io
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import pexpect
import pytest

from marker.set_up import WORD_LISTS
from transcripts import ROOT, STATEMENT, environment

ECHO_OF_CTRL_D = re.compile(r"\A\^D(?:\x08\x08)?")  # libedit's; a Mac's terminal adds backspaces


def submit(script, folder):
    """Put a script and its word list, and nothing else, in a folder."""
    shutil.copy(ROOT / script, folder)
    for word_list in WORD_LISTS.get(script, []):
        shutil.copy(ROOT / word_list, folder)


def piped(folder, *arguments, typed=b"", env=None, **streams):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        input=typed,
        cwd=folder,
        env={**environment(folder), **(env or {})},
        timeout=60,
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams},
    )


def script_output(folder, script, *arguments, typed=""):
    """The standard output of a run that must go well."""
    result = piped(folder, ROOT / script, *arguments, typed=typed.encode())
    assert (result.returncode, result.stderr) == (0, b"")
    return result.stdout.decode()


def heed_signals():
    """A background job ignores Ctrl-C and nohup a hang-up, and a child would inherit that."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


@contextmanager
def terminal(folder, *arguments, env=None, timeout=30, program=sys.executable):
    if os.name != "posix":
        pytest.skip("pexpect needs a POSIX system to drive a terminal")
    child = pexpect.spawn(
        program,
        list(map(str, arguments)),
        cwd=folder,
        env={**environment(folder), **(env or {})},
        timeout=timeout,
        dimensions=(50, 500),  # wide enough that readline never wraps
        preexec_fn=heed_signals,
    )
    child.delaybeforesend = None
    child.ptyproc.delayafterclose = 0
    child.logfile_read = io.BytesIO()
    try:
        yield child
    finally:
        child.close()


def screen_so_far(child):
    return child.logfile_read.getvalue().decode().replace("\r\n", "\n")


def finish(child):
    """The whole screen and the exit status, once the program has ended."""
    child.expect(pexpect.EOF)
    child.wait()
    return screen_so_far(child), child.exitstatus


def end_input(child):
    """Type Ctrl-D at the prompt just shown, and finish. Any echo of it is left out."""
    before = screen_so_far(child)
    child.sendeof()
    screen, status = finish(child)
    return before + ECHO_OF_CTRL_D.sub("", screen.removeprefix(before)), status


def replay_at_terminal(run, folder):
    """The screen and exit status; a status of None where an expected prompt never came."""
    with terminal(folder, *(run.arguments or ["-q"])) as child:
        try:
            for prompt, text in run.typed:
                child.expect_exact(prompt)
                child.sendline(text)
            if run.arguments:
                return finish(child)
            child.expect_exact(STATEMENT)
            screen, status = end_input(child)
            return screen.removesuffix(f"{STATEMENT}\n"), status
        except (pexpect.EOF, pexpect.TIMEOUT):
            return screen_so_far(child), None


def replay_through_pipes(run, folder):
    result = piped(folder, *run.piped_arguments, typed=run.piped_input)
    return result.stdout.replace(os.linesep.encode(), b"\n"), result.stderr, result.returncode
