"""What the scripts have in common: importing, streams and exit statuses."""

import ast
import inspect
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import time
import typing
from importlib import import_module
from importlib.util import find_spec

import pytest

from running import finish, piped, script_output, submit, terminal
from transcripts import ROOT

# The end of the first prompt, an answer that ends the run, and the reply to a wrong one.
DIALOGUES = {
    "pivoting_die.py": ("cell number: ", "29", b"Incorrect value, try again\n"),
    "rubiks_rectangle.py": ("configuration: ", "12345678", b"configuration, giving up...\n"),
    "highest_scoring_words.py": ("letters: ", "dont", b"Incorrect input, giving up...\n"),
    "poker_dice.py": ("second roll? ", "all", b"That is not possible, try again!\n"),
    "wordle.py": ("Guess 1: ", "quit", b"A guess has five letters"),
}
SOURCES = sorted([*ROOT.glob("*.py"), *ROOT.glob("coursework_extras/**/*.py")])
FURTHER_COMMANDS = ["coursework_extras/wordle/command.py", "tools/marker/command.py"]
COSTLY = {"argparse", "fractions", "pathlib", "re", "threading", "typing", "urllib"}
COSTLY |= {"coursework_extras"}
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


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: str(path.relative_to(ROOT)))
def test_imports_only_the_standard_library(path):
    """But for the extras' own modules and scripts, and a script's one import in main."""
    statements = ast.parse(path.read_text()).body
    for statement in statements:
        if path.parent != ROOT:
            ours = {"coursework_extras", *(script[:-3] for script in DIALOGUES)}
        else:
            ours = {"coursework_extras"} if getattr(statement, "name", "") == "main" else set()
        nodes = list(ast.walk(statement))
        names = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
        names += [a.name for node in nodes if isinstance(node, ast.Import) for a in node.names]
        for name in {name.split(".")[0] for name in names} - ours:
            origin, library = find_spec(name).origin, sysconfig.get_path("stdlib")
            assert origin in ("built-in", "frozen") or origin.startswith(library)
            assert "site-packages" not in origin


def modules_loaded(folder, *arguments, typed=b""):
    env = {"PYTHONPATH": str(ROOT)}
    result = piped(folder, "-S", "-X", "importtime", *arguments, typed=typed, env=env)
    loaded = {line.split("|")[-1].strip() for line in result.stderr.decode().splitlines()}
    assert result.returncode == 0
    assert "__future__" in loaded
    return loaded


@each_exercise
def test_a_plain_dialogue_loads_no_costly_module(script, tmp_path):
    assert not modules_loaded(tmp_path, ROOT / script, typed=answer(script)) & COSTLY


def test_wordles_functions_load_no_costly_module():
    code = "from wordle import *; ranked_evil(get_wordle_list('wordle.txt'), 'abbey')"
    assert not modules_loaded(ROOT, "-c", code) & COSTLY


def test_the_wordle_game_loads_argparse_and_nothing_for_the_network(tmp_path):
    loaded = modules_loaded(tmp_path, ROOT / "wordle.py", typed=b"adieu\n")
    assert {"coursework_extras", "argparse"} <= loaded
    assert not loaded & {"concurrent.futures", "fractions", "socket", "urllib.request"}


@pytest.mark.parametrize(
    ("script", "arguments"), [*((script, ["--help"]) for script in DIALOGUES), ("wordle.py", [])]
)
def test_a_script_alone_names_the_folder_that_its_extras_need(script, arguments, tmp_path):
    submit(script, tmp_path)
    result = piped(tmp_path, script, *arguments)
    assert (result.returncode, result.stdout, result.stderr.count(b"\n")) == (2, b"", 1)
    assert b"the folder coursework_extras" in result.stderr
    shutil.copytree(ROOT / "coursework_extras", tmp_path / "coursework_extras")
    result = piped(tmp_path, script, *arguments)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("name", "scripts"),
    [
        ("ask", list(DIALOGUES)[:4]),
        ("flush_output", [*list(DIALOGUES)[:4], *FURTHER_COMMANDS]),
        ("is_word", ["highest_scoring_words.py", "coursework_extras/word_lists/text.py"]),
        ("decode", ["highest_scoring_words.py", "wordle.py"]),
        ("is_text", ["highest_scoring_words.py", "wordle.py"]),
    ],
)
def test_the_copies_of_a_function_are_alike(name, scripts):
    statements = [node for path in scripts for node in ast.parse((ROOT / path).read_text()).body]
    copies = [ast.dump(node) for node in statements if getattr(node, "name", "") == name]
    assert copies == [copies[0]] * len(scripts)


@each_script
def test_the_annotations_can_be_evaluated(script):
    for _, function in inspect.getmembers(import_module(script[:-3]), inspect.isfunction):
        has_union = "|" in str(function.__annotations__)
        if function.__module__ == script[:-3] and (sys.version_info >= (3, 10) or not has_union):
            assert "return" in typing.get_type_hints(function)


@each_script
def test_a_replaced_input_supplies_the_answers(script, monkeypatch, capsys):
    prompts = []

    def replacement(prompt):
        prompts.append(prompt)
        return "wrong!" if len(prompts) == 1 else DIALOGUES[script][1]

    monkeypatch.setattr("builtins.input", replacement)
    assert import_module(script[:-3]).main([]) == 0
    assert DIALOGUES[script][2].decode() in capsys.readouterr().out
    assert script == "wordle.py" or prompts[0].endswith(DIALOGUES[script][0])


@each_script
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_byte_order_mark_before_the_first_answer_is_ignored(script, encoding, tmp_path):
    def outcome(typed):
        result = piped(tmp_path, "-c", code, typed=typed, env=env)
        return result.stdout, result.stderr

    code = f"import random, {script[:-3]}; random.seed(0); {script[:-3]}.main([])"
    env = {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": encoding}
    assert outcome(b"\xef\xbb\xbf" + answer(script).strip() + b"\r\n") == outcome(answer(script))


@each_script
@pytest.mark.parametrize("last", [None, b"\xc3"], ids=["an answer", "half a character"])
def test_a_caller_that_has_read_input_keeps_its_output(script, last, tmp_path):
    code = f"import {script[:-3]}; input(); print({script[:-3]}.main([]), 'hi')"
    env = {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8:strict"}
    result = piped(tmp_path, "-c", code, typed=b"first\n" + (last or answer(script)), env=env)
    if last is None:
        assert (result.stdout[-5:], result.stderr) == (b"0 hi\n", b"")
    else:
        assert result.stdout.count(DIALOGUES[script][2]) == 1
        assert result.stdout.endswith(b" hi\n")


@each_script
def test_a_failed_read_discards_no_output(script, tmp_path):
    code = f"""
import os, {script[:-3]}
os.dup2(os.open("write-only", os.O_WRONLY | os.O_CREAT), 0)
print({script[:-3]}.main([]), "hi")
"""
    result = piped(tmp_path, "-c", code, env={"PYTHONPATH": str(ROOT)})
    assert (result.stdout[-5:], result.stderr.count(b"\n")) == (b"1 hi\n", 1)


@each_script
@pytest.mark.parametrize("redirection", [">&-", "2>&-"])
def test_a_closed_output_stream_is_no_failure(script, redirection, tmp_path):
    command = ["sh", *shell(script, redirection)]
    result = subprocess.run(command, input=answer(script), cwd=tmp_path, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


@each_script
@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on memory that is enforced")
def test_running_out_of_memory_gets_one_line(script, tmp_path):
    command = ["sh", "-c", 'ulimit -v 200000; exec "$0" "$1" </dev/zero', sys.executable]
    result = subprocess.run([*command, ROOT / script], cwd=tmp_path, capture_output=True)
    assert (result.returncode, result.stderr.decode()) == (1, f"{script[:-3]}: out of memory\n")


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
        "wordle.py abbey --perfect",
        "wordle.py abbey --challenge cynic",
        "wordle.py --perfect --absurdle",
        "wordle.py --all-words --words mine",
        "wordle.py --challenge ''",
        "wordle.py --challenge qqqqq",
        "wordle.py --absurdle --challenge aahed",
    ],
    ids=lambda command: command[:50],
)
def test_bad_arguments(command, tmp_path):
    script, *arguments = shlex.split(command)
    result = piped(tmp_path, ROOT / script, *arguments)
    assert (result.returncode, result.stdout) == (2, b"")
    assert result.stderr.splitlines()[-1].startswith(f"{script}: error: ".encode())
