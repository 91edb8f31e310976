import os
import threading
from http.server import ThreadingHTTPServer

import pytest

from list_server import ListHandler
from running import script_output
from transcripts import ROOT

# The other files count on POSIX: its line ends, signals and shell, or the marker.
PORTABLE = {
    "test_list_backslashes.py",
    "test_list_choices.py",
    "test_list_guesses.py",
    "test_list_headings.py",
    "test_list_labels.py",
    "test_list_lookalikes.py",
    "test_list_neighbours.py",
    "test_list_or_code.py",
    "test_list_round_trips.py",
    "test_list_strings.py",
    "test_list_study_forms.py",
    "test_list_weak_headings.py",
    "test_maps.py",
    "test_poker_bulk.py",
    "test_transcripts.py",
    "test_wordle.py",
    "test_wordle_lookahead.py",
    "test_wordle_reach.py",
    "test_wordle_steering.py",
}
if os.name != "posix":
    collect_ignore = [path for path in ROOT.glob("tests/**/test_*.py") if path.name not in PORTABLE]

    def pytest_terminal_summary(terminalreporter):
        terminalreporter.line(f"{len(collect_ignore)} other test files need a POSIX system.")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run the tests marked full")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        items[:] = [item for item in items if not item.get_closest_marker("full")]


@pytest.fixture(scope="session")
def english():
    return (ROOT / "wordsEn.txt").read_text().split()


@pytest.fixture(scope="session")
def secrets():
    return (ROOT / "wordle.txt").read_text().split()


@pytest.fixture(scope="session")
def answers():
    return (ROOT / "wordle_answers.txt").read_text().split()


@pytest.fixture
def server(monkeypatch):
    """The address of an HTTP server on loopback that answers as ListHandler does."""
    monkeypatch.setenv("no_proxy", "*")
    with ThreadingHTTPServer(("127.0.0.1", 0), ListHandler) as httpd:
        httpd.closing = threading.Event()
        threading.Thread(target=httpd.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{httpd.server_port}"
        httpd.closing.set()
        httpd.shutdown()


@pytest.fixture
def play(tmp_path):
    """The lines after the greeting, from a Wordle game through pipes."""

    def game(lines, *options, secrets=None):
        if secrets:
            (tmp_path / "secrets").write_text("\n".join(secrets.split()))
            options = (*options, "--words", "secrets")
        typed = "".join(f"{answer}\n" for answer in lines.split(","))
        return script_output(tmp_path, "wordle.py", *options, typed=typed).splitlines()[1:]

    return game
