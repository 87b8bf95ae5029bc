import csv

import pytest

from hwgen.course.folder import Course
from hwgen.exports.gradescope.course import course_files, open_course
from hwgen.runs.built_set import open_built
from hwgen.runs.term import set_scores
from tests.support import write, write_roster


def test_what_counts(term):
    term.settle("sets: {hw1: {excused: [1003], extensions: {1004: 2999-01-01}}}")
    for name, due in (("hw1", "2020-02-01"), ("later", "2999-01-01"), ("untouched", "2020-03-01"), ("open", "")):
        term.build(name, due=due)
    term.hand_in("hw1", "1001", _2a="0")
    term.hand_in("later", "1001")
    assert term.gradebook() == {
        "1001": ["40", "not graded", "not due", "not due", "40"],
        "1002": ["0", "not graded", "not due", "not due", "0"],
        "1003": ["excused", "not graded", "not due", "not due", ""],
        "1004": ["not due", "not graded", "not due", "not due", ""],
    }
    term.hand_in("open", "1001")
    assert [row[3:] for row in term.gradebook().values()] == [["100", "70"], ["0", "0"], ["0", "0"], ["0", "0"]]


def test_waiting_work_is_marked_and_is_not_exported(term):
    term.build("hw1", problems="sums, essay")
    term.hand_in("hw1", "1001", _2a="Because.")
    assert term.gradebook("--to", "moodle")["1001"] == ["50 to 100 (waiting)"] * 2
    assert "s1001" not in (term.root / "build/gradebook-moodle.csv").read_text()
    term.decide("hw1", "1001,2a,,,1,")
    assert term.gradebook()["1001"] == ["75", "75"]
    term.grade("hw1", write(term.root / "whose.txt", "1a: 5"))
    assert term.gradebook()["1002"][0] == "0 to 100 (waiting)"


def test_only_work_that_has_changed_is_marked_again(term, monkeypatch):
    term.build("hw1")
    term.hand_in("hw1", "1001")
    term.gradebook()
    marked, mark_class = [], set_scores.mark_class
    monkeypatch.setattr(set_scores, "mark_class", lambda b, w, x: marked.extend(w.students) or mark_class(b, w, x))
    term.hand_in("hw1", "1002", _1a="0")
    assert (term.gradebook()["1002"], marked) == (["80", "80"], ["1002"])
    term.settle("credit: {wrong: 0.5}")
    assert term.gradebook()["1002"] == ["90", "90"]


def test_a_mistyped_set_under_weights_is_an_error_with_its_line(term):
    term.build("hw1")
    term.settle("gradebook:\n  weights:\n    hw_1: 2")
    assert "course.yaml:5" in term.run("gradebook", code=2)


def test_the_page_lists_the_weakest_topic_first_and_keeps_names_as_text(term):
    write(term.root / "roster.csv", "id,name\n1001,=Ann <b>Lee")
    term.build("hw1")
    term.hand_in("hw1", "1001", _1a="0")
    term.gradebook()
    page = (term.root / "build/gradebook.html").read_text(encoding="utf-8")
    assert page.index(">adding<") < page.index(">multiplying<")
    assert "adding (50%)" in page and "Ann &lt;b&gt;Lee" in page
    assert "'=Ann" in (term.root / "build/gradebook.csv").read_text(encoding="utf-8")


CANVAS = "Student,ID,SIS User ID,SIS Login ID,Section"


@pytest.mark.parametrize(
    ("lms", "download", "expected"),
    [
        (
            "canvas",
            f'{CANVAS},Homework total (9)\n    Points Possible,,,,,20\n"1001, Student",55,1001,s1,A,',
            [[*CANVAS.split(","), "Homework total (9)"], ["1001, Student", "55", "1001", "s1", "A", "16"]],
        ),
        (
            "canvas",
            f'{CANVAS},Homework total: week 1 (9)\n    Points Possible,,,,,20\n"1001, Student",55,1001,s1,A,',
            [
                [*CANVAS.split(","), "Homework total"],
                ["    Points Possible", "", "", "", "", "100"],
                ["1001, Student", "55", "1001", "s1", "A", "80"],
            ],
        ),
        ("moodle", "id,name\n1001,Student 1001", [["Email address", "Homework total"], ["s1001@example.edu", "80"]]),
        (
            "blackboard",
            "Last Name,First Name,Username,Student ID,Homework total [Total Pts: 50 Score] |7\n1001,Student,s1,1001,",
            [
                ["Last Name", "First Name", "Username", "Student ID", "Homework total [Total Pts: 50 Score] |7"],
                ["1001", "Student", "s1", "1001", "40"],
            ],
        ),
        (
            "brightspace",
            "OrgDefinedId,Username,Homework total Points Grade <Numeric MaxPoints:10>\n#1001,#s1,",
            [["OrgDefinedId", "Homework total Points Grade", "End-of-Line Indicator"], ["#1001", "8", "#"]],
        ),
    ],
)
def test_exports(term, lms, download, expected):
    term.build("hw1")
    term.hand_in("hw1", "1001", _1a="0")
    (term.root / "lms.csv").write_text(download)
    output = term.run("gradebook", "--to", lms, "--roster", "lms.csv")
    assert "does not list them: 1002, 1003, 1004" in output
    with (term.root / f"build/gradebook-{lms}.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file)) == expected


def test_a_late_joiner_gets_papers_and_time_or_is_excused(term):
    term.build("hw1", due="2020-02-01")
    term.build("hw2", due="2020-02-08")
    term.hand_in("hw1", "1001")
    term.hand_in("hw2", "1001")
    write(term.root / "problems/sums.yaml", "An edit that is half done")
    write_roster(term.root, 5)
    assert "--roster" in term.run("extend", "1005", "--until", "2999-01-01", code=2)
    assert "no more time" in term.run("extend", "1002", "hw1", "hw2", "--until", "2020-02-05", code=2)
    assert "extension" not in term.run("history", "hw1")
    term.run("extend", "1005", "--until", "2999-01-01", "--roster", "roster.csv")
    assert "Jan 2999" in (term.root / "build/hw2/students/1005/handout.html").read_text(encoding="utf-8")
    assert not list(term.root.glob("build/*/students/*/*.pdf"))
    assert term.gradebook()["1005"] == ["not due", "not due", ""]
    term.run("extend", "1005", "hw2", "--remove")
    term.run("excuse", "s1005@example.edu", "--before", "2020-02-08")
    assert term.gradebook()["1005"] == ["excused", "0", "0"]
    assert "not excused" in term.run("excuse", "1001", "--before", "2021-01-01")
    term.run("undo", "hw1")
    assert [row[0] for row in term.gradebook().values()] == ["100", "0", "0", "0", "not due"]


def test_the_autograder_keeps_extra_time_and_knows_no_dropped_student(term, tmp_path):
    term.settle("dropped: [1004]\nextra_time: {1001: 2 days, 1004: 1 day}\nsets: {hw1: {excused: [1004]}}")
    term.build("hw1")
    for name, content in course_files(open_built("hw1", Course.at(term.root))):
        assert b"Student 1004" not in content
        (tmp_path / name).write_bytes(content)
    built = open_course(tmp_path)
    assert ([built.due(each.student.id).day for each in built.students], built.excused) == ([3, 1, 1], set())
