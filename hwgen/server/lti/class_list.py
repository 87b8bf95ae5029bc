"""Reading the course's members and grade columns from the LMS."""

from __future__ import annotations

from dataclasses import replace
from urllib.parse import unquote

from pydantic import Field

from hwgen.records.lti import LmsCourse, accounts, keep_account
from hwgen.records.score_queue import column_path, columns, forget_columns, keep_column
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
        raise LmsError("the LMS offers hwgen no class list", "allow its roster service, and run hwgen lti --again")
    with tool.database.reading() as db:
        before = accounts(db, course.issuer)
    pages = tool.services(course).pages(course.members_url, ROSTER_SCOPE, _MEMBERS, _MembersPage)
    present = {each.user_id: each for page in pages for each in page.members if each.status == "Active" and each.role}
    with tool.matching:
        found = take_in(tool, course, list(present.values()))
        with tool.database.writing() as db:
            for subject, account in accounts(db, course.issuer).items():
                if subject in before and subject not in present and not account.has_left:
                    keep_account(db, course.issuer, replace(account, has_left=True))
    for subject, account in before.items():
        if account.is_staff and not account.has_left and (subject not in present or present[subject].role == "student"):
            sign_out_staff(tool, subject)
    give_papers(tool, found)


def read_columns(tool: Tool, course: LmsCourse) -> None:
    """Find the columns of sets that nobody has opened from the LMS, and forget the columns that were deleted."""
    if not course.columns_url:
        raise LmsError("the LMS takes no grades from hwgen", "allow its grade service, and run hwgen lti --again")
    with tool.database.reading() as db:
        before = columns(db)
    pages = tool.services(course).pages(course.columns_url, COLUMNS_SCOPE, _COLUMNS, list[_GradeColumn])
    listed = {column_path(column.id): column for page in pages for column in page}
    with tool.database.writing() as db:
        forget_columns(db, before.keys() - listed.keys())
        for path in listed.keys() - columns(db).keys():
            if name := listed[path].resource:
                keep_column(db, listed[path].id, unquote(name))
