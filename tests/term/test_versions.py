import re
from contextlib import closing

import pytest
from pypdf import PdfReader

from hwgen.course.catalog import open_set
from hwgen.course.folder import Course
from hwgen.runs.built_set import open_built
from hwgen.runs.term import versions
from hwgen.runs.term.practice import practice_sheets
from hwgen.server.site import Site
from tests.support import keys, need_pdfs, rows, write

HEADER = "student_id,name,version,1a,1b,2a"
PRINT_SHEETS = versions.print_sheets


@pytest.fixture(autouse=True)
def unprinted(term, monkeypatch):
    """Setting PDFs is slow, so only one test does it."""
    need_pdfs()
    monkeypatch.setattr(versions, "print_sheets", lambda *args, **options: None)
    write(term.root / "sets/quiz.yaml", "problems: [sums, areas]")


def answers(term, name="quiz"):
    views = versions.version_views(open_built(name, Course.at(term.root)))
    return {letter: ",".join(part.key for part in view.parts.values()) for letter, view in views.items()}


def typed(term, *lines, header=HEADER, args=()):
    return term.grade("quiz", write(term.root / "typed.csv", "\n".join([header, *lines])), *args)


QUARTILES = """
title: Quartiles
values: {x: 'shuffle([10, 20, 30, 40, 50, 60, 70, 80])'}
text: The data are {{ x }}.
parts:
  upper: {ask: Find the third quartile., answer: 'quantile(x, 0.75)', decimals: 1}
  centre: {kind: word, ask: Name the second., accept: [median, middle value]}
"""


def test_the_key_for_marking_by_hand_lists_all_that_hwgen_accepts(term, monkeypatch):
    monkeypatch.setattr(versions, "print_sheets", PRINT_SHEETS)
    write(term.root / "problems/quartiles.yaml", QUARTILES)
    write(term.root / "sets/quiz.yaml", "problems: [quartiles]")
    term.run("versions", "quiz", "--count", "1")
    key = PdfReader(term.root / "build/quiz/versions/version-A-key.pdf").pages[0].extract_text()
    ranges = [(float(low), float(high)) for low, high in re.findall(r"([\d.]+)\s+to\s+([\d.]+)", key)]
    # R's default gives 62.5, and the median of the upper half is 65.
    assert all(any(low <= quartile <= high for low, high in ranges) for quartile in (62.5, 65))
    assert "median; middle value" in key


def test_versions_are_printed_once_and_need_no_course(term, monkeypatch):
    monkeypatch.setattr(versions, "print_sheets", PRINT_SHEETS)
    (term.root / "course.yaml").unlink()
    term.run("versions", "sets/quiz.yaml", "--count", "1")
    folder, key = term.root / "build/quiz/versions", answers(term)["A"].split(",")
    sheet, solved = (
        PdfReader(folder / name).pages[0].extract_text() for name in ("version-A.pdf", "version-A-key.pdf")
    )
    assert "Version A" in sheet and "Name" in sheet
    assert all(answer in solved and answer not in sheet for answer in key)
    write(folder / "answers.csv", "typed by a TA")
    term.run("versions", "quiz", "--count", "2")
    assert answers(term)["A"].split(",") == key != answers(term)["B"].split(",")
    assert (folder / "answers.csv").read_text() == "typed by a TA"


def test_grading_without_a_roster_with_review_correction_and_undo(term):
    term.run("versions", "quiz")
    key = answers(term)
    right = [f"1,Ann Lee,A,{key['A']}", f",Bo Chan, b ,{key['B']}", "6,Fay Away,,,,"]
    grades = typed(term, *right, f"3,Cy,,{key['C']}", f"4,Di,Q,{key['C']}", f"5,Ed,A,{key['D']}")
    waiting = dict.fromkeys("345", ("", "review"))
    assert grades == {"1": ("5", "graded"), "Bo Chan": ("5", "graded"), "6": ("0", "missing"), **waiting}
    reasons = [row["reason"] for row in term.results("quiz", "review")]
    assert "no version letter" in reasons[0] and "not printed" in reasons[1] and "fit D better" in reasons[2]
    mended = typed(term, *right, f"3,Cy,C,{key['C']}", f"4,Di,Version C,{key['C']}", f"5,Ed,D,{key['D']}")
    assert [mended[id_] for id_ in "345"] == [("5", "graded")] * 3
    assert term.results("quiz", "flags") == term.results("quiz", "review") == []
    assert key["D"].split(",")[0] in term.run("explain", "quiz", "5")
    term.run("undo", "quiz")
    assert term.grade("quiz") == grades
    assert term.decide("quiz", "Bo Chan,2a,,,1,")["Bo Chan"] == ("3", "graded")
    assert "typed.csv" in term.run("history", "quiz", "Ann Lee")
    assert "would make them wrong" in term.run("versions", "quiz", "--reissue", "--seed", "x", code=2)
    assert "paper quiz" in term.run("export", "quiz", "--to", "class-page", code=2)
    assert "printed as a quiz" in term.run("build", "quiz", "--roster", "roster.csv", "--format", "html", code=2)


def test_a_corrected_name_leaves_no_student_behind_and_two_versions_go_to_a_person(term):
    term.run("versions", "quiz")
    key, header = answers(term), "Name,Version,1a,1b,2a"
    typed(term, f"Ann Le,A,{key['A']}", f"Bo,B,{key['B']}", header=header)
    grades = typed(term, f"Ann Lee,A,{key['A']}", f"Bo,B,{key['B']}", "Bo,C,1,2,3", header=header)
    assert {id_: status for id_, (_, status) in grades.items()} == {"Ann Lee": "graded", "Bo": "review"}


def test_the_courses_students_are_expected_and_reach_the_gradebook_and_the_lms(term):
    term.build("hw1")
    term.hand_in("hw1", "1001", _2a="0")
    term.settle("dropped: [1004]")
    term.run("versions", "quiz")
    assert [row["student_id"] for row in rows(term.root / "build/quiz/versions/answers.csv")] == [
        "1001",
        "1002",
        "1003",
    ]
    key = answers(term)
    lines = [f",Student 1001,B,{key['B']}", f"1002,,C,{key['C']}"]
    assert set(typed(term, *lines, f"1030,,A,{key['A']}")) == {"1001", "1002", "1003"}
    assert "not on the roster" in term.results("quiz", "review")[0]["reason"]
    typed(term, *lines)
    assert term.gradebook() == {"1001": ["40", "100", "70"], "1002": ["0", "100", "50"], "1003": ["0", "0", "0"]}
    with closing(Site(term.root)) as site:
        assert ([built.name for built in site.sets()], site.built("quiz")) == (["hw1"], None)
    term.run("excuse", "1003", "quiz")
    assert term.gradebook()["1003"][1] == "excused"
    term.run("export", "quiz", "--to", "moodle", "--jobs", "1")
    assert [row["quiz"] for row in rows(term.root / "build/quiz/exports/moodle/grades.csv")] == ["5", "5"]


def test_a_quiz_with_only_names_joins_later_homework_and_a_later_roster(term):
    term.run("versions", "quiz")
    typed(term, f",Student 1001,B,{answers(term)['B']}")
    term.decide("quiz", "Student 1001,1a,,,0,")
    term.build("hw1")
    term.hand_in("hw1", "1001")
    assert [term.gradebook()[id_] for id_ in ("1001", "1002")] == [["100", "80", "90"], ["0", "no paper", "0"]]
    term.grade("quiz", "--roster", "roster.csv")
    assert list(term.gradebook().values())[:2] == [["100", "80", "90"], ["0", "0", "0"]]


def test_a_homework_can_also_be_a_quiz_and_its_key_can_be_corrected(term):
    term.build("hw1")
    before = keys(term.root, "hw1")
    assert "hwgen grade hw1-quiz" in term.run("versions", "hw1")
    assert open_built("hw1-quiz", Course.at(term.root)).class_due is None
    old = answers(term, "hw1-quiz")["A"].split(",")
    path = term.root / "problems/sums.yaml"
    path.write_text(path.read_text().replace("a + 2 * b", "a + 3 * b"))
    assert "1b is new or corrected" in term.run("versions", "hw1")
    assert [a == b for a, b in zip(old, answers(term, "hw1-quiz")["A"].split(","), strict=True)] == [True, False, True]
    assert keys(term.root, "hw1") == before


def test_practice_numbers_are_no_students(term):
    few = "title: Few\nvalues: {n: 'round(uniform(1, 7))'}\ntext: n={{ n }}.\nparts: {it: {ask: Cube, answer: n^3}}"
    write(term.root / "problems/few.yaml", few)
    term.build("hw1", problems="few, essay")
    sheets = practice_sheets(Course.at(term.root), open_set(term.root / "sets/hw1.yaml", term.root), 12)
    students = {own["1a"] for own in keys(term.root, "hw1").values()}
    assert not students & {view.parts["1a"].key for view in sheets.views.values()}
    assert sheets.left_out == ["essay"]
    term.run("versions", "quiz", "--practice")
    assert not (term.root / "records/quiz").exists()
