"""What the scripts have in common: importing, streams and exit statuses."""

import ast
import os
import shlex
import sys
import sysconfig
import time
from importlib.util import find_spec

import pytest

from running import finish, piped, script_output, terminal
from transcripts import ROOT

# The end of the first prompt, an answer that ends the run, and the reply to a wrong one.
DIALOGUES = {
    "pivoting_die.py": ("cell number: ", "29", b"Incorrect value, try again\n"),
    "rubiks_rectangle.py": ("configuration: ", "12345678", b"configuration, giving up...\n"),
    "highest_scoring_words.py": ("letters: ", "dont", b"Incorrect input, giving up...\n"),
    "poker_dice.py": ("second roll? ", "all", b"That is not possible, try again!\n"),
    "wordle.py": ("Guess 1: ", "quit", b"A guess has five letters"),
}
each_script = pytest.mark.parametrize("script", DIALOGUES)
each_exercise = pytest.mark.parametrize("script", list(DIALOGUES)[:4])


def answer(script):
    return f"{DIALOGUES[script][1]}\n".encode()


def shell(script, redirection):
    return ["-c", f'exec "$0" "$1" {redirection}', sys.executable, ROOT / script]


@each_script
def test_importing_prints_reads_and_draws_nothing(script, tmp_path):
    code = f"""
import random, sys
state, opened = random.getstate(), []
sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
import {script[:-3]}
print(random.getstate() == state, [name for name in opened if name.endswith(".txt")], input())
"""
    result = piped(tmp_path, "-c", code, typed=b"unread\n", env={"PYTHONPATH": str(ROOT)})
    assert (result.stdout, result.stderr) == (b"True [] unread\n", b"")


@each_script
def test_imports_only_the_standard_library(script):
    nodes = list(ast.walk(ast.parse((ROOT / script).read_text())))
    names = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    names += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    for name in names:
        origin = find_spec(name.split(".")[0]).origin
        assert origin in ("built-in", "frozen") or origin.startswith(sysconfig.get_path("stdlib"))
        assert "site-packages" not in origin


@each_script
def test_a_plain_run_loads_no_costly_module(script, tmp_path):
    arguments = [ROOT / script] if script != "wordle.py" else ["-c", "import wordle"]
    typed, env = answer(script), {"PYTHONPATH": str(ROOT)}
    result = piped(tmp_path, "-S", "-X", "importtime", *arguments, typed=typed, env=env)
    loaded = {line.split("|")[-1].strip() for line in result.stderr.decode().splitlines()}
    assert result.returncode == 0
    assert "__future__" in loaded
    assert not loaded & {"argparse", "fractions", "pathlib", "re", "threading", "typing", "urllib"}


@each_script
def test_the_docstring_example_is_true(script):
    result = piped(ROOT, "-m", "doctest", "-v", script)
    assert result.returncode == 0
    assert b">>> " in (ROOT / script).read_bytes()


@each_exercise
def test_input_that_ends_at_the_prompt(script, tmp_path):
    result = piped(tmp_path, ROOT / script)
    assert result.returncode == 1
    assert result.stdout.decode().endswith(DIALOGUES[script][0])
    assert result.stderr.count(b"\n") == 1
    assert b"input ended" in result.stderr


@each_exercise
def test_a_last_line_needs_no_line_end(script, tmp_path):
    result = piped(tmp_path, ROOT / script, typed=answer(script).strip())
    assert (result.returncode, result.stderr) == (0, b"")
    assert DIALOGUES[script][2] not in result.stdout


@each_exercise
@pytest.mark.parametrize("how", ["ctrl-d", "<&-"])
def test_no_input_at_a_terminal(script, how, tmp_path):
    redirection = "" if how == "ctrl-d" else how
    with terminal(tmp_path, *shell(script, redirection), program="sh") as child:
        if how == "ctrl-d":
            child.expect_exact(DIALOGUES[script][0])
            child.sendeof()
        screen, status = finish(child)
    assert status == 1
    assert screen.endswith(f"{script[:-3]}: the input ended before an answer was given\n")


@each_script
def test_the_prompt_is_on_standard_output_at_a_terminal(script, tmp_path):
    with terminal(tmp_path, *shell(script, "2>errors"), program="sh") as child:
        child.expect_exact(DIALOGUES[script][0])
        child.send(answer(script))
        assert finish(child)[1] == 0
    assert (tmp_path / "errors").read_text() == ""


@each_script
def test_ctrl_c(script, tmp_path):
    with terminal(tmp_path, ROOT / script) as child:
        child.expect_exact(DIALOGUES[script][0])
        time.sleep(0.1)  # Python notices a signal just before a read only after that read
        child.sendintr()
        screen, status = finish(child)
    assert status == 130
    assert screen.replace("^C", "").endswith(f"{DIALOGUES[script][0]}\n")


@each_script
@pytest.mark.parametrize("encoding", ["utf-8:strict", "ascii:strict", "utf-8:surrogateescape"])
def test_bytes_that_do_not_decode_are_a_wrong_answer(script, encoding, tmp_path):
    typed = b"\xff\xe9" + answer(script) + answer(script)
    result = piped(tmp_path, ROOT / script, typed=typed, env={"PYTHONIOENCODING": encoding})
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout.count(DIALOGUES[script][2]) == 1


@each_script
@pytest.mark.parametrize("arguments", [[], ["--help"]])
def test_a_closed_output_pipe_is_quiet(script, arguments, tmp_path):
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    result = piped(tmp_path, ROOT / script, *arguments, typed=answer(script), stdout=writing_end)
    os.close(writing_end)
    assert (result.returncode, result.stderr) == (0, b"")


@each_script
@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_gets_one_line(script, tmp_path):
    with open("/dev/full", "w") as full:
        result = piped(tmp_path, ROOT / script, typed=answer(script), stdout=full)
    assert result.returncode == 1
    assert result.stderr.count(b"\n") == 1
    assert b"No space left" in result.stderr


@each_script
def test_an_unknown_option(script, tmp_path):
    result = piped(tmp_path, ROOT / script, "--nonsense")
    assert (result.returncode, result.stdout) == (2, b"")
    assert b"--nonsense" in result.stderr


@each_script
def test_help_has_examples(script, tmp_path):
    text = script_output(tmp_path, script, "--help")
    assert text.partition("examples:")[2].count(script) >= 3


@pytest.mark.parametrize(
    "command",
    [
        "pivoting_die.py 0",
        "pivoting_die.py -5 --show",
        "pivoting_die.py ''",
        "pivoting_die.py 1 2",
        "pivoting_die.py " + "9" * 4001,
        "rubiks_rectangle.py 1234567",
        "rubiks_rectangle.py ''",
        "rubiks_rectangle.py 12345678 --sh",
        "highest_scoring_words.py ab",
        "highest_scoring_words.py ''",
        "highest_scoring_words.py ABC",
        "highest_scoring_words.py abc --top 0",
        "highest_scoring_words.py abc --top x",
        "poker_dice.py --simulate 0",
        "poker_dice.py --simulate 0 --odds",
        "poker_dice.py --simulate 1.5",
        "poker_dice.py --seed 1",
        "poker_dice.py --rolls 1",
        "poker_dice.py --advise Ace Ace",
        "poker_dice.py --advise ace 9 9 9 9",
        "poker_dice.py --advise 9 9 9 9 10 --rolls 3",
        "poker_dice.py --advise 9 9 9 9 10 --odds",
        "wordle.py abbey four",
        "wordle.py caf\xe9s",
        "wordle.py abbey --hard",
    ],
    ids=lambda command: command[:50],
)
def test_bad_arguments(command, tmp_path):
    script, *arguments = shlex.split(command)
    result = piped(tmp_path, ROOT / script, *arguments)
    assert (result.returncode, result.stdout) == (2, b"")
    assert result.stderr.splitlines()[-1].startswith(f"{script}: error: ".encode())
