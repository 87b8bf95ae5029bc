"""Typing, deadlines and files. Problem 1 is worth 1 + 2 + 3 (written), and problem 2 is worth 1 + 1 (a choice)."""

import json
import re
from datetime import timedelta

from tests.server.school import AFTER, DURING, words
from tests.support import filled_sheet, write

LATER = DURING + timedelta(hours=1)


def picked(key, *labels):
    return {label: key[label] for label in labels}


def test_what_is_saved_at_the_deadline_counts_and_grade_agrees(school):
    ana, key = school.visitor("1001"), school.key("1001")
    ana.answer({"1a": "1", "1b": key["1b"]})
    assert f"Read as {key['1a']}" in words(ana.answer(picked(key, "1a")))
    school.now = AFTER
    refused = ana.answer(picked(key, "2a"))
    assert refused.status_code == 409
    assert f'value="{key["2a"]}"' in refused.text
    assert ana.upload(b"2a: 1").status_code == 409
    assert "3 of 8" in ana.read("/sets")
    assert school.grades()["1001"] == "3"
    assert "From the site" in school.run("explain", "hw", "1001")


def test_an_old_page_on_another_device_erases_nothing(school):
    phone, laptop = school.visitor("1001"), school.visitor("1001")
    phone.answer({"1a": "11"})
    page = laptop.answer({"1a": "", "1b": "22", "was": json.dumps({"1a": "", "1b": ""})}).text
    assert re.findall(r'name="1[ab]" value="(\d*)"', page) == ["11", "22"]
    page = laptop.answer({"1a": "", "1b": "22", "was": json.dumps({"1a": "11", "1b": "22"})}).text
    assert re.findall(r'name="1[ab]" value="(\d*)"', page) == ["", "22"]


def test_late_typing_pays_the_penalty_and_never_lowers_a_score(school):
    school.add("sets/hw.yaml", "late: {penalty: 0.25}")
    ana, ben, key, bens = school.visitor("1001"), school.visitor("1002"), school.key("1001"), school.key("1002")
    ana.answer(picked(key, "1a"))
    ben.answer(picked(bens, "1a", "1b"))
    school.now = AFTER
    assert "25% of your score" in words(ana.answer(picked(key, "1b")))
    ben.answer({"1b": "7"})
    assert "2.25" not in ana.read("/sets") + ana.read("/sets/hw")
    assert ana.get("/sets/hw/1/practice").status_code == 404
    ana.submit("/sets/hw/finish")
    assert "2.25 of 8" in ana.read("/sets/hw")
    assert ana.answer(picked(key, "2a")).status_code == 409
    grades = school.grades()
    assert (grades["1001"], grades["1002"]) == ("2.25", "3")
    assert "Multiply the sides" not in (school.root / "build/hw/results/feedback/1002.html").read_text("utf-8")


def test_more_time_earns_nothing_once_the_key_was_seen(school):
    ana, key = school.visitor("1001"), school.key("1001")
    school.now = AFTER
    ana.submit("/sets/hw/finish")
    school.add("sets/hw.yaml", "extensions: {1001: 2020-04-01}")
    assert ana.answer(picked(key, "1a")).status_code == 409
    assert ana.upload(f"1a: {key['1a']}".encode()).status_code == 409
    school.run("undo", "hw", re.search(r"(s\d+)  1001 finished", school.run("history", "hw", "1001"))[1])
    assert ana.answer(picked(key, "1a")).status_code == 200


def test_an_upload_is_kept_whole_and_a_later_box_changes_only_its_own_part(school):
    ana, key = school.visitor("1001"), school.key("1001")
    ana.answer({"1a": "5"})
    school.now = LATER
    sent = filled_sheet(school.root, "hw", "1001", picked(key, "1a", "1b", "2b") | {"2a": "3"}).encode("utf-16")
    receipt = ana.upload(sent, "../<b>mine.txt")
    assert "This file counts" in receipt.text
    assert "<b>mine" not in receipt.text
    back = ana.get(re.search(r'href="(/sets/hw/uploads/\d+/\d+)"', receipt.text)[1])
    assert back.content == sent
    assert back.headers["content-disposition"].startswith("attachment")
    school.now = LATER + timedelta(hours=1)
    assert f"your file's answer stands: {key['1b']}" in words(ana.answer({"1b": "x"}))
    ana.answer(picked(key, "2a"))
    assert school.grades()["1001"] == "5"


def test_a_file_from_the_lms_is_not_displaced_by_a_keystroke(school):
    key = school.key("1001")
    write(school.root / "in/1001.txt", filled_sheet(school.root, "hw", "1001", picked(key, "1a", "1b")))
    school.grades("in")
    school.visitor("1001").answer({"1a": "7"})
    school.visitor("1001").answer(picked(key, "2a"))
    assert school.grades()["1001"] == "4"


def test_a_classmates_file_or_a_photo_waits_for_a_person(school):
    ana = school.visitor("1001")
    assert "not this student's" in words(ana.upload(filled_sheet(school.root, "hw", "1002", {"1a": "4"}).encode()))
    assert "a person will look" in words(ana.upload(b"\x89PNG\r\n\x1a\n" + bytes(50), "work.png"))
    school.grades()
    assert {row["student_id"]: row["status"] for row in school.results("grades")}["1002"] == "missing"
    assert [row["student_id"] for row in school.results("review")] == ["1001", "1001"]


def test_an_upload_does_not_match_the_class_again(school, monkeypatch):
    write(school.root / "in/1002.txt", filled_sheet(school.root, "hw", "1002", {"1a": "4"}))
    school.grades("in")
    monkeypatch.delattr("hwgen.runs.grading.class_files.class_files")
    assert "This file counts" in school.visitor("1001").upload(b"1a: 4").text


def test_a_plain_undo_never_takes_a_students_upload(school):
    write(school.root / "in/1002.txt", filled_sheet(school.root, "hw", "1002", {"1a": "4"}))
    school.grades("in")
    school.visitor("1001").upload(f"1a: {school.key('1001')['1a']}".encode())
    school.run("undo", "hw")
    assert school.grades()["1001"] == "1"


def test_a_reissue_of_one_problem_leaves_the_other_alone(school):
    school.add("sets/hw.yaml", "tries: 1")
    ana, key = school.visitor("1001"), school.key("1001")
    ana.check(picked(key, "1a"))
    ana.check(picked(key, "2a"))
    units = school.root / "problems/units.yaml"
    units.write_text(units.read_text().replace("12, 90", "100, 200"))
    school.run("build", "hw", "--roster", "roster.csv", "--format", "html", "--reissue")
    assert ana.answer({"2a": "5"}).status_code == 409
    assert "new numbers" in ana.read("/sets/hw/2")
    assert "Correct" in ana.check(picked(school.key("1001"), "2a"), issue=2)
    assert school.grades()["1001"] == "2"


def test_a_request_waits_until_someone_decides_even_if_the_mark_stays(school):
    ana, asking = school.visitor("1001"), {"label": "1a", "reason": "=I rounded <early>"}
    ana.answer({"1a": "5"})
    review = school.root / "build/hw/results/review.csv"

    def decide():
        write(review, "student_id,label,points\n1001,1a,0.5\n")
        school.grades()

    decide()
    assert ana.submit("/sets/hw/1/ask", asking).status_code == 409
    school.now = AFTER
    assert "&lt;early&gt;" in ana.submit("/sets/hw/1/ask", asking, follow_redirects=True).text
    school.grades()
    assert ["I rounded <early>" in row["reason"] for row in school.results("review")] == [True]
    decide()
    assert school.results("review") == []
    assert "Marked by a person: some points 0.5 of 1" in ana.read("/sets/hw/1")
