"""Write the students' reports, and first move aside any file that would lose a line."""

from __future__ import annotations

import os
import re
from pathlib import Path

from marker.explain import tell
from marker.keeping import bytes_of, loses_a_line, next_numbered

EARLIER = "earlier-"


def holds_only_reports(path: Path, feedback: Path) -> bool:
    """Whether it is the reports' folder, or an earlier-1 in that, and has no student's work."""
    folder, reports = Path(os.path.realpath(path)), Path(os.path.realpath(feedback))
    is_earlier = folder.parent == reports and re.fullmatch(rf"{EARLIER}\d+", folder.name)
    return bool(folder == reports or is_earlier) and not any(folder.rglob("*.py"))


def would_lose_a_line(path: Path, report: bytes) -> bool:
    if path.is_symlink():  # only the link is replaced, and what it leads to stays
        return False
    try:
        return loses_a_line(bytes_of(path), report)
    except PermissionError:  # another tutor's, which may hold anything
        return True


class ReportFolder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.earlier: Path | None = None  # made when this run first needs it
        self.files_moved = 0  # a move may fail after that folder is made

    def write(self, name: str, report: str) -> None:
        """The report gets its name only when it is whole, so a full disk costs no earlier one."""
        path, data = self.folder / name, report.encode()
        draft = self.folder / f".draft-{os.urandom(8).hex()}"
        try:
            with open(draft, "xb") as file:
                file.write(data)
            if would_lose_a_line(path, data):
                self.move_aside(path)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    def move_aside(self, path: Path) -> None:
        if self.earlier is None:
            self.earlier = next_numbered(self.folder, EARLIER)
            self.earlier.mkdir()
        path.rename(self.earlier / path.name)
        self.files_moved += 1

    def name_what_was_kept(self) -> None:
        if self.files_moved:
            reports = "report" if self.files_moved == 1 else "reports"
            tell(f"moved {self.files_moved} earlier {reports} to {self.earlier}")
