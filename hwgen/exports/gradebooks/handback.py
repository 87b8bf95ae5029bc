"""The last grade run on its way to an LMS: who gets a grade, how it is written, and what the instructor is told."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

from hwgen.errors import HwgenError, Where
from hwgen.exports.gradebooks.columns import GradeColumn
from hwgen.exports.gradebooks.feedback import Letter, write_feedback
from hwgen.exports.target import Exported, Request
from hwgen.files.tables import Table
from hwgen.intake.roster.reader import merge, students_in
from hwgen.intake.roster.student import Student
from hwgen.intake.sources.submission import Submission
from hwgen.marking.mark import points_text
from hwgen.records.grading import GradingRecord, LastRun
from hwgen.runs.built_set import BuiltSet, opened
from hwgen.runs.grading import review
from hwgen.runs.grading.class_work import class_work

_MOST_NAMED = 20
_LEFT_OUT = {
    "missing": "Left out, as they handed in nothing",
    "review": "Left out until review.csv is filled in",
    "new": "Left out, as they were added after the last grade run",
}


@dataclass(frozen=True)
class Grade:
    id: str
    student: Student
    """As the LMS lists them, if its file was passed."""
    points: Decimal | None
    """None for the excused."""
    out_of: Decimal
    sent: tuple[Submission, ...]

    def account(self, system: str) -> str:
        """Their number in this system, from its roster or else from its download of their work."""
        senders = (sent.sender.user for sent in self.sent if sent.system == system and sent.sender and sent.vouched)
        return self.student.links.get(system) or next(senders, "")


class Handback:
    """Each step narrows `grades` or adds to `notes`."""

    def __init__(self, request: Request, built: BuiltSet, gradebook: Table | None) -> None:
        self.last = LastRun.open(built.record.folder)
        if not self.last.grades:
            raise HwgenError(f'"{built.name}" has not been graded', f"run hwgen grade {built.name} SUBMISSIONS first")
        listed = _listed(built, gradebook) if gradebook else {}
        self.request = request
        self.built = built.linked(students_in(gradebook))[0] if gradebook else built
        self.folder = built.output / "exports" / request.folder_name
        self.notes: list[str] = []
        ledger = GradingRecord.open(built.record.folder)
        self.class_work = class_work(self.built, ledger)
        self._note_decisions(ledger)
        self.grades = self._graded(listed)
        if gradebook:
            self.keep(lambda grade: grade.id in listed, f"Left out, as {Path(gradebook.name).name} does not list them")

    @property
    def titles(self) -> list[str]:
        """What the LMS may call the set, the likeliest first."""
        return [self.request.assignment or self.built.record.homework.title, self.built.name]

    def _note_decisions(self, ledger: GradingRecord) -> None:
        """The ledger is not saved: only the grade run takes decisions in."""
        path = self.built.output / "results" / "review.csv"
        try:
            waiting = bool(review.take_in(path, review.read_review(path), self.built, ledger, self.last))
        except HwgenError:
            waiting = True
        if waiting:
            self.notes.append(f"review.csv holds decisions that are not in these grades; {self._again}.")

    @property
    def _again(self) -> str:
        return f"run hwgen grade {self.built.name}, and export again"

    def _graded(self, listed: Mapping[str, Student]) -> list[Grade]:
        grades, others = [], dict[str, list[str]]()
        for enrolled in self.built.students:
            id_ = enrolled.student.id
            past, hand_in = self.last.grades.get(id_), self.class_work.matching.handed_in.get(id_)
            if past is None or past.status in _LEFT_OUT:
                others.setdefault(past.status if past else "new", []).append(id_)
                continue
            out_of = self.built.record.keys(enrolled).points
            sent = hand_in.submissions if hand_in else ()
            grades.append(Grade(id_, listed.get(id_, enrolled.student), past.points, out_of, sent))
        for status, ids in others.items():
            self.tell(_LEFT_OUT[status], ids)
        if not grades:
            mend = f"grade the submissions and fill in review.csv; then {self._again}"
            raise HwgenError(f'no student has a finished grade for "{self.built.name}"', mend)
        return grades

    def tell(self, what: str, ids: Iterable[str]) -> None:
        if students := [self.class_work.cases[id_].enrolled.student for id_ in ids]:
            names = ", ".join(f"{student.name} ({student.id})" for student in students[:_MOST_NAMED])
            more = f" and {len(students) - _MOST_NAMED:,} more" * (len(students) > _MOST_NAMED)
            self.notes.append(f"{what}: {names}{more}.")

    def keep(self, wanted: Callable[[Grade], object], otherwise: str) -> None:
        self.tell(otherwise, (grade.id for grade in self.grades if not wanted(grade)))
        self.grades = list(filter(wanted, self.grades))

    def require(self, known: Callable[[Grade], object], what: str, download: str) -> None:
        """Keep the students who have the id that the system needs; if none has, say which file gives it."""
        if self.grades and not any(map(known, self.grades)):
            raise HwgenError(f"the roster has no {what}s", f"download {download}, and pass it with --roster")
        self.keep(known, f"Left out, as their {what} is not known; pass {download} with --roster")

    def drop_excused(self, where: str) -> None:
        self.keep(lambda grade: grade.points is not None, f"Excused, which the file can't say; set that {where}")

    def scores(self, title: str, maximum: Decimal | None, *, places: int = 2, mark: str = ".") -> dict[str, str]:
        """Each grade as it is written in a column with this maximum, by student id."""
        totals, most = sorted({grade.out_of for grade in self.grades}), maximum or self.out_of
        if maximum is None:
            self.notes.append(f'The grades for "{title}" are out of {points_text(most)}; make that its maximum.')
        else:
            self.notes.append(f'The grades go in "{title}", which is out of {points_text(maximum)}.')
        if others := [points_text(total) for total in totals if total and total != most]:
            self.notes.append(f"They are scaled from {' or '.join(others)} points to {points_text(most)}.")
        exact = {g.id: g.points * most / (g.out_of or 1) for g in self.grades if g.points is not None}
        written = {id_: x.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP) for id_, x in exact.items()}
        if written != exact:
            self.notes.append(f"They are rounded to {places} decimal places.")
        return {id_: points_text(x).replace(".", mark) for id_, x in written.items()}

    @property
    def out_of(self) -> Decimal:
        """A set that picks among problems may be worth more for some students."""
        return max((grade.out_of for grade in self.grades), default=Decimal(0))

    def tell_if_new(self, column: GradeColumn, columns: Sequence[GradeColumn]) -> None:
        if columns and column not in columns:
            names = ", ".join(f'"{other.title}"' for other in columns)
            self.notes.append(f'"{column.title}" will be a new column; for one of {names}, pass --assignment.')

    def finish(self, file: Path, steps: list[str], names: Mapping[str, str], upload: str = "") -> Exported:
        """Zip the feedback of the students in `names`, under those names; `upload` is the step that returns it."""
        solutions, archive = self.last.solutions, self.folder / "feedback.zip"
        letters = [
            Letter(self.class_work.cases[g.id], self.last.grades[g.id], names.get(g.id, "")) for g in self.grades
        ]
        stale = write_feedback(archive, self.built, letters, self.request.workers, solutions=solutions)
        unsent = ", and their feedback is left out" * bool(names)
        self.tell(f"These grades have changed since the last run{unsent}; {self._again}", stale)
        if not archive.exists():
            return Exported([file], steps, self.notes)
        if not solutions:
            self.notes.append("The feedback has no solutions, as the last grade run withheld them.")
        return Exported([file, archive], [*steps, upload], self.notes)


def _listed(built: BuiltSet, gradebook: Table) -> dict[str, Student]:
    """The gradebook's entry for each student that it has, by the student's id in the record."""
    listed = students_in(gradebook)
    tagged = [replace(student, links=student.links | {"row": str(row)}) for row, student in enumerate(listed)]
    known, _ = merge([enrolled.student for enrolled in built.students], tagged)
    found = {student.id: listed[int(student.links["row"])] for student in known if "row" in student.links}
    if not found:
        mend = "pass this course's file, with the ids, logins or emails that the set was built with"
        raise HwgenError(f'lists nobody who has a handout for "{built.name}"', mend, Where(gradebook.name))
    return found


@contextmanager
def handing_back(request: Request, gradebook: Table | None) -> Iterator[Handback]:
    with opened(request.set_reference, request.workplace.required_course()) as built:
        yield Handback(request, built, gradebook)
