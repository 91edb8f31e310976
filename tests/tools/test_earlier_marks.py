"""A finished run loses no line of the sheet that it replaces."""

import os

import pytest

from marker.sheet import writing_sheet
from marking_helpers import DIE, HEADER, MARK, SOURCES, put
from running import piped

ANN, BOB = b'"ann",2.5,2.5\r\n', b'"bob",0.0,0.0\r\n'
WITH_MORE = {
    "another student": HEADER + ANN + BOB,
    "a typed column": HEADER + ANN.replace(b"\r", b",3\r"),
    "a mark changed by hand": HEADER + ANN.replace(b"2.5", b"2.0"),
    "a typed label": HEADER.replace(b"\r", b",late\r") + ANN,
    "a typed label and no row": HEADER.replace(b"\r", b",late\r"),
    "one row and no header": BOB,
    "a spreadsheet's dialect": f"folder;{DIE};total\rJos\xe9;2,5;2,5\r".encode("latin-1"),
    "UTF-16": (HEADER + ANN).decode().encode("utf-16"),
}
WITH_NO_MORE = {
    "the same lines": HEADER + ANN + BOB,
    "fewer rows": HEADER + BOB,
    "another order": HEADER + BOB + ANN,
    "other line ends": (HEADER + ANN).replace(b"\r", b""),
    "empty lines": b"\n" + HEADER + ANN + b" \r\n,,\r\n" + BOB + b"\r\n",
    "only another run's header": b'\xef\xbb\xbf"folder","wordle.py","total"\r\n',
    "nothing": b"",
}


def marked(folder, *students):
    """The status, and the lines on standard error. Ann's script is right, and Bob has none."""
    put(folder / "ann" / DIE, SOURCES[DIE].read_text())
    (folder / "bob").mkdir(exist_ok=True)
    result = piped(folder, MARK, *students, "--only", DIE, "--csv", "marks.csv")
    return result.returncode, result.stderr.decode().splitlines()


@pytest.mark.parametrize("sheet", WITH_MORE)
def test_the_copy_stays_and_is_named_where_a_line_is_lost(sheet, tmp_path):
    (tmp_path / "marks.csv").write_bytes(WITH_MORE[sheet])
    status, [line] = marked(tmp_path, "ann")
    copy = tmp_path / "marks.earlier-1.csv"
    assert (status, copy.read_bytes()) == (0, WITH_MORE[sheet])
    assert line.endswith(f"the earlier marks are in {copy}")
    assert (tmp_path / "marks.csv").read_bytes() == HEADER + ANN


@pytest.mark.parametrize("sheet", WITH_NO_MORE)
def test_no_copy_is_left_where_nothing_is_lost(sheet, tmp_path):
    (tmp_path / "sheet").write_bytes(WITH_NO_MORE[sheet])
    (tmp_path / "marks.csv").symlink_to("sheet")
    assert marked(tmp_path, "ann", "bob") == (1, [])
    assert (tmp_path / "sheet").read_bytes() == HEADER + ANN + BOB
    assert sorted(os.listdir(tmp_path)) == ["ann", "bob", "marks.csv", "sheet"]


def test_the_copy_lies_beside_the_file_that_a_link_leads_to(tmp_path):
    put(tmp_path / "course" / "term.csv", (HEADER + BOB).decode())
    (tmp_path / "marks.csv").symlink_to("course/term.csv")
    _, [line] = marked(tmp_path, "ann")
    copy = tmp_path / "course" / "term.earlier-1.csv"
    assert line.endswith(f"the earlier marks are in {copy}")
    assert copy.read_bytes() == HEADER + BOB


def test_a_class_outlives_marking_one_student_after_another(tmp_path):
    for students in (["ann", "bob"], ["ann"], ["ann"], ["bob"]):
        marked(tmp_path, *students)
    assert {path.name: path.read_bytes() for path in tmp_path.glob("*.csv")} == {
        "marks.earlier-1.csv": HEADER + ANN + BOB,
        "marks.earlier-2.csv": HEADER + ANN,
        "marks.csv": HEADER + BOB,
    }


def test_a_finished_run_names_every_copy_from_the_oldest(tmp_path):
    older = [tmp_path / f"marks.earlier-{number}.csv" for number in (2, 9, 10)]
    for path in [*older, tmp_path / "marks.csv"]:
        path.write_bytes(HEADER + BOB)
    _, [line] = marked(tmp_path, "ann")
    places = ", then ".join(map(str, [*older, tmp_path / "marks.earlier-11.csv"]))
    assert line.endswith(f"the earlier marks are in {places}")
    assert marked(tmp_path, "ann") == (0, [])


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o666])
def test_every_copy_is_for_its_owner_alone_where_chmod_is_refused(mode, tmp_path, monkeypatch):
    def refuse(*arguments, **keywords):
        raise PermissionError

    sheet = tmp_path / "marks.csv"
    sheet.write_bytes(HEADER + ANN)
    sheet.chmod(mode)
    monkeypatch.setattr(os, "chmod", refuse)
    monkeypatch.setattr(os, "fchmod", refuse)
    umask = os.umask(0)  # it would hide what the copy allows
    try:
        with writing_sheet(str(sheet), [DIE], for_excel=False):
            sheet.write_bytes(HEADER + BOB)
    finally:
        os.umask(umask)
    modes = {path.name: path.stat().st_mode & 0o777 for path in tmp_path.iterdir()}
    assert modes == {"marks.csv": mode, "marks.earlier-1.csv": 0o600, "marks.earlier-2.csv": 0o600}
