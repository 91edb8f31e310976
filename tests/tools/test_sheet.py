"""A row goes to the end of whatever has the sheet's name: a file that was just saved, or a pipe."""

import os
import subprocess

import pytest

from marker.sheet import writing_sheet
from marking_helpers import DIE, HEADER, MARK, SOURCES, marking, put
from running import piped

BOM = b"\xef\xbb\xbf"
ANN, BOB = b'"ann",2.5,2.5\r\n', b'"bob",2.5,2.5\r\n'
TYPED = HEADER + b'"ann",2.5,2.5,"three days late, with an extension"'
RIGHT = SOURCES[DIE].read_text()


def save_in_place(path, data):
    path.write_bytes(data)


def save_by_renaming(path, data):
    path.with_name("saving").write_bytes(data)
    path.with_name("saving").replace(path)


@pytest.mark.parametrize("save", [save_in_place, save_by_renaming])
def test_a_tutor_saves_while_the_second_student_runs(save, tmp_path):
    sheet, saved = tmp_path / "marks.csv", tmp_path / "saved"
    waiting = f"import os, time\nwhile not os.path.exists({str(saved)!r}): time.sleep(0.01)\n"
    put(tmp_path / "ann" / DIE, RIGHT)
    put(tmp_path / "bob" / DIE, waiting + RIGHT)
    with marking(tmp_path, "ann", "bob", "--only", DIE, "--csv", sheet, "--excel") as marker:
        assert [marker.stdout.readline().split()[0] for _ in range(2)] == ["folder", "ann"]
        save(sheet, BOM + TYPED + b"\r\n")
        saved.touch()
        assert (marker.wait(30), marker.stderr.read()) == (0, "")
    assert sheet.read_bytes() == BOM + TYPED + b"\r\n" + BOB


@pytest.mark.parametrize(("end", "added"), [(b"", b"\r\n"), (b"\n", b""), (b"\r", b"")])
def test_a_row_has_a_line_of_its_own(end, added, tmp_path):
    sheet = tmp_path / "marks.csv"
    sheet.touch()
    with writing_sheet(str(sheet), [DIE], for_excel=False) as add_row:
        save_by_renaming(sheet, TYPED + end)
        add_row("bob", [2.5, 2.5])
    assert sheet.read_bytes() == TYPED + end + added + BOB


def test_a_sheet_that_is_moved_away_starts_again(tmp_path):
    sheet = tmp_path / "marks.csv"
    sheet.touch()
    with writing_sheet(str(sheet), [DIE], for_excel=True) as add_row:
        add_row("ann", [2.5, 2.5])
        moved = sheet.rename(tmp_path / "so far.csv")
        add_row("bob", [2.5, 2.5])
    assert (moved.read_bytes(), sheet.read_bytes()) == (BOM + HEADER + ANN, BOM + HEADER + BOB)


@pytest.fixture
def both(tmp_path):
    """The arguments that mark two right folders."""
    for name in ("ann", "bob"):
        put(tmp_path / name / DIE, RIGHT)
    return [MARK, "ann", "bob", "--only", DIE]


def test_standard_output_gets_the_rows_among_the_table_in_a_pipe_or_a_file(both, tmp_path):
    output = piped(tmp_path, *both, "--csv", "/dev/stdout").stdout
    assert [line for line in output.splitlines(True) if b'"' in line] == [HEADER, ANN, BOB]
    with open(tmp_path / "output", "wb") as file:
        piped(tmp_path, *both, "--csv", "/dev/stdout", stdout=file)
    assert (tmp_path / "output").read_bytes() == output


def test_a_named_pipe_is_opened_once(both, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with subprocess.Popen(["cat", "pipe"], cwd=tmp_path, stdout=subprocess.PIPE) as reader:
        try:
            assert piped(tmp_path, *both, "--csv", "pipe", "--excel").returncode == 0
            assert reader.stdout.read() == BOM + HEADER + ANN + BOB
        finally:
            reader.kill()
