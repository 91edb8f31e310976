"""A run that is stopped ends its cases, and loses no marks."""

import os
import signal
import time

import pytest

from marker.options import cores
from marker.processes import has_proc
from marker.sheet import writing_sheet
from marking_helpers import DIE, HEADER, MARK, SOURCES, marking, put, wait_for_anns_row
from running import finish, terminal

ANNS_ROW = b'"ann",2.5,2.5\r\n'
EARLIER = HEADER + b'"ann",1.0,1.0\r\n"bob",2.0,2.0\r\n'
CLASS = ["ann", "bob", "--only", DIE, "--csv", "marks.csv"]


@pytest.fixture
def started(tmp_path):
    """A folder in which each run of bob's script, which never ends, leaves its process's number."""
    (folder := tmp_path / "started").mkdir()
    code = f"import os, time; os.mkdir(f'{folder}/{{os.getpid()}}'); time.sleep(60)"
    put(tmp_path / "ann" / DIE, SOURCES[DIE].read_text())
    put(tmp_path / "bob" / DIE, code)
    return folder


def wait_until_started(started, count):
    for _ in range(3000):
        if len(os.listdir(started)) >= count:
            return
        time.sleep(0.01)


def assert_all_ended(started):
    for pid in os.listdir(started):
        with pytest.raises(ProcessLookupError):
            os.kill(int(pid), 0)
    assert not list(started.parent.glob("mark-*"))


def stopped_after_ann(folder, *options):
    """What the marker says on standard error."""
    with marking(folder, *CLASS, *options) as marker:
        wait_for_anns_row(marker)
        assert (folder / "marks.csv").read_bytes() == HEADER + ANNS_ROW
        marker.send_signal(signal.SIGINT)
        assert marker.wait(30) == 130
        assert (folder / "marks.csv").read_bytes() == HEADER + ANNS_ROW
        return marker.stderr.read()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_cases_run_in_parallel_and_end_with_the_marker(number, started, tmp_path):
    at_once = 3 if has_proc() else min(3, cores())
    with terminal(tmp_path, MARK, "bob", "--jobs", 3) as child:
        wait_until_started(started, at_once)
        child.kill(number)
        screen, status = finish(child)
    assert (len(os.listdir(started)), status, screen.strip()) == (at_once, 130, "")
    assert_all_ended(started)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_hail_of_signals_stops_a_large_class(number, started, tmp_path):
    with marking(tmp_path, *["bob"] * 2000, "--only", DIE, "--jobs", "2") as marker:
        wait_until_started(started, 1)
        for _ in range(20):
            marker.send_signal(number)
            time.sleep(0.001)
        assert marker.wait(20) in (130, -number)  # Python drops its handlers as it exits
        assert marker.stderr.read() == ""
    assert len(os.listdir(started)) <= 4
    assert_all_ended(started)


def test_finished_rows_outlive_ctrl_c(started, tmp_path):
    assert stopped_after_ann(tmp_path) == ""
    assert [path.name for path in tmp_path.glob("*.csv")] == ["marks.csv"]


def test_earlier_marks_outlive_any_number_of_unfinished_runs(started, tmp_path):
    (tmp_path / "marks.csv").write_bytes(EARLIER)
    (tmp_path / "marks.csv").chmod(0o600)
    first = tmp_path / "marks.earlier-1.csv"
    for _ in range(3):
        [line] = stopped_after_ann(tmp_path).splitlines()
        assert f"the earlier marks are in {first}" in line
        assert (first.read_bytes(), first.stat().st_mode & 0o777) == (EARLIER, 0o600)


def test_where_the_folder_cannot_be_written_the_copy_goes_elsewhere(tmp_path, monkeypatch, capsys):
    put(tmp_path / "class" / "marks.csv", EARLIER.decode())
    monkeypatch.setattr(os, "access", lambda *arguments: False)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with pytest.raises(KeyboardInterrupt):
        with writing_sheet(f"{tmp_path}/class/marks.csv", [DIE], for_excel=False):
            raise KeyboardInterrupt
    assert (tmp_path / "marks.earlier-1.csv").read_bytes() == EARLIER
    assert (tmp_path / "marks.earlier-1.csv").stat().st_mode & 0o777 == 0o600
    assert capsys.readouterr().err.endswith(f"{tmp_path}/marks.earlier-1.csv\n")


def test_a_stopped_run_names_the_folder_of_earlier_reports(started, tmp_path):
    for name in ("ann.txt", "bob.txt"):
        put(tmp_path / "reports" / name, "a comment")
    [line] = stopped_after_ann(tmp_path, "--feedback", "reports").splitlines()
    assert line == "mark: moved 1 earlier report to reports/earlier-1"
    assert (tmp_path / "reports/earlier-1/ann.txt").read_text() == "a comment"
    assert (tmp_path / "reports/bob.txt").read_text() == "a comment"
