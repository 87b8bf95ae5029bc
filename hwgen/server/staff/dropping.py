"""Taking in the files that staff drop on a set's page, as `hwgen grade` takes those on its command line."""

import ntpath
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.responses import Response

from hwgen.errors import HwgenError
from hwgen.intake.sources.collect import collect_paths
from hwgen.runs.grading.class_files import matched_for
from hwgen.runs.grading.deciding import decide
from hwgen.runs.grading.run import keep_review_files
from hwgen.runs.grading.standing import Standing
from hwgen.runs.grading.taking_in import take_in
from hwgen.runs.review.filled import among
from hwgen.server.staff.acts import check_decisions
from hwgen.server.staff.pages import address
from hwgen.server.staff.sight import is_limited, sight_of
from hwgen.server.visit import Visit, redirect

MOST_BYTES = 4_000_000_000
"""A download of a large class's photos."""
MOST_FILES = 800
"""Each may be held open, and a process is usually allowed 1,024. A zip counts as one."""
_LONGEST_NAME = 240
"""Bytes; file systems allow 255."""
_COMMAND = "drop"


def drop(visit: Visit) -> Response:
    built, author, uploads = visit.built, visit.person.name, visit.files("files")
    if not uploads:
        raise HTTPException(400, "Choose at least one file.")
    with TemporaryDirectory() as folder:
        paths = [saved(upload, Path(folder, str(place), "dropped")) for place, upload in enumerate(uploads)]
        try:
            filled, submissions = among(built, paths)
        except HwgenError as error:
            place = f"{Path(error.where.file).name}, line {error.where.line or 1}: " if error.where else ""
            said = error.cause if is_limited(visit.person) else error.reason  # A mend may suggest other students.
            raise HTTPException(400, f"Nothing was saved. {place}{said}") from None
        decisions = [decision for file in filled for decision in file.decisions]
        check_decisions(visit, decisions)
        if submissions and is_limited(visit.person):
            _check_all_are_theirs(visit, submissions)
        run = take_in(built, submissions, author, command=_COMMAND)
    recorded = decide(built, decisions, author, run=run, command=_COMMAND)
    keep_review_files(built, filled, recorded)
    if recorded.run is None:
        return visit.page("message.html", heading="Nothing new", message="These files hold no new decision.")
    return redirect(address(visit, "runs", recorded.run))


def saved(upload: UploadFile, folder: Path) -> Path:
    """Write an upload into a new folder under its own name, which may say whose it is."""
    name = re.split(r"[/\\]", upload.filename or "")[-1]
    name = re.sub(r'[\x00-\x1f:*?"<>|]', "_", name).encode("utf-8", "replace")[-_LONGEST_NAME:].decode(errors="ignore")
    name = name.rstrip(". ") or "unnamed"
    path = folder / (f"_{name}" if ntpath.isreserved(name) else name)  # Windows takes "Aux.txt" for a device.
    folder.mkdir(parents=True)
    with path.open("wb") as file:
        shutil.copyfileobj(upload.file, file)
    return path


def _check_all_are_theirs(visit: Visit, paths: Sequence[Path]) -> None:
    """Refuse files that could change another section's grades. Any roster, worksheet or table of answers could."""
    sight, found = sight_of(visit), collect_paths(paths, visit.built.course.zone)
    if found.rosters or found.worksheets or found.questions:
        raise HTTPException(403, "Nothing was saved. Only staff of the whole class may add a roster or a table.")
    whole = sight.whole.work
    students = [files.student for files in whole.files.students.values()]
    matched = matched_for(sight.built, students, found.submissions, Standing(whole.decisions).file_rulings(), {})
    if others := [file.sent.source for file in matched if file.student_id not in sight.results]:
        raise HTTPException(
            403,
            f"Nothing was saved, because {others[0]} is not plainly from a student in your sections. "
            "Put the student's id in the file's name, or give it to staff of the whole class.",
        )
