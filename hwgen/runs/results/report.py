"""report.html: the class report as a file, with links to the files around it."""

from collections.abc import Sequence
from urllib.parse import quote

from hwgen.files.output import safe_name
from hwgen.marking.copying import Flag
from hwgen.render.pages import page
from hwgen.render.templates import render
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.result import Result
from hwgen.runs.report.class_report import Destination, class_report, report_body
from hwgen.runs.review.queue import Waiting

_FOLDERS = {"work": "feedback", "solutions": "../instructor/solutions"}


def report_html(built: BuiltSet, results: Sequence[Result], flags: Sequence[Flag], queue: Sequence[Waiting]) -> str:
    with_feedback = {result.student.id for result in results if result.lines or result.notes}

    def link(to: Destination, student_id: str, label: str) -> str:
        if to == "review" or (to == "work" and student_id not in with_feedback):
            return ""
        address = f"{_FOLDERS[to]}/{quote(safe_name(student_id))}.html"
        return f"{address}#ask-{quote(label)}" if label else address

    templates = built.course.templates
    return page(
        templates,
        f"{built.heading.title}: class report",
        report_body(class_report(built, results, flags, queue), link),
        script=render(templates, "scripts/report.js"),
        style=render(templates, "styles/report.css"),
    )
