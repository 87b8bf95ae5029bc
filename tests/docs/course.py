"""The made-up course in which the manual's commands are run, and the files that a reader would bring to it.

Its first, third and fourth homeworks have been built, and the first has been graded. The second has only been
written.
"""

import csv
from pathlib import Path

from openpyxl import Workbook

from tests.intake.made_up import write as write_download
from tests.support import filled_sheet, hwgen_in_process, keys, rows, write

CLASS = [("100234", "Ann", "Lee", "alee"), ("100871", "Bo", "Chan", "bchan"), ("100555", "Cy", "Diaz", "cdiaz")]
_SETS = {
    "hw1": "due: 2026-09-14\nproblems: [{problem: field, parts: [area]}]\n",
    "hw2": "due: 2027-02-22\nproblems: [{problem: field, parts: [area]}]\n",
    "hw3": "problems: [field, {problem: levittown, parts: [gain, df, t]}]\n",
    "hw4": "due: 2027-03-29\nproblems: [{problem: field, parts: [area]}]\n",
}

_FIELD = """
    title: A field
    values:
      width: round(uniform(20, 90), 1)
      length: round(uniform(100, 300), 1)
    parts:
      area: {ask: 'A field is {{ width }} m by {{ length }} m. Find its area.', answer: width * length}
      why: {kind: text, ask: 'Why is it only an estimate?', rubric: The sides were rounded.}
"""


def start_course(folder):
    """Make the course in this folder, which must be the current one."""
    hwgen_in_process("init", ".")
    write(folder / "course.yaml", "title: Statistics\nseed: the manual\n")
    write(folder / "problems/field.yaml", _FIELD)
    write(folder / "roster.csv", _table("id,name,email", "{id},{given} {family},{login}@example.edu"))
    for name, text in _SETS.items():
        write(folder / f"sets/{name}.yaml", f"title: Homework {name[-1]}\n{text}")
    for name in ("hw1", "hw3", "hw4"):
        hwgen_in_process("build", name, "--roster", "roster.csv", "--format", "html")
    bring("submissions.zip", "hw1", "tas.md")
    hwgen_in_process("grade", "hw1", "submissions.zip")
    (folder / "submissions.zip").unlink()


def _table(header, row, students=CLASS):
    lines = (
        row.format(id=id_, given=given, family=family, login=login, number=number)
        for number, (id_, given, family, login) in enumerate(students, 501)
    )
    return "\n".join([header, *lines]) + "\n"


_CANVAS_GRADEBOOK = _table(
    "Student,ID,SIS User ID,SIS Login ID,Section,Homework 2 (77),Homework total (78)\n    Points Possible,,,,,10,100",
    '"{family}, {given}",{number},{id},{login}@example.edu,Lab A,,',
)
_TABLES = {
    "new-roster.csv": _table("id,name", "{id},{given} {family}", [*CLASS, ("100777", "Di", "Ek", "dek")]),
    "gradebook.csv": _CANVAS_GRADEBOOK,
    "canvas-gradebook.csv": _CANVAS_GRADEBOOK,
    "participants.csv": _table("First name,Last name,Email address,Groups", "{given},{family},{login}@example.edu,"),
    "worksheet.csv": _table(
        "Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,"
        "Last modified (submission),Last modified (grade)",
        "Participant {number},{given} {family},{login}@example.edu,Submitted for grading,,10.00,Yes,"
        '"Friday, 19 February 2027, 9:05 PM",-',
    ),
    "gradecenter.csv": _table(
        "Last Name,First Name,Username,Student ID,Homework 2 [Total Pts: 10 Score] |77",
        "{family},{given},{login},{id},",
    ),
    "grades-export.csv": _table(
        "OrgDefinedId,Username,Last Name,First Name,Email,Homework 2 Points Grade <Numeric MaxPoints:10>,"
        "End-of-Line Indicator",
        "#{id},#{login},{family},{given},{login}@example.edu,,#",
    ),
    "homes.csv": "area,price\n" + "".join(f"{900 + 17 * i},{150 + 3 * i + i * i % 23}\n" for i in range(80)),
}

# What each page's LMS calls an upload. On other pages it is a loose file.
_UPLOADS = {
    "canvas.md": "{login}_{number}_9{number}_answers.txt",
    "moodle.md": "{given} {family}_{number}_assignsubmission_file/answers.txt",
    "blackboard.md": "Homework 2_{login}_attempt_2027-02-19-21-05-00_answers.txt",
    "brightspace.md": "{number}-900 - {given} {family} - Feb 19, 2027 905 PM/answers.txt",
}


def bring(name, set_name, page):
    """Write the file of this name that a reader would have by now, if it is one that the manual speaks of."""
    path = Path(name)
    if path.name in _TABLES:
        write(path, _TABLES[path.name])
    elif name in ("submissions.zip", "download.zip"):
        write_download(path, _sheets(set_name, _UPLOADS.get(page, "answers-{number}.txt"), slice(2)))
    elif name == "late/":
        write_download(path, _sheets(set_name, "answers-{number}.txt", slice(2, 3)))
    elif name == "from-ann.xlsx":
        book = Workbook()
        for row in _marked(set_name, "review-1.csv"):
            book.active.append(row)
        book.save(path)
    elif name == "review-2.csv":
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(_marked(set_name, name))


def _sheets(set_name, pattern, who):
    """Give the answer files of these students, by name. Each has the key, and its own words where a person marks."""
    names, sheets = _table("", pattern).splitlines()[1:], {}
    for name, (id_, key) in list(zip(names, keys(Path(), set_name).items(), strict=True))[who]:
        answers = {label: answer or f"I measured {id_}." for label, answer in key.items()}
        sheets[name] = filled_sheet(Path(), set_name, id_, answers)
    return sheets


def _marked(set_name, name):
    """Give the lines of a review file, with a point for each answer."""
    waiting = rows(Path("build", set_name, "results", name))
    assert waiting
    return [list(waiting[0]), *(list((row | {"points": "1"}).values()) for row in waiting)]
