"""The gradebook, as a page and as a table."""

import threading

from markupsafe import Markup
from starlette.responses import Response

from hwgen.runs.term.gradebook import course_gradebook
from hwgen.runs.term.gradebook_files import gradebook_body, write_gradebook
from hwgen.runs.workers import ThisThread
from hwgen.server.staff.sight import require_whole_class
from hwgen.server.visit import Visit, download

_adding_up = threading.Lock()
"""A second request waits, and then finds the marks that the first has stored."""


def gradebook_page(visit: Visit) -> Response:
    require_whole_class(visit.person)
    with _adding_up:
        book = course_gradebook(visit.site.course, ThisThread(), visit.now)
    return visit.page("staff/gradebook.html", body=Markup(gradebook_body(visit.site.course, book)))


def gradebook_table(visit: Visit) -> Response:
    require_whole_class(visit.person)
    with _adding_up:
        table, _ = write_gradebook(visit.site.course, course_gradebook(visit.site.course, ThisThread(), visit.now))
        return download(table.name, table.read_bytes(), "text/csv")
