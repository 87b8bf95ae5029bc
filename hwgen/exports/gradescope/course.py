"""What the autograder holds of the course: the record without its seed or anyone's work, and the policy."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from hwgen.course.folder import Course
from hwgen.exports.gradescope.wheel import files_under
from hwgen.records.database import FILE, Database, from_json, to_json
from hwgen.records.extract import WITHHELD, write_extract
from hwgen.records.record import Record
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.work import class_work
from hwgen.spec.course import Settings
from hwgen.spec.policy import Policy

_TERMS = "terms.json"


@dataclass(frozen=True)
class _Terms:
    settings: Settings
    policy: Policy


def course_files(built: BuiltSet) -> Iterator[tuple[str, bytes]]:
    work = class_work(built)  # This also reads the policy, so a mistyped student stops the export and not every upload.
    # The autograder knows only this set's present students, so it is told of no others.
    own = {"seed": WITHHELD, "sets": {}, "dropped": [], "extra_time": built.extra_time}
    policy = built.policy.model_copy(update={"extensions": built.listed_extensions, "excused": sorted(built.excused)})
    yield _TERMS, to_json(_Terms(built.course.settings.model_copy(update=own), policy)).encode()
    with TemporaryDirectory() as folder:
        write_extract(built.record, (each.student for each in work.students.values()), Path(folder) / FILE)
        yield FILE, (Path(folder) / FILE).read_bytes()
    if built.course.templates:
        yield from files_under(built.course.templates, "templates").items()


def open_course(folder: Path) -> BuiltSet:
    terms = from_json(_Terms, (folder / _TERMS).read_bytes())
    return BuiltSet(Course(folder, terms.settings), Record.read(Database(folder.resolve() / FILE)), terms.policy)
