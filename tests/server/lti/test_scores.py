"""What reaches the LMS's gradebook, and when. The set is worth 8 points: 1, 2 and 3 (written), then 1 and 1."""

import subprocess
import sys
import threading
from datetime import timedelta

import pytest

from tests.server.school import AFTER
from tests.support import filled_sheet, write


def hand_in(campus, student, *right, **typed):
    school = campus.school
    answers = {label: school.key(student)[label] for label in right} | {k[1:]: text for k, text in typed.items()}
    write(school.root / f"in/{student}.txt", filled_sheet(school.root, "hw", student, answers))
    school.run("grade", "hw", f"in/{student}.txt")


@pytest.fixture
def graded(campus):
    """Ada has 3 points, and Bob has handed in nothing. The set is due, and nothing has been sent."""
    campus.lms.add_column("hw")
    hand_in(campus, "1001", "1a", "1b")
    campus.school.now = AFTER
    return campus


def test_nothing_is_sent_early_or_inside_a_request_and_nothing_twice(campus):
    school, lms = campus.school, campus.lms
    lms.add_column("hw")
    student = school.visitor("1001")
    assert student.submit("/sets/hw/1", {"1a": school.key("1001")["1a"], "issue": 1}).status_code < 400
    campus.make_round()
    assert "not due yet" in campus.staff_page()
    school.now = AFTER
    campus.launch("ada")
    assert "1 of 8" in student.get("/sets/hw").text
    assert lms.scores == []
    campus.make_round()
    campus.make_round()
    assert [(s["userId"], s["scoreGiven"], s["scoreMaximum"], s["gradingProgress"]) for s in lms.scores] == [
        ("ada", 1, 8, "FullyGraded"),
        ("bob", 0, 8, "FullyGraded"),
    ]
    assert "Scores sent: 2. Not sent: 4." in campus.staff_page()
    assert "Student 1003" in campus.staff_page("Tom") and "Student 1003" not in campus.staff_page("Tara")


def test_the_lms_follows_the_command_line(graded):
    for change, expected in [
        (lambda: None, {"ada": 3, "bob": 0}),
        (lambda: hand_in(graded, "1002", "2a"), {"ada": 3, "bob": 1}),
        (lambda: graded.school.run("undo", "hw"), {"ada": 3, "bob": 0}),
        (lambda: graded.school.run("excuse", "1002", "hw"), {"ada": 3, "bob": None}),
        (lambda: graded.school.add("sets/hw.yaml", "extensions: {1001: 2020-04-01}"), {"ada": None, "bob": None}),
        (lambda: setattr(graded.school, "now", AFTER + timedelta(days=30)), {"ada": 3, "bob": None}),
    ]:
        change()
        graded.make_round()
        assert graded.lms.gradebook() == expected
    assert "excuse them in the LMS" in graded.staff_page()


def test_an_extension_takes_back_only_that_students_score(graded):
    graded.make_round()
    graded.school.run("extend", "1002", "hw", "--until", "2020-04-01")
    graded.make_round()
    assert graded.lms.gradebook() == {"ada": 3, "bob": None}


def test_a_score_sent_to_a_wrongly_matched_account_is_replaced(graded):
    graded.make_round()
    graded.press("match", subject="bob", student="1001")
    assert graded.lms.gradebook() == {"ada": None, "bob": 3}


def test_work_that_waits_for_a_person_has_no_points_yet(graded):
    hand_in(graded, "1002", "1a", _1c="Because of tiles.")
    graded.make_round()
    assert (graded.lms.scores[-1]["gradingProgress"], graded.lms.gradebook()["bob"]) == ("PendingManual", None)
    assert "waits for a person" in graded.staff_page()


def test_no_zeros_are_sent_before_any_work_has_come_in(campus):
    campus.lms.add_column("hw")
    campus.school.now = AFTER
    campus.make_round()
    assert campus.lms.scores == []


@pytest.mark.parametrize("how", ["dropped", "left"])
def test_a_student_who_has_gone_is_sent_nothing(graded, how):
    if how == "dropped":
        graded.school.add("course.yaml", "dropped: [1002]")
    else:
        graded.launch("bob")
        del graded.lms.users["bob"]
    graded.make_round()
    assert graded.lms.gradebook() == {"ada": 3}
    assert graded.lms.requests.count("/column/hw/scores") == 1


def test_a_refused_score_is_tried_ever_more_rarely_and_only_the_newest_goes(graded):
    lms, tries = graded.lms, []
    lms.faults["column"] = 422, "This assignment is still unpublished", {}
    for seconds in (0, 29, 30, 89, 90):
        graded.school.now = AFTER + timedelta(seconds=seconds)
        graded.make_round()
        tries.append(lms.requests.count("/column/hw/scores"))
    assert tries == [2, 2, 4, 4, 6]
    assert "still unpublished" in graded.staff_page()
    hand_in(graded, "1002", "2a")
    lms.faults.clear()
    lms.tokens.clear()
    graded.press("send", "Tom")
    assert sorted((score["userId"], score["scoreGiven"]) for score in lms.scores) == [("ada", 3), ("bob", 1)]
    assert graded.press("send", "Tom", all="hw").status_code == 403
    graded.press("send", all="hw")
    assert len(lms.scores) == 4


def test_an_lms_that_is_down_is_asked_once_and_not_for_each_student(graded):
    graded.lms.faults["column"] = 503, "", {}
    graded.make_round()
    graded.make_round()
    assert graded.lms.requests.count("/column/hw/scores") == 1
    graded.lms.faults.clear()
    graded.school.now += timedelta(minutes=1)
    graded.make_round()
    assert graded.lms.gradebook() == {"ada": 3, "bob": 0}


def test_a_deleted_column_is_forgotten(graded):
    graded.make_round()
    graded.lms.columns.clear()
    graded.press("fill")
    assert "no grade column" in graded.staff_page()


def test_a_server_killed_while_sending_leaves_nothing_wrong_in_the_lms(graded):
    """The LMS takes Ada's score, but the server never learns that. She is then excused, so it must be taken back."""
    command = [sys.executable, "-m", "hwgen", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=graded.school.root, stdout=subprocess.DEVNULL) as server:
        killed = threading.Event()
        graded.lms.on_score = lambda: (server.kill(), server.wait(), killed.set())
        was_sent = killed.wait(120)
        server.kill()
    assert was_sent and graded.lms.gradebook() == {"ada": 3}
    graded.school.run("excuse", "1001", "hw")
    graded.make_round()
    assert graded.lms.gradebook() == {"ada": None}
