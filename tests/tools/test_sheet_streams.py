"""Standard output, a pipe or a device gets each row at once, and is never read or copied."""

import os
import signal
import subprocess
import time

import pytest

from marker.sheet import writing_sheet
from marking_helpers import DIE, HEADER, MARK, marking, put_ann_and_a_slow_bob
from running import piped

ANN, BOB = b'"ann",2.5,2.5\r\n', b'"bob",2.5,2.5\r\n'
BOTH = ["ann", "bob", "--only", DIE]


@pytest.fixture
def go_on(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    return put_ann_and_a_slow_bob(tmp_path)


def test_standard_output_gets_the_rows_among_the_table_in_a_pipe_or_a_file(go_on, tmp_path):
    go_on.touch()
    output = piped(tmp_path, MARK, *BOTH, "--csv", "/dev/stdout").stdout
    assert [line for line in output.splitlines(True) if b'"' in line] == [HEADER, ANN, BOB]
    with open(tmp_path / "output", "wb") as file:
        piped(tmp_path, MARK, *BOTH, "--csv", "/dev/stdout", stdout=file)
    assert (tmp_path / "output").read_bytes() == output


def test_a_log_that_takes_standard_output_is_not_copied(go_on, tmp_path):
    log = tmp_path / "log.txt"
    log.write_bytes(b"yesterday\n")
    with open(log, "ab") as file:
        with marking(tmp_path, *BOTH, "--csv", "/dev/stdout", stdout=file) as marker:
            while ANN not in log.read_bytes() and marker.poll() is None:
                time.sleep(0.01)
            marker.send_signal(signal.SIGINT)
            assert (marker.wait(30), marker.stderr.read()) == (130, "")
    assert log.read_bytes().startswith(b"yesterday\n" + HEADER)
    assert list(tmp_path.glob("log*")) == [log]


def test_a_named_pipe_is_opened_once(go_on, tmp_path):
    go_on.touch()
    with subprocess.Popen(["cat", "pipe"], cwd=tmp_path, stdout=subprocess.PIPE) as reader:
        try:
            assert piped(tmp_path, MARK, *BOTH, "--csv", "pipe", "--excel").returncode == 0
            assert reader.stdout.read() == b"\xef\xbb\xbf" + HEADER + ANN + BOB
        finally:
            reader.kill()


def test_a_pipe_gets_the_header_and_each_row_at_once(go_on, tmp_path):
    with open(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb", 0) as reader:
        with writing_sheet(str(tmp_path / "pipe"), [DIE], for_excel=False) as add_row:
            assert reader.read(1000) == HEADER
            add_row("ann", [2.5, 2.5])
            assert reader.read(1000) == ANN


def test_a_pipe_whose_reader_has_gone_is_named(go_on, tmp_path):
    with marking(tmp_path, *BOTH, "--csv", "pipe") as marker:
        assert subprocess.check_output(["head", "-n1", "pipe"], cwd=tmp_path, timeout=30) == HEADER
        go_on.touch()
        assert marker.wait(30) == 1
        assert marker.stderr.read() == "mark: cannot write pipe: Broken pipe\n"


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("name", ["/dev/full", "/dev/stdout"])
def test_a_full_device_is_named(name, go_on, tmp_path):
    with open("/dev/full" if name == "/dev/stdout" else os.devnull, "wb") as output:
        result = piped(tmp_path, MARK, *BOTH, "--csv", name, stdout=output)
    said = f"mark: cannot write {name}: No space left on device\n"
    assert (result.returncode, result.stderr.decode()) == (1, said)


def test_a_closed_standard_output_stays_silent(go_on, tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as output:
        result = piped(tmp_path, MARK, *BOTH, "--csv", "/dev/stdout", stdout=output)
    assert (result.returncode, result.stderr) == (1, b"")
