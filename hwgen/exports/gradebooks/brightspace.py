"""D2L Brightspace: the file for the grade book's import."""

import re

from hwgen.exports.gradebooks.columns import GradeColumn, column_of, column_or_new, read_gradebook, write_grades
from hwgen.exports.gradebooks.handback import handing_back
from hwgen.exports.target import Exported, Request
from hwgen.files.tables import Table
from hwgen.intake.roster.student import Student

_DOWNLOAD = "the grade book (Grades > Enter Grades > Export, with both key fields and Points grade)"
_HEADING = re.compile(r"(?P<title>.*) Points Grade(?: <(?:.*?MaxPoints:(?P<most>\d[\d.,]*))?.*>)?", re.S)


def export(request: Request) -> Exported:
    table = read_gradebook(request.roster)
    with handing_back(request, table) as back:
        # One key for every row: the importer is not known to accept an empty one.
        ways = {
            "OrgDefinedId": {grade.id: org_id(grade.student) for grade in back.grades},
            "Username": {grade.id: grade.student.links.get("login", "") for grade in back.grades},
        }
        field, ids = max(ways.items(), key=lambda way: sum(map(bool, way[1].values())))
        back.require(lambda grade: ids[grade.id], field, _DOWNLOAD)
        back.drop_excused("with Exempt in Enter Grades")
        columns = grade_columns(table) if table else []
        column = column_or_new(table, columns, request.assignment, back.titles) or GradeColumn("", back.titles[0])
        back.tell_if_new(column, columns)
        keys = [cell.lstrip("#") for cell in table.column(field)] if table else []
        back.spare_entries(table, column.heading, keys, lambda grade: ids[grade.id])
        scores = back.scores(column.title, column.maximum, mark=column.decimal_mark)
        rows = [[field, f"{column.title} Points Grade", "End-of-Line Indicator"]]
        # Brightspace's own "#" keeps an id's leading zeros in a spreadsheet.
        rows += ([f"#{ids[grade.id]}", scores[grade.id], "#"] for grade in back.grades)
        steps = [
            "In Brightspace, open Grades > Enter Grades > Import, and upload grades.csv.",
            f'If there is no item "{column.title}" yet, let the import create it as Numeric. Check the preview.',
        ]
        return back.finish(write_grades(back.folder / "grades.csv", rows), steps, {})


def org_id(student: Student) -> str:
    """Give the student number. A plain roster's id counts as that, unless it is an email or another system's id."""
    return student.links.get("sis") or ("" if student.id in (student.email, *student.links.values()) else student.id)


def grade_columns(table: Table) -> list[GradeColumn]:
    return [
        column_of(heading, match["title"], "", match["most"] or "", [row[i] for row in table.rows])
        for i, heading in enumerate(table.header)
        if (match := _HEADING.fullmatch(heading))
    ]
