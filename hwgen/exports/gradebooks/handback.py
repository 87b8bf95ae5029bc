"""The grades on their way to an LMS: who gets a grade, how it is written, and what the instructor is told."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

from hwgen.errors import HwgenError
from hwgen.exports.gradebooks.columns import GradeColumn
from hwgen.exports.gradebooks.feedback import Letter, write_feedback
from hwgen.exports.gradebooks.listed import is_anonymous, listed_in
from hwgen.exports.gradebooks.zeros import has_time_left, refuse_while_files_are_unclaimed
from hwgen.exports.target import Exported, Request
from hwgen.files.tables import Table
from hwgen.intake.roster.reader import participants
from hwgen.intake.roster.student import Student
from hwgen.intake.sources.submission import Submission
from hwgen.marking.mark import points_text
from hwgen.records.database import content_digest
from hwgen.records.files import files_of, runs_with_work
from hwgen.records.last_results import last_results
from hwgen.runs.built_set import BuiltSet, opened
from hwgen.runs.edits import unbuilt_edit
from hwgen.runs.grading.result import Result
from hwgen.runs.grading.taking_in import take_in
from hwgen.runs.grading.work import class_work, shows_solutions
from hwgen.runs.results.marking import mark_class
from hwgen.runs.review.filled import has_new_decisions

_MOST_NAMED = 20
"""A longer list would push the next steps off the screen; grades.csv has everyone."""
_NOTHING = re.compile(r"|-|0+([.,]0*)?")
"""A cell in which a 0 replaces nothing of worth."""


@dataclass(frozen=True)
class Grade:
    id: str
    student: Student
    """As the LMS lists them, if its file was passed."""
    points: Decimal | None
    """None for the excused."""
    out_of: Decimal
    sent: tuple[Submission, ...]
    is_missing: bool = False
    """Whether it is a 0 for handing in nothing."""

    def account(self, system: str) -> str:
        """Give their number in this system, from its roster or else from its download of their work."""
        senders = (sent.sender.user for sent in self.sent if sent.system == system and sent.sender and sent.vouched)
        return self.student.links.get(system) or next(senders, "")


class Handback:
    """A set's grades, marked afresh for an export. Each step narrows `grades` or adds to `notes`."""

    def __init__(self, request: Request, built: BuiltSet, gradebook: Table | None) -> None:
        self.request, self.built, self.notes = request, built, list[str]()
        self.folder = built.output / "exports" / request.folder_name
        with built.record.database.reading() as db:
            self.last = last_results(db)
        self.work = class_work(built)
        if not (
            self.last.grades or any(work.hand_in or work.served.has_answers for work in self.work.students.values())
        ):
            raise HwgenError(f'"{built.name}" has not been graded', f"run hwgen grade {built.name} SUBMISSIONS first")
        listed = self._listed(gradebook) if gradebook else {}
        if has_new_decisions(built):
            self.notes.append(f"review.csv holds decisions that are not in these grades; {self._again}.")
        if edited := unbuilt_edit(built):
            self.notes.append(f"{edited} has changed since the last build; these grades and feedback are without that.")
        if request.missing_as_zero:
            refuse_while_files_are_unclaimed(built, self.work)
        self.results = {result.student.id: result for result in mark_class(built, self.work, request.workers)}
        self.grades = self._graded(listed)
        if gradebook and is_anonymous(gradebook):
            mend = "export again with a worksheet from after identities are revealed"
            self.keep(lambda grade: grade.id in listed, f"Left out, as no file shows their participant number; {mend}")
        elif gradebook:
            self.keep(lambda grade: grade.id in listed, f"Left out, as {Path(gradebook.name).name} does not list them")

    @property
    def titles(self) -> list[str]:
        """What the LMS may call the set, the likeliest first."""
        return [self.request.assignment or self.built.record.homework.title, self.built.name]

    def _listed(self, gradebook: Table) -> dict[str, Student]:
        """Find the gradebook's entry for each student. If it has new ids, times or extensions, keep it as a roster."""
        listed, path = listed_in(gradebook, self.work, self.built.name), self.request.roster
        if path and (listed.has_news or (any(participants(gradebook)) and not self._is_kept(path))):
            take_in(self.built, [], self.request.author, roster=path, command="export")
            self.work = class_work(self.built)
        self.notes += listed.notes
        return listed.students

    def _is_kept(self, path: Path) -> bool:
        digest = content_digest(path.read_bytes())
        with self.built.record.database.reading() as db:
            return any(file.digest == digest for run in runs_with_work(db) for file in files_of(db, run))

    @property
    def _again(self) -> str:
        return f"run hwgen grade {self.built.name}, and export again"

    def _graded(self, listed: Mapping[str, Student]) -> list[Grade]:
        """Give the grades that are ready, and tell of the others."""
        grades, left_out, moved = [], dict[str, list[str]](), []
        for id_, result in self.results.items():
            past, hand_in = self.last.grades.get(id_), self.work.students[id_].hand_in
            if reason := self._why_left_out(result):
                left_out.setdefault(reason, []).append(id_)
                continue
            student, sent = listed.get(id_, result.student), hand_in.submissions if hand_in else ()
            grades.append(Grade(id_, student, result.points, result.out_of, sent, result.status == "missing"))
            if past and past.points != result.points:
                moved.append(id_)
        for reason, ids in left_out.items():
            self.tell(reason, ids)
        self.tell("These grades have changed since the last run, and are exported as they are now", moved)
        if not grades:
            mend = f"grade the submissions and fill in review.csv; then {self._again}"
            raise HwgenError(f'no student has a finished grade for "{self.built.name}"', mend)
        return grades

    def _why_left_out(self, result: Result) -> str:
        if result.status == "review":
            return "Left out until review.csv is filled in"
        if result.status != "missing":
            return ""
        if not self.request.missing_as_zero:
            return "Left out, as they handed in nothing"
        if has_time_left(self.built, self.work.students[result.student.id], datetime.now(UTC)):
            return "Left out, as they have handed in nothing but can still do so on time"
        return ""

    def tell(self, what: str, ids: Iterable[str]) -> None:
        """Add a note that names these students, if there are any."""
        if students := [self.work.students[id_].student for id_ in ids]:
            names = ", ".join(f"{student.name} ({student.id})" for student in students[:_MOST_NAMED])
            more = f" and {len(students) - _MOST_NAMED:,} more" if len(students) > _MOST_NAMED else ""
            self.notes.append(f"{what}: {names}{more}.")

    def keep(self, wanted: Callable[[Grade], object], otherwise: str) -> None:
        """Keep the grades that are `wanted`, and name the others in a note that starts with `otherwise`."""
        self.tell(otherwise, (grade.id for grade in self.grades if not wanted(grade)))
        self.grades = list(filter(wanted, self.grades))

    def require(self, known: Callable[[Grade], object], what: str, download: str) -> None:
        """Keep the students who have the id that the system needs; if none has, say which file gives it."""
        if self.grades and not any(map(known, self.grades)):
            raise HwgenError(f"the roster has no {what}s", f"download {download}, and pass it with --roster")
        self.keep(known, f"Left out, as their {what} is not known; pass {download} with --roster")

    def drop_excused(self, where: str) -> None:
        self.keep(lambda grade: grade.points is not None, f"Excused, which the file can't say; set that {where}")

    def spare_entries(
        self, table: Table | None, heading: str, keys: Sequence[str], key: Callable[[Grade], str]
    ) -> None:
        """Send no 0 for missing work over something that this column already holds, such as a grade entered by hand.

        `keys` has an id for each row of the table, and `key` gives a student's id of the same kind.
        """
        if table and heading in table.header:
            at = table.header.index(heading)
            filled = {id_ for id_, row in zip(keys, table.rows, strict=True) if not _NOTHING.fullmatch(row[at])}
            note = f'No 0 is sent for these, as {Path(table.name).name} has something under "{heading}"'
            self.keep(lambda grade: not (grade.is_missing and key(grade) in filled), note)

    def scores(self, title: str, maximum: Decimal | None, *, places: int = 2, mark: str = ".") -> dict[str, str]:
        """Write each grade as it goes in a column with this maximum, by student id."""
        totals, most = sorted({grade.out_of for grade in self.grades}), maximum or self.out_of
        if maximum is None:
            self.notes.append(f'The grades for "{title}" are out of {points_text(most)}; make that its maximum.')
        else:
            self.notes.append(f'The grades go in "{title}", which is out of {points_text(maximum)}.')
        if others := [points_text(total) for total in totals if total and total != most]:
            self.notes.append(f"They are scaled from a total of {' or '.join(others)} to {points_text(most)}.")
        exact = {g.id: g.points * most / (g.out_of or 1) for g in self.grades if g.points is not None}
        written = {id_: x.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP) for id_, x in exact.items()}
        if written != exact:
            self.notes.append(f"They are rounded to {places} decimal places.")
        return {id_: points_text(x).replace(".", mark) for id_, x in written.items()}

    @property
    def out_of(self) -> Decimal:
        """The set's points. One that picks among problems may be worth more for some students, and this is the most."""
        return max((grade.out_of for grade in self.grades), default=Decimal(0))

    def tell_if_new(self, column: GradeColumn, columns: Sequence[GradeColumn]) -> None:
        if columns and column not in columns:
            names = ", ".join(f'"{other.title}"' for other in columns)
            self.notes.append(f'"{column.title}" will be a new column; for one of {names}, pass --assignment.')

    def finish(self, file: Path, steps: list[str], names: Mapping[str, str], upload: str = "") -> Exported:
        """Zip the feedback of the students in `names`, under those names. `upload` is the step that returns it."""
        self.tell("Given 0, as they handed in nothing", (grade.id for grade in self.grades if grade.is_missing))
        solutions = shows_solutions(self.built, self.work, datetime.now(UTC), self.last.solutions)
        archive = self.folder / "feedback.zip"
        letters = [Letter(self.results[grade.id], names[grade.id]) for grade in self.grades if grade.id in names]
        write_feedback(archive, self.built, letters, self.request.workers, solutions=solutions)
        if not archive.exists():
            return Exported([file], steps, self.notes)
        self.notes.append(f"The feedback has {'the keys and' if solutions else 'no'} solutions.")
        return Exported([file, archive], [*steps, upload], self.notes)


@contextmanager
def handing_back(request: Request, gradebook: Table | None) -> Iterator[Handback]:
    with opened(request.set_reference, request.workplace.required_course()) as built:
        yield Handback(request, built, gradebook)
