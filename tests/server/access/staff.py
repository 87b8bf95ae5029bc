from hwgen.intake.sources.submission import make_key
from tests.server.access.case import HIS_STAFF, INSTRUCTOR, STAFF, Case
from tests.server.staff.week import SET, drop, picture

_PHOTO = {"1001.png": picture()}
_FOR_HIM = {"student": "1001", "as_of": "99"}
_ROUTE = "/staff/sets/{set}"


def _after_photo(path):
    """The instructor drops student 1001's photo, which becomes the file f1 of the run r2."""

    def prepare(school):
        drop(school.visitor("Ines"), _PHOTO)
        return SET + path

    return prepare


def _ruling(school):
    return _after_photo("/ruling?key=" + make_key("dropped/1001.png", _PHOTO["1001.png"]))(school)


CASES = [
    Case("GET /staff", STAFF),
    Case("GET /staff/gradebook", HIS_STAFF),
    Case("GET /staff/gradebook.csv", HIS_STAFF),
    Case(f"GET {_ROUTE}", STAFF, _after_photo("?find=student")),
    Case(f"GET {_ROUTE}/report", STAFF, _after_photo("/report")),
    Case(f"GET {_ROUTE}/students/{{student:path}}", HIS_STAFF, _after_photo("/students/1001")),
    Case(f"GET {_ROUTE}/desk", STAFF, _after_photo("/desk")),
    Case(f"POST {_ROUTE}/points", HIS_STAFF, fields=_FOR_HIM | {"label": "1c", "points": "1"}),
    Case(f"POST {_ROUTE}/points", INSTRUCTOR, fields=_FOR_HIM | {"student": "*", "label": "1c", "points": "1"}),
    Case(f"POST {_ROUTE}/ruling", HIS_STAFF, _ruling, {"action": "ignore", "as_of": "99"}),
    Case(f"POST {_ROUTE}/extension", HIS_STAFF, fields=_FOR_HIM | {"until": "2020-03-10T17:00"}),
    Case(f"POST {_ROUTE}/excusal", HIS_STAFF, fields=_FOR_HIM),
    Case(f"POST {_ROUTE}/drop", HIS_STAFF, files={"files": ("1001.png", _PHOTO["1001.png"])}),
    Case(f"GET {_ROUTE}/files/{{file}}", HIS_STAFF, _after_photo("/files/1")),
    Case(f"GET {_ROUTE}/files/{{file}}/pictures/{{place}}", HIS_STAFF, _after_photo("/files/1/pictures/0")),
    Case(f"GET {_ROUTE}/history", STAFF, _after_photo("/history")),
    Case(f"GET {_ROUTE}/runs/{{run}}", HIS_STAFF, _after_photo("/runs/2")),
    Case(f"POST {_ROUTE}/undo", INSTRUCTOR, _after_photo("/undo"), {"ref": "r2"}),
    Case(f"GET {_ROUTE}/downloads", STAFF),
    Case(f"GET {_ROUTE}/results/{{table}}.csv", STAFF, f"{SET}/results/grades.csv"),
    Case(f"GET {_ROUTE}/exports/{{target}}", HIS_STAFF, f"{SET}/exports/canvas"),
    Case(f"POST {_ROUTE}/exports/{{target}}", HIS_STAFF, f"{SET}/exports/canvas"),
]
