"""When work came, what that costs, and when solutions may be shown."""

from datetime import date

import pytest

from hwgen.course.folder import Course
from hwgen.runs.built_set import open_built
from hwgen.runs.grading.work import all_due
from tests.support import write

RULES = "due: 2026-10-01 23:59\nlate: {per_day: 0.1}"
HEADER = "Identifier,Full name,Email address,Status,Due date,Grade,Last modified (submission)\n"
ON_TIME, FIVE_DAYS_LATE = "Thursday, 1 October 2026, 10:00 AM", "Tuesday, 6 October 2026, 10:00 AM"


def moodle(room, name="moodle.zip", **changes):
    files = {
        f"Student {id_}_{id_[-2:]}_assignsubmission_file/a.txt": room.sheet(id_, **changes) for id_ in ("1001", "1002")
    }
    return room.download(name, files)


def worksheet(room, time, status="Submitted for grading", due="", own_due=None):
    lines = [f'Participant 01,Student 1001,s1001@example.edu,"{status}","{own_due or due}",,"{time}"\n']
    lines += [f'Participant 0{n},Student 100{n},s100{n}@example.edu,No submission,"{due}",,-\n' for n in (3, 4)]
    return write(room.root / "worksheet.csv", HEADER + "".join(lines))


def form(room, *responses):
    lines = [
        f"{time},s1001@example.edu,"
        + ",".join(line[4:] for line in room.sheet("1001", **changes).split("\n") if line[:1] == "1")
        for time, changes in responses
    ]
    return write(room.root / "form.csv", "\n".join(["Timestamp,Email Address,1a,1b,1c", *lines]))


def points(room):
    return room.grades()["1001"][0]


@pytest.mark.parametrize("runs", ["dw", "d w", "w d", "dr", "r d", "d r"])
def test_a_worksheet_counts_whenever_and_however_it_is_given(room, runs):
    room.set_rules(RULES)
    sheet = worksheet(room, FIVE_DAYS_LATE)
    ways = {"d": [moodle(room)], "w": [sheet], "r": ["--roster", sheet]}
    for run in runs.split():
        said = room.grade(*(arg for letter in run for arg in ways[letter]))
    assert points(room) == "1.5"
    assert "nothing shows the time of their work (for Moodle, give its worksheet too): 1002." in said


def test_saving_the_same_answers_again_does_not_make_them_late(room):
    room.set_rules(RULES)
    room.grade(moodle(room), worksheet(room, ON_TIME))
    room.grade(moodle(room), worksheet(room, FIVE_DAYS_LATE))
    assert points(room) == "3"


def test_a_worksheet_given_before_a_second_download_belongs_to_that_one(room):
    room.set_rules(RULES)
    room.grade(moodle(room, a="", b=""), worksheet(room, ON_TIME))
    room.grade(worksheet(room, FIVE_DAYS_LATE))
    room.grade(moodle(room))
    assert points(room) == "1.5"


DUE = "Thursday, 1 October 2026, 11:59 PM"


@pytest.mark.parametrize(
    ("time", "status", "due", "own_due", "days"),
    [
        (FIVE_DAYS_LATE, "Submitted - Extension granted until: Monday, 5 October 2026, 11:59 PM -  - ", "", None, "1"),
        (FIVE_DAYS_LATE, "Submitted", DUE, "Wednesday, 7 October 2026, 11:59 PM", ""),
        ("Freitag, 2. Oktober 2026, 10:00", "Abgegeben - 10 Stunden 1 Minute zu spät -  - ", "", None, "1"),
        # The teacher is 15 hours ahead, which shows in the due date or in how late Moodle says that the work is.
        ("Friday, 2 October 2026, 2:00 PM", "Submitted", "Friday, 2 October 2026, 2:59 PM", None, ""),
        ("Saturday, 3 October 2026, 2:00 PM", "Submitted - 23 hours 1 min late -  - ", "", None, "1"),
        ("Sunday, 4 October 2026, 2:30 PM", "Submitted - 1 day 23 hours late -  - ", "", None, "2"),
    ],
)
def test_moodles_own_dates_and_the_teachers_time_zone(room, time, status, due, own_due, days):
    room.set_rules(RULES)
    room.grade(moodle(room), worksheet(room, time, status, due, own_due))
    assert room.results("grades")[0]["days_late"] == days


def test_a_due_time_that_was_moved_by_hours_is_not_taken_for_a_time_zone(room):
    room.set_rules(RULES)
    room.build()
    room.set_rules(RULES.replace("10-01 23:59", "10-02 11:59"))
    room.grade(moodle(room), worksheet(room, "Friday, 2 October 2026, 10:00 AM", due=DUE))
    assert points(room) == "3"


def test_a_draft_is_named(room):
    assert "never submitted: 1001" in room.grade(moodle(room), worksheet(room, ON_TIME, "Draft (not submitted) -  - "))


def test_a_corrected_time_zone_applies_to_what_is_already_in(room):
    room.set_rules("due: 2026-10-01 23:59Z\nlate: {per_day: 0.1}")
    room.grade(form(room, ("2026-10-01 20:00:00", {})))
    assert points(room) == "2.7"
    room.edit("course.yaml", "America/Denver", "Europe/London")
    room.grade()
    assert points(room) == "3"


@pytest.mark.parametrize("rules", ["due: 2026-10-08 23:59", ""])
def test_an_extension_never_makes_a_student_later_than_the_class(room, rules):
    room.set_rules(rules + "\nlate: {per_day: 0.1}\nextensions: {1001: 2026-10-03 23:59}")
    room.grade(form(room, ("2026-10-08 10:00:00", {})))
    assert points(room) == "3"


@pytest.mark.parametrize(
    ("due", "sent", "days"),
    [("2026-10-31 23:59", "2026-11-01 23:30:00", "1"), ("2026-03-07 23:59", "2026-03-09 00:30:00", "2")],
)
def test_days_late_follow_the_calendar_across_a_clock_change(room, due, sent, days):
    room.set_rules(f"due: {due}")
    room.grade(form(room, (sent, {})))
    assert room.results("grades")[0]["days_late"] == days


@pytest.mark.parametrize(("late", "expected"), [("2026-10-02 09:00:00", "2.7"), ("2026-10-08 09:00:00", "1")])
def test_a_late_resubmission_never_scores_below_the_on_time_one(room, late, expected):
    room.set_rules(RULES)
    room.grade(form(room, ("2026-10-01 09:00:00", {"b": ""}), (late, {})))
    assert room.grades()["1001"] == (expected, "graded")


def test_both_attempts_are_marked_by_a_person_where_either_might_be_the_better(room):
    room.set_rules(RULES)
    room.grade(form(room, ("2026-10-01 09:00:00", {"c": "First."}), ("2026-10-02 09:00:00", {"c": "Second."})))
    room.fill("First.", points="1")
    room.grade()
    assert room.grades()["1001"] == ("4", "review")
    room.fill("Second.", points="3")
    room.grade()
    assert room.grades()["1001"] == ("5.4", "graded")


@pytest.mark.parametrize("rules", ["due: 2999-01-01", "due: 2020-01-01\nextensions: {1003: 2999-01-01}"])
def test_no_key_while_anyone_can_hand_in_on_time_whatever_has_been_sent(room, rules):
    room.set_rules(rules)
    for student in range(1001, 1007):
        room.hand_in(str(student), a="1.11", b="")
    assert "no keys or solutions, as work is still on time until Tue 1 Jan 2999" in room.grade("in")
    key = room.sheet("1003").split("1b: ")[1].split()[0]
    assert key not in (room.root / "build/hw/results/feedback/1003.html").read_text(encoding="utf-8")
    room.set_rules("due: 2020-01-01")
    assert "includes the keys and solutions" in room.grade()
    assert key in (room.root / "build/hw/results/feedback/1003.html").read_text(encoding="utf-8")


def test_a_sets_file_that_has_gone_is_an_error(room):
    (room.root / "sets/done").mkdir()
    (room.root / "sets/hw.yaml").rename(room.root / "sets/done/hw.yaml")
    assert "sets/hw.yaml: the file of hw has gone" in room.grade(code=2)
    room.build()
    assert "6 missing" in room.grade()


@pytest.mark.parametrize(("year", "has_keys"), [(2099, False), (2026, True)])
@pytest.mark.parametrize("is_override", [False, True])
def test_an_anonymous_participant_with_time_left_holds_back_the_keys(room, year, has_keys, is_override):
    room.set_rules(RULES)
    until = f"5 October {year}, 11:59 PM"
    status = "No submission" if is_override else f"No submission - Extension granted until: {until}"
    lines = [
        "Identifier,Status,Due date,Grade,Last modified (submission)",
        f'Participant 71,Submitted for grading,"{DUE}",,"{ON_TIME}"',
        f'Participant 72,"{status}","{until if is_override else DUE}",,-',
    ]
    download = room.download("moodle.zip", {"Participant_71_assignsubmission_file/a.txt": room.sheet("1001")})
    said = room.grade(download, write(room.root / "worksheet.csv", "\n".join(lines)))
    assert points(room) == "3"
    assert ("Multiply" in (room.root / "build/hw/results/feedback/1001.html").read_text(encoding="utf-8")) == has_keys
    assert ("still on time until Mon 5 Oct 2099" in said) != has_keys
    # The site and the scores that go to an LMS wait for the same moment.
    assert all_due(open_built("hw", Course.at(room.root))).date() == date(year, 10, 6)
