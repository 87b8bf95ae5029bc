from tests.server.access.case import STUDENTS, Case
from tests.server.school import AFTER


def later(path):
    """The same path once the marks are out."""

    def prepare(school):
        school.now = AFTER
        return path

    return prepare


def receipt(school):
    return school.visitor("1001").submit("/sets/hw/uploads", files={"file": ("a.txt", b"1a: 5")}).headers["location"]


CASES = [
    Case("GET /sets", STUDENTS),
    Case("GET /sets/{set}", STUDENTS),
    Case("POST /sets/{set}/finish", STUDENTS, later("/sets/hw/finish")),
    Case("GET /sets/{set}/handout.pdf", STUDENTS),
    Case("GET /sets/{set}/answers.txt", STUDENTS),
    Case("POST /sets/{set}/uploads", STUDENTS, files={"file": ("a.txt", b"1a: 5")}),
    Case("GET /sets/{set}/uploads/{run:int}", {"student"}, receipt),
    Case("GET /sets/{set}/uploads/{run:int}/{file:int}", {"student"}, lambda school: receipt(school) + "/1"),
    Case("GET /sets/{set}/{number:int}", STUDENTS, "/sets/hw/1"),
    Case("POST /sets/{set}/{number:int}", STUDENTS, "/sets/hw/1", {"issue": "1", "1a": "5"}),
    Case("POST /sets/{set}/{number:int}/ask", STUDENTS, later("/sets/hw/1/ask"), {"label": "1a", "reason": "Please"}),
    Case("GET /sets/{set}/{number:int}/data/{name}", STUDENTS, "/sets/hw/1/data/field.csv"),
    Case("GET /sets/{set}/{number:int}/practice", STUDENTS, later("/sets/hw/1/practice")),
    Case("POST /sets/{set}/{number:int}/practice", STUDENTS, later("/sets/hw/1/practice"), {"1a": "5", "do": "solve"}),
    Case("GET /sets/{set}/{number:int}/practice/data/{name}", STUDENTS, later("/sets/hw/1/practice/data/field.csv")),
]
