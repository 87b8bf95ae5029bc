"""Inputs that need a course: its settings, rosters, review files, Moodle worksheets and the server's forms."""

import logging
import shutil
from contextlib import ExitStack
from functools import cached_property
from unittest.mock import patch
from urllib.parse import quote
from zipfile import ZipFile

from hwgen.files.tables import read_table
from hwgen.intake.roster import headings
from hwgen.intake.roster.reader import students_in
from hwgen.spec.course import Settings
from hwgen.spec.fields import validated
from hwgen.spec.homework import SetFields
from hwgen.spec.source import Source
from tests.server.school import AFTER, COURSE, DURING, School, make_school, run_in
from tests.support import filled_sheet, keys, write

RULES = """due: 2020-03-06 17:00
opens: 2020-03-01 08:00
extensions: {1002: 2020-03-08 12:00}
excused: [1003]
late: {penalty: 0.1, per_day: 0.05, grace_minutes: 5}
credit: {carried: 0.9}
tries: 2
"""
SETTINGS = """time_zone: America/Denver
large_print: [1001]
dropped: [1006]
extra_time: {1002: 2 days, 1001: 1 day 12 hours}
gradebook: {drop_lowest: 1, weights: {hw: 2}}
sets: {hw: {due: 2020-03-07 17:00, extensions: {1001: 2020-03-09 10:00}}}
"""
ROSTERS = [
    'id,name,email,section\n1001,Student 1001,s1001@example.edu,Lab B\n0077,"Émery, Zoë",z@example.edu,Lab 2\n',
    'Student,ID,SIS User ID,SIS Login ID,Section\n Points Possible,,,,\n"Fox, Al",5,1002,fox,A\n',
    "OrgDefinedId;Username;Last Name;First Name;Role\n#1001;#s1;1001;Student;Student\n#9;#t;Ash;Tom;TA\n",
]
WORKSHEET = """Identifier,Full name,Email address,Status,Due date,Grade,Last modified (submission)
Participant 1,Student 1001,s1001@example.edu,Submitted for grading - 1 day 16 hours late,{due},,{time}
Participant 2,Student 1002,s1002@example.edu,No submission - Extension granted until: {time},{due},,-
"""
TIMES = ['"Sunday, 8 March 2020, 9:00 AM"', "2020-03-08 09:00", "08/03/2020 09:00"]
REQUESTS = [
    '1001 POST sets/hw/1|do=check|issue=1|1a=12.5|1b=6.25|1c=Because|was={"1a": "3"}',
    "1002 POST sets/hw/2|do=next|issue=1|2a=1/2|2b=A",
    "1001 POST sets/hw/1/ask|label=1a|reason=Please look again",
    "1001 POST sets/hw/1/practice|round=1|1a=12.5|1b=3",
    "1001 POST sets/hw/uploads|file=1a: 5\n1b: 2.5|filename=answers.txt",
    "1004 POST sets/hw/finish",
    *(f"1001 GET sets/hw{page}" for page in ("", "/1|done=saved", "/1/practice|round=2", "/uploads/3", "/uploads/3/3")),
    "1001 GET sets/hw/1/data/field.csv",
    "Ines POST staff/sets/hw/points|student=1001|label=1c|points=1.5|comment=Good|as_of=2|back=/staff/sets/hw?a=1",
    "Tara POST staff/sets/hw/points|student=1002|label=1c|chosen=2 Nearly|seen=1|as_of=2",
    "Tom POST staff/sets/hw/extension|student=1002|until=2020-03-08T12:00|comment=Ill|as_of=99",
    "Tom POST staff/sets/hw/excusal|student=1003|end=1|as_of=99",
    "Tom POST staff/sets/hw/ruling|key=1|action=owner|owner=1002|as_of=2",
    "Ines POST staff/sets/hw/undo|ref=3|back=/staff/sets/hw/history",
    "Ines POST staff/sets/hw/undo|ref=d1",
    "Ines POST staff/sets/hw/drop|files=1a: 5|filename=1005.txt",
    "Ines GET staff/sets/hw/desk|pile=1c|at=1001|after=1001|saved=3|then=/staff/sets/hw",
    "Tara GET staff/sets/hw/history|student=1002|before=5|undone=3",
    *(f"Ines GET staff/sets/hw{page}" for page in ("|find=1001", "/runs/2", "/files/1", "/files/1/pictures/0")),
    *(f"Ines GET staff/sets/hw/{page}" for page in ("students/1002", "report", "results/grades.csv")),
    "Ines GET staff/gradebook",
]
"""Who asks, how and where, and then the fields. Exports and the LMS's routes, which start other work, are left out."""


class Logged(logging.Handler):
    error = None

    def emit(self, record):
        self.error = record.exc_info[1] if record.exc_info else AssertionError(record.getMessage())


class FuzzedCourse(ExitStack):
    """A graded course. Each file is tried on a fresh copy of it, and all forms on one."""

    def __init__(self, folder):
        super().__init__()
        self.original, self.root = folder / "original", folder / "copy"
        make_school(self.original)
        with ZipFile(self.original / "moodle.zip", "w") as download:
            for number, student in enumerate(("1001", "1002"), 1):
                answers = keys(self.original, "hw")[student] | {"1c": f"Reason {number}"}
                sheet = filled_sheet(self.original, "hw", student, answers)
                download.writestr(f"Student {student}_{number}_assignsubmission_file/a.txt", sheet)
        write(self.original / "sets/hw.yaml", f"problems: [areas, units]\n{RULES}practice: true\n")
        run_in(self.original, "grade", "hw", "moodle.zip")
        queue = (self.original / "build/hw/results/review.csv").read_text(encoding="utf-8-sig")
        typed = "student_id,label,points,comment\n1001,1c,2.5,Good\n*,1a,1,\n1002,1b,ignore,\n1004,total,5,\n"
        self.seeds = {
            self.settings: [COURSE + SETTINGS],
            self.sets: [f"title: T\ninstructions: Use $x$.\nproblems: [areas, units]\n{RULES}"],
            self.rosters: ROSTERS,
            self.reviews: [queue.replace(",,,3,", ",2,Good,3,"), typed],
            self.worksheets: [WORKSHEET.format(time=time.strip('"').replace(",", ""), due=time) for time in TIMES],
            self.forms: REQUESTS,
        }

    def _run(self, file, text, *commands):
        shutil.rmtree(self.root, ignore_errors=True)
        shutil.copytree(self.original, self.root)
        (self.root / file).write_text(text, encoding="utf-8")
        for command in commands:
            run_in(self.root, *command.split(), codes=(0, 2))

    def settings(self, text):
        validated(Source("course.yaml", text), Settings)
        self._run("course.yaml", text, "grade hw", "gradebook")

    def sets(self, text):
        validated(Source("hw.yaml", text), SetFields)
        self._run("sets/hw.yaml", text, "build hw --roster roster.csv --format html", "grade hw")

    def rosters(self, text):
        students_in(read_table("roster.csv", text.encode(), headings.ALL))
        self._run("roster.csv", text, "build hw --roster roster.csv --format html")

    def reviews(self, text):
        self._run("build/hw/results/review.csv", text, "grade hw")

    def worksheets(self, text):
        self._run("worksheet.csv", text, "grade hw worksheet.csv")

    @cached_property
    def _served(self):
        for pace in ("_STUDENT_PACE", "_STAFF_PACE"):
            self.enter_context(patch(f"hwgen.server.guard.{pace}", (1e9, 1e9)))
        school, logged = self.enter_context(School(shutil.copytree(self.original, self.root / "served"))), Logged()
        logging.getLogger("hwgen").addHandler(logged)
        self.callback(logging.getLogger("hwgen").removeHandler, logged)
        return school, logged, {who: school.visitor(who) for who in {each.split()[0] for each in REQUESTS}}

    def forms(self, text):
        school, logged, visitors = self._served
        first, *pairs = text.split("|")
        who, method, path, *_ = *first.split(" ", 2), "", ""
        if who not in visitors or not path.startswith(("sets", "staff")) or "export" in path or len(path) > 9000:
            return
        school.now = AFTER if "ask" in path or len(text) % 4 == 0 else DURING
        fields, address = dict(pair.partition("=")[::2] for pair in pairs), f"{school.address}/{quote(path)}"
        if method == "POST":
            name = fields.pop("filename", "a")
            files = {field: (name, fields.pop(field).encode()) for field in ("file", "files") if field in fields}
            response = visitors[who].submit(address, fields, files=files)
        else:
            response = visitors[who].get(address, params={name[:99]: value[:5000] for name, value in fields.items()})
        if response.status_code >= 500:
            raise logged.error or AssertionError(response.text)
