"""Reading the course's members and grade columns from the LMS."""

from dataclasses import replace
from urllib.parse import unquote

from pydantic import Field

from hwgen.records.online.lti import LmsCourse, accounts, keep_account
from hwgen.records.online.score_queue import column_path, columns, forget_columns, keep_column
from hwgen.server.lti.claims import LmsMessage, Member
from hwgen.server.lti.client import COLUMNS_SCOPE, ROSTER_SCOPE, LmsError
from hwgen.server.lti.members import give_papers, sign_out_staff, take_in
from hwgen.server.lti.tool import Tool

_MEMBERS = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
_COLUMNS = "application/vnd.ims.lis.v2.lineitemcontainer+json"


class _MembersPage(LmsMessage):
    members: list[Member]


class _GradeColumn(LmsMessage):
    id: str
    resource: str | None = Field(default=None, alias="resourceId")


def fill_class(tool: Tool, course: LmsCourse) -> None:
    """Take in all who are in the LMS's course, and note who has left. Nothing changes unless every page can be read."""
    if not course.members_url:
        raise LmsError("the LMS has not offered a class list", "allow its roster service, and open a set from it")
    with tool.database.reading() as db:
        before = accounts(db, course.issuer)
    pages = tool.services(course).pages(course.members_url, ROSTER_SCOPE, _MEMBERS, _MembersPage)
    present = {each.user_id: each for page in pages for each in page.members if each.status == "Active" and each.role}
    with tool.matching:
        found = take_in(tool, course, list(present.values()), are_listed=True)
        with tool.database.writing() as db:
            for subject, account in accounts(db, course.issuer).items():
                if subject in before and subject not in present and not account.has_left:
                    keep_account(db, course.issuer, replace(account, has_left=True))
    after = {account.subject: account for account in found}
    for subject, old in before.items():
        new = after.get(subject)
        has_new_role = new is None or old.listed_role not in ("", new.listed_role)
        if old.is_staff and has_new_role and not old.has_left:
            sign_out_staff(tool, subject)
    give_papers(tool, found)


def read_columns(tool: Tool, course: LmsCourse) -> None:
    """Find the columns of sets that nobody has opened from the LMS, and forget the columns that were deleted."""
    if not course.columns_url:
        raise LmsError("the LMS has not offered to take grades", "allow its grade service, and open a set from it")
    with tool.database.reading() as db:
        before = columns(db)
    pages = tool.services(course).pages(course.columns_url, COLUMNS_SCOPE, _COLUMNS, list[_GradeColumn])
    listed = {column_path(column.id): column for page in pages for column in page}
    with tool.database.writing() as db:
        forget_columns(db, before.keys() - listed.keys())
        for path in listed.keys() - columns(db).keys():
            if name := listed[path].resource:
                keep_column(db, listed[path].id, unquote(name))
