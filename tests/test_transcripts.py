import pytest

from running import end_input, replay_at_terminal, replay_through_pipes, submit, terminal
from transcripts import DOCUMENTED, FURTHER, parse, read_runs

RUNS = read_runs(DOCUMENTED)
DOCUMENTED_RUNS = [pytest.param(run, marks=pytest.mark.documented) for run in RUNS]
FURTHER_RUNS = [pytest.param(run, marks=pytest.mark.full) for run in read_runs(FURTHER)]

PROMPT, REFUSAL = "Input final configuration: ", "Incorrect configuration, giving up"
# A piece of the rectangle and what it becomes; then the output through a pipe, and the status.
SLIPS = {
    "trailing space": ('up..."', 'up... "', f"{PROMPT}{REFUSAL}... \n", 0),
    "ellipsis": ('up..."', 'up\u2026"', f"{PROMPT}{REFUSAL}\u2026\n", 0),
    "extra line": ('up..."', 'up...\\ndebug"', f"{PROMPT}{REFUSAL}...\ndebug\n", 0),
    "CR": ('up..."', 'up...\\r"', f"{PROMPT}{REFUSAL}...\r\n", 0),
    "^D": ('up..."', 'up...^D"', f"{PROMPT}{REFUSAL}...^D\n", 0),
    "no question": (f'ask("{PROMPT}")', '"0"', f"{REFUSAL}...\n", 0),
    "exit status": ("    return 0\n", "    return 3\n", f"{PROMPT}{REFUSAL}...\n", 3),
}


def name_of(run):
    return f"{run.script} {run.name}"


@pytest.mark.parametrize("run", DOCUMENTED_RUNS + FURTHER_RUNS, ids=name_of)
def test_at_a_terminal(run, tmp_path):
    submit(run.script, tmp_path)
    assert replay_at_terminal(run, tmp_path) == (run.screen, 0)


@pytest.mark.parametrize("run", DOCUMENTED_RUNS, ids=name_of)
def test_through_pipes(run, tmp_path):
    """The further runs go through pipes when the marker gives this repository full marks."""
    submit(run.script, tmp_path)
    assert replay_through_pipes(run, tmp_path) == (run.piped_output, b"", 0)


@pytest.mark.parametrize("way", ["terminal", "pipes"])
@pytest.mark.parametrize("slip", SLIPS)
def test_the_replays_show_a_slip(slip, way, tmp_path):
    right, wrong, output, status = SLIPS[slip]
    run = next(run for run in RUNS if run.script == "rubiks_rectangle.py")
    submit(run.script, tmp_path)
    script = tmp_path / run.script
    assert script.read_text().count(right) == 1
    script.write_bytes(script.read_text().replace(right, wrong).encode())
    if way == "pipes":
        assert replay_through_pipes(run, tmp_path) == (output.encode(), b"", status)
    elif PROMPT in output:
        screen = output.replace(PROMPT, f"{PROMPT}01234567\n")
        assert replay_at_terminal(run, tmp_path) == (screen, status)
    else:
        assert replay_at_terminal(run, tmp_path) == (output, None)


@pytest.mark.parametrize(
    ("printed", "kept"),
    [("^D^D", "^D"), ("^D\b\b^D\b\b", "^D\b\b"), ("^D\b", "\b"), ("\b\b^D", "\b\b^D")],
)
def test_only_the_echo_of_the_end_of_input_is_left_out(printed, kept, tmp_path):
    """The program stands in for libedit or a Mac's terminal, so that this holds anywhere."""
    code = f"""
import sys, termios
modes = termios.tcgetattr(0)
modes[3] &= ~termios.ECHO
termios.tcsetattr(0, termios.TCSANOW, modes)
print('^D? ', end='', flush=True)
sys.stdin.read()
print({printed!r})
"""
    with terminal(tmp_path, "-c", code) as child:
        child.expect_exact("? ")
        assert end_input(child) == (f"^D? {kept}\n", 0)


def test_the_reader_loses_no_documented_line():
    for path in DOCUMENTED.iterdir():
        runs = [run for run in read_runs(DOCUMENTED) if run.script == f"{path.stem}.py"]
        rebuilt = [" ".join(["$ python3", *run.arguments]) + "\n" + run.screen for run in runs]
        assert "".join(rebuilt).encode() == path.read_bytes()
    assert len(read_runs(DOCUMENTED)) == 20


def test_the_reader_parts_what_is_typed_from_what_is_printed():
    question = "Which dice do you want to keep for the third roll? "
    [run] = parse(f"# a name\n$ python3\n>>> x = 1\n>>> f(x)\n{question}\nOk\n", "f.py")
    assert run.name == "a name"
    assert run.piped_arguments == ("-c", "import sys; x = 1; sys.displayhook(f(x))")
    assert (run.piped_input, run.piped_output) == (b"\n", f"{question}Ok\n".encode())


@pytest.mark.parametrize("text", ["stray\n$ python3\n", "$ python3\nno line end"])
def test_the_reader_refuses_what_it_would_lose(text):
    with pytest.raises(ValueError, match="must start with a run"):
        parse(text, "f.py")
