"""A week's work for the small course, and shorthand for the staff's forms."""

import csv
import io
import re
import zipfile

from PIL import Image

from tests.support import filled_sheet

SET = "/staff/sets/hw"
WHYS = {"1001": "You tile it.", "1002": "You tile it.", "1003": "No idea.", "1004": "Rows of squares."}


def picture(kind="PNG", size=(300, 200), **options):
    out = io.BytesIO()
    Image.new("RGB", size, "wheat").save(out, kind, **options)
    return out.getvalue()


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def sheet(school, id_, why):
    """Every number and choice is right, which earns 5 of the 8 points. The other 3 are for 1c."""
    answers = {label: typed for label, typed in school.key(id_).items() if label != "1c"}
    return filled_sheet(school.root, "hw", id_, answers | {"1c": why}).encode()


def week_files(school):
    """Sheets from 1001 to 1004, a photo from 1005, and a file that names nobody. 1006 sends nothing."""
    sheets = {f"{id_}.txt": sheet(school, id_, why) for id_, why in WHYS.items()}
    return sheets | {"1005.png": picture(), "homework.txt": b"1a: 12\n1b: 6\n"}


def drop(visitor, files):
    return visitor.submit(f"{SET}/drop", files=[("files", pair) for pair in files.items()])


def fields(page):
    """The hidden fields and ticked students of the desk's form."""
    form = re.search(r'<form[^>]*class="marking">.*?</form>', page.text, re.S)[0]
    found = re.findall(r'<input type="(?:hidden|checkbox)" name="(\w+)" value="([^"]*)"', form)
    return {**dict(found), "student": [text for name, text in found if name == "student"]}


def desk(visitor, pile="areas.why", **query):
    return visitor.get(f"{SET}/desk", params={"pile": pile, **query})


def mark(visitor, page, points, comment=""):
    return visitor.submit(f"{SET}/points", fields(page) | {"points": points, "comment": comment})


def table(visitor, name):
    return list(csv.DictReader(io.StringIO(visitor.get(f"{SET}/results/{name}.csv").content.decode("utf-8-sig"))))


def grades(visitor):
    return {row["student_id"]: (row["points"], row["status"]) for row in table(visitor, "grades")}
