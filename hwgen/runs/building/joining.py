"""Giving papers to students who are on no roster file, from a set's record alone."""

from collections.abc import Iterable, Sequence

from hwgen.course.folder import Course
from hwgen.files.locking import locked
from hwgen.intake.roster.student import Student
from hwgen.records.opening import open_record
from hwgen.records.record import Record, add_edition, add_paper, add_students
from hwgen.records.runs import start_run
from hwgen.render.every_text import set_every_text
from hwgen.render.view import PaperView, Reader
from hwgen.runs.building.drawing import PaperDrawer
from hwgen.runs.built_set import built_sets, heading_of
from hwgen.spec.homework import Homework
from hwgen.variants.paper import draw_paper

_PATIENCE = 5
"""Seconds to wait for a command that is using the set. A student is waiting too, and can click again."""


def add_to_set(record: Record, students: Sequence[Student], author: str) -> None:
    """Give a paper to each of these who has none. It reads none of the course's files, and starts no process."""
    with locked(record.folder, patience=_PATIENCE):
        record = Record.read(record.database, record.homework)
        if not (new := [student for student in students if record.enrolled(student.id) is None]):
            return
        draw = PaperDrawer(record.homework, record.edition)
        papers = [draw(student.id) for student in new]
        with record.database.writing() as db:
            run = start_run(db, "build", author)
            add_edition(db, run, record.edition)
            add_students(db, run, new)
            for paper in papers:
                add_paper(db, run, paper.student_id, paper.code, paper.issues, paper.content)


def students_of(records: Iterable[Record]) -> list[Student]:
    """List everyone who has a paper in any of these sets, once each."""
    found = {each.student.id: each.student for record in records for each in record.students}
    return list(found.values())


def class_so_far(course: Course, homework: Homework) -> list[Student]:
    """Stand in for a roster: give the set's own students, or for a new set those of all the others."""
    own = open_record(course.records(homework.name), homework)
    records = [own] if own else [open_record(course.root / "records" / name) for name in built_sets(course)]
    students = students_of(record for record in records if record and not record.edition.is_paper_quiz)
    if not students:  # A fault in a problem must stop the build, and not the first student who comes.
        heading = heading_of(homework, course.settings, course.templates, course.settings.decimal_mark)
        set_every_text(PaperView(draw_paper(homework, (course.settings.seed,), 1), heading, Reader("", "")))
    return students
