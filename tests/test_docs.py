import os
import re
import shlex
import subprocess
import sys
from textwrap import dedent
from threading import Event

import pytest

from marker.cases import own_cases
from marker.judge import judge
from reference import wordle as reference_wordle
from running import finish, replay_at_terminal, terminal
from transcripts import FURTHER, ROOT, parse

PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
EXAMPLES = sorted(
    block for text in PAGES.values() for block in re.findall(r"```console\n(.*?)```", text, re.S)
)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example[2:50])
def test_an_example_is_what_really_happens(example, tmp_path):
    for path in [*ROOT.glob("*.py"), *ROOT.glob("*.txt"), ROOT / "coursework_extras"]:
        (tmp_path / path.name).symlink_to(path)
    command, _, shown = example.removeprefix("$ ").partition("\n")
    if "|" in command:
        pipeline = command.replace("python3", shlex.quote(sys.executable))
        with terminal(tmp_path, "-c", pipeline, program="sh") as child:
            assert finish(child) == (shown, 0)
    else:
        [run] = parse(example, "the docs")
        assert replay_at_terminal(run, tmp_path) == (shown, 0)


def test_the_marking_pages_examples(tmp_path):
    report, new_case = re.findall(r"```text\n(.*?) *```", PAGES[ROOT / "docs/marking.md"], re.S)
    assert dedent(new_case) in (FURTHER / "pivoting_die.txt").read_text()
    case = next(case for case in own_cases() if case.script == "rubiks_rectangle.py")
    source = (ROOT / case.script).read_text().replace("giving up...", "giving up\u2026")
    (tmp_path / case.script).write_bytes(source.encode())
    result = judge(case, tmp_path / case.script, 30, Event())
    expected = [f"{result.verdict}    {case.name}", *result.details[:-1]]
    assert [line.strip() for line in report.splitlines()] == expected


def test_the_recipe_for_a_new_case_gives_the_references_their_lists(tmp_path):
    [recipe] = re.findall(r"folder=.*", PAGES[ROOT / "docs/marking.md"])
    code = "import wordle; print(wordle.__doc__, len(wordle.get_wordle_list('wordle.txt')))"
    command = f"{recipe} && {shlex.join([sys.executable, '-c', code])}"
    env = {"PATH": os.defpath, "TMPDIR": str(tmp_path)}
    shown = subprocess.check_output(command, shell=True, cwd=ROOT, env=env, text=True)
    assert shown == f"{reference_wordle.__doc__} 12972\n"


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    for page, text in PAGES.items():
        for target in re.findall(r"\]\(([^)#:]+)[)#]", text):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
        assert page.name == "README.md" or f"docs/{page.name}" in PAGES[ROOT / "README.md"]


def test_no_block_of_commands_has_a_comment():
    """Interactive zsh has no comments: it would pass those words to the command."""
    blocks = re.findall(r"```(?:sh|bash|zsh|shell)\n(.*?)```", "".join(PAGES.values()), re.S)
    assert blocks
    assert [block for block in blocks if re.search(r"(?<!\S)#", block)] == []
