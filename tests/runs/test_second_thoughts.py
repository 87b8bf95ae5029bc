"""Work and decisions that cross in the post: stale copies, corrections by email, and tables that come again."""

import re

import pytest

from tests.support import keys, write

PHOTO = b"\x89PNG\r\n\x1a\nxx"
LATE = "due: 2026-10-01 23:59\nlate: {per_day: 0.5}"


def canvas(room, name, attachment=10, late="", **changes):
    """A download with the work of 1001, as changed, and of 1002."""
    files = {f"student1001{late}_51001_{attachment}_a.txt": room.sheet("1001", **changes)}
    return room.download(name, files | {"student1002_51002_11_a.txt": room.sheet("1002")})


def form(room, name, *responses):
    """Each response is a time, a student and what they changed from the key."""
    lines = ["Timestamp,Email,1a,1b,1c"]
    for time, student, changes in responses:
        typed = keys(room.root, "hw")[student] | {"1c": ""} | changes
        lines.append(f"{time},s{student}@example.edu,{typed['1a']},{typed['1b']},{typed['1c']}")
    return write(room.root / name, "\n".join(lines))


@pytest.mark.parametrize("ids", ["1001", "01001", "1001;1002"])
def test_a_row_whose_ids_were_edited_does_not_mark_an_answer_that_came_since(room, ids):
    room.grade(room.hand_in("1001", c="No idea."), room.hand_in("1002", c="No idea."))
    room.fill("No idea", to="ann.csv", student_id=ids, points="0")
    room.grade(room.hand_in("1001", "again", c="Squares."))
    room.grade("ann.csv")
    assert room.grades()["1001"] == ("3", "review")


@pytest.mark.parametrize(("late", "points"), [("", "3"), ("_LATE", "1.5")])
def test_an_emailed_line_that_is_made_to_count_corrects_only_that_line(room, late, points):
    room.set_rules(LATE)
    room.grade(canvas(room, "d.zip", late=late, a="1.11", b=keys(room.root, "hw")["1001"]["1b"]))
    room.grade(write(room.root / "1001.txt", f"1a: {keys(room.root, 'hw')['1001']['1a']}"))
    room.fill("1001.txt", points="count")
    room.grade()
    assert room.grades()["1001"] == (points, "graded")


def test_a_late_sheet_that_is_made_to_count_does_not_score_below_the_one_on_time(room):
    room.set_rules(LATE)
    room.grade(canvas(room, "d.zip", b=""))
    room.grade(write(room.root / "student1001_LATE_51001_99_a.txt", room.sheet("1001", a="")))
    room.set_rules(LATE.replace("0.5", "0.75"))
    room.fill("LATE", points="count")
    room.grade()
    assert room.grades()["1001"] == ("1", "graded")


def test_a_response_that_was_edited_late_does_not_score_below_what_it_was(room):
    room.set_rules(LATE)
    others = [("2026-10-01 09:00", "1002", {}), ("2026-10-01 09:30", "1003", {})]
    room.grade(form(room, "form.csv", ("2026-10-01 10:00", "1001", {"1a": ""}), *others))
    room.grade(form(room, "form.csv", ("2026-10-02 10:00", "1001", {}), *others))
    assert room.grades()["1001"] == ("2", "graded")


@pytest.mark.parametrize("is_same_time", [True, False])
def test_another_sections_table_is_no_copy_for_sharing_times_or_common_answers(room, is_same_time):
    changes = {} if is_same_time else {"1a": "0", "1b": "", "1c": "Yes"}
    room.grade(form(room, "a.csv", ("2026-10-01 10:00", "1001", changes)))
    before = room.grades()["1001"]
    room.grade(form(room, "b.csv", ("2026-10-01 10:00" if is_same_time else "2026-10-01 11:00", "1002", changes)))
    assert room.grades()["1001"] == before


def test_a_score_for_one_photo_does_not_cover_a_photo_that_came_meanwhile(room):
    (room.root / "1001.png").write_bytes(PHOTO)
    (room.root / "1001 page 2.png").write_bytes(PHOTO + b"2")
    room.grade("1001.png")
    room.fill("1001.png", points="1")
    room.grade("1001 page 2.png")
    assert room.grades()["1001"][1] == "review"
    room.fill("page 2", points="1")
    room.grade()
    assert (room.grades()["1001"], room.results("review")) == (("1", "graded"), [])


def test_the_same_score_again_answers_a_photo_that_came_since(room):
    room.grade(room.hand_in("1001"))
    room.add_row("1001,*,,,4")
    room.grade()
    (room.root / "1001.png").write_bytes(PHOTO)
    room.grade("1001.png")
    room.fill("1001.png", points="4")
    room.grade()
    assert room.grades()["1001"] == ("4", "graded")


def test_a_comment_that_hwgen_wrote_into_a_share_does_not_replace_a_later_one(room):
    room.grade(room.hand_in("1001", c="Circles."))
    room.fill("Circles", comment="Ask the instructor")
    room.grade("--split", "2")
    room.fill("Circles", points="2", comment="Nearly")
    room.grade()
    room.grade()
    assert [row["comment"] for row in room.results("parts") if row["label"] == "1c"] == ["Nearly"]


def test_undoing_one_side_of_a_conflict_leaves_the_other(room):
    room.grade(room.hand_in("1001", c="Circles."))
    room.fill("Circles", to="ann.csv", points="1")
    room.fill("Circles", to="bo.csv", points="2")
    room.grade("ann.csv", "bo.csv")
    room.run("undo", "hw", "d1")
    assert (room.grades()["1001"], room.results("review")) == (("5", "graded"), [])


def test_an_edit_to_the_last_row_counts_although_the_spreadsheet_dropped_the_seconds(room):
    room.grade(form(room, "form.csv", ("2026-10-01 09:00:12", "1002", {}), ("2026-10-01 10:00:37", "1001", {"1a": ""})))
    room.grade(form(room, "edited.csv", ("10/1/2026 9:00", "1002", {}), ("10/1/2026 10:00", "1001", {})))
    assert room.grades()["1001"] == ("3", "graded")


def test_a_second_emailed_line_keeps_the_first_and_not_one_that_nobody_accepted(room):
    key = keys(room.root, "hw")["1001"]
    room.grade(canvas(room, "d.zip", a="1.11", b="2.22"))
    for name, line in (("first", f"1a: {key['1a']}"), ("forged", "1c: Rude."), ("second", f"1b: {key['1b']}")):
        room.grade(write(room.root / f"1001 {name}.txt", line), "d.zip")
        if name != "forged":
            room.fill(f"{name}.txt: ", points="count")
            room.grade()
    assert room.grades()["1001"] == ("3", "graded")


def test_a_sheet_that_was_made_to_count_is_not_marked_against_numbers_that_came_later(room):
    room.grade(write(room.root / "homework.txt", room.sheet("1001").split("\n", 3)[3]))
    room.fill("homework", student_id="1001", points="count")
    room.add_row("1001,1c,,,1")
    room.grade()
    room.build("--reissue", "--student", "1001")
    said = room.grade()
    assert room.grades()["1001"] == ("", "review")
    assert "Wholly blank" not in said and "Replaced" not in said
    room.grade(room.hand_in("1001"))
    assert room.grades()["1001"] == ("3", "graded")


def test_a_review_file_inside_a_zip_is_not_passed_over_in_silence(room):
    room.grade(room.hand_in("1001", c="Circles."))
    room.fill("Circles", to="ann.csv", points="2")
    said = room.grade(room.download("back.zip", {"ann.csv": (room.root / "ann.csv").read_text()}))
    assert "back.zip/ann.csv: this looks like a review file" in said


def test_a_written_part_cannot_get_both_another_question_and_another_rubric(room):
    room.edit("problems/areas.yaml", "Why?", "Name a city.")
    room.edit("problems/areas.yaml", "Mentions squares.", "Paris.")
    assert "both new wording and a new answer" in room.build(code=2)


@pytest.mark.parametrize(
    ("per_day", "score", "points"), [(0.1, "6", "5.4"), (0.5, "6", "3"), (0.9, "6", "1"), (0.5, "1", "1")]
)
def test_a_late_photo_bears_its_penalty_but_never_costs_what_came_on_time(room, per_day, score, points):
    room.set_rules(LATE.replace("0.5", str(per_day)))
    room.grade(canvas(room, "d.zip", b=""))
    assert room.grades()["1001"] == ("1", "graded")
    room.grade(room.download("e.zip", {"student1001_LATE_51001_99_page.png": PHOTO}))
    room.fill("page.png", points=score)
    room.grade()
    assert room.grades()["1001"] == (points, "graded")


def test_a_whole_score_for_work_on_time_stands_while_a_late_sheet_waits(room):
    room.set_rules(LATE)
    room.grade(canvas(room, "d.zip", b=""))
    room.review("1001,*,,,6,")
    room.grade()
    room.grade(canvas(room, "e.zip", 99, "_LATE"))
    assert room.grades()["1001"] == ("6", "review")


@pytest.mark.parametrize(("score", "points"), [("4", "3"), ("2", "2"), ("0", "0")])
def test_a_whole_score_for_a_late_sheet_never_costs_what_came_on_time(room, score, points):
    room.set_rules(LATE)
    room.grade(canvas(room, "d.zip"))
    room.grade(canvas(room, "e.zip", 99, "_LATE", c="Squares."))
    room.add_row(f"1001,*,,,{score}")
    room.grade()
    assert room.grades()["1001"] == (points, "graded")


@pytest.mark.parametrize("first", ["page.png", "a.txt"])
@pytest.mark.parametrize("second", ["page.png", "a.txt"])
def test_late_work_never_costs_a_whole_score_that_was_given_on_time(room, first, second):
    room.set_rules(LATE)
    for number, (late, name, score, total) in enumerate((("", first, "5", "5"), ("_LATE", second, "6", "5"))):
        content = PHOTO + late.encode() if name == "page.png" else room.sheet("1001", b=f"{number}.11")
        files = {f"student1001{late}_51001_9{number}_{name}": content, "student1002_51002_11_a.txt": room.sheet("1002")}
        room.grade(room.download(f"{number}.zip", files))
        if late:
            assert room.grades()["1001"] == ("5", "review")
        room.add_row(f"1001,*,,,{score}")
        room.grade()
        assert room.grades()["1001"] == (total, "graded")


def test_a_photo_that_has_its_score_is_no_longer_to_review(room):
    download = room.download("d.zip", {"student1001_51001_9_page.png": PHOTO})
    assert "1 file read: 1 to review." in room.grade(download)
    room.fill("page.png", points="4")
    assert "1 file read: 1 counted." in room.grade(download)
    assert [row["outcome"] for row in room.results("files")] == ["duplicate", "counted"]
    assert "to review" not in room.run("history", "hw")
    room.run("undo", "hw", "d1")
    assert [row["outcome"] for row in room.results("files")] == ["duplicate", "to review"]


def test_the_summary_counts_a_tables_rows_apart_from_files(room):
    table = form(room, "form.csv", ("2026-10-01 10:00", "1001", {}), ("2026-10-01 11:00", "1002", {}))
    assert "2 rows read: 2 counted." in room.grade(table)
    assert "1 file and 2 rows read: " in room.grade(table, room.hand_in("1003"))


def test_a_row_for_everyone_from_before_a_reissue_is_refused(room):
    room.hand_in("1001", a="1.23", c="Because.")
    room.grade("in")
    room.fill("Because.", to="copy.csv", student_id="*", label="1a", points="1")
    room.build("--reissue", "--problem", "areas")
    assert "from before that problem got its present numbers" in room.grade("copy.csv", code=2)
    room.grade()
    assert room.results("decisions") == []


def test_the_row_of_an_unreadable_answer_shows_what_would_be_carried(room):
    room.hand_in("1001", a="1234.56", b="617.28 or so, I think 3")
    room.grade("in")
    (row,) = (row for row in room.results("review") if row["label"] == "1b")
    low, high = map(float, re.search(r"or (\S+) to (\S+) from their earlier answers", " ".join(row.values())).groups())
    assert 617.26 < low < 617.28 < high < 617.30


def test_undo_says_what_the_run_held(room):
    room.hand_in("1001", c="Because.")
    room.grade("in")
    room.fill("Because.", points="2")
    room.grade()
    room.grade()
    said = room.run("undo", "hw")
    assert re.search(r"Withdrawn: r3 .*\n    d1  .*1001", said)


def test_an_extension_says_how_the_score_moved(room):
    room.set_rules("due: 2020-01-01\nlate: {penalty: 0.5}")
    room.grade(room.download("canvas.zip", {"student1001_LATE_51001_9_a.txt": room.sheet("1001")}))
    assert "Their score went from 1.5 to 3." in room.run("extend", "1001", "hw", "--until", "2099-01-01")
