import csv
import shutil
import zipfile

import pytest

from tests.support import write


def fill_review(room, **cells):
    """Edit the first row, and save as a European Excel does."""
    queue = room.results("review")
    queue[0] |= cells
    with (room.root / "build/hw/results/review.csv").open("w", encoding="cp1252", newline="") as file:
        writer = csv.DictWriter(file, queue[0], delimiter=";")
        writer.writeheader()
        writer.writerows(queue)


def test_late_files_add_to_the_results(room):
    room.hand_in("1001")
    room.grade("in")
    shutil.rmtree(room.root / "in")
    assert "1 file read: 1 counted" in room.grade(room.hand_in("1002", "late", b="0"))
    assert list(room.grades().values())[:3] == [("3", "graded"), ("1", "graded"), ("0", "missing")]
    assert [(row["student_id"], row["reason"]) for row in room.results("changes")] == [("1002", "a new submission")]


def test_a_decision_is_kept_until_the_answer_changes(room):
    room.hand_in("1001", c="It is made of squares.")
    room.grade("in")
    assert room.grades()["1001"] == ("3", "review")
    assert room.results("review")[0]["key_or_rubric"] == "Mentions squares."
    fill_review(room, points="2,5", comment="Très bien")
    room.grade()
    changed = room.sheet("1001", c="Circles.")
    shutil.rmtree(room.root / "build")
    room.grade("in")
    assert (room.grades()["1001"], room.results("review")) == (("5.5", "graded"), [])
    assert "Très bien" in (room.root / "build/hw/results/feedback/1001.html").read_text(encoding="utf-8")
    write(room.root / "in/1001.txt", changed)
    room.grade("in")
    assert room.grades()["1001"] == ("3", "review")
    assert "changed since it was given 2.5" in room.results("review")[0]["reason"]


def test_added_rows_for_one_student_and_for_everyone(room):
    for student in ("1001", "1002"):
        room.hand_in(student, b="0")
    room.grade("in")
    room.review("*,1b,,,2,Unclear wording", "1002,1B,,,0.5,")
    room.grade()
    room.grade(room.hand_in("1003", b=""))
    assert [points for points, _ in room.grades().values()] == ["3", "1.5", "3", "0", "0", "0"]
    room.review("1002,1b,,,auto,", "*,1b,,,auto,")
    room.grade()
    assert room.grades()["1002"] == ("1", "graded")


def test_a_row_added_as_the_first_sheet_arrives_applies_to_it(room):
    room.grade()
    room.review("1001,1b,,,1,")
    room.grade(room.hand_in("1001", b="0"))
    assert room.grades()["1001"] == ("2", "graded")


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("1001,1a,,,5,", "5 points are given where 1 can be earned"),
        ("1001,1a,,,half,", "can't read"),
        ("1001,7z,,,1,", "no part"),
        ("9999,1a,,,1,", 'no student "9999"'),
        ("1002,1a,,,0,", "other points on an earlier line"),
    ],
)
def test_a_bad_review_row_is_refused_by_line_and_nothing_is_lost(room, row, message):
    room.grade(room.hand_in("1001"))
    room.review("1002,1a,,,1,", row)
    record, queue = room.record(), room.results("review")
    output = room.grade(code=2)
    assert "review.csv:3" in output and message in output
    assert (room.record(), room.results("review")) == (record, queue)


def test_a_photo_waits_for_a_person_who_scores_it(room):
    (room.root / "1001.jpg").write_bytes(b"\xff\xd8\xff\xe0" + bytes(500))
    room.grade("1001.jpg")
    assert room.grades()["1001"] == ("", "review")
    fill_review(room, points="4")
    room.grade()
    assert (room.grades()["1001"], room.results("review")) == (("4", "graded"), [])


def test_a_ta_says_whose_a_nameless_file_is(room):
    write(room.root / "whose.txt", room.sheet("1003").split("\n", 3)[3])
    room.grade("whose.txt")
    fill_review(room, student_id="1003")
    room.grade()
    assert room.grades()["1003"] == ("3", "graded")


def test_a_label_that_the_set_lacks_waits_until_it_is_dismissed(room):
    write(room.root / "a.txt", room.sheet("1001") + "2a: 5\n")
    room.grade("a.txt")
    assert room.grades()["1001"] == ("3", "review")
    fill_review(room, points="ignore")
    room.grade()
    assert room.grades()["1001"] == ("3", "graded")


def test_lateness_extensions_and_excusals(room):
    times = {"1001": "20-23-59-30", "1002": "21-00-00-30", "1003": "22-09-00-00", "1004": "22-09-00-00"}
    with zipfile.ZipFile(room.root / "download.zip", "w") as download:
        for student, time in times.items():
            download.writestr(f"HW_s{student}_attempt_2026-09-{time}_answers.txt", room.sheet(student))
    room.edit("sets/hw.yaml", "title: HW", "due: 2026-09-20 23:59\nextensions: {1004: 2026-09-22}\nexcused: [1005]")
    room.grade("download.zip")
    assert [row["days_late"] for row in room.results("grades")] == ["", "1", "2", "", "", ""]
    assert room.grades()["1003"] == ("3", "graded")
    room.edit("course.yaml", "seed:", "late: {per_day: 0.1}\nseed:")
    room.grade()
    assert [points for points, _ in room.grades().values()] == ["3", "2.7", "2.4", "3", "", "0"]
    assert "late penalty" in room.results("changes")[0]["reason"]


@pytest.mark.parametrize(
    ("file", "policy", "message"),
    [
        ("sets/hw.yaml", "extensions:\n  1099: 2027-01-01", 'hw.yaml:2: under extensions: no student "1099"'),
        ("course.yaml", "sets: {hw: {excused: [1001, 77]}}", 'course.yaml:1: under excused: no student "77"'),
        ("course.yaml", "sets: {hww: {excused: [1001]}}", 'course.yaml:1: no set named "hww"; did you mean "hw"'),
    ],
)
def test_a_mistyped_extension_is_never_passed_over(room, file, policy, message):
    room.edit(file, "title:", policy + "\ntitle:")
    assert message in room.grade(code=2)


def test_gradescopes_export_says_who_sent_what_and_when(room):
    manifest = "---\n"
    with zipfile.ZipFile(room.root / "export.zip", "w") as export:
        for number, student, time in ((7, "1001", "05:00:00.123000000 Z"), (8, "1002", "00:30:00.5 -06:00")):
            export.writestr(f"assignment_1_export/submission_{number}/answers.txt", room.sheet("1001"))
            manifest += f"submission_{number}:\n  :submitters:\n  - :name: Student {student}\n    :sid: '{student}'\n"
            manifest += f"    :email: s{student}@example.edu\n  :created_at: 2026-09-21 {time}\n  :score: 0.0\n"
        export.writestr("assignment_1_export/submission_metadata.yml", manifest)
    room.edit("sets/hw.yaml", "title: HW", "due: 2026-09-20 23:59")
    assert "2 counted, 1 skipped" in room.grade("export.zip")
    assert [row["days_late"] for row in room.results("grades")][:2] == ["", "1"]
    assert [(row["student_id"], row["other_id"]) for row in room.results("flags")] == [("1002", "1001")]


def test_solutions_are_held_back_while_someone_may_still_hand_in(room):
    def has_solutions(*args):
        room.grade(*args)
        return "Multiply" in (room.root / "build/hw/results/feedback/1001.html").read_text(encoding="utf-8")

    assert has_solutions(room.hand_in("1001"))
    assert not has_solutions("--no-solutions")
    room.edit("sets/hw.yaml", "title: HW", "due: 2020-01-01\nextensions: {1002: 2999-01-01}")
    assert not has_solutions()
    assert has_solutions("--solutions")


def test_explain_gives_the_reading_the_range_and_the_reason(room):
    area = 100 * float(room.sheet("1001").split("\n1a: ")[1].split()[0])
    room.grade(room.hand_in("1001", a=f"${area:,.2f}", b=f"{area / 2:.2f}"))
    output = room.run("explain", "hw", "s1001@example.edu", "1b")
    for words in (
        f"{area / 2:.2f}",
        "Correct working from your own earlier answer earns credit",
        "area exact or to 2 decimal places",
        "carried, 2 of 2",
        "follows correctly from your answer to 1a",
    ):
        assert words in output


def test_the_report_points_at_a_key_that_looks_wrong(room):
    for student in range(1001, 1006):
        area = float(room.sheet(str(student)).split("\n1a: ")[1].split()[0])
        room.hand_in(str(student), b=f"{area / 2.9:.2f}")
    room.grade("in")
    report = (room.root / "build/hw/results/report.html").read_text(encoding="utf-8")
    assert "most are 0.69 times the key" in report
    assert "Student 1006" in report and "Lab B" in report


def test_typed_text_never_becomes_a_formula_or_markup(room):
    room.grade(room.hand_in("1001", a="=cmd|' /c calc'!A1", b="-3.5", c="<img src=x onerror=alert(1)>"))
    assert [row["typed"] for row in room.results("parts")][:2] == ["'=cmd|' /c calc'!A1", "-3.5"]
    for page in ("report.html", "feedback/1001.html"):
        assert "<img" not in (room.root / "build/hw/results" / page).read_text(encoding="utf-8")
