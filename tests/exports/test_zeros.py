from pathlib import Path

import pytest

from tests.exports.lms import run
from tests.exports.sums_course import export, grades, set_rules
from tests.support import write

GRADEBOOKS = {
    "canvas": "Student,ID,SIS User ID,SIS Login ID,Section,HW 2 (7)\nAnn Ash,1,007,ann,A,\nEd Elm,5,011,ed,A,{}",
    "blackboard": "Last Name,First Name,Username,Student ID,HW 2 [Total Pts: 3 Score] |7\n"
    "Ash,Ann,ann,007,\nElm,Ed,ed,011,{}",
    "brightspace": "OrgDefinedId,Last Name,First Name,HW 2 Points Grade <Numeric MaxPoints:3>,End-of-Line Indicator\n"
    "#007,Ash,Ann,,#\n#011,Elm,Ed,{},#",
    "moodle": "Identifier,Full name,Email address,Grade,Maximum grade,Last modified (submission),"
    "Last modified (grade)\nParticipant 1,Ann Ash,ann@example.edu,,3,-,-\nParticipant 5,Ed Elm,ed@example.edu,{},3,-,-",
}


def column(target):
    header, *rows = grades(target)
    at = next(at for at, heading in enumerate(header) if heading.startswith(("HW 2", "Grade")))
    return [row[at] for row in rows if "Points Possible" not in row[0]]


@pytest.mark.parametrize("target", GRADEBOOKS)
def test_a_zero_is_sent_only_when_asked_and_never_over_a_grade(graded, target):
    empty, filled = (write(Path(f"book{cell}.csv"), GRADEBOOKS[target].format(cell)) for cell in ("", "2"))
    export(target, "--roster", empty)
    assert column(target) == ["3"]
    said = export(target, "--roster", empty, "--missing-as-zero")
    assert "Given 0, as they handed in nothing: Ed Elm (011)." in said
    assert column(target) == ["3", "0"]
    assert "No 0 is sent for these" in export(target, "--roster", filled, "--missing-as-zero")
    assert column(target) == ["3"]


@pytest.mark.parametrize(
    ("rules", "zeros"),
    [
        ("due: 2020-01-01", {"ed", "flo"}),
        ("due: 2020-01-01\nexcused: ['012']", {"ed"}),
        ("due: 2020-01-01\nextensions: {'011': 2999-01-01}", {"flo"}),
        ("extensions: {'011': 2999-01-01}", {"flo"}),
        ("due: 2999-01-01", set()),
    ],
)
def test_nobody_gets_a_zero_who_is_excused_waits_or_has_time_left(graded, rules, zeros):
    set_rules(rules)
    export("moodle", "--missing-as-zero")
    assert {email.partition("@")[0] for email, _ in grades("moodle")[1:]} == {"ann", "bo", "cy"} | zeros


def test_a_file_that_may_be_a_missing_students_stops_the_zeros(graded):
    run("grade", "hw", write(Path("whose.txt"), "1a: 1"))
    assert "whose.txt has no student yet" in export("moodle", "--missing-as-zero", code=2)


def test_the_option_is_for_gradebooks(graded):
    assert "writes no grades" in export("gradescope", "--missing-as-zero", code=2)
