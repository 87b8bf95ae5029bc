"""Answers that stand from an earlier sheet, under an emailed correction or after a reissue of one problem."""

import pytest

from tests.support import filled_sheet, keys, write

SQUARES = """
title: Squares
values:
  side: round(uniform(12, 90), 2)
text: A square has sides of {{ side }} metres.
parts:
  around: {ask: Find its perimeter., answer: 4 * side, decimals: 2, points: 4}
"""


@pytest.fixture
def room(room):
    """1a, 1b and 2a are worth 1, 2 and 4 points, so a total shows which of them counted."""
    write(room.root / "problems/squares.yaml", SQUARES)
    write(room.root / "sets/hw.yaml", "title: HW\nproblems: [areas, squares]\n")
    room.build()
    return room


def key(room):
    return keys(room.root, "hw")["1001"]


def sheet(room, *right, **typed):
    answers = {label: key(room)[label] for label in right} | {name[1:]: text for name, text in typed.items()}
    return filled_sheet(room.root, "hw", "1001", answers)


def lines(room, *right):
    """The head of the sheet, with its variant code, and only these answers."""
    return "\n".join([*sheet(room).split("\n")[:3], *(f"{label}: {key(room)[label]}" for label in right)])


def send(room, name, text):
    room.grade(write(room.root / name, text))


def reissue(room):
    room.build("--reissue", "--problem", "squares")


def test_an_answer_to_an_added_problem_is_not_marked_against_its_new_numbers(room):
    send(room, "first.txt", sheet(room, "1a", "2a"))
    reissue(room)
    room.grade()
    assert room.grades()["1001"] == ("1", "review")
    (row,) = room.results("review")
    assert row["key_or_rubric"].startswith(f"For the earlier numbers: {float(row['typed']):g} ")


def test_an_answer_under_a_correction_goes_to_review_when_its_problem_is_reissued(room):
    old = key(room)["2a"]
    send(room, "first.txt", sheet(room, "1b", "2a", _1a="1.11"))
    send(room, "fix.txt", lines(room, "1a"))
    assert room.grades()["1001"] == ("7", "graded")
    reissue(room)
    room.grade()
    assert room.grades()["1001"] == ("3", "review")
    assert [(row["label"], row["typed"]) for row in room.results("review")] == [("2a", old)]


def test_an_answer_under_a_correction_counts_beside_the_sheet_for_a_reissued_problem(room):
    send(room, "first.txt", sheet(room, "1b", "2a", _1a="1.11"))
    send(room, "fix.txt", lines(room, "1a"))
    reissue(room)
    send(room, "new.txt", sheet(room, "2a"))
    assert room.grades()["1001"] == ("7", "graded")


def test_a_correction_after_a_reissue_leaves_the_rest_of_its_problem(room):
    send(room, "first.txt", sheet(room, "1b", "2a", _1a="1.11"))
    reissue(room)
    send(room, "fix.txt", lines(room, "1a"))
    assert room.grades()["1001"] == ("3", "review")
    send(room, "new.txt", lines(room, "2a"))
    assert room.grades()["1001"] == ("7", "graded")


def test_a_second_sheet_for_a_reissued_problem_leaves_the_others_too(room):
    send(room, "1001.txt", sheet(room, "1a", "1b", "2a"))
    reissue(room)
    send(room, "1001.txt", sheet(room, _2a="1.11"))
    send(room, "1001.txt", sheet(room, "2a"))
    assert room.grades()["1001"] == ("7", "graded")


def test_a_correction_does_not_bring_back_what_a_later_sheet_left_blank(room):
    send(room, "first.txt", sheet(room, "1b", "2a"))
    send(room, "second.txt", sheet(room, "2a"))
    send(room, "fix.txt", lines(room, "1a"))
    assert room.grades()["1001"] == ("5", "graded")


@pytest.mark.parametrize("is_one_table", [True, False])
def test_a_correction_is_laid_over_the_latest_response_in_whatever_order_they_came(room, is_one_table):
    head, row = "Timestamp,Email,1a,1b,2a\n", "2026-10-01 {}:00,s1001@example.edu,,,{}\n".format
    rows = [row(9, "1.11"), row(10, "2.22"), row(11, key(room)["2a"])]
    for name, held in ({"all": rows} if is_one_table else {"c": rows[2:], "a": rows[:1], "b": rows[1:2]}).items():
        send(room, f"{name}.csv", head + "".join(held))
    send(room, "1001.txt", f"1a: {key(room)['1a']}")
    room.fill("1001.txt", points="count")
    room.grade()
    assert room.grades()["1001"] == ("5", "graded")


def test_a_late_sheet_does_not_score_below_a_corrected_one_on_time(room):
    write(room.root / "sets/hw.yaml", "due: 2026-10-01 23:59\nlate: {per_day: 0.5}\nproblems: [areas, squares]\n")
    send(room, "first.txt", sheet(room, "1b", "2a"))
    send(room, "fix.txt", lines(room, "1a"))
    late = {"student1001_LATE_51001_9_a.txt": sheet(room, "1a", "2a"), "student1002_51002_8_a.txt": "1a: 1"}
    room.grade(room.download("late.zip", late))
    assert room.grades()["1001"] == ("7", "graded")


def test_a_problem_that_is_added_is_not_called_a_correction(room):
    write(room.root / "problems/more.yaml", SQUARES)
    room.edit("sets/hw.yaml", "squares]", "squares, more]")
    said = room.build()
    assert "Took in the changes to the set for 6 students" in said and "corrected problems" not in said
