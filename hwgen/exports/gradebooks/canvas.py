"""Canvas: the gradebook's import file, and the zip for Re-Upload Submissions."""

import re

from hwgen.errors import HwgenError
from hwgen.exports.gradebooks.columns import GradeColumn, column_of, column_or_new, read_gradebook, write_grades
from hwgen.exports.gradebooks.feedback import can_write
from hwgen.exports.gradebooks.handback import Grade, Handback, handing_back
from hwgen.exports.target import Exported, Request
from hwgen.files.tables import Table
from hwgen.marking.mark import points_text
from hwgen.runs.grading.work import StudentWork

_DOWNLOAD = "Canvas's gradebook (Grades > Export > Export Entire Gradebook)"
IDENTITY = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
_ASSIGNMENT = re.compile(r"(.*) \((\d+)\)", re.S)
TOTAL = re.compile(r"((?:Current|Final)(?= (?:Score|Points|Grade))|Override(?= (?:Score|Grade|Status))) ")
"""The importer passes over a heading with such words, taking it for a total."""
_ATTACHMENT = re.compile(r"(?:(?:LATE_)?anon_(?P<anonymous>[^_/\\]+)|[^/\\]*?_\d+)_\d+_[^/\\]*")
"""The name of an uploaded file in Canvas's download: its student's id, or an anonymous one, and then its own."""


def export(request: Request) -> Exported:
    gradebook = read_gradebook(request.roster)
    with handing_back(request, gradebook) as back:
        back.require(lambda grade: grade.account("canvas"), "Canvas id", _DOWNLOAD)
        columns = grade_columns(gradebook) if gradebook else []
        column = column_or_new(gradebook, columns, request.assignment, back.titles) or untried_column(back.titles[0])
        back.tell_if_new(column, columns)
        ids = gradebook.column("ID") if gradebook else []
        back.spare_entries(gradebook, column.heading, ids, lambda grade: grade.account("canvas"))
        scores = back.scores(column.title, column.maximum)
        # Canvas goes by the number in brackets, so the words before it may change.
        rows = [[*IDENTITY, TOTAL.sub(r"\1-", column.heading)]]
        if column.maximum is None:
            rows.append(["    Points Possible", "", "", "", "", points_text(back.out_of)])
        rows += ([*identity_cells(grade), scores.get(grade.id, "EX")] for grade in back.grades)
        steps = [
            "In Canvas, open Grades > Import, and upload grades.csv.",
            f'Check that the changes shown are under "{column.title}", and save them.',
        ]
        upload = "On the assignment's page, choose Re-Upload Submissions, and upload feedback.zip."
        return back.finish(write_grades(back.folder / "grades.csv", rows), steps, _feedback_names(back), upload)


def grade_columns(table: Table) -> list[GradeColumn]:
    ids = table.column("ID")
    maxima = next((row for row in table.rows if row[0] == "Points Possible"), [""] * len(table.header))
    return [
        column_of(heading, match[1], match[2], maxima[i], [r[i] for r, id_ in zip(table.rows, ids, strict=True) if id_])
        for i, heading in enumerate(table.header)
        # A total for a grading period may end in a year; where an assignment has a maximum, it has words.
        if (match := _ASSIGNMENT.fullmatch(heading)) and not maxima[i].startswith("(")
    ]


def untried_column(title: str) -> GradeColumn:
    """Make a column that Canvas will find by its title, or offer to create."""
    if TOTAL.search(title) and not _ASSIGNMENT.fullmatch(title):
        cause = f'Canvas would take a column named "{title}" for a total, and drop it'
        raise HwgenError(cause, f"download {_DOWNLOAD} and pass it with --roster, or pass another --assignment")
    return GradeColumn(title, title)


def identity_cells(grade: Grade) -> list[str]:
    student = grade.student
    name, links = student.sort_name or student.name, student.links
    return [name, grade.account("canvas"), links.get("sis", ""), links.get("login", ""), student.section]


def _feedback_names(back: Handback) -> dict[str, str]:
    """Name each student's feedback as their upload is named, by which Canvas finds them."""
    names, doubtful = {}, []
    for grade in back.grades:
        uploads = (sent.entry for sent in grade.sent if sent.system == "canvas" and _ATTACHMENT.fullmatch(sent.entry))
        if name := next(filter(can_write, uploads), ""):
            if _anonymous_id(name) and not _is_surely_theirs(back.work.students[grade.id]):
                doubtful.append(grade.id)
            else:
                names[grade.id] = name
    back.tell("No feedback goes to these, as their anonymous upload may be a classmate's; see files.csv", doubtful)
    if any(sent.system == "canvas" for grade in back.grades for sent in grade.sent):
        marked = (grade.id for grade in back.grades if grade.points is not None and not grade.is_missing)
        unserved = (id_ for id_ in marked if id_ not in names and id_ not in doubtful)
        back.tell("Canvas can't return feedback against what these sent; attach it from results/feedback/", unserved)
    else:
        back.notes.append("There is no feedback zip: Canvas takes one only for files from its Download Submissions.")
    return names


def _anonymous_id(entry: str) -> str:
    match = _ATTACHMENT.fullmatch(entry)
    return match.groupdict("")["anonymous"] if match else ""


def _is_surely_theirs(work: StudentWork) -> bool:
    """Whether just one anonymous student sent their files, and a variant code or a marker says that it is them.

    Otherwise someone who handed in a classmate's sheet would be sent that classmate's grade and solutions.
    """
    files = [fate.file for fate in work.counted.fates if fate.outcome != "ignored"]
    anonymous = [file for file in files if _anonymous_id(file.sent.entry)]
    senders = {_anonymous_id(file.sent.entry) for file in anonymous}
    return len(senders) == 1 and any(file.has_code or file.ruling for file in anonymous)
