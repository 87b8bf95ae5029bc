"""A marker changes their mind in a copy of a review file that has been graded."""

import pytest


@pytest.fixture
def room(room):
    """1001 has 3 points, and a written answer that waits. `blank.csv` is the review file as it went out."""
    room.grade(room.hand_in("1001", c="Circles."))
    room.fill("Circles", to="blank.csv")
    return room


def mark(room, copy, points, *options):
    (room.root / copy).parent.mkdir(exist_ok=True)
    room.fill("Circles", "blank.csv", to=copy, points=points)
    room.grade(*([] if copy.startswith("build/") else [copy]), *options)
    return room.grades()["1001"]


@pytest.mark.parametrize(
    "copy", ["ann.csv", "../ann.csv", "build/hw/results/review.csv", "build/hw/results/review-1.csv"]
)
def test_each_edit_replaces_the_one_before(room, copy):
    for points, total in (("1", "4"), ("2", "5"), ("1", "4"), ("1", "4")):
        assert mark(room, copy, points) == (total, "graded")
    assert [row["points"] for row in room.results("decisions")] == ["1", "2", "1"]


def test_an_edit_does_not_overwrite_an_appeal(room):
    mark(room, "ann.csv", "1")
    room.add_row("1001,1c,,,3,appeal upheld")
    room.grade()
    assert mark(room, "ann.csv", "2") == ("6", "review")


def test_copies_of_one_name_in_two_folders_are_two_markers(room):
    mark(room, "ann/review.csv", "1")
    assert mark(room, "bo/review.csv", "2") == ("4", "review")


def test_copies_saved_in_one_place_are_told_apart_by_their_markers_names(room):
    mark(room, "back.csv", "1", "--by", "Ann")
    assert mark(room, "back.csv", "2", "--by", "Bo") == ("4", "review")


def test_an_edit_settles_a_conflict_only_by_agreeing(room):
    mark(room, "ann.csv", "1")
    mark(room, "bo.csv", "2")
    assert mark(room, "ann.csv", "0") == ("3", "review")
    assert mark(room, "bo.csv", "3") == ("3", "review")
    assert mark(room, "ann.csv", "3") == ("6", "graded")


def test_an_edit_that_was_undone_stays_undone(room):
    mark(room, "build/hw/results/review-1.csv", "1")
    mark(room, "build/hw/results/review-1.csv", "2")
    room.run("undo", "hw")
    room.grade()
    assert room.grades()["1001"] == ("4", "graded")


def test_a_comment_can_be_changed_back(room):
    for comment in ("Nearly.", "No.", "Nearly."):
        room.fill("Circles", "blank.csv", to="ann.csv", points="1", comment=comment)
        room.grade("ann.csv")
        assert room.results("parts")[2]["comment"] == comment


def test_two_rows_for_one_answer_keep_both_comments_and_are_taken_in_once(room):
    share = room.root / "build/hw/results/review-1.csv"
    rows = "1001,1c,,,1,Nearly.\n1001,1c,,,1,See me.\n1001,1c,,,1,\n"
    share.write_text((room.root / "blank.csv").read_text(encoding="utf-8") + rows, encoding="utf-8")
    room.grade()
    room.grade()
    assert [(row["points"], row["comment"]) for row in room.results("decisions")] == [("1", "Nearly. See me.")]
