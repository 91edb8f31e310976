"""The game in the places where students run Python, imitated by their streams."""

import pytest

from running import finish, piped, terminal
from transcripts import ROOT

ENV = {"PYTHONPATH": str(ROOT), "TERM": "xterm-256color"}
BOARD = "        H   O   R   S   E\n"
GAME = """
import builtins, contextlib, io, os, sys, wordle
answers, shown = iter(["horse", "quit"]), []

class Window(io.TextIOBase):
    def write(self, text): shown.append(text)
    def readline(self): return next(answers) + "\\n"

class Idle(Window):
    def isatty(self): return True

class Thonny(Idle):
    def fileno(self): return os.pipe()[0]

class Notebook(Window):
    def fileno(self): return 1

def reply(prompt):
    shown.append(prompt)
    return next(answers)

{}
wordle.main([])
os.write(1, "".join(shown).encode())
"""
IDES = {
    "IDLE": "sys.stdin = sys.stdout = Idle()",
    "Thonny": "sys.stdin = sys.stdout = Thonny()",
    "Thonny without terminal emulation": "sys.stdin = sys.stdout = Window()",
    "Jupyter": "sys.stdout = Notebook(); builtins.input = reply",
}
CALLERS = {
    "a wrapper round a pipe": "sys.stdout = Window()",
    "a replaced input": "builtins.input = reply",
    "strings": "sys.stdin = io.StringIO('horse'); sys.stdout = io.StringIO();"
    "sys.stdout.write = shown.append",
}


def output_of(set_up, folder, at_terminal):
    if not at_terminal:
        return piped(folder, "-c", GAME.format(set_up), typed=b"horse\n", env=ENV).stdout.decode()
    with terminal(folder, "-c", GAME.format(set_up), env=ENV) as child:
        return finish(child)[0]


@pytest.mark.parametrize("at_terminal", [False, True])
@pytest.mark.parametrize("ide", IDES)
def test_an_ide_shows_the_prompt_and_the_board_without_colour(ide, at_terminal, tmp_path):
    output = output_of(IDES[ide], tmp_path, at_terminal)
    assert "\nDefault rule, 12972 secrets.\nGuess 1: horse  .....  1203 words left\n" in output
    assert BOARD in output
    assert "\x1b" not in output


@pytest.mark.parametrize(
    ("caller", "at_terminal"), [*((caller, False) for caller in CALLERS), ("strings", True)]
)
def test_a_program_that_plays_gets_neither(caller, at_terminal, tmp_path):
    assert output_of(CALLERS[caller], tmp_path, at_terminal).splitlines()[1:] == [
        "horse  .....  1203 words left",
        "The secret was aalii.",
    ]


def test_pycharms_pipes_are_an_ide_and_its_other_streams_are_not(tmp_path):
    env, typed = {**ENV, "PYCHARM_HOSTED": "1"}, b"horse\nquit\n"
    result = piped(tmp_path, ROOT / "wordle.py", typed=typed, env=env)
    assert result.stdout.decode() == output_of(IDES["IDLE"], tmp_path, at_terminal=False)
    with open(tmp_path / "log", "w") as log:
        piped(tmp_path, ROOT / "wordle.py", typed=typed, env=env, stdout=log)
    program = piped(tmp_path, "-c", GAME.format(CALLERS["strings"]), env=env)
    plain = piped(tmp_path, ROOT / "wordle.py", typed=typed).stdout
    assert (tmp_path / "log").read_bytes() == program.stdout == plain


@pytest.mark.parametrize(("variable", "has_colour"), [("OTHER", False), ("WT_SESSION", True)])
def test_only_the_new_windows_terminal_gets_colour(variable, has_colour, tmp_path):
    set_up = "import shutil, coursework_extras.wordle.command; sys.platform = 'win32'\n"
    set_up += f"os.environ['{variable}'] = '1'; builtins.input = reply"
    output = output_of(set_up, tmp_path, at_terminal=True)
    assert ("\x1b[97;100m H " in output, BOARD in output) == (has_colour, not has_colour)
