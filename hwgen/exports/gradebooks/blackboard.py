"""Blackboard: the file for the Grade Center's upload."""

import re
from collections.abc import Sequence

from hwgen.errors import HwgenError
from hwgen.exports.gradebooks.columns import GradeColumn, choose_column, column_of, read_gradebook, write_grades
from hwgen.exports.gradebooks.handback import Grade, handing_back
from hwgen.exports.target import Exported, Request

_DOWNLOAD = "the Grade Center (Work Offline > Download)"
IDENTITY = ("Last Name", "First Name", "Username", "Student ID")
# A calculated column, which takes no grades, has "up to" before its maximum.
_HEADING = re.compile(r"(?P<title>.*?) ?(?:\[[^\[\]:]*: ?(?P<most>\d[\d.,]*)[^\[\]]*\] ?)?\|(?P<id>\d+)", re.S)
_CALCULATED = re.compile(r": ?up to [^\[\]]*\] ?\|\d+$")
NOT_POINTS = re.compile(r"(Percentage|Letter|Text|Complete/Incomplete)\] ?\|\d+$")


def export(request: Request) -> Exported:
    table = read_gradebook(request.roster)
    with handing_back(request, table) as back:
        back.require(_username, "Blackboard username", _DOWNLOAD)
        back.drop_excused("with Exempt Grade in the Grade Center")
        if table:
            found = (grade_column(heading, [row[i] for row in table.rows]) for i, heading in enumerate(table.header))
            column = choose_column(table, [column for column in found if column.id], request.assignment, back.titles)
        else:
            column = grade_column(back.titles[0], [])
        if display := NOT_POINTS.search(column.heading):
            mend = f"set its primary display to Score, and download {_DOWNLOAD} again"
            raise HwgenError(f'the column "{column.title}" takes a {display[1]}, not points', mend)
        back.spare_entries(table, column.heading, table.column("Username") if table else [], _username)
        scores = back.scores(column.title, column.maximum, mark=column.decimal_mark)
        rows = [[*IDENTITY, column.heading], *([*identity_cells(grade), scores[grade.id]] for grade in back.grades)]
        steps = [
            "In the Grade Center, choose Work Offline > Upload, and upload grades.csv with Comma as the delimiter.",
            f'Check that "{column.title}" is ticked, and submit.',
        ]
        if not column.id:
            back.notes.append(f"This adds a new column. To fill an existing one, pass {_DOWNLOAD} with --roster.")
            steps.append("The new column is text, worth 0 points: edit it to show a Score, and give it its maximum.")
        return back.finish(write_grades(back.folder / "grades.csv", rows, quoted=True), steps, {})


def grade_column(heading: str, cells: Sequence[str]) -> GradeColumn:
    match = None if _CALCULATED.search(heading) else _HEADING.fullmatch(heading)
    if match is None:
        return GradeColumn(heading, heading)
    grades = [cell for cell in cells if cell not in ("Needs Grading", "In Progress")]
    return column_of(heading, match["title"], match["id"], match["most"] or "", grades)


def _username(grade: Grade) -> str:
    """Give the username from the roster, or else from the receipt that came with their work."""
    logins = (sent.sender.login for sent in grade.sent if sent.system == "blackboard" and sent.sender and sent.vouched)
    return grade.student.links.get("login") or next(logins, "")


def identity_cells(grade: Grade) -> list[str]:
    family, _, given = (grade.student.sort_name or grade.student.name).partition(", ")
    return [family, given, _username(grade), grade.student.links.get("sis", "")]
