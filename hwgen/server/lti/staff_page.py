"""The staff's page of the LMS: which scores it lacks and why, and who could not be matched."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime

from starlette.exceptions import HTTPException
from starlette.responses import Response

from hwgen.intake.roster.student import Student
from hwgen.records.online import score_queue
from hwgen.records.online.lti import Account, ClassReading, LmsCourse, accounts, forget_setting, setting
from hwgen.records.online.score_queue import QueuedScore
from hwgen.runs.built_set import BuiltSet, moment_text
from hwgen.server.lti.members import match_by_hand
from hwgen.server.lti.tool import Tool, tool_of
from hwgen.server.visit import Visit, redirect

PAGE = "/staff/lms"


@dataclass
class _SetDelivery:
    built: BuiltSet
    has_column: bool
    fault: str
    sent: int = 0
    unsent: dict[str, list[Student]] = field(default_factory=lambda: defaultdict(list))
    """By the reason."""


def show(visit: Visit) -> Response:
    tool = tool_of(visit)
    if not (course := tool.course):
        message = "No LMS is connected. To connect one, run hwgen lti in the course's folder."
        return visit.page("message.html", heading="The LMS", message=message)
    with tool.database.reading() as db:
        known, reading = accounts(db, course.issuer), setting(db, ClassReading)
        linked, queue = set(score_queue.columns(db).values()), score_queue.queued_scores(db)
    everyone = sorted(known.values(), key=lambda each: each.details.name)
    students = [each for each in everyone if not (each.is_staff or each.has_left)]
    sets = [_delivery(visit, built, built.name in linked, everyone, queue) for built in tool.site.sets()]
    read_at = reading and datetime.fromisoformat(reading.time).astimezone(visit.site.course.zone)
    return visit.page(
        "lti/staff.html",
        lms=course,
        sets=sets,
        read_at=read_at and moment_text(read_at),
        fault=reading and reading.fault,
        accounts=students if visit.person.role == "instructor" else [],
    )


def _delivery(
    visit: Visit, built: BuiltSet, has_column: bool, known: list[Account], queue: list[QueuedScore]
) -> _SetDelivery:
    delivery = _SetDelivery(built, has_column, tool_of(visit).score_faults.get(built.name, ""))
    by_student, rows = {each.student_id: each for each in known}, defaultdict(list)
    for row in queue:
        if row.set_name == built.name:
            rows[row.subject].append(row)
    for student in (each.student for each in built.students if has_column and visit.person.may_see(each.student)):
        account = by_student.get(student.id)
        if reason := _why_unsent(account, rows[account.subject] if account else []):
            delivery.unsent[reason].append(student)
        else:
            delivery.sent += 1
    return delivery


def _why_unsent(account: Account | None, rows: list[QueuedScore]) -> str:
    if account is None:
        return "No account in the LMS has been matched to them."
    if account.has_left:
        return "They are no longer in the LMS's course. If they have left, list them under dropped in course.yaml."
    if account.is_staff:
        return "They are staff in the LMS. To take them out of the class, list them under dropped in course.yaml."
    if failed := [row for row in rows if row.is_unsent and row.fault]:
        return f"It will be tried again, since {failed[0].fault}"
    if not rows or any(row.is_unsent for row in rows):
        return "It is waiting for its turn."
    return rows[0].note


def _connected(visit: Visit) -> tuple[Tool, LmsCourse]:
    tool = tool_of(visit)
    if not (course := tool.course):
        raise HTTPException(409, "No LMS is connected.")
    return tool, course


def send_again(visit: Visit) -> Response:
    tool, _ = _connected(visit)
    if visit.value("all") and visit.person.role != "instructor":
        raise HTTPException(403, "Only an instructor can send scores that the LMS already has.")
    with tool.database.writing() as db:
        score_queue.send_again(db, visit.value("all"))
    tool.has_work.set()
    return redirect(PAGE)


def fill(visit: Visit) -> Response:
    tool, _ = _connected(visit)
    with tool.database.writing() as db:
        forget_setting(db, ClassReading)
    tool.has_work.set()
    return redirect(PAGE)


def match(visit: Visit) -> Response:
    tool, course = _connected(visit)
    match_by_hand(tool, course, visit.value("subject"), visit.value("student").strip())
    tool.has_work.set()
    return redirect(PAGE)
