"""Several markers, stale copies, and rulings on files."""

import openpyxl
import pytest

from tests.support import rows, write, write_roster

PHOTO = b"\x89PNG\r\n\x1a\nxx"


@pytest.fixture
def essays(room):
    for student, words in (("1001", "Squares."), ("1002", "Squares. "), ("1003", "Circles."), ("1004", "No idea.")):
        room.hand_in(student, c=words)
    room.grade("in")
    return room


def points(room, count=4):
    return [each for each, _ in room.grades().values()][:count]


def test_equal_answers_share_a_row_that_says_all_that_a_marker_needs(essays):
    row = essays.results("review")[0]
    assert (row["student_id"], row["ask"], row["key_or_rubric"], row["out_of"]) == (
        "1001; 1002",
        "Why?",
        "Mentions squares.",
        "3",
    )
    assert "0 to 3" in row["what_to_do"]
    essays.fill("Squares", points="3")
    essays.grade()
    assert points(essays) == ["6", "6", "3", "3"]


def test_shares_come_back_under_any_name_as_csv_or_a_workbook(essays):
    assert "review-1.csv, review-2.csv" in essays.grade("--split", "2")
    essays.fill("Squares", "build/hw/results/review-1.csv", to="from Ann.csv", points="3")
    workbook, (row,) = openpyxl.Workbook(), essays.results("review-2")
    workbook.active.append(list(row))
    workbook.active.append(list((row | {"student_id": 1004, "points": 0.5}).values()))
    (essays.root / "back").mkdir()
    workbook.save(essays.root / "back/bo.xlsx")
    assert "3 decisions taken" in essays.grade("from Ann.csv", "back", "--by", "Head TA")
    assert points(essays) == ["6", "6", "3", "3.5"]
    assert "3 (Head TA, from Ann.csv" in essays.run("history", "hw", "1002")


def test_shares_by_section_hold_only_their_own_students(essays):
    essays.grade("--split", "section")
    assert [row["student_id"] for row in essays.results("review-Lab-A")] == ["1002", "1004"]
    essays.fill("No idea", "build/hw/results/review-Lab-A.csv", points="1")
    essays.grade()
    assert points(essays) == ["3", "3", "3", "4"]
    essays.run("undo", "hw")
    essays.grade()  # The filled share still lies in results/, and must not come back by itself.
    assert points(essays) == ["3", "3", "3", "3"]


def test_a_stale_copy_does_not_undo_a_later_decision(essays):
    essays.fill("Circles", to="open.csv", points="0")
    essays.grade("open.csv")
    essays.add_row("1003,1c,,,2,appeal upheld")
    essays.grade()
    essays.fill("No idea", "open.csv", to="build/hw/results/review.csv", points="1")
    essays.grade()
    assert list(essays.grades().values())[2:4] == [("5", "graded"), ("4", "graded")]


@pytest.mark.parametrize("runs", [[["ann.csv", "bo.csv"]], [["ann.csv"], ["bo.csv"]]])
def test_markers_who_disagree_leave_a_conflict_for_a_person(essays, runs):
    essays.fill("Circles", to="ann.csv", points="1")
    essays.fill("Circles", to="bo.csv", points="2")
    for files in (*runs, ["ann.csv", "bo.csv"]):
        essays.grade(*files)
    assert essays.grades()["1003"] == ("4", "review")
    essays.fill("two decisions conflict", points="1")
    essays.grade()
    assert essays.grades()["1003"] == ("4", "graded")


def test_a_student_cannot_make_up_a_review_file(room):
    write(room.root / "inbox/mine.csv", "student_id,label,points,ref,as_of_1_abc\n1001,*,6,a-abc-def-1,\n")
    assert "no copy of one that hwgen wrote" in room.grade("inbox/mine.csv", code=2)
    room.grade(room.download("d.zip", {"student1001_51_9_review.csv": (room.root / "inbox/mine.csv").read_text()}))
    assert room.results("decisions") == []


def test_no_filled_cell_is_lost_to_a_rebuild_or_an_undo(essays):
    essays.fill("Circles", points="2")
    essays.edit("problems/areas.yaml", "A field", "A meadow")
    essays.build()
    assert "review.csv holds changes" in essays.run("undo", "hw")
    essays.grade()
    assert points(essays)[2] == "5"


@pytest.mark.parametrize("text", ["see\n" + "1234567\n" * 25_000, 'a"b\x00\x1a\x85;;;\tc,"', "student_id,label,points"])
def test_no_students_text_makes_hwgen_refuse_its_own_file(room, text):
    room.grade(room.hand_in("1001", c=text.replace("\x00", "")))
    room.grade()
    room.fill("1001", points="1")
    room.grade()
    assert room.grades()["1001"] == ("4", "graded")


def test_a_decision_for_everyone_names_one_problems_part(room):
    write(room.root / "problems/other.yaml", (room.root / "problems/areas.yaml").read_text().replace("Areas", "Other"))
    write(room.root / "sets/hw.yaml", "problems: [{pick: 1, from: [areas, other]}]")
    write_roster(room.root, 12)
    room.build("--reissue")
    for student in range(1001, 1013):
        room.hand_in(str(student), a="", b="", c="Hm.")
    room.grade("in")
    room.review("*,1a,,,1,")
    assert "write areas.area or other.area" in room.grade(code=2)
    room.review("*,other.area,,,1,")
    room.grade()
    paid = {(row["problem"], row["points"]) for row in room.results("parts") if row["label"] == "1a"}
    assert paid == {("areas", "0"), ("other", "1")}


def test_a_photo_that_is_given_an_owner_waits_for_its_score(room):
    (room.root / "IMG_0042.png").write_bytes(PHOTO)
    room.grade("IMG_0042.png")
    room.fill("IMG_0042", comment="Whose writing is this?")
    room.grade()
    assert room.results("review")[0]["comment"] == "Whose writing is this?"
    room.fill("IMG_0042", student_id="1001")
    room.grade()
    assert room.grades()["1001"] == ("", "review")
    room.fill("IMG_0042", points="4")
    room.grade()
    assert (room.grades()["1001"], room.results("review")) == (("4", "graded"), [])


def test_a_score_for_a_photo_does_not_cover_a_sheet_that_came_meanwhile(room):
    (room.root / "1001.png").write_bytes(PHOTO)
    room.grade("1001.png")
    room.fill("1001.png", points="1")
    room.grade(room.hand_in("1001"))
    assert room.grades()["1001"] == ("3", "review")


def test_a_mistyped_owner_displaces_nobody_and_can_be_changed(room):
    room.hand_in("1002")
    write(room.root / "in/homework.txt", room.sheet("1003").split("\n", 3)[3])
    room.grade("in")
    room.fill("homework", student_id="1002")
    room.grade()
    assert room.grades()["1002"] == ("3", "review")
    room.fill("homework", student_id="1003")
    room.grade()
    assert list(room.grades().values())[1:3] == [("3", "graded")] * 2


def test_an_emailed_zip_with_a_classmates_name_goes_to_review(room):
    real = {f"student{id_}_5{id_}_{id_}0_a.txt": room.sheet(id_) for id_ in ("1001", "1002")}
    room.grade(room.download("real.zip", real))
    room.grade(room.download("emailed.zip", {"student1002_51002_99999_a.txt": "1a: 1.11"}))
    room.grade("real.zip")
    assert room.grades()["1002"] == ("3", "review")
    room.fill("emailed.zip", points="count")
    room.grade()
    assert room.grades()["1002"] == ("0", "graded")


def test_next_weeks_form_goes_to_review_and_can_be_withdrawn(room):
    area, half = (line[4:] for line in room.sheet("1001").split("\n") if line[:2] in ("1a", "1b"))
    write(room.root / "hw.csv", f"Timestamp,Email,1a. Area,1b. Half\n2026-10-01 10:00,s1001@example.edu,{area},{half}")
    later = "".join(f"2026-10-08 10:00,s{id_}@example.edu,0.5,17.3\n" for id_ in (1001, 1002))
    write(room.root / "next.csv", "Timestamp,Email,1a. Slope,1b. Intercept\n" + later)
    room.grade("hw.csv")
    assert "hwgen undo hw f2" in room.grade("next.csv")
    assert list(room.grades().values())[:2] == [("3", "review"), ("", "review")]
    room.run("undo", "hw", "f2")
    assert list(room.grades().values())[:2] == [("3", "graded"), ("0", "missing")]


def test_a_b_and_a_again_counts_a_and_says_what_it_replaced(room):
    for day, changes in (("mon", {}), ("tue", {"a": "1.11", "b": ""}), ("wed", {})):
        said = room.grade(
            room.download(f"{day}.zip", {"Student 1001_11_assignsubmission_file/a.txt": room.sheet("1001", **changes)})
        )
    assert room.grades()["1001"] == ("3", "graded")
    assert "1001: wed.zip/Student 1001_11_assignsubmission_file/a.txt replaces tue.zip" in said


def test_old_answers_with_no_code_are_never_marked_against_new_numbers(room):
    old = room.sheet("1001").split("\n", 3)[3]
    room.edit("problems/areas.yaml", "uniform(2, 90)", "uniform(2, 80)")
    room.build("--reissue")
    room.grade(write(room.root / "1001.txt", old), write(room.root / "1002.txt", room.sheet("1002").split("\n", 3)[3]))
    assert list(room.grades().values())[:2] == [("", "review"), ("3", "graded")]
    assert rows(room.root / "build/hw/results/files.csv")[0]["note"].startswith("answers an earlier issue")
