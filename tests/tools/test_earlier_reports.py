"""--feedback loses no line of a file that has a report's name."""

import os
import resource
from pathlib import Path

import pytest

from marker.report_folder import ReportFolder
from marking_helpers import DIE, MARK, SOURCES, put
from running import piped

RIGHT = SOURCES[DIE].read_text()


def marked(folder, *students, reports="reports"):
    """The lines on standard error."""
    result = piped(folder, MARK, *students, "--only", DIE, "--feedback", reports)
    assert result.returncode in (0, 1)
    return result.stderr.decode().splitlines()


def files_in(folder):
    paths = [path for path in folder.rglob("*") if not path.is_dir()]
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def test_typed_comments_move_to_one_folder_and_a_further_run_leaves_nothing(tmp_path):
    students, reports = ["ann", "ben", "chen"], tmp_path / "reports"
    for name in students:
        put(tmp_path / name / DIE, "print('wrong')")
    assert marked(tmp_path, *students) == []
    first = files_in(reports)
    typed = {name: first[name] + b"Tr\xe8s bien\n" for name in ("ben.txt", "chen.txt")}
    for name, data in typed.items():
        (reports / name).write_bytes(data)
    [line] = marked(tmp_path, *students)
    assert line == "mark: moved 2 earlier reports to reports/earlier-1"
    assert marked(tmp_path, *students) == []
    assert files_in(reports) == first | {f"earlier-1/{name}": typed[name] for name in typed}
    assert sorted(os.listdir(reports)) == ["ann.txt", "ben.txt", "chen.txt", "earlier-1"]


@pytest.mark.parametrize(
    ("first", "second", "name"),
    [
        (["tutA/sam", "tutA/ann"], ["tutB/sam", "tutB/ben"], "sam.txt"),
        (["class/chen/ass1"], ["class/ben/ass1"], "ass1.txt"),
    ],
)
def test_another_students_report_of_the_same_name_is_kept(first, second, name, tmp_path):
    for student in [*first, *second]:
        put(tmp_path / student / DIE, RIGHT if student in first else "")
    marked(tmp_path, *first)
    report = (tmp_path / "reports" / name).read_bytes()
    assert len(marked(tmp_path, *second)) == 1
    assert files_in(tmp_path / "reports/earlier-1") == {name: report}
    assert b"0 of 4 cases passed" in (tmp_path / "reports" / name).read_bytes()


@pytest.mark.parametrize("old", [b"one\ntwo\n", b"two\r\none", b"one\n", b""])
def test_a_file_whose_lines_all_stay_is_replaced_outright(old, tmp_path):
    (tmp_path / "ann.txt").write_bytes(old)
    ReportFolder(tmp_path).write("ann.txt", "one\ntwo\n")
    assert files_in(tmp_path) == {"ann.txt": b"one\ntwo\n"}


def test_the_number_follows_the_highest_whatever_has_that_name(tmp_path):
    for name in ("ann.txt", "earlier-2/ann.txt", "earlier-9", "earlier-10/ann.txt"):
        put(tmp_path / name, name)
    before = files_in(tmp_path)
    ReportFolder(tmp_path).write("ann.txt", "new")
    assert files_in(tmp_path) == before | {"earlier-11/ann.txt": b"ann.txt", "ann.txt": b"new"}


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_no_link_is_written_through(link, tmp_path):
    put(tmp_path / "notes", "one\n")
    link(tmp_path / "notes", tmp_path / "ann.txt")
    ReportFolder(tmp_path).write("ann.txt", "one\ntwo\n")
    assert files_in(tmp_path) == {"notes": b"one\n", "ann.txt": b"one\ntwo\n"}


def test_a_file_that_cannot_be_read_is_kept(tmp_path, monkeypatch):
    def refuse(path):
        raise PermissionError

    put(tmp_path / "ann.txt", "private")
    monkeypatch.setattr(Path, "read_bytes", refuse)
    ReportFolder(tmp_path).write("ann.txt", "new")
    assert (tmp_path / "earlier-1/ann.txt").read_text() == "private"


def test_a_report_that_cannot_be_written_leaves_the_old_one(tmp_path):
    put(tmp_path / "reports/ann.txt", "Report on ann\n")
    (tmp_path / "ann").mkdir()
    result = piped(
        tmp_path,
        *[MARK, "ann", "--feedback", "reports"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)),
    )
    assert (result.returncode, result.stderr.count(b"\n")) == (1, 1)
    assert files_in(tmp_path / "reports") == {"ann.txt": b"Report on ann\n"}


@pytest.mark.parametrize(("reports", "star"), [("reports", "reports"), (".", "earlier-1")])
def test_a_star_passes_over_earlier_reports(reports, star, tmp_path):
    put(tmp_path / "ann" / DIE, RIGHT)
    put(tmp_path / reports / "earlier-1/ann.txt", "old")
    [line] = marked(tmp_path, "ann", star, reports=reports)
    assert line == f"mark: passed over, as {reports} is for feedback"
    assert [path.name for path in (tmp_path / reports).glob("*.txt")] == ["ann.txt"]
