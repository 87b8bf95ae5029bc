"""Files going in, and pictures and exports coming out."""

import io
import re
import time

import pytest
from PIL import Image

from tests.server.staff.week import SET, desk, drop, fields, grades, mark, picture, sheet, table, zipped


def test_a_zip_is_graded_and_each_file_has_its_fate(school):
    tom, packed = school.visitor("Tom"), zipped({"1001.txt": sheet(school, "1001", ""), ".DS_Store": "x"})
    page = tom.get(drop(tom, {"all.zip": packed, "../../<i>.txt": b"1a: 3"}).headers["location"]).text
    assert re.findall(r"<dt>(.*?)</dt><dd>1<", page) == ["Counted", "To review", "Skipped"]
    assert "nothing says whose it is" in page and "<i>" not in page
    assert grades(tom)["1001"] == ("5", "graded")


def test_a_photo_is_shown_beside_the_key_and_a_file_is_given_its_owner(school, staff):
    _, tom, _ = staff
    for _ in range(2):
        page = desk(tom, "files")
        if "/pictures/0" in page.text:
            assert school.key("1005")["1a"] in page.text
            mark(tom, page, "6.5")
        else:
            key = re.search(r'name="key" value="([^"]+)"', page.text)[1]
            tom.submit(f"{SET}/ruling", {"key": key, "action": "owner", "owner": "s1006@example.edu", "as_of": "2"})
    assert grades(tom)["1005"] == ("6.5", "graded")
    assert [row["typed"] for row in table(tom, "parts") if row["student_id"] == "1006"][:2] == ["12", "6"]


def _turned():
    exif = Image.Exif()
    exif[0x0112] = 6  # The orientation of a phone that is held upright.
    return picture("JPEG", exif=exif)


@pytest.mark.parametrize(
    "name, content, size",
    [
        ("1001.tif", picture("TIFF"), (300, 200)),
        ("1001.pdf", picture("PDF"), (300, 200)),
        ("1001.jpg", _turned(), (200, 300)),
        ("1001.png", picture(size=(4000, 100)), (2000, 50)),
        ("1001.gif", picture("GIF") + b"<p>page</p>", (300, 200)),
        ("1001.png", b"<html><p>page</p></html>", None),
        ("1001.svg", b'<svg xmlns="http://www.w3.org/2000/svg"/>', None),
        ("1001.png", picture()[:60], None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_only_pixels_are_shown_and_the_file_itself_is_a_download(school, name, content, size):
    tom = school.visitor("Tom")
    drop(tom, {name: content})
    file, shown = tom.get(f"{SET}/files/1"), tom.get(f"{SET}/files/1/pictures/0")
    assert (file.content, file.headers["content-type"]) == (content, "application/octet-stream")
    assert file.headers["content-disposition"].startswith("attachment")
    assert desk(tom, "files").status_code == 200
    if size:
        assert Image.open(io.BytesIO(shown.content), formats=["JPEG"]).size == size
        assert b"<p>" not in shown.content
    else:
        assert shown.status_code == 404


def test_an_export_reads_the_gradebook_that_is_sent_with_it(staff):
    _, tom, _ = staff
    mark(tom, desk(tom), "2")
    gradebook = b"Student,ID,SIS User ID,SIS Login ID,Section\nStudent 1001,501,1001,s1001,Lab B\n"
    path = tom.submit(f"{SET}/exports/canvas", files={"roster": ("grades.csv", gradebook)}).headers["location"]
    while "refresh" in (page := tom.get(path)).headers:
        time.sleep(0.1)
    link = re.search(r'href="([^"]+\.csv)"', page.text)
    assert link, page.text
    assert re.search(r"501,.*,7(\.00)?\s*$", tom.get(link[1]).text)
    assert tom.get(path, params={"file": "../../../../course.yaml"}).status_code == 404
    assert re.search(r"export, [^<]*by Tom", tom.get(f"{SET}/history").text)


def test_a_score_for_a_photo_does_not_settle_one_that_came_meanwhile(staff):
    ines, tom, _ = staff
    page = next(page for page in (desk(tom, "files"), desk(ines, "files")) if "/pictures/0" in page.text)
    drop(ines, {"1005 page 2.jpg": picture("JPEG")})
    assert tom.submit(f"{SET}/points", fields(page) | {"csrf": tom.csrf, "points": "3"}).status_code == 400
    assert grades(tom)["1005"] == ("", "review")
