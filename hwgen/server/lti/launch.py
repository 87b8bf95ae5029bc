"""The end of a launch: the right course, the right person, and the page that they came for."""

from dataclasses import replace

from starlette.exceptions import HTTPException
from starlette.responses import Response

from hwgen.errors import HwgenError
from hwgen.records.online.lti import (
    ClassReading,
    LmsCourse,
    account_of,
    connected_course,
    forget_setting,
    is_invited,
    keep_setting,
)
from hwgen.records.online.score_queue import column_path, columns, keep_column
from hwgen.server.entrance import home_of
from hwgen.server.lti.claims import Launch
from hwgen.server.lti.login import LAUNCH, began_here, checked_launch, forget_start, refusal, registered
from hwgen.server.lti.members import give_papers, listed_staff, staff_person, take_in
from hwgen.server.lti.picking import CONNECTING, ask_for_code, offer_sets
from hwgen.server.lti.tool import Tool, set_up_tool
from hwgen.server.people import Person
from hwgen.server.sessions import sign_in
from hwgen.server.site import log
from hwgen.server.visit import Visit, redirect, url


def arrive(visit: Visit) -> Response:
    tool = set_up_tool(visit)
    is_own_browser = began_here(visit, tool)
    if visit.request.url.path == LAUNCH and not is_own_browser and not visit.value("again"):
        # A form from another site comes without our cookies. Sent again from a page of ours, it has them.
        fields = {name: visit.value(name) for name in ("id_token", "state", "error")} | {"again": "yes"}
        return visit.page("lti/onward.html", person=None, address=LAUNCH, fields=fields)
    launch = checked_launch(visit, tool)
    course, member = launch.course(registered(tool)), launch.member
    with tool.database.reading() as db:
        may_connect = member.role == "instructor" and is_invited(db, CONNECTING)
    connected = tool.course
    if not (connected and connected.is_same(course)):
        if may_connect:
            return ask_for_code(visit, tool, launch)
        if connected:
            raise HTTPException(403, "This link is in another course than the one that this homework belongs to.")
        raise HTTPException(403, "Your instructor has not connected this course yet.")
    _note_services(tool, connected, course)
    if launch.is_picking:
        return offer_sets(visit, tool, launch)
    if not is_own_browser:
        raise refusal("This launch was not begun in this browser, or the browser allows this site no cookies.")
    if member.role is None:
        raise HTTPException(403, "This is only for the course's students and teachers, not for observers or previews.")
    _note_column(tool, launch)
    if member.role == "student":
        person = _student(tool, connected, launch)
    else:
        person = staff_person(tool, member, *take_in(tool, connected, [member]))
    return forget_start(visit, sign_in(visit.site, visit.request, redirect(_page(visit, person, launch)), person))


def _note_services(tool: Tool, known: LmsCourse, offered: LmsCourse) -> None:
    """Keep a service's address that was not known yet. Moodle names no class list while a set is being picked."""
    members, grades = known.members_url or offered.members_url, known.columns_url or offered.columns_url
    if (course := replace(known, members_url=members, columns_url=grades)) != known:
        with tool.database.writing() as db:
            if connected_course(db) == known:
                keep_setting(db, course)
                forget_setting(db, ClassReading)
        tool.has_work.set()


def _note_column(tool: Tool, launch: Launch) -> None:
    if (address := launch.grades.lineitem) and launch.set_name:
        with tool.database.reading() as db:
            is_known = columns(db).get(column_path(address)) == launch.set_name
        if not is_known:
            with tool.database.writing() as db:
                keep_column(db, address, launch.set_name)


def _student(tool: Tool, course: LmsCourse, launch: Launch) -> Person:
    """Find the student who has come, and see that they have their papers."""
    with tool.database.reading() as db:
        account = account_of(db, course.issuer, launch.sub)
    # A teacher who has switched roles in Moodle comes as a learner, and must not join the class.
    if not (account and account.student_id) and (listed_staff(tool, launch.member) or (account and account.is_staff)):
        raise HTTPException(403, "The LMS says that you are a student, but you are staff here. Use your staff link.")
    if not account or not account.student_id or account.has_left or account.is_staff:
        (account,) = take_in(tool, course, [launch.member])
    if not account.student_id:
        cause = "Your instructor needs to confirm which student on the class list you are."
        raise HTTPException(403, f"{cause} Please tell them, and then click the link again.")
    try:
        give_papers(tool, [account], launch.set_name)
    except HwgenError as error:
        log.warning("%s got no paper: %s", account.student_id, error.text(tool.site.root))
        if not ((built := tool.site.built(launch.set_name)) and tool.site.enrolled(built, account.student_id)):
            cause = "Your problems can't be made just now."
            raise HTTPException(503, f"{cause} Try again in a few minutes, and then tell your instructor.") from None
    if person := tool.site.student(account.student_id):
        return person
    raise HTTPException(403, "There is no homework for you in this course. If there should be, tell your instructor.")


def _page(visit: Visit, person: Person, launch: Launch) -> str:
    """Choose the page of the link's set, or the home page while that set can't be opened."""
    built = visit.site.built(launch.set_name) if launch.set_name else None
    if built is None:
        return home_of(person)
    if person.is_staff:
        return url("staff", "sets", built.name)
    has_opened = built.policy.opens is None or built.in_zone(built.policy.opens) <= visit.now
    return url("sets", built.name) if has_opened else home_of(person)
