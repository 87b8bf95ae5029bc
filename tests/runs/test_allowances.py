"""Extensions, excusals, extra time and dropped students."""

from datetime import datetime, timedelta

import pytest

from hwgen.course.folder import Course
from hwgen.errors import HwgenError
from hwgen.runs.built_set import open_built
from hwgen.runs.grading.deciding import decide, excusal_decision, extension_decision
from hwgen.runs.grading.work import class_work, open_until
from hwgen.spec.course import Settings
from tests.support import keys, write, write_roster


def settle(room, text):
    write(room.root / "course.yaml", f"time_zone: America/Denver\nseed: abc\nsets: {{hw: {{due: 2027-03-13}}}}\n{text}")
    return open_built("hw", Course.at(room.root))


def day(moment):
    return f"{moment:%m-%d %H:%M}"


def test_an_extension_and_an_excusal_are_recorded_shown_and_undone(room):
    built = settle(room, "")
    assert day(built.due("1001")) == "03-13 23:59"
    decide(built, [extension_decision(built, "1001", datetime(2027, 3, 20, 9), "ill")], "ann")
    decide(built, [excusal_decision(built, "s1002@example.edu")], "ann")
    assert (day(built.due("1001")), built.excused) == ("03-20 09:00", {"1002"})
    assert decide(built, [excusal_decision(built, "1002")], "ann").run is None
    assert 'until Sat 20 Mar 2027, 09:00 with "ill"' in room.run("history", "hw", "1001")
    room.grade()
    assert [row["points"] for row in room.results("decisions")] == ["extend 2027-03-20 09:00", "excuse"]
    assert room.grades()["1002"] == ("", "excused")
    room.run("undo", "hw")
    assert room.grades()["1002"] == ("0", "missing")
    decide(built, [extension_decision(built, "1001", datetime(2027, 3, 15, 9))], "ann")
    assert day(built.due("1001")) == "03-15 09:00"
    decide(built, [extension_decision(built, "1001", None)], "ann")
    assert day(built.due("1001")) == "03-13 23:59"
    assert "students" not in vars(open_built("hw", built.course).record)
    with pytest.raises(HwgenError, match="no more time"):
        extension_decision(built, "1001", datetime(2027, 3, 1))


def test_extra_time_does_not_stack_with_an_extension_and_holds_back_solutions(room):
    built = settle(room, "extra_time: {1001: 2 days, 1002: 48 hours, 1003: 1 week}")
    decide(built, [extension_decision(built, id_, datetime(2027, 3, 17, 9)) for id_ in ("1002", "1003")], "")
    # The clocks change on 14 March, and two days still end at 23:59.
    assert [day(built.due(id_)) for id_ in ("1001", "1002", "1003")] == ["03-15 23:59", "03-17 09:00", "03-20 23:59"]
    assert open_until(built, class_work(built)) == built.due("1003")


@pytest.mark.parametrize(
    ("text", "hours"), [("2 days", 48), ("48h", 48), ("1 Day, 12 hrs", 36), ("1.5 days", 36), ("90 minutes", 1.5)]
)
def test_lengths_of_time(text, hours):
    settings = Settings.model_validate({"seed": "s", "extra_time": {"1": text}})
    assert settings.extra_time["1"] == timedelta(hours=hours)
    assert Settings.model_validate(settings.model_dump(mode="json")) == settings


@pytest.mark.parametrize("text", ["2", "50%", "1.5x", "-2 days", "2 months", "999 weeks"])
def test_an_unclear_length_of_time_is_refused(room, text):
    with pytest.raises(HwgenError) as raised:
        settle(room, f"extra_time:\n  1001: {text}")
    assert raised.value.where.line == 5


def test_a_dropped_student_is_left_out_and_comes_back_with_their_work(room):
    room.hand_in("1001", c="squares")
    room.hand_in("1002")
    room.grade("in")
    before = room.grades()
    settle(room, "dropped: [1001]")
    room.build()
    output = room.grade("in")
    assert "1001" not in {*room.grades(), *keys(room.root, "hw"), *(r["student_id"] for r in room.results("review"))}
    assert "1001" not in output
    assert not list((room.root / "build").rglob("1001*"))
    assert {row["outcome"] for row in room.results("files") if row["student_id"] == "1001"} == {"ignored"}
    settle(room, "")
    room.grade()
    assert room.grades() == before


def test_an_id_may_be_missing_from_some_sets_but_not_from_all(room):
    write(room.root / "sets/hw2.yaml", "problems: [areas]")
    write_roster(room.root, 2, first=1006)
    settle(room, "dropped: [1001, 1007]\nextra_time: {1002: 1 day}")
    room.run("build", "hw2", "--roster", "roster.csv", "--format", "html")
    assert list(keys(room.root, "hw2")) == ["1006"]
    room.grade()
    settle(room, "dropped:\n  - 1001\n  - 1070")
    assert "course.yaml:6" in room.grade(code=2)
