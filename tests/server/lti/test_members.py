"""Which student an account is, and how the class is filled."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from hwgen.files.locking import locked
from hwgen.runs.building import joining
from tests.server.lti.campus import Campus
from tests.server.lti.lms import ASSISTANT, LEARNER, TEACHER
from tests.server.school import School
from tests.support import write


def test_an_account_is_matched_by_an_id_and_then_stays_matched(campus):
    assert campus.name_after_launch("bob") == "Student 1002"
    campus.lms.enrol("bob", number="1003", name="Student 1003", email="s1003@example.edu")
    assert campus.name_after_launch("bob") == "Student 1002"
    campus.press("fill")
    assert campus.name_after_launch("bob") == "Student 1002"


@pytest.mark.parametrize(
    ("details", "doubt"),
    [
        ({"name": "Student 1003"}, "only their name fits 1003"),
        ({"name": "Student 1003", "email": "s1003@elsewhere.example"}, "only their name fits 1003"),
        ({"name": "Eve Other", "number": "1003"}, "other details differ"),
        ({"name": "Student 1001", "email": "s1001@example.edu"}, "also fits 1001"),
    ],
)
def test_a_doubtful_account_waits_for_the_instructor(campus, details, doubt):
    campus.launch("ada")
    campus.lms.enrol("eve", **details)
    browser, response = campus.launch("eve")
    assert (response.status_code, browser.get("/").status_code, len(campus.papers())) == (403, 401, 6)
    assert doubt in campus.staff_page()
    assert campus.press("match", subject="eve", student="9").status_code == 400
    campus.press("match", subject="eve", student="1003")
    assert campus.name_after_launch("eve") == "Student 1003"


def test_a_match_can_be_corrected(campus):
    browser, _ = campus.launch("ada")
    campus.press("match", subject="ada", student="")
    assert browser.get("/").status_code == 401
    assert len(campus.papers()) == 7
    campus.press("match", subject="bob", student="1001")
    assert campus.name_after_launch("bob") == "Student 1001"


def test_a_newcomer_gets_the_paper_that_a_build_would_give_whatever_has_been_edited(campus, tmp_path):
    school, before = campus.school, campus.papers()
    twin = shutil.copytree(school.root, tmp_path / "twin")
    write(school.root / "problems/areas.yaml", "title: [half edited")
    write(school.root / "sets/hw.yaml", "due: [half edited")
    campus.lms.enrol("new", number="2001", name="Zoë <New>")
    assert campus.name_after_launch("new") == "Zoë <New>"
    after = campus.papers()
    school.root = twin
    school.add("roster.csv", "\n2001,Zoë,,")
    school.run("build", "hw", "--roster", "roster.csv", "--format", "html")
    assert after == campus.papers() == before | {"2001": after["2001"]}


def test_many_first_clicks_at_once(campus):
    for number in range(4):
        campus.lms.enrol(f"n{number}", name="Sam Same")
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(campus.name_after_launch, ["n0", "n1", "n2", "n3", "n0", "n1"])) == {"Sam Same"}
    assert len(campus.papers()) == 10


def test_a_newcomer_does_not_wait_long_for_a_build(campus, monkeypatch):
    monkeypatch.setattr(joining, "_PATIENCE", 0)
    campus.lms.enrol("new", name="Zoe")
    with locked(campus.school.root / "records/hw"):
        assert [campus.launch(who)[1].status_code for who in ("new", "ada")] == [503, 303]
    assert campus.name_after_launch("new") == "Zoe"


def test_a_course_starts_with_no_roster_and_is_filled_page_by_page(couriers, lms, tmp_path, school_folder):
    ignored = shutil.ignore_patterns("records", "build", "roster.csv")
    with School(shutil.copytree(school_folder, tmp_path / "bare", ignore=ignored)) as school:
        campus = Campus(school, lms, couriers)
        school.run("build", "hw", "--format", "html")
        campus.register()
        campus.connect()
        assert campus.name_after_launch("ada") == "Student 1001"
        lms.enrol("ta", ASSISTANT, name="A TA")
        lms.enrol("gone", name="Gone", status="Inactive")
        lms.enrol("cy", number="007", name="Cy")
        campus.make_round()
        assert list(campus.papers()) == ["1001", "S1002@example.edu", "007"]
        assert lms.requests.count("/members") == 3
        write(school.root / "sets/next.yaml", "problems: [units]")
        school.run("build", "next", "--format", "html")
        assert list(campus.papers("next")) == list(campus.papers())


def test_a_make_up_set_is_not_given_to_newcomers(campus):
    write(campus.school.root / "sets/makeup.yaml", "problems: [units]")
    write(campus.school.root / "few.csv", "id,name\n1003,Student 1003")
    campus.school.run("build", "makeup", "--roster", "few.csv", "--format", "html")
    campus.lms.enrol("new", number="2001", name="Zoe")
    campus.make_round()
    assert "2001" in campus.papers() and list(campus.papers("makeup")) == ["1003"]


def test_a_dropped_student_stays_out(campus):
    campus.school.add("course.yaml", "dropped: [1001]")
    assert campus.launch("ada")[1].status_code == 403
    assert len(campus.papers()) == 6


def test_staff_who_leave_the_lms_are_signed_out(campus):
    campus.lms.enrol("ta", ASSISTANT, name="A TA")
    leaver, stayer = campus.launch("ta")[0], campus.launch("teacher")[0]
    del campus.lms.users["ta"]
    campus.make_round()
    assert [each.get("/staff").status_code for each in (leaver, stayer)] == [401, 200]


def test_moodles_non_editing_teacher_is_a_ta_and_a_demoted_teacher_is_a_student(campus):
    campus.lms.enrol("aide", LEARNER, name="An Aide", launches_as=TEACHER)
    campus.lms.enrol("was", TEACHER, name="Was Teacher")
    was = campus.launch("was")[0]
    campus.launch("aide")
    campus.make_round()
    aide = campus.launch("aide")[0]
    campus.lms.enrol("was", LEARNER, number="2001", name="Was Teacher")
    campus.press("fill")
    assert "Connected to" in aide.get("/staff/lms").text and "Matched accounts" not in aide.get("/staff/lms").text
    assert was.get("/staff").status_code == 401
    assert list(campus.papers())[6:] == ["2001"]


def test_a_bare_undo_passes_over_the_arrival_of_a_student(campus):
    campus.school.run("excuse", "1002", "hw")
    campus.lms.enrol("new", number="2001", name="New Comer")
    campus.launch("new")
    papers = len(campus.papers())
    assert "excuse" in campus.school.run("undo", "hw")
    assert len(campus.papers()) == papers == 7
