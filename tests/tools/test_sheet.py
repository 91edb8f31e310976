"""The sheet ends with this run's marks, and what was saved during the run is never lost."""

import errno
import fcntl
import os
import resource
import signal
from contextlib import ExitStack, contextmanager, suppress

import pytest

from marker import sheet_file
from marker.earlier_marks import Copies
from marker.sheet import writing_sheet
from marking_helpers import (
    DIE,
    HEADER,
    MARK,
    SOURCES,
    marking,
    put,
    put_ann_and_a_slow_bob,
    wait_for_anns_row,
)
from running import piped

BOM = b"\xef\xbb\xbf"
ANN, BOB = b'"ann",2.5,2.5\r\n', b'"bob",2.5,2.5\r\n'
TYPED = HEADER + b'"ann",2.5,2.5,"three days late, with an extension"'
STALE = HEADER + b'"ann",0.4,0.4\r\n"bob",1.0,1.0\r\n'
CLASS = ["ann", "bob", "--only", DIE, "--csv", "marks.csv"]
CHANGED = "mark: marks.csv was changed during the run, and now has this run's marks"
SAVED = "what was saved is no longer in the sheet, but in"
CHANGES = {
    "a buffer from after the first row": HEADER + ANN,
    "a buffer from before it": HEADER,
    "a changed mark": HEADER + ANN.replace(b"2.5\r", b"2.0\r") + BOB,
    "a digit after a mark": HEADER + ANN.replace(b"\r", b"5\r") + BOB,
    "another order": HEADER + BOB + ANN,
    "an emptied row": HEADER + b",,\r\n" + BOB,
    "a comment on a line of its own": HEADER + ANN + b",,,late\r\n" + BOB,
    "a further row": HEADER + ANN + BOB + b'"chen",1.0,1.0\r\n',
    "a spreadsheet's dialect": f"folder;{DIE};total\rann;2,5;2,5\rbob;2,5;2,5\r".encode(),
    "UTF-16": (HEADER + ANN + BOB).decode().encode("utf-16"),
}


def save_in_place(path, data):
    path.write_bytes(data)


def save_by_renaming(path, data):
    path.with_name("saving").write_bytes(data)
    path.with_name("saving").replace(path)


both_ways = pytest.mark.parametrize("save", [save_in_place, save_by_renaming])


@pytest.fixture
def sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "marks.csv").touch()
    return tmp_path / "marks.csv"


def a_run(for_excel=False):
    return writing_sheet("marks.csv", [DIE], for_excel)


def copies(sheet):
    return {str(path): path.read_bytes() for path in sorted(sheet.parent.glob("*.earlier-*"))}


def earlier_marks(*paths):
    return f"the earlier marks are in {', then '.join(map(str, paths))}"


@both_ways
def test_cells_that_are_typed_while_the_second_student_runs_stay(save, sheet):
    go_on = put_ann_and_a_slow_bob(sheet.parent)
    with marking(sheet.parent, *CLASS, "--excel") as marker:
        wait_for_anns_row(marker)
        save(sheet, BOM + TYPED + b"\r\n")
        go_on.touch()
        assert (marker.wait(30), marker.stderr.read()) == (0, "")
    assert (sheet.read_bytes(), copies(sheet)) == (BOM + TYPED + b"\r\n" + BOB, {})


@both_ways
@pytest.mark.parametrize("is_stopped", [False, True])
def test_a_stale_save_ends_as_a_copy(save, is_stopped, sheet):
    go_on = put_ann_and_a_slow_bob(sheet.parent)
    sheet.write_bytes(STALE)
    with marking(sheet.parent, *CLASS) as marker:
        wait_for_anns_row(marker)
        save(sheet, STALE)
        if is_stopped:
            marker.send_signal(signal.SIGINT)
        else:
            go_on.touch()
        status, said = marker.wait(30), marker.stderr.read()
    expected = (130, b"", f"{CHANGED}, but is not finished") if is_stopped else (0, BOB, CHANGED)
    expected_status, last_row, reason = expected
    assert (status, sheet.read_bytes()) == (expected_status, HEADER + ANN + last_row)
    assert list(copies(sheet).values()) == [STALE, STALE + last_row]
    earlier, saved = copies(sheet)
    assert said == f"{reason}; {SAVED} {saved}; {earlier_marks(earlier)}\n"


@both_ways
@pytest.mark.parametrize("change", CHANGES)
def test_any_other_lines_end_as_a_copy(save, change, sheet, capsys):
    with a_run() as add_row:
        add_row("ann", [2.5, 2.5])
        add_row("bob", [2.5, 2.5])
        save(sheet, CHANGES[change])
    assert sheet.read_bytes() == HEADER + ANN + BOB
    assert list(copies(sheet).values()) == [CHANGES[change]]
    [saved] = copies(sheet)
    assert capsys.readouterr().err == f"{CHANGED}; {SAVED} {saved}\n"


def test_the_save_is_named_apart_from_every_older_copy(sheet, capsys):
    first, second, third = (sheet.with_name(f"marks.earlier-{n}.csv") for n in (1, 2, 3))
    first.write_bytes(HEADER + BOB)
    sheet.write_bytes(STALE)
    with a_run() as add_row:
        add_row("ann", [2.5, 2.5])
        sheet.write_bytes(CHANGES["a changed mark"])
    assert third.read_bytes() == CHANGES["a changed mark"]
    assert (
        capsys.readouterr().err == f"{CHANGED}; {SAVED} {third}; {earlier_marks(first, second)}\n"
    )


def test_a_closed_standard_output_still_names_the_copies(sheet):
    go_on = put_ann_and_a_slow_bob(sheet.parent)
    sheet.write_bytes(STALE)
    with marking(sheet.parent, *CLASS) as marker:
        wait_for_anns_row(marker)
        marker.stdout.close()
        go_on.touch()
        status, said = marker.wait(30), marker.stderr.read()
    [copy] = copies(sheet)
    assert (status, said) == (1, f"mark: marks.csv is not finished; {earlier_marks(copy)}\n")


@pytest.mark.parametrize(("end", "added"), [(b"", b"\r\n"), (b"\n", b""), (b"\r", b"")])
def test_a_row_has_a_line_of_its_own(end, added, sheet):
    with a_run() as add_row:
        add_row("ann", [2.5, 2.5])
        save_by_renaming(sheet, TYPED + end)
        add_row("bob", [2.5, 2.5])
    assert (sheet.read_bytes(), copies(sheet)) == (TYPED + end + added + BOB, {})


@both_ways
@pytest.mark.parametrize("empty", [b"\r\n", b"\n\n", b" \t\r\n", b",,,\r\n"])
def test_empty_lines_leave_the_typed_cells_in_the_sheet(save, empty, sheet, capsys):
    saved = empty + TYPED + b"\r\n" + empty
    with a_run() as add_row:
        add_row("ann", [2.5, 2.5])
        save(sheet, saved)
        add_row("bob", [2.5, 2.5])
    assert (sheet.read_bytes(), copies(sheet), capsys.readouterr().err) == (saved + BOB, {}, "")


def test_an_empty_line_of_the_runs_own_is_no_change(sheet, capsys):
    with a_run() as add_row:
        add_row("ann\n\nlee", [2.5, 2.5])
    assert (copies(sheet), capsys.readouterr().err) == ({}, "")


def test_the_header_and_each_row_are_there_at_once(sheet):
    with a_run() as add_row:
        assert sheet.read_bytes() == HEADER
        add_row("ann", [2.5, 2.5])
        assert sheet.read_bytes() == HEADER + ANN


def writers_of(path):
    """How many descriptors of this process would make Excel open the file read-only."""
    count = 0
    for descriptor in map(int, os.listdir("/dev/fd")):
        with suppress(OSError):  # the listing's own is closed by now
            is_for_writing = fcntl.fcntl(descriptor, fcntl.F_GETFL) & os.O_ACCMODE != os.O_RDONLY
            count += is_for_writing and os.path.samestat(os.fstat(descriptor), path.stat())
    return count


@both_ways
def test_the_sheet_is_held_open_for_writing_until_the_run_ends(save, sheet):
    with a_run() as add_row:
        assert writers_of(sheet) == 1
        add_row("ann", [2.5, 2.5])
        assert writers_of(sheet) == 1
        save(sheet, TYPED)
        add_row("bob", [2.5, 2.5])
        assert writers_of(sheet) == 1
    assert writers_of(sheet) == 0


def test_no_students_process_gets_the_sheets_descriptor(sheet):
    looking = f"""import os
for descriptor in range(3, 256):
    try: found = os.fstat(descriptor)
    except OSError: continue
    assert not os.path.samestat(found, os.stat({str(sheet)!r}))
"""
    for name in ("ann", "bob"):
        put(sheet.with_name(name) / DIE, looking + SOURCES[DIE].read_text())
    assert piped(sheet.parent, MARK, *CLASS).returncode == 0
    assert sheet.read_bytes() == HEADER + ANN + BOB


def test_a_sheet_that_is_moved_away_starts_again_and_ends_whole(sheet):
    with a_run(for_excel=True) as add_row:
        add_row("ann", [2.5, 2.5])
        moved = sheet.rename("so far.csv")
        add_row("bob", [2.5, 2.5])
        assert sheet.read_bytes() == BOM + HEADER + BOB
    assert moved.read_bytes() == BOM + HEADER + ANN
    assert sheet.read_bytes() == BOM + HEADER + ANN + BOB


@pytest.mark.parametrize("clear", [os.unlink, lambda path: path.write_bytes(b"\n")])
def test_a_sheet_that_is_gone_or_emptied_at_the_end_leaves_no_copy(clear, sheet, capsys):
    with a_run() as add_row:
        add_row("ann", [2.5, 2.5])
        clear(sheet)
    assert (sheet.read_bytes(), copies(sheet)) == (HEADER + ANN, {})
    assert capsys.readouterr().err == f"{CHANGED}\n"


def test_a_link_that_a_save_replaces_is_judged_by_the_new_file(sheet, capsys):
    """The file that it led to has only Ann's row, and the one that has its name has both."""
    sheet.unlink()
    sheet.with_name("target").write_bytes(HEADER + ANN + BOB)
    sheet.symlink_to("target")
    with a_run() as add_row:
        add_row("ann", [2.5, 2.5])
        save_by_renaming(sheet, HEADER + ANN)
        add_row("bob", [2.5, 2.5])
    assert (sheet.read_bytes(), copies(sheet)) == (HEADER + ANN + BOB, {})
    assert capsys.readouterr().err == ""


def test_two_runs_at_once_lose_no_row(sheet):
    with a_run() as add_to_first:
        add_to_first("ann", [2.5, 2.5])
        with a_run() as add_to_second:
            add_to_first("bob", [2.5, 2.5])
            add_to_second("chen", [1.0, 1.0])
    assert sheet.read_bytes() == HEADER + ANN + BOB
    assert list(copies(sheet).values())[-1] == HEADER + b'"chen",1.0,1.0\r\n'


@contextmanager
def locking(folder, kind=fcntl.LOCK_EX):
    """What another run does. It raises BlockingIOError while this one has its turn."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)


def is_locked_for_one_alone(folder):
    try:
        with locking(folder, fcntl.LOCK_SH):
            return False
    except BlockingIOError:
        return True


def test_no_other_run_has_a_turn_while_the_sheet_is_copied_or_added_to(sheet, monkeypatch):
    steps = []

    def watch(owner, name):
        def step(*arguments):
            assert is_locked_for_one_alone(sheet.parent)
            steps.append(name)
            return original(*arguments)

        original = getattr(owner, name)
        monkeypatch.setattr(owner, name, step)

    watch(Copies, "add")
    watch(sheet_file, "append")
    sheet.write_bytes(STALE)
    with a_run() as add_row:
        add_row("ann", [2.5, 2.5])
        with locking(sheet.parent):
            sheet.write_bytes(STALE)
    assert steps == ["add", "append", "add"]


def test_a_run_waits_for_its_turn_but_not_for_ever(sheet, monkeypatch):
    seen_while_waiting = set()
    monkeypatch.setattr("time.sleep", lambda _: seen_while_waiting.add(sheet.read_bytes()))
    with a_run() as add_row, locking(sheet.parent):
        add_row("ann", [2.5, 2.5])
    assert (seen_while_waiting, sheet.read_bytes()) == ({HEADER}, HEADER + ANN)


def test_only_the_first_wait_of_a_run_is_sat_out(sheet, monkeypatch):
    sleeps = []
    monkeypatch.setattr("time.sleep", sleeps.append)
    for runs in (1, 2):
        with locking(sheet.parent), a_run() as add_row:
            add_row("ann", [2.5, 2.5])
            add_row("bob", [2.5, 2.5])
        assert sum(sleeps) == pytest.approx(2 * runs)
        assert sheet.read_bytes() == HEADER + ANN + BOB


def test_a_wait_that_ends_in_a_turn_leaves_the_run_willing_to_wait(sheet, monkeypatch):
    with a_run() as add_row, ExitStack() as other_run:
        monkeypatch.setattr("time.sleep", lambda _: other_run.close())
        for name in ("ann", "bob"):
            other_run.enter_context(locking(sheet.parent))
            add_row(name, [2.5, 2.5])
            assert not is_locked_for_one_alone(sheet.parent)


def test_a_run_that_has_waited_in_vain_still_takes_a_free_turn(sheet, monkeypatch):
    seen = []
    monkeypatch.setattr("time.sleep", lambda _: None)
    monkeypatch.setattr(sheet_file, "append", lambda *_: seen.append(is_locked_for_one_alone(".")))
    with ExitStack() as run:
        with locking(sheet.parent):
            add_row = run.enter_context(a_run())
        add_row("ann", [2.5, 2.5])
    assert seen == [True]


@pytest.mark.parametrize("earlier", [b"", BOB])
def test_half_a_row_gets_one_line_and_is_not_taken_for_a_save(earlier, sheet):
    for name in ("ann", "bob"):
        sheet.with_name(name).mkdir()
    sheet.write_bytes(earlier)
    room = len(HEADER) + 20
    result = piped(
        sheet.parent,
        *[MARK, *CLASS],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    reason = "mark: cannot write marks.csv: File too large"
    said = f"{reason}; {earlier_marks(*copies(sheet))}\n" if earlier else f"{reason}\n"
    assert (result.returncode, result.stderr.decode()) == (1, said)
    assert list(copies(sheet).values()) == ([earlier] if earlier else [])


def test_a_drive_that_cannot_append_is_named(sheet, monkeypatch):
    def refuse(*arguments):
        raise PermissionError(errno.EPERM, os.strerror(errno.EPERM))

    with a_run() as add_row:
        monkeypatch.setattr(sheet_file, "open", refuse, raising=False)
        with pytest.raises(OSError, match=r"^cannot write marks\.csv: Operation not permitted$"):
            add_row("ann", [2.5, 2.5])


def test_a_sheet_whose_folder_is_gone_is_named(sheet):
    sheet.parent.joinpath("out").mkdir()
    sheet = sheet.rename("out/marks.csv")
    with pytest.raises(OSError, match=r"^cannot write out/marks\.csv: No such file or directory$"):
        with writing_sheet("out/marks.csv", [DIE], for_excel=False):
            sheet.parent.rename("moved")


def test_a_sheet_that_cannot_be_copied_stays_as_it_is(sheet):
    sheet.with_name("ann").mkdir()
    sheet.write_bytes(STALE)
    result = piped(
        sheet.parent,
        *[MARK, "ann", "--csv", "marks.csv"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)),
    )
    assert result.stderr == b"mark: cannot copy marks.csv: File too large\n"
    assert (result.returncode, sheet.read_bytes(), copies(sheet)) == (1, STALE, {})


def fill_the_disk(*arguments):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def test_a_save_that_cannot_be_copied_stays_in_the_sheet(sheet, monkeypatch):
    monkeypatch.setattr(Copies, "add", fill_the_disk)
    with pytest.raises(OSError, match=r"^cannot copy marks\.csv: No space left on device$"):
        with a_run():
            sheet.write_bytes(STALE)
    assert sheet.read_bytes() == STALE


def test_a_save_that_cannot_be_written_over_is_not_said_to_have_left_the_sheet(sheet, monkeypatch):
    with ExitStack() as run:
        run.enter_context(a_run())
        sheet.write_bytes(STALE)
        monkeypatch.setattr("pathlib.Path.write_bytes", fill_the_disk)
        with pytest.raises(OSError, match=r"^cannot write") as raised:
            run.close()
    [saved] = copies(sheet)
    assert str(raised.value).endswith(f"on device; what was saved is in {saved}")


def test_a_save_that_takes_the_number_of_a_deleted_copy_is_kept(sheet):
    sheet.write_bytes(HEADER + ANN)
    with a_run() as add_row:
        add_row("ann", [2.5, 2.5])
        sheet.with_name("marks.earlier-1.csv").unlink()
        sheet.write_bytes(STALE)
    assert list(copies(sheet).values()) == [STALE]
