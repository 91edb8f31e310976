"""The shell commands with which a tutor or a student runs a case again, in bash or zsh."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import sys
from itertools import takewhile
from pathlib import Path

from marker.cases import THEIR_READER, Case, with_statements, with_urls
from marker.explain import IMPORT
from marker.set_up import CRLF_LIST, HASH_SEED, WORD_LISTS
from transcripts import ROOT, echoing

READING_THE_LIST = re.compile(r"""(?:\w+\.)?get_wordle_list\(["']wordle\.txt["']\)""")
# As in wordle_driver.py, a thread serves the folder, and so ends with the command. HTTPServer would
# first look up its host's name. `from wordle import *` replaces no name that has an underscore.
SERVING = (
    "import http.server, socketserver, threading",
    '_server = socketserver.TCPServer(("127.0.0.1", 0), http.server.SimpleHTTPRequestHandler)',
    "threading.Thread(target=_server.serve_forever, daemon=True).start()",
    "_port = _server.server_address[1]",
)
STUDENTS_PYTHON = f"PYTHONHASHSEED={HASH_SEED} python3"


def quoted(path: Path | str) -> str:
    """A path as one word of a shell command, itself free of control characters."""
    text = str(path)
    return shlex.quote(text) if text.isprintable() else f'"$({printf(os.fsencode(text))})"'


def printf(data: bytes) -> str:
    escapes = {ord("\n"): r"\n", ord("\t"): r"\t", ord("\\"): r"\\"}
    text = "".join(escapes.get(b, chr(b) if 32 <= b < 127 else rf"\0{b:03o}") for b in data)
    return f"printf %b {shlex.quote(text)}"


def tutors_command(case: Case, script: Path) -> str:
    """A shell command that runs the case as the marker did, from any folder."""
    steps = ['cd "$(mktemp -d)"', f"cp {quoted(script.absolute())} ."]
    for name in WORD_LISTS.get(case.script, []):
        copy = r"""awk '{ printf "%s\r\n", $0 }'""" if name == CRLF_LIST else "cat"
        steps.append(f"{copy} {quoted(ROOT / name)} >{name}")
    python = "python3" if shutil.which("python3") == sys.executable else quoted(sys.executable)
    run = f"PYTHONHASHSEED={HASH_SEED} {python} {' '.join(map(quoted, case.arguments))}"
    steps.append(f"{printf(case.typed)} | {run}")
    return f"({' && '.join(steps)})"


def wordle_without_driver(case: Case) -> str:
    """A student's command for a Wordle case. Where the driver served a file, so does this."""
    statements = with_urls(case, "{_port}", string_prefix="f")
    code = "; ".join(echoing(statement, "print") for statement in statements)
    if THEIR_READER not in case.arguments:
        code = READING_THE_LIST.sub('open("wordle.txt").read().split()', code)
    if statements == case.statements:
        return f"{STUDENTS_PYTHON} -c {quoted(code)}"
    code = "; ".join([*SERVING, code])
    return f"no_proxy=127.0.0.1 {STUDENTS_PYTHON} -c {quoted(code)}"


def after_the_imports(case: Case, *statements: str) -> Case:
    """A Wordle case with further statements, which do for a student what the driver does."""
    imports = list(takewhile(IMPORT.fullmatch, case.statements))
    calls = case.statements[len(imports) :]
    return with_statements(case, [*imports, *statements, *calls])


def without_pythons_eval(case: Case) -> Case:
    """As the driver runs it. The imports come first, since some of them need Python's eval."""
    return after_the_imports(case, "del __builtins__.eval")


def students_command(case: Case, displays_values: bool = False) -> str:
    """A short command for the folder that holds the script and its word list."""
    if case.compares_values:
        return wordle_without_driver(case)
    arguments = case.arguments
    if case.statements and not displays_values:
        arguments = ("-c", "; ".join(case.statements))
    run = f"{STUDENTS_PYTHON} {' '.join(map(quoted, arguments))}"
    if re.fullmatch(rb"\w[\w .]*\n", case.typed):
        return f"echo {quoted(case.answers[0])} | {run}"
    return f"{printf(case.typed)} | {run}" if case.typed else run


def with_script_alone(case: Case, command: str) -> str:
    """A student's command, moved away from the other files of their folder."""
    files = " ".join([case.script, *WORD_LISTS.get(case.script, [])])
    return f'(alone=$(mktemp -d) && cp {files} "$alone" && cd "$alone" && {command})'
