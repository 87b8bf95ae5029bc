"""Each student's term percentage, as one column that an LMS's gradebook can import."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

from hwgen.course.folder import Course
from hwgen.errors import HwgenError
from hwgen.exports.gradebooks import blackboard, brightspace, canvas
from hwgen.exports.gradebooks.columns import GradeColumn, choose_column, read_gradebook, write_grades
from hwgen.exports.gradebooks.handback import Grade
from hwgen.exports.target import Exported
from hwgen.files.tables import Table, heading_key
from hwgen.intake.roster.reader import students_in
from hwgen.intake.roster.student import Student
from hwgen.marking.mark import points_text
from hwgen.runs.term.gradebook import TermGradebook
from hwgen.runs.term.gradebook_files import some_ids
from hwgen.runs.term.people import People
from hwgen.runs.term.totals import percent_text

TITLE = "Homework total"
_HUNDRED = Decimal(100)


@dataclass
class _TermExport:
    path: Path
    table: Table | None
    assignment: str | None
    students: list[Student]
    shares: Mapping[str, Fraction]
    notes: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        return self.assignment or TITLE

    def column(self, columns: Sequence[GradeColumn]) -> GradeColumn | None:
        """Find the column that was named. None is ever guessed, since the others hold single sets' grades."""
        is_listed = any(heading_key(column.title) == heading_key(TITLE) for column in columns)
        if self.table and (self.assignment or is_listed):
            return choose_column(self.table, columns, self.title, [])
        return None

    def scores(self, column: GradeColumn, id_of: Callable[[Student], str], what: str) -> list[tuple[Grade, str]]:
        """Write the score of each student who has the id that the system needs, for this column."""
        known = [student for student in self.students if id_of(student)]
        if not known:
            raise HwgenError(f"no student's {what} is known", "download the LMS's gradebook, and pass it with --roster")
        if unknown := [student.id for student in self.students if not id_of(student)]:
            self.notes.append(f"Left out, as their {what} is not known: {some_ids(unknown)}.")
        most = _HUNDRED if column.maximum is None else column.maximum
        if not most:
            raise HwgenError(f'the column "{column.title}" is worth 0 points', "give it a maximum, such as 100")
        self.notes.append(f'The grades go in "{column.title}", out of {points_text(most)}.')
        texts = [percent_text(self.shares[student.id] * Fraction(most) / 100) for student in known]
        return [
            (Grade(student.id, student, Decimal(text), most, ()), text.replace(".", column.decimal_mark))
            for student, text in zip(known, texts, strict=True)
        ]

    def commonest(self, ways: Mapping[str, Callable[[Student], str]]) -> str:
        """Choose the kind of id that most students have."""
        return max(ways, key=lambda name: sum(bool(ways[name](student)) for student in self.students))


def export_term(course: Course, book: TermGradebook, lms: str, roster: Path | None, title: str | None) -> Exported:
    """Write the totals that are final. A student whose work still waits is left out, and named."""
    table, path = read_gradebook(roster), course.root / "build" / f"gradebook-{lms}.csv"
    path.unlink(missing_ok=True)  # If this export fails, an older one must not be taken for it.
    shares = {
        t.student.id: t.total.share for t in book.students if t.total.share is not None and not t.total.is_waiting
    }
    students = {term.student.id: term.student for term in book.students}
    left_out = {
        "Left out until their work is marked": [term.student.id for term in book.students if term.total.is_waiting],
        "Left out, as no set counts for them": [term.student.id for term in book.students if term.total.share is None],
    }
    if table:
        people = People(list(students.values()))
        listed = set(people.add(students_in(table)).values())
        students = {student.id: student for student in people.students if student.id in listed}
        left_out[f"Left out, as {Path(table.name).name} does not list them"] = sorted(shares.keys() - listed)
    export = _TermExport(path, table, title, [students[id_] for id_ in shares if id_ in students], shares)
    export.notes += (f"{why}: {some_ids(ids)}." for why, ids in left_out.items() if ids)
    if not export.students:
        mend = "grade the sets that are due and fill in review.csv, and pass only this course's gradebook as --roster"
        raise HwgenError("no student has a finished total to export", mend)
    return Exported([path], _WRITERS[lms](export), export.notes)


def _login(student: Student) -> str:
    return student.links.get("login", "")


def _canvas(export: _TermExport) -> list[str]:
    columns = canvas.grade_columns(export.table) if export.table else []
    column = export.column(columns) or canvas.untried_column(export.title)
    scores = export.scores(column, lambda student: student.links.get("canvas", ""), "Canvas id")
    rows = [[*canvas.IDENTITY, canvas.TOTAL.sub(r"\1-", column.heading)]]
    if column.maximum is None:
        rows.append(["    Points Possible", "", "", "", "", points_text(_HUNDRED)])
    write_grades(export.path, [*rows, *([*canvas.identity_cells(grade), score] for grade, score in scores)])
    return [
        f"In Canvas, open Grades > Import, and upload {export.path.name}.",
        f'Check that the changes shown are under "{column.title}", and save them.',
    ]


def _moodle(export: _TermExport) -> list[str]:
    ways: dict[str, Callable[[Student], str]] = {
        "Email address": lambda student: student.email,
        "ID number": lambda student: student.links.get("sis", ""),
        "Username": _login,
    }
    key = export.commonest(ways)
    scores = export.scores(GradeColumn(export.title, export.title), ways[key], key.lower())
    write_grades(export.path, [[key, export.title], *([ways[key](grade.student), score] for grade, score in scores)])
    return [
        f"In Moodle, open Grades > Import > CSV file, and upload {export.path.name}.",
        f'Map from "{key}" to "{key}", and "{export.title}" to a grade item whose maximum is 100.',
    ]


def _blackboard(export: _TermExport) -> list[str]:
    table = export.table
    found = (
        [blackboard.grade_column(name, [r[i] for r in table.rows]) for i, name in enumerate(table.header)]
        if table
        else []
    )
    column = export.column([column for column in found if column.id]) or GradeColumn(export.title, export.title)
    if display := blackboard.NOT_POINTS.search(column.heading):
        mend = "set its primary display to Score, and download the Grade Center again"
        raise HwgenError(f'the column "{column.title}" takes a {display[1]}, not points', mend)
    rows = ([*blackboard.identity_cells(grade), score] for grade, score in export.scores(column, _login, "username"))
    write_grades(export.path, [[*blackboard.IDENTITY, column.heading], *rows], quoted=True)
    steps = [f"In the Grade Center, choose Work Offline > Upload: {export.path.name}, with Comma as the delimiter."]
    if not column.id:
        steps.append("The new column is text, worth 0 points: edit it to show a Score, and give it its maximum.")
    return steps


def _brightspace(export: _TermExport) -> list[str]:
    ways: dict[str, Callable[[Student], str]] = {"OrgDefinedId": brightspace.org_id, "Username": _login}
    key = export.commonest(ways)
    column = export.column(brightspace.grade_columns(export.table) if export.table else []) or GradeColumn(
        "", export.title
    )
    rows = ([f"#{ways[key](grade.student)}", score, "#"] for grade, score in export.scores(column, ways[key], key))
    write_grades(export.path, [[key, f"{column.title} Points Grade", "End-of-Line Indicator"], *rows])
    return [
        f"In Brightspace, open Grades > Enter Grades > Import, and upload {export.path.name}.",
        f'If there is no item "{column.title}" yet, let the import create it as Numeric, out of 100.',
    ]


_WRITERS = {"canvas": _canvas, "moodle": _moodle, "blackboard": _blackboard, "brightspace": _brightspace}
