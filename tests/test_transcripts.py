import pytest

from running import end_input, replay_at_terminal, replay_through_pipes, submit, terminal
from transcripts import DOCUMENTED, FURTHER, parse, read_runs

RUNS = read_runs(DOCUMENTED)
DOCUMENTED_RUNS = [pytest.param(run, marks=pytest.mark.documented) for run in RUNS]
FURTHER_RUNS = [pytest.param(run, marks=pytest.mark.full) for run in read_runs(FURTHER)]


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
@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ('giving up..."', 'giving up... "'),
        ('giving up..."', 'giving up\u2026"'),
        ('giving up..."', 'giving up...\\ndebug"'),
        ('giving up..."', 'giving up...\\r"'),
        ('giving up..."', 'giving up...^D"'),
        ('"Input final configuration: "', '""'),
        ("    return 0\n", "    return 3\n"),
    ],
    ids=["trailing space", "ellipsis", "extra line", "CR", "^D", "missing prompt", "exit status"],
)
def test_the_replays_can_fail(right, wrong, way, tmp_path):
    run = next(run for run in RUNS if run.script == "rubiks_rectangle.py")
    submit(run.script, tmp_path)
    script = tmp_path / run.script
    assert script.read_text().count(right) == 1
    script.write_bytes(script.read_text().replace(right, wrong).encode())
    if way == "terminal":
        assert replay_at_terminal(run, tmp_path, timeout=1) != (run.screen, 0)
    else:
        assert replay_through_pipes(run, tmp_path) != (run.piped_output, b"", 0)


def test_only_the_echo_of_the_end_of_input_is_left_out(tmp_path):
    """The program stands in for libedit, so that this holds under any Python."""
    code = "import sys; print('^D? ', end='', flush=True); sys.stdin.read(); print('^D^D')"
    with terminal(tmp_path, "-c", code) as child:
        child.expect_exact("? ")
        assert end_input(child) == ("^D? ^D\n", 0)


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
