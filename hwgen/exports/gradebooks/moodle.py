"""Moodle: the filled grading worksheet or else a gradebook import, and the zip of feedback files."""

import re
from pathlib import Path

from hwgen.errors import HwgenError, Where
from hwgen.exports.gradebooks.columns import column_of, read_gradebook, write_grades
from hwgen.exports.gradebooks.handback import Grade, Handback, handing_back
from hwgen.exports.gradebooks.listed import is_anonymous
from hwgen.exports.target import Exported, Request
from hwgen.files.tables import Table
from hwgen.intake.roster import headings
from hwgen.intake.roster.reader import participants

_DOWNLOAD = "the assignment's grading worksheet (Submissions > Download grading worksheet)"
_PLACES = 5
"""As many decimals as Moodle stores."""
_LONGEST_NAME = 60
"""Keeps a path in the zip well within what a file system allows."""
_GRADE = ("Grade", "Bewertung", "Note", "Calificación")
_MAXIMUM = ("Maximum grade", "Bestwertung", "Note maximale", "Calificación máxima")
_MODIFIED = (
    *("Last modified (grade)", "Zuletzt geändert (Bewertung)"),
    *("Dernière modification (note)", "Última modificación (calificación)"),
)
_SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab"}


def export(request: Request) -> Exported:
    table = read_gradebook(request.roster)
    with handing_back(request, table) as back:
        back.drop_excused("with Exclude in the gradebook's Single view")
        file, steps = _worksheet(back, table) if table and any(participants(table)) else _gradebook_import(back)
        is_nameless = table is not None and is_anonymous(table)
        names = {grade.id: name for grade in back.grades if (name := _feedback_name(grade, is_nameless))}
        if names:
            unserved = (grade.id for grade in back.grades if grade.id not in names and not grade.is_missing)
            back.tell(f"These get no feedback file until you pass {_DOWNLOAD} with --roster", unserved)
        else:
            back.notes.append(f"For a zip of feedback, download {_DOWNLOAD}, and pass it with --roster.")
        upload = "In the assignment, with Feedback files on, use Upload multiple feedback files in a zip: feedback.zip."
        return back.finish(file, steps, names, upload)


def _worksheet(back: Handback, table: Table) -> tuple[Path, list[str]]:
    """Write the three columns that Moodle's upload reads, and give the file and the next steps.

    Others can do harm: an empty comment erases one, and online text that ends in a backslash swallows the next row.
    """
    at, modified, where = table.find(*_GRADE), table.find(*_MODIFIED), Where(table.name, table.header_line)
    if at is None or modified is None:
        mend = "download it again, with Moodle's language set to English, and upload it in that language too"
        raise HwgenError(f'the worksheet lacks "{_GRADE[0]}" or "{_MODIFIED[0]}"', mend, where)
    column = column_of("", back.titles[0], "", table.column(*_MAXIMUM)[0], table.column(*_GRADE))
    if not column.maximum:
        raise HwgenError("the worksheet has no maximum grade", "set the assignment's grade type to Point", where)
    numbers = participants(table)
    # A time of submission shows work that came after the download which hwgen was given.
    for place in filter(None, (at, table.find(*headings.SUBMITTED))):
        back.spare_entries(table, table.header[place], numbers, lambda grade: grade.account("moodle"))
    scores = back.scores(table.header[at], column.maximum, places=_PLACES, mark=column.decimal_mark)
    by_number = {grade.account("moodle"): scores[grade.id] for grade in back.grades}
    rows = [[table.header[0], table.header[at], table.header[modified]]]
    for number, row in zip(numbers, table.rows, strict=True):
        if number in by_number:
            rows.append([row[0], by_number[number], row[modified]])
    zeros = (id_ for id_, score in scores.items() if score == "0")
    back.tell("Some versions of Moodle skip a grade of 0 in a worksheet, so check these", zeros)
    separator = table.separator if table.separator in _SEPARATORS else ","
    steps = [
        f"In the assignment, choose Upload grading worksheet: grades.csv, UTF-8, {_SEPARATORS[separator]}.",
        'To replace earlier grades, tick "Allow updating records that have been modified more recently".',
        "Check the list of changes, and confirm it. Moodle skips a locked grade.",
    ]
    return write_grades(back.folder / "grades.csv", rows, separator), steps


def _gradebook_import(back: Handback) -> tuple[Path, list[str]]:
    ways = {
        "Email address": {grade.id: grade.student.email for grade in back.grades},
        "ID number": {grade.id: grade.student.links.get("sis", "") for grade in back.grades},
        "Username": {grade.id: grade.student.links.get("login", "") for grade in back.grades},
    }
    field, ids = max(ways.items(), key=lambda way: sum(map(bool, way[1].values())))
    back.require(lambda grade: ids[grade.id], "email" if field == "Email address" else field, _DOWNLOAD)
    title = back.titles[0]
    scores = back.scores(title, None, places=_PLACES)
    rows = [[field, title], *([ids[grade.id], scores[grade.id]] for grade in back.grades)]
    steps = [
        "In Moodle, open Grades > Import > CSV file, and upload grades.csv.",
        f'Map from "{field}" to "{field}", and "{title}" to its grade item. One unknown student stops the import.',
    ]
    return write_grades(back.folder / "grades.csv", rows), steps


def _feedback_name(grade: Grade, is_nameless: bool) -> str:
    """Name a student's feedback in the zip; "" if their participant number is not known.

    Moodle reads only that number, which is this assignment's for certain if it came with the student's work.
    """
    senders = (sent.sender.user for sent in grade.sent if sent.system == "moodle" and sent.sender and sent.vouched)
    number = next(senders, grade.account("moodle"))
    name = " ".join(re.findall(r"[^\W_]+", grade.student.name))[:_LONGEST_NAME]
    if is_nameless or not name:
        name = "Participant"
    return number and f"{name}_{number}_assignsubmission_file/feedback.html"
