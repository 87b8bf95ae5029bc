from dataclasses import replace
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hwgen.intake.matching.copies import replaced_rows
from hwgen.intake.matching.counting import choose_what_counts, fates_of_unowned
from hwgen.intake.matching.owners import Ruling, match_files
from hwgen.intake.roster.directory import Directory
from hwgen.intake.roster.reader import read_roster
from hwgen.intake.sources.collect import collect_paths as collect
from hwgen.intake.sources.submission import Sender, Submission
from hwgen.reading.sheet import Sheet
from tests.intake.made_up import CODES, INES, KIT, OTHER_PAT, PAT, PLAIN, ZONE, sheet, write, zipped

CANVAS = [replace(student, links={"canvas": f"30{student.id[-1]}"}) for student in PLAIN]
PHOTO = b"\xff\xd8\xff\xe0\x00\x10JFIF\x00"


def matched(submissions, students=CANVAS, rulings=None):
    replaced = replaced_rows(submissions)
    files = match_files(submissions, Directory(students, CODES), "hw3", {}, rulings or {})
    files = [replace(file, replaced_by=replaced.get(file.sent.place, "")) for file in files]
    counted = {s.id: choose_what_counts([file for file in files if file.student_id == s.id]) for s in students}
    fates = [*fates_of_unowned([f for f in files if not f.student_id]), *(f for c in counted.values() for f in c.fates)]
    fates.sort(key=lambda fate: fate.file.sent.place)
    assert [fate.file.sent.place for fate in fates] == [sent.place for sent in submissions]
    return SimpleNamespace(
        handed_in={id_: each.hand_in for id_, each in counted.items() if each.hand_in},
        outcomes=[fate.outcome for fate in fates],
        queries=[fate.file for fate in fates if fate.outcome == "to review"],
        flags=[(file.student_id, file.mismatch[0]) for file in files if file.mismatch],
    )


@pytest.fixture
def receive(tmp_path):
    """Each argument is one run's paths."""

    def runs(*batches):
        found = []
        for run, paths in enumerate(batches, 1):
            sent = collect([write(tmp_path / name, held) for name, held in paths.items()], ZONE).submissions
            found += [replace(each, run=run, file=1000 * run + each.file) for each in sent]
        return found

    return runs


def answers(result):
    return {id_: hand.sheet and hand.sheet.answers.get("1a") for id_, hand in result.handed_in.items()}


@pytest.mark.parametrize("students", [CANVAS, PLAIN])
def test_the_sender_beats_the_sheet(receive, students):
    files = {"dokaforinès_301_1_a.txt": sheet(1, INES), f"roykit_304_2_{INES}.txt": sheet(2, INES)}
    result = matched(receive({"d.zip": files | {"studenttest_399_3_a.txt": sheet(3, INES)}}), students)
    assert (answers(result), result.queries) == ({INES: "1", KIT: "2"}, [])
    assert [flag[:2] for flag in result.flags] == [(KIT, INES)]


@pytest.mark.parametrize(
    ("files", "expected", "queries"),
    [
        (
            {"lundpat_302_1_a.txt": sheet(1, PAT), "lundpat_303_2_a.txt": sheet(2, OTHER_PAT)},
            {PAT: "1", OTHER_PAT: "2"},
            0,
        ),
        ({"lundpat_302_1_a.txt": sheet(1, PAT), "lundpat_303_2_a.txt": sheet(2, student=PAT)}, {PAT: "1"}, 1),
        ({"lundpat_302_1_a.txt": sheet(1, PAT), "lundpat_303_2_a.txt": sheet(2, PAT)}, {}, 2),
        ({"lundpat_302_1_a.txt": sheet(1, KIT)}, {}, 1),
        ({"roychristopher_304_1_a.txt": sheet(1, KIT)}, {KIT: "1"}, 0),
        ({"roykit_304_1_a.txt": sheet(1), "royann_305_2_a.txt": sheet(2, KIT)}, {KIT: "1"}, 1),
        ({"strangerann_305_1_a.txt": sheet(1, KIT)}, {}, 1),
        ({"Participant_84_assignsubmission_file/a.txt": sheet(1, KIT)}, {KIT: "1"}, 0),
        ({"HW_3_i_okafor_attempt_2027-03-04-21-05-00_a.txt": sheet(1)}, {INES: "1"}, 0),
        ({"anon_Xy1_9001_a.txt": sheet(1, KIT)}, {KIT: "1"}, 0),
    ],
)
def test_a_download_with_a_plain_roster(receive, files, expected, queries):
    result = matched(receive({"d.zip": files}), PLAIN)
    assert (answers(result), len(result.queries)) == (expected, queries)


def test_a_participant_number_from_another_assignment_is_not_believed(receive):
    students = [replace(PLAIN[0], links={"moodle": "84"}), *PLAIN[1:]]
    result = matched(receive({"d.zip": {"Kit Roy_84_assignsubmission_file/a.txt": sheet(1)}}), students)
    assert answers(result) == {KIT: "1"}


@pytest.mark.parametrize(
    ("name", "text", "owner"),
    [
        ("a.txt", sheet(1, KIT), KIT),
        ("a.txt", sheet(1, student="7104"), KIT),
        ("a.txt", sheet(1, variant="dddd 4444"), KIT),
        (f"{KIT}/answers (1).txt", sheet(1), KIT),
        (f"hw3_{KIT}.txt", sheet(1), KIT),
        (f"hw_3_{KIT}_answers.txt", sheet(1, KIT), KIT),
        ("a.txt", sheet(1, KIT, student=INES), None),
        ("a.txt", sheet(1, KIT, variant="ZZZZ-9999"), None),
        (f"{INES}.txt", sheet(1, KIT), None),
        ("dokaforinès_301_1_a.txt", sheet(1, KIT), None),
        ("a.txt", sheet(1), None),
    ],
)
@pytest.mark.parametrize("holder", ["in", "in.zip"])
def test_a_loose_file(receive, name, text, owner, holder):
    result = matched(receive({holder: {name: text, "b.txt": sheet(2, PAT)}}))
    assert answers(result) == {PAT: "2"} | ({owner: "1"} if owner else {})
    assert len(result.queries) == (owner is None)


def test_a_naming_habit_is_not_taken_for_canvas(receive):
    files = {f"hw_3_{id_}_answers.txt": sheet(1, id_) for id_ in (PAT, KIT)}
    assert answers(matched(receive({"d.zip": files}), PLAIN)) == {PAT: "1", KIT: "1"}


FORM = "Timestamp,Email Address,Student ID,1a. Slope\n"


@pytest.mark.parametrize(
    "forged",
    [
        {"late": {"a.txt": sheet(9, student=INES)}},
        {"late": {f"{INES}.txt": sheet(9)}},
        {"late": {"dokaforinès_301_99_a.txt": sheet(9)}},
        {"dokaforinès_301_99_a.txt": sheet(9)},
        {"late": {"mine.zip": {"dokaforinès_301_99_a.txt": sheet(9)}}},
        {"e.zip": {"roykit_304_5_a.zip": zipped({"dokaforinès_301_99_a.txt": sheet(9, INES)})}},
        {"e.zip": {"roykit_304_5_a.csv": FORM + "2027-03-04 10:00,i_okafor@u.edu,,9\n"}},
        {"f.csv": FORM + f"2027-03-04 10:00,okafor@u.edu,{INES},9\n"},
        {"f.csv": FORM + f"2027-03-04 10:00,i_okafor@elsewhere.org,{INES},9\n"},
        {"f.csv": FORM + f"2027-03-04 10:00,,{INES},9\n"},
    ],
)
def test_nobody_displaces_a_classmate(receive, forged):
    result = matched(receive({"d.zip": {"dokaforinès_301_1_a.txt": sheet(1, INES)}}, forged))
    assert result.handed_in[INES].sheet == Sheet("hw3", INES, CODES[INES], {"1a": "1"})


def test_the_latest_response_counts(receive):
    rows = "3/14/2027 10:00,okafor@u.edu,7104,2\n3/13/2027 10:00,okafor@u.edu,7104,1\n"
    for students in (PLAIN, [replace(student, email="") for student in PLAIN]):
        result = matched(receive({"f.csv": FORM + rows}), students)
        assert (answers(result), result.outcomes) == ({KIT: "2"}, ["counted", "superseded"])
        assert (result.handed_in[KIT].time, result.flags) == ("2027-03-14T10:00:00-05:00", [])


def test_a_later_download_supersedes_and_drops_nobody(receive):
    first = {"roykit_304_1_a.txt": sheet(1, KIT), "lundpat_302_2_a.txt": sheet(2, PAT)}
    result = matched(receive({"d.zip": first}, {"e.zip": {"roykit_LATE_304_3_a.txt": sheet(3, KIT)}}))
    assert answers(result) == {KIT: "3", PAT: "2"}
    assert (result.handed_in[KIT].late, result.handed_in[PAT].late) == (True, False)


def test_the_same_answers_sent_again_are_not_late(receive):
    runs = [{"d.zip": {name: sheet(1, KIT)}} for name in ("roykit_304_1_a.txt", "roykit_LATE_304_2_a.txt")]
    assert not matched(receive(*runs)).handed_in[KIT].late


def test_a_file_in_both_downloads_still_counts(receive):
    first = {"Kit Roy_84_assignsubmission_file/a.txt": sheet(1)}
    second = first | {"Kit Roy_84_assignsubmission_file/b.txt": sheet(2, label="1b")}
    result = matched(receive({"d.zip": first}, {"d.zip": second}))
    assert result.handed_in[KIT].sheet.answers == {"1a": "1", "1b": "2"}


def test_the_last_loose_sheet_counts_and_a_few_corrected_lines_leave_the_rest(receive):
    runs = [{"in/a.txt": sheet(1, KIT)}, {"in": {"a.txt": sheet(2, KIT) + "1b: 4\n1c: 5\n"}}]
    assert answers(matched(receive(*runs))) == {KIT: "2"}
    result = matched(receive(*runs, {"fix.txt": sheet(3, KIT) + "1c:\n"}))
    assert result.handed_in[KIT].sheet.answers == {"1a": "3", "1b": "4", "1c": ""}


def test_loose_sheets_of_one_run_are_joined(receive):
    joined = matched(receive({"a.txt": sheet(2, KIT), "b.txt": sheet(3, KIT) + "1b: 4\n"})).handed_in[KIT].sheet
    assert (joined.answers, joined.conflicts) == ({"1b": "4"}, {"1a": ("2", "3")})


@pytest.mark.parametrize(
    ("early", "late"),
    [
        ({"d.zip": {"roykit_304_7_a.txt": sheet(1, KIT)}}, {"e.zip": {"roykit_304_12_b.txt": sheet(2, KIT)}}),
        ({"d.zip": {"roykit_304_text.html": sheet(1, KIT)}}, {"e.zip": {"roykit_LATE_304_text.html": sheet(2, KIT)}}),
        (
            {"f.csv": FORM + "2027-03-04 10:00,okafor@u.edu,,1\n"},
            {"f.csv": FORM + "2027-03-04 10:00,okafor@u.edu,,1\n2027-03-05 10:00,okafor@u.edu,,2\n"},
        ),
    ],
)
def test_where_the_source_shows_which_is_later_the_order_of_runs_does_not_matter(receive, early, late):
    for runs in ((early, late), (late, early), (late, early, early)):
        result = matched(receive(*runs))
        assert (answers(result), result.queries) == ({KIT: "2"}, [])


def test_an_edited_table_replaces_its_earlier_copy_and_another_table_adds_to_it(receive):
    first = {"t.csv": "student_id,1a\n7104,11\n7101,22\n7102,33\n"}
    mended = {"t (2).csv": "student_id,1a\n7103,11\n7101,22\n7102,34\n"}
    assert answers(matched(receive(first, mended))) == {OTHER_PAT: "11", INES: "22", PAT: "34"}
    more = {"t.csv": "student_id,1a\n7103,44\n"}
    assert answers(matched(receive(first, more))) == {KIT: "11", INES: "22", PAT: "33", OTHER_PAT: "44"}


def test_anonymous_canvas_work_keeps_its_late_mark(receive):
    files = {"LATE_anon_Xy1_9001_a.txt": sheet(1, KIT), "anon_Zz2_9002_a.txt": sheet(2, PAT)}
    assert {id_: hand.late for id_, hand in matched(receive({"d.zip": files})).handed_in.items()} == {
        KIT: True,
        PAT: False,
    }


def test_a_table_with_a_row_a_student(receive):
    runs = [{"t.csv": f"student_id;1a;1b\n7104;{answer};B\n7101;2;\n"} for answer in ("1,5", "1,6")]
    assert answers(matched(receive(*runs))) == {KIT: "1,6", INES: "2"}


def test_scratch_work_beside_a_sheet_is_no_conflict(receive):
    contents = [sheet(1, KIT), sheet(1, KIT), sheet("", KIT), PHOTO, "notes\n0.5\n"]
    result = matched(receive({"d.zip": {f"roykit_304_{n}_a.txt": content for n, content in enumerate(contents)}}))
    assert result.outcomes == ["counted", "duplicate", *["scratch file"] * 3]


def test_a_blank_sheet_counts_only_when_it_is_all_there_is(receive):
    assert answers(matched(receive({f"{KIT}.txt": sheet("", KIT)}))) == {KIT: ""}
    runs = [{"d.zip": {"roykit_304_1_a.txt": sheet(7, KIT)}}, {"d.zip": {"roykit_304_2_a.txt": sheet("", KIT)}}]
    result = matched(receive(*runs))
    assert (answers(result), len(result.queries)) == ({KIT: "7"}, 1)


@pytest.mark.parametrize(
    "content",
    [PHOTO, "", sheet(1, KIT, set_name="hw2", variant="ZZZZ")],
)
def test_never_a_silent_zero(receive, content):
    for run in ({"d.zip": {"roykit_304_2_a.txt": content}}, {f"{KIT}.txt": content}):
        result = matched(receive(run))
        assert (answers(result), [query.student_id for query in result.queries]) == ({KIT: None}, [KIT])
    runs = [{"d.zip": {"roykit_304_1_a.txt": sheet(7, KIT)}}, {"d.zip": {"roykit_304_2_a.txt": content}}]
    result = matched(receive(*runs))
    assert (answers(result), len(result.queries)) == ({KIT: "7"}, 1)


def test_rulings(receive):
    sent = receive({"d.zip": {"roykit_304_1_a.txt": sheet(1, KIT)}, "a.txt": sheet(2, INES, set_name="hw2")})
    first, second = (submission.key for submission in sent)
    result = matched(sent, rulings={second: Ruling("count", KIT, 2)})
    assert (answers(result), result.outcomes) == ({KIT: "2"}, ["superseded", "counted"])
    result = matched(sent, rulings={second: Ruling("owner", KIT, 2)})
    assert (answers(result), result.outcomes) == ({KIT: "1"}, ["counted", "to review"])
    assert matched(sent, rulings=dict.fromkeys((first, second), Ruling("ignore"))).handed_in == {}
    assert "not on the roster" in matched(sent, rulings={second: Ruling("owner", "55")}).queries[0].doubt


@given(
    st.lists(st.tuples(st.sampled_from(["", *CODES]), st.sampled_from(["", INES, KIT]), st.booleans()), max_size=5),
    st.sampled_from([CANVAS, PLAIN]),
)
def test_without_her_code_nothing_a_classmate_sends_changes_her_sheet(tries, students):
    own = Sheet("hw3", INES, CODES[INES], {"1a": "1", "1b": ""})
    sent = [Submission("own", "own", own, system="canvas", sender=Sender("301", "dokaforinès"), vouched=True)]
    for batch, (student, name, through_canvas) in enumerate(tries):
        file = Submission(
            f"k{batch}",
            name,
            Sheet("hw3", student, "", {"1a": "9", "1b": "9"}),
            path=name,
            run=batch + 1,
            file=batch + 1,
        )
        sent.append(
            replace(file, system="canvas", sender=Sender("304", "roykit"), vouched=True) if through_canvas else file
        )
    assert matched(sent, students).handed_in[INES].sheet == own


@pytest.mark.parametrize(
    ("download", "rows"),
    [
        ("canvas/submissions.zip", [0, 1, 2, 3, 4]),
        ("moodle/submissions_4.1_and_later.zip", [0, 1, 4]),
        ("moodle/submissions_before_4.1.zip", [0, 1]),
        ("moodle/submissions_flat.zip", [0, 1]),
        ("blackboard/assignment_download.zip", [1, 4]),
        ("brightspace/assignment_download.zip", [0, 1]),
        ("forms/google_forms_download.csv", [1, 4]),
        ("forms/google_linked_sheet_quiz.csv", [1, 4]),
        ("forms/microsoft_forms_saved_as_csv.csv", [1, 4]),
    ],
)
def test_the_samples(reference, download, rows):
    students = read_roster(reference / "lms/samples/canvas/gradebook_export.csv")
    result = matched(collect([reference / "lms/samples" / download], ZONE).submissions, students)
    assert list(result.handed_in) == [students[row].id for row in rows]
    if download.startswith("forms"):
        assert answers(result)[students[1].id] == "2.31"
