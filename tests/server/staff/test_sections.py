"""Tara marks only Lab A, which has the even ids."""

import re

import pytest

from tests.server.staff.week import SET, desk, drop, fields, grades, mark, sheet, table, zipped

OTHERS = re.compile(r"\b100[135]\b|homework\.txt|No idea|secret of Lab B")


def test_no_page_that_she_can_reach_holds_another_student(school, staff):
    ines, tom, tara = staff
    copied = sheet(school, "1001", "You tile it.")
    drop(ines, {"moodle.zip": zipped({"Student 1006_66_assignsubmission_file/answers.txt": copied})})
    drop(ines, {"form.csv": b"student_id,1a,1b\n1003,1,2\n1004,3,4\n"})
    assert ("1006", "1001") in {(row["student_id"], row["other_id"]) for row in table(ines, "flags")}
    pages = [desk(each, at="1001 1c") for each in (ines, tom)]
    mark(ines, pages[0], "3")
    mark(tom, pages[1], "1")
    tom.submit(f"{SET}/points", {"student": "1003", "label": "1c", "chosen": "1 A secret of Lab B", "as_of": "9"})
    waiting, seen = ["/staff", f"{SET}?find=100"], set()
    while waiting:
        if (path := waiting.pop()) not in seen:
            seen.add(path)
            page = tara.get(path)
            assert page.status_code == 200, path
            # The sheet that her own student copied, f7, says whose it was.
            assert path == f"{SET}/files/7" or not OTHERS.search(page.text), path
            waiting += (link.replace("&amp;", "&") for link in re.findall(r'(?:href|src)="(/staff[^"#]*)', page.text))
    assert {f"{SET}/report", f"{SET}/results/review.csv", f"{SET}/students/1004", f"{SET}/runs/2"} <= seen
    assert [tara.get(f"{SET}/files/{id_}").status_code for id_ in (1, 2, 5, 6, 8)] == [404, 200, 404, 404, 404]


def test_an_answer_shared_with_another_section_is_marked_for_hers_alone(staff):
    ines, _, tara = staff
    page = desk(tara)
    assert tara.submit(f"{SET}/points", fields(page) | {"points": "3", "student": ["1002", "1001"]}).status_code == 404
    assert table(ines, "decisions") == []
    mark(tara, page, "3")
    assert [grades(ines)[id_] for id_ in ("1001", "1002")] == [("5", "review"), ("8", "graded")]


@pytest.mark.parametrize(
    "name, content",
    [
        ("1003.txt", b"1a: 5\n"),
        ("mine.txt", b"1a: 5\n"),
        ("form.csv", b"student_id,1a,1b\n1002,1,2\n"),
        ("roster.csv", b"id,name,email,section\n1001,Student 1001,s1001@example.edu,Lab A\n"),
    ],
)
def test_she_can_drop_only_her_own_students_files(school, staff, name, content):
    ines, _, tara = staff
    own, before = {"1006.txt": sheet(school, "1006", "Tiles.")}, table(ines, "files")
    assert drop(tara, own | {name: content}).status_code == 403
    assert table(ines, "files") == before
    assert drop(tara, own).status_code == 303
    assert grades(ines)["1006"] == ("5", "review")
    assert tara.submit(f"{SET}/undo", {"ref": "r3"}).status_code == 303


def test_her_review_file_may_mark_only_her_students(staff):
    ines, _, tara = staff
    text = tara.get(f"{SET}/results/review.csv").content.replace(b'a person marks",,', b'a person marks",2,')
    assert drop(tara, {"review.csv": text + b"1001,1c,,,3\r\n"}).status_code == 404
    assert table(ines, "decisions") == []
    drop(tara, {"review.csv": text})
    assert [grades(ines)[id_][0] for id_ in ("1001", "1002", "1004")] == ["5", "7", "7"]


def test_she_cannot_send_a_file_back_to_another_section(staff):
    ines, _, tara = staff
    key = re.search(r'name="key" value="([^"]+)"', ines.get(f"{SET}/students/1003").text)[1]
    ines.submit(f"{SET}/ruling", {"key": key, "action": "owner", "owner": "1006", "as_of": "2"})
    tries = [{"action": "auto"}, {"action": "owner", "owner": "1003"}, {"action": "ignore"}]
    sent = [tara.submit(f"{SET}/ruling", {"key": key, "as_of": "3"} | each) for each in tries]
    assert [each.status_code for each in sent] == [403, 404, 303]
