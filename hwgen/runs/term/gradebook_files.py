"""The gradebook as a table and as a page."""

from collections.abc import Iterator
from pathlib import Path

from hwgen.course.folder import Course
from hwgen.files.output import write_csv, write_file
from hwgen.render.pages import page
from hwgen.render.templates import render
from hwgen.runs.term.gradebook import TermGradebook
from hwgen.runs.term.totals import percent_text

_MOST_NAMED = 8
"""More ids than this would not fit on a line or two; the table has them all."""


def gradebook_notes(book: TermGradebook) -> Iterator[str]:
    """Say what keeps the totals from being final, and who has no paper for a set."""
    for name, ids in book.having("waiting").items():
        yield f"{name} still waits for a person, for {some_ids(ids)}. Run hwgen grade {name}, and fill in review.csv."
    for name in book.having("not graded"):
        yield f"{name} does not count yet, as no work for it has been graded."
    for name, ids in book.having("no paper").items():
        yield f"{name} does not count for those who were never given it: {some_ids(ids)}."


def some_ids(ids: list[str]) -> str:
    more = f" and {len(ids) - _MOST_NAMED:,} more" if len(ids) > _MOST_NAMED else ""
    return ", ".join(ids[:_MOST_NAMED]) + more


def gradebook_body(course: Course, book: TermGradebook) -> str:
    """Set the gradebook as HTML, without a page around it. It goes with styles/gradebook.css."""
    values = {"book": book, "settings": course.settings, "notes": list(gradebook_notes(book)), "percent": percent_text}
    return render(course.templates, "gradebook.html", **values)


def write_gradebook(course: Course, book: TermGradebook) -> tuple[Path, Path]:
    table, web_page = course.root / "build" / "gradebook.csv", course.root / "build" / "gradebook.html"
    rows = (
        [term.student.id, term.student.name, *(score.text for score in term.scores.values()), term.total.text]
        for term in book.students
    )
    write_csv(table, ("student_id", "name", *(each.name for each in book.sets), "percent"), rows)
    style = render(course.templates, "styles/gradebook.css")
    write_file(web_page, page(course.templates, "Gradebook", gradebook_body(course, book), style=style))
    return table, web_page
