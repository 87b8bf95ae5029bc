"""`hwgen versions`: recording a set's lettered versions, and printing each with its key."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase
from tempfile import TemporaryDirectory

from hwgen.course.folder import Course
from hwgen.errors import HwgenError
from hwgen.files.output import write_csv, write_file
from hwgen.intake.roster.student import Student
from hwgen.records.files import runs_with_work
from hwgen.records.opening import open_record
from hwgen.render.pdf import PrintMedium, plain_pdf
from hwgen.render.templates import render
from hwgen.render.view import PaperView, Reader
from hwgen.runs.building.papers import BuildRequest, Changes, record_papers
from hwgen.runs.built_set import BuiltSet, built_sets, open_built
from hwgen.runs.grading.taking_in import take_in
from hwgen.runs.grading.work import class_work
from hwgen.runs.term.people import across_sets
from hwgen.runs.term.quiz_class import with_quiz_class
from hwgen.runs.term.version_letters import stand_in, versions_in
from hwgen.runs.workers import Workers
from hwgen.spec.homework import Homework
from hwgen.variants.key import end_text

USUAL_COUNT = 4
"""With four versions, no student need have the same one as a neighbour in any direction."""
ANSWERS = "answers.csv"


def as_quiz(course: Course, homework: Homework) -> Homework:
    """Give the quiz a name of its own if the set has also been handed out as homework."""
    record = open_record(course.records(homework.name))
    if record is None or record.edition.is_paper_quiz:
        return homework
    name = f"{homework.name}-quiz"
    return replace(homework, name=name, specs=replace(homework.specs, name=name))


def record_versions(
    course: Course, request: BuildRequest, count: int | None, roster: Path | None, workers: Workers
) -> tuple[BuiltSet, Changes]:
    """Draw the versions that the record lacks, and take in corrections. The caller holds the set's lock."""
    record = open_record(course.records(request.homework.name))
    if record and request.reissue and any(w.hand_in for w in class_work(BuiltSet.of(course, record)).students.values()):
        cause = f"answers to {request.homework.name} have been graded, and new numbers would make them wrong"
        raise HwgenError(cause, "copy the set's file under another name, and make versions of that")
    letters = ascii_uppercase[: count or (len(versions_in(record)) if record else USUAL_COUNT)]
    request = replace(request, roster=[stand_in(letter) for letter in letters], is_paper_quiz=True)
    built, changes = record_papers(course, request, workers)
    with built.record.database.reading() as db:
        has_files = bool(runs_with_work(db))
    if roster:
        take_in(built, [], request.author, roster=roster, command="versions")
    elif not has_files and (students := _course_students(course)):
        with TemporaryDirectory() as folder:
            path = Path(folder) / "students of the other sets.csv"
            write_csv(path, ("id", "name", "email", "section", "username"), map(_roster_row, students))
            take_in(built, [], request.author, roster=path, command="versions")
    return with_quiz_class(built), changes


def _course_students(course: Course) -> list[Student]:
    """List the students of the course's homework, who are the ones expected at a quiz."""
    sets = [open_built(name, course) for name in built_sets(course)]
    homework = (built for built in sets if not built.record.edition.is_paper_quiz)
    return across_sets((built.name, [each.student for each in built.record.students]) for built in homework)[0]


def _roster_row(student: Student) -> list[str]:
    return [student.id, student.name, student.email, student.section, student.links.get("login", "")]


def version_views(built: BuiltSet) -> dict[str, PaperView]:
    papers = {letter: built.record.paper(version) for letter, version in versions_in(built.record).items()}
    return {letter: PaperView(paper, built.heading, Reader("", "")) for letter, paper in papers.items()}


def print_sheets(folder: Path, views: Mapping[str, PaperView], *, is_practice: bool) -> None:
    """Write each letter's sheet, its key and its data files."""
    for letter, on_screen in views.items():
        view, heading = on_screen.for_medium(PrintMedium()), on_screen.heading
        stem, key = (f"practice-{letter}", "solutions") if is_practice else (f"version-{letter}", "key")
        for name, is_key in ((f"{stem}.pdf", False), (f"{stem}-{key}.pdf", True)):
            values = {"view": view, "letter": letter, "is_key": is_key, "is_practice": is_practice}
            html = render(heading.templates, "version-pdf.html", end_text=end_text, **values)
            write_file(folder / name, plain_pdf(heading.templates, html, heading.paper))
        for name, content in view.files.items():
            write_file(folder / f"{stem}-data" / name, content)


def write_answer_table(path: Path, views: Iterable[PaperView], students: Sequence[Student]) -> None:
    """Write the empty table to type answers into, unless it is there already and may hold some."""
    labels = sorted({label for view in views for label in view.parts}, key=_label_order)
    if not path.exists():
        rows = ([student.id, student.name, "", *[""] * len(labels)] for student in students)
        write_csv(path, ("student_id", "name", "version", *labels), rows)


def _label_order(label: str) -> tuple[int, int, str]:
    return int(label.rstrip(ascii_lowercase)), len(label), label
