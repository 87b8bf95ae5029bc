"""The grades on their way to an LMS: who gets a grade, how it is written, and what the instructor is told."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timezone
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

from hwgen.errors import HwgenError, Where
from hwgen.exports.gradebooks.columns import GradeColumn
from hwgen.exports.gradebooks.feedback import Letter, write_feedback
from hwgen.exports.target import Exported, Request
from hwgen.files.tables import Table
from hwgen.intake.roster.merging import merge
from hwgen.intake.roster.reader import students_in
from hwgen.intake.roster.student import Student
from hwgen.intake.sources.submission import Submission
from hwgen.marking.mark import points_text
from hwgen.records.last_results import last_results
from hwgen.runs.built_set import BuiltSet, opened
from hwgen.runs.grading.taking_in import take_in
from hwgen.runs.grading.work import class_work, shows_solutions
from hwgen.runs.results.marking import mark_class
from hwgen.runs.review.filled import has_new_decisions

_MOST_NAMED = 20
_LEFT_OUT = {
    "missing": "Left out, as they handed in nothing",
    "review": "Left out until review.csv is filled in",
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
        self.results = {result.student.id: result for result in mark_class(built, self.work, request.workers)}
        self.grades = self._graded(listed)
        if gradebook:
            self.keep(lambda grade: grade.id in listed, f"Left out, as {Path(gradebook.name).name} does not list them")

    @property
    def titles(self) -> list[str]:
        """What the LMS may call the set, the likeliest first."""
        return [self.request.assignment or self.built.record.homework.title, self.built.name]

    def _listed(self, gradebook: Table) -> dict[str, Student]:
        """Find the gradebook's entry for each student. If it tells anything new of them, keep it as a roster."""
        known = [work.student for work in self.work.students.values()]
        merged = merge(known, students_in(gradebook))
        if not merged.rows:
            mend = "pass this course's file, with the ids, logins or emails that the set was built with"
            raise HwgenError(f'lists nobody who has a handout for "{self.built.name}"', mend, Where(gradebook.name))
        if merged.known != known:
            take_in(self.built, [], self.request.author, roster=self.request.roster, command="export")
            self.work = class_work(self.built)
        self.notes += merged.notes
        return merged.rows

    @property
    def _again(self) -> str:
        return f"run hwgen grade {self.built.name}, and export again"

    def _graded(self, listed: Mapping[str, Student]) -> list[Grade]:
        grades, others, moved = [], dict[str, list[str]](), []
        for id_, result in self.results.items():
            past, hand_in = self.last.grades.get(id_), self.work.students[id_].hand_in
            if result.status in _LEFT_OUT:
                others.setdefault(result.status, []).append(id_)
                continue
            sent = hand_in.submissions if hand_in else ()
            grades.append(Grade(id_, listed.get(id_, result.student), result.points, result.out_of, sent))
            moved += [id_] if past and past.points != result.points else []
        for status, ids in others.items():
            self.tell(_LEFT_OUT[status], ids)
        self.tell("These grades have changed since the last run, and are exported as they are now", moved)
        if not grades:
            mend = f"grade the submissions and fill in review.csv; then {self._again}"
            raise HwgenError(f'no student has a finished grade for "{self.built.name}"', mend)
        return grades

    def tell(self, what: str, ids: Iterable[str]) -> None:
        if students := [self.work.students[id_].student for id_ in ids]:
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
        solutions = shows_solutions(self.built, self.work, datetime.now(timezone.utc), self.last.solutions)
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
