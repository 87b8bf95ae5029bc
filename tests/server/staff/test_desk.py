"""Marking at the desk, as a browser without script does it."""

from datetime import timedelta

import pytest

from hwgen.server.staff import live
from tests.server.school import DURING
from tests.server.staff.week import SET, desk, drop, fields, grades, mark, sheet, table


def test_equal_answers_are_marked_together_under_the_markers_name(staff):
    _, tom, _ = staff
    page = desk(tom)
    assert fields(page)["student"] == ["1001", "1002"]
    assert "Mentions tiling." in page.text
    mark(tom, page, "2.5", "Say with what.")
    assert [grades(tom)[id_] for id_ in ("1001", "1002", "1003")] == [("7.5", "graded")] * 2 + [("5", "review")]
    assert {row["by"] for row in table(tom, "decisions")} == {"Tom"}
    page = desk(tom)
    assert 'value="2.5 Say with what."' in page.text
    tom.submit(f"{SET}/points", fields(page) | {"chosen": "2.5 Say with what."})
    assert grades(tom)["1003"] == ("7.5", "graded")


def test_two_markers_get_different_answers_until_a_claim_runs_out(school, staff):
    ines, tom, _ = staff
    assert [fields(desk(each))["student"] for each in (tom, ines, tom)] == [
        ["1001", "1002"],
        ["1003"],
        ["1001", "1002"],
    ]
    school.now += timedelta(minutes=11)
    assert fields(desk(ines))["student"] == ["1001", "1002"]


def test_the_second_of_two_marks_overwrites_nothing_and_is_shown_at_once(staff):
    ines, tom, _ = staff
    pages = [desk(each, at="1001 1c") for each in (ines, tom)]
    assert "Ines has this on their desk" in pages[1].text
    mark(ines, pages[0], "3")
    told = tom.get(mark(tom, pages[1], "1").headers["location"])
    assert "Ines gave 3" in told.text and "Tom gave 1" in told.text
    assert grades(tom)["1001"] == ("8", "review")
    mark(tom, told, "2")
    assert [grades(tom)[id_] for id_ in ("1001", "1002")] == [("7", "graded")] * 2


def test_the_same_points_from_a_second_marker_leave_the_first_comment(staff):
    ines, tom, _ = staff
    pages = [desk(each, at="1003 1c") for each in (ines, tom)]
    mark(ines, pages[0], "0", "Think of tiles.")
    assert "agreed=1" in mark(tom, pages[1], "0").headers["location"]
    assert [row["comment"] for row in table(tom, "parts") if row["comment"]] == ["Think of tiles."]


def test_points_for_an_answer_that_has_since_changed_do_not_count(school, staff):
    ines, tom, _ = staff
    page = desk(tom, at="1003 1c")
    drop(ines, {"1003.txt": sheet(school, "1003", "Now I see: tiles.")})
    mark(tom, page, "1")
    assert grades(tom)["1003"] == ("5", "review")
    assert "has changed since it was given 1" in desk(tom, at="1003 1c").text


@pytest.mark.parametrize("points", ["3.5", "-1", "lots", ""])
def test_points_that_cannot_be_right_are_refused(staff, points):
    _, tom, _ = staff
    assert mark(tom, desk(tom), points).status_code == 400
    assert table(tom, "decisions") == []


def test_only_those_whose_work_changed_are_marked_again(school, staff, monkeypatch):
    ines, tom, _ = staff
    page, marked, assess = desk(tom, at="1003 1c"), [], live.assess
    monkeypatch.setattr(live, "assess", lambda *given: marked.append(given[2].student.id) or assess(*given))
    mark(tom, page, "1")
    desk(tom)
    drop(ines, {"1006.txt": sheet(school, "1006", "Tiles.")})
    tom.get(f"{SET}/report")
    school.add("sets/hw.yaml", "excused: ['1004']")
    assert grades(tom)["1004"] == ("", "excused")
    assert marked == ["1003", "1006", "1004"]
    school.add("sets/hw.yaml", "credit: {carried: 0.5}")
    desk(tom)
    assert len(marked) == 3 + 6


def test_the_pages_follow_the_command_line_and_the_sets_file(school, staff):
    _, tom, _ = staff
    assert grades(tom)["1003"] == ("5", "review")
    school.run("undo", "hw", "r2")
    school.add("sets/hw.yaml", "excused: ['1004']")
    assert [grades(tom)[id_] for id_ in ("1003", "1004")] == [("0", "missing"), ("", "excused")]


def test_work_on_the_site_and_a_request_to_look_again_reach_the_desk(school, staff):
    _, tom, _ = staff
    student, after = school.visitor("1006"), school.now
    assert grades(tom)["1006"] == ("0", "missing")
    school.now = DURING
    student.submit("/sets/hw/2", {"issue": "1", "2a": "1.00"})
    school.now = after
    assert grades(tom)["1006"] == ("0", "graded")
    assert "1.00" in tom.get(f"{SET}/students/1006").text
    student.submit("/sets/hw/2/ask", {"label": "2a", "reason": "I used <b>feet</b>."})
    page = desk(tom, "requests")
    assert "I used &lt;b&gt;feet" in page.text
    mark(tom, page, "0.5")
    assert grades(tom)["1006"] == ("0.5", "graded")


def test_an_excusal_and_an_extension_can_be_undone_by_their_author(staff):
    _, tom, tara = staff
    tom.submit(f"{SET}/excusal", {"student": "1006", "as_of": "2"})
    tom.submit(f"{SET}/extension", {"student": "1002", "as_of": "3", "until": "2020-03-20T09:30"})
    assert grades(tom)["1006"] == ("", "excused")
    assert "Due Fri 20 Mar 2020, 09:30 (extended)" in tom.get(f"{SET}/students/1002").text
    assert tara.submit(f"{SET}/undo", {"ref": "r3"}).status_code == 403
    assert [tom.submit(f"{SET}/undo", {"ref": ref}).status_code for ref in ("r1", "r2", "r3")] == [403, 403, 303]
    assert grades(tom)["1006"] == ("0", "missing")
    tom.submit(f"{SET}/undo", {"ref": "r5"})
    assert grades(tom)["1006"] == ("", "excused")


@pytest.mark.parametrize("back", ["//example.invalid/", "https://example.invalid/staff/"])
def test_a_form_leads_back_only_to_the_staffs_pages(staff, back):
    sent = staff[1].submit(f"{SET}/excusal", {"student": "1006", "as_of": "2", "back": back})
    assert sent.headers["location"] == f"{SET}?saved=3"


def test_the_instructor_gives_everyone_the_same_from_a_students_page(staff):
    ines, tom, _ = staff
    pages = [each.get(f"{SET}/students/1001").text for each in (ines, tom)]
    assert ['name="label" value="areas.why"' in page for page in pages] == [True, False]
    ines.submit(f"{SET}/points", {"student": "*", "label": "areas.why", "points": "3", "as_of": "2"})
    assert [grades(tom)[id_] for id_ in ("1001", "1003", "1006")] == [("8", "graded")] * 2 + [("0", "missing")]
