"""The list of sets, a set's own page, its report, and a student's page."""

from collections import Counter

from starlette.responses import Response

from hwgen.marking.sheet import mark_sheet
from hwgen.reading.sheet import Sheet
from hwgen.records.decisions import fingerprint
from hwgen.records.served import served_steps
from hwgen.runs.built_set import moment_text
from hwgen.runs.grading.assessment import assess_with_marks
from hwgen.runs.grading.explaining.part_facts import part_facts
from hwgen.runs.report.class_report import Destination, class_report, report_body
from hwgen.runs.served.wording import step_line
from hwgen.server.staff.history_pages import shown_runs
from hwgen.server.staff.live import MarkedClasses, kept
from hwgen.server.staff.pages import address, staff_page
from hwgen.server.staff.sent_files import shown_file
from hwgen.server.staff.sight import is_limited, sight_of, student_named
from hwgen.server.visit import Visit

_MOST_MARKED_AT_ONCE = 1000
"""Students whom the list of sets will mark just to count what waits. That many take a few seconds."""


def sets_page(visit: Visit) -> Response:
    """List the sets, the latest first. A large one that nobody has opened since the server started has no counts."""
    classes, allowance, rows = kept(visit.site, MarkedClasses), _MOST_MARKED_AT_ONCE, []
    for built in sorted(visit.site.sets(), key=lambda each: -each.class_due.timestamp() if each.class_due else 0):
        cost = 0 if classes.holds(built) else len(built.students)
        sight = sight_of(visit, built) if cost <= allowance else None
        allowance -= cost if sight else 0
        rows.append((built, sight))
    return visit.page("staff/sets.html", rows=rows, moment_text=moment_text, is_limited=is_limited(visit.person))


def set_page(visit: Visit) -> Response:
    sight, words = sight_of(visit), visit.value("find").casefold().split()
    students = (result.student for result in sight.results.values())
    found = [s for s in students if words and all(word in f"{s.id} {s.name} {s.email}".casefold() for word in words)]
    statuses = Counter(result.status for result in sight.results.values())
    return staff_page(visit, "set.html", sight=sight, statuses=statuses, find=visit.value("find"), found=found)


def report_page(visit: Visit) -> Response:
    def link(to: Destination, student_id: str, label: str) -> str:
        if to == "review":
            return address(visit, "desk")
        if to == "solutions":
            return ""
        return address(visit, "students", student_id) + (f"#ask-{label}" if label else "")

    sight = sight_of(visit)
    report = class_report(sight.built, list(sight.results.values()), sight.flags, sight.waiting)
    return staff_page(visit, "report.html", body=report_body(report, link))


def student_page(visit: Visit) -> Response:
    id_, sight = student_named(visit), sight_of(visit)
    built, work = sight.built, sight.work.students[id_]
    view = built.view(work.enrolled)
    result, marks = assess_with_marks(built, view, work)
    marks = marks or mark_sheet(view.paper, view.boxes, Sheet(), built.policy.credit)
    facts = {label: dict(part_facts(part, marks[label], result.lines.get(label))) for label, part in view.parts.items()}
    with built.record.database.reading() as db:
        steps = [(step, step_line(built, step)) for step in reversed(served_steps(db, id_)) if step.run is None]
    return staff_page(
        visit,
        "student.html",
        steps=steps,
        sight=sight,
        work=work,
        view=view,
        result=result,
        facts=facts,
        seen={label: fingerprint(result.lines[label].typed if result.lines else "") for label in view.parts},
        files=[shown_file(visit, fate) for fate in reversed(work.counted.fates)],
        runs=shown_runs(visit, sight, id_),
    )
