import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hwgen.errors import HwgenError
from hwgen.intake.roster.merging import merge
from hwgen.intake.roster.reader import read_roster
from hwgen.intake.roster.student import Student


def known_and_new(known, listed):
    found = merge(known, listed)
    return found.known, found.new


@pytest.fixture
def roster(tmp_path):
    def read(text):
        (tmp_path / "r.csv").write_text(text, encoding="utf-8")
        return read_roster(tmp_path / "r.csv")

    return read


@pytest.mark.parametrize(
    ("text", "id_", "links"),
    [
        ("id,name,email\n0071,Inès Okafor,io@u.edu\n", "0071", {}),
        ('Spring list\n\nStudent No.;Name\n0071;"Okafor, Inès"\n\nPrinted on 5 May 2027\n', "0071", {"sis": "0071"}),
        ("Surname,Given name,E-mail\nOkafor,Inès,io@u.edu\n", "io@u.edu", {}),
        ("Vorname,Nachname,ID-Nummer\nInès,Okafor,0071\n", "0071", {"sis": "0071"}),
        ("Name,SID,Role\nInès Okafor,0071,Student\nPat Lund,,TA\nKit Roy,9,Instructor\n", "0071", {"sis": "0071"}),
        ("OrgDefinedId,Username,Last Name,First Name\n#,#io,Okafor,Inès\n", "io", {"login": "io"}),
        ("Identifier,Full name,Email address\nParticipant 88,Inès Okafor,io@u.edu\n", "io@u.edu", {"moodle": "88"}),
        (
            "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1)\n,,,,,Muted\n    Points Possible,,,,,5\n"
            '"Okafor, Inès",301,0071,io,A,\n"Student, Test",399,,abc,A,\n',
            "0071",
            {"sis": "0071", "login": "io", "canvas": "301"},
        ),
    ],
)
def test_layouts(roster, text, id_, links):
    assert [(student.id, student.name, student.links) for student in roster(text)] == [(id_, "Inès Okafor", links)]


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["ID", "Name", "Section"])
    book.active.append([100234, "Lund, Pat, Jr.", 2])
    book.save(tmp_path / "r.xlsx")
    assert read_roster(tmp_path / "r.xlsx") == [Student("100234", "Pat Lund Jr.", "", "2", "Lund, Pat, Jr.")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,name\nab1,A\nc,B\nAB1,C\n", 'r.csv:4: the id "AB1" is also on line 2'),
        ("id,name\n1,A\n,B\n", 'r.csv:3: "B" has no id'),
        ("id,name\n1.00234E+11,A\n", "r.csv:2: .* rounded by a spreadsheet"),
        ("id,name,email\n1,Lund, Pat,p@u.edu\n", "r.csv:2: this row has more cells"),
        ("name,height\nA,3\n", "no column identifies the students"),
        ("id,name\n", "lists no students"),
    ],
)
def test_refusals(roster, text, message):
    with pytest.raises(HwgenError, match=message):
        roster(text)


EXPORTS = [
    "canvas/gradebook_export.csv",
    "canvas/gradebook_export_bom_semicolon.csv",
    "canvas/gradebook_export_split_names_no_sis.csv",
    "moodle/courseid_42_participants.csv",
    "moodle/worksheet_downloaded.csv",
    "gradescope/roster_upload.csv",
    "blackboard/gradecenter.csv",
    "blackboard/gradecenter_tab_utf16.xls",
    "brightspace/grades_export.csv",
]


@pytest.mark.parametrize("first", EXPORTS)
def test_every_system_lists_the_same_five_people(reference, first):
    known = read_roster(reference / "lms/samples" / first)
    assert len(known) == 5
    for second in EXPORTS:
        merged, new = known_and_new(known, read_roster(reference / "lms/samples" / second)[::-1])
        assert ([(s.id, s.name) for s in merged], new) == ([(s.id, s.name) for s in known], [])


def test_a_known_student_keeps_the_id_and_its_zeros():
    later = Student("71", "Inès Roy", section="B", links={"sis": "71", "canvas": "301"})
    merged, new = known_and_new([Student("0071", "Inès Okafor", "io@u.edu")], [later, Student("72", "Pat Lund")])
    assert merged == [Student("0071", "Inès Roy", "io@u.edu", "B", links={"sis": "0071", "canvas": "301"})]
    assert new == [Student("72", "Pat Lund")]


@pytest.mark.parametrize(
    ("old", "other"),
    [
        (Student("1", "Pat Lund"), Student("2", "Pat Lund")),
        (Student("071", "Pat Lund"), Student("71", "Kit Roy")),
        (Student("1", "A Roy", "x@u.edu", links={"sis": "1"}), Student("2", "B Roy", "x@u.edu", links={"sis": "2"})),
    ],
)
def test_different_people_stay_apart(old, other):
    assert known_and_new([old], [other]) == ([old], [other])


def test_an_id_that_passed_to_another_person_is_refused():
    with pytest.raises(HwgenError, match="already belongs to Pat Lund"):
        known_and_new([Student("2", "Pat Lund", "p@u.edu")], [Student("2", "Kit Roy", "k@u.edu")])


@given(st.sets(st.integers(1, 30)), st.sets(st.integers(1, 30)))
def test_merging_adds_exactly_the_newcomers(before, after):
    known = [Student(f"{number:04}", f"Name{number}") for number in before]
    merged, new = known_and_new(known, [Student(str(number), f"Name{number}") for number in after])
    assert (merged, {int(student.id) for student in new}) == (known, after - before)
