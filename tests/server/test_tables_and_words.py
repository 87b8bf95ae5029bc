"""Tables, matches and words on the site and at the desk."""

import json
import re

import pytest

from tests.server.school import AFTER, School, run_in, words
from tests.server.staff.week import SET, drop, fields
from tests.support import filled_sheet, write, write_roster

FIELDS = """
title: Fields
values:
  side: round(uniform(12, 90), 2)
text: A square field has sides of {{ side }} metres.
parts:
  sizes:
    kind: table
    ask: Fill in the table.
    decimals: 2
    hint: Count the sides.
    table: |
      | Perimeter | Half of it |
      |-----------|------------|
      | [around]  | [half]     |
    boxes:
      around: {answer: 4 * side, mistakes: [{answer: 6 * side, say: A square has fewer sides.}]}
      half: around / 2
    solution: Add up the four sides.
  units:
    kind: match
    ask: Match each with its unit.
    options: {plain: Metres, square: Square metres, cubic: Cubic metres}
    rows:
      fence: {text: The fence, answer: plain, say: A fence has only a length.}
      grass: {text: The grass, answer: square}
  length:
    kind: word
    ask: Is a side longer or shorter than 5 metres?
    accept:
      - {words: [longer, long], when: side > 5}
      - {words: more, when: side > 5}
      - {words: [shorter, short], when: side <= 5}
  shape: {kind: word, ask: Name the shape., accept: [square, quadrate]}
  sides:
    kind: word
    ask: Has it three, four or five sides?
    accept: [four, {words: three, when: false}, {words: five, when: false}]
"""
FIXED = "title: Fixed\ntext: Think.\nparts:\n  sum: {ask: What is 1200 + 34?, kind: integer, answer: 1234}\n"
BUILD = ("build", "hw", "--roster", "roster.csv", "--format", "html")


@pytest.fixture
def school(tmp_path):
    """Its parts are 1a and 1b (the table), 1c and 1d (the match), 1e to 1g (the words), and 2a."""
    write(tmp_path / "course.yaml", "title: Stats\nseed: fields\nstaff: [{name: Tom, role: ta}]\n")
    write(tmp_path / "problems/fields.yaml", FIELDS)
    write(tmp_path / "problems/fixed.yaml", FIXED)
    write(tmp_path / "sets/hw.yaml", "due: 2020-03-06 17:00\ntries: 3\nproblems: [fields, fixed]\n")
    write_roster(tmp_path, 2)
    run_in(tmp_path, *BUILD)
    with School(tmp_path) as served:
        yield served


@pytest.fixture
def ana(school):
    return school.visitor("1001")


def six_sides(page):
    """Fill in the table of this page as if a square had six sides."""
    side = float(re.search(r"sides of ([\d.]+)", page)[1])
    return {"1a": f"{6 * side:.2f}", "1b": f"{3 * side:.2f}"}


def test_each_box_and_row_shows_its_tries_while_the_set_is_open(school, ana):
    page = ana.read("/sets/hw/1")
    assert "3 tries left for each of 1a, 1b." in page
    assert "2 tries left for each of 1c, 1d." in page
    assert "3 tries left for 1b." in ana.check({"1a": "5"})
    school.add("course.yaml", "extra_time: {1002: 30 days}")
    school.now = AFTER
    assert "left" not in ana.read("/sets/hw/1")


def test_a_box_uses_its_own_tries_and_carries_to_the_next(school, ana):
    assert "Count the sides" not in ana.read("/sets/hw/1")
    for wrong in ("401.00", "402.00"):
        assert "Count the sides" in ana.check({"1a": wrong})
    page = ana.check(six_sides(ana.read("/sets/hw/1")))
    assert "1a: Wrong" in page
    assert "A square has fewer sides. No tries left" in page
    assert "1b: Right method" in page
    assert "Add up the four sides" not in page
    assert "1a: Correct" not in ana.check({"1a": school.key("1001")["1a"]})
    assert school.grades()["1001"] == "1"


def test_a_row_of_a_match_cannot_be_won_by_elimination(school, ana):
    key = school.key("1001")
    first, second = (letter for letter in "ABC" if letter != key["1c"])
    assert "only a length" not in ana.check({"1c": first})
    assert "only a length" in ana.check({"1c": second, "1d": key["1d"]})
    assert "1c: Correct" not in ana.check({"1c": key["1c"]})
    assert school.grades()["1001"] == "1"


@pytest.mark.parametrize(
    ("label", "misses", "right", "points"),
    [
        ("1e", ["shorter"], "longer", "0"),
        ("1f", ["circle", "kite"], "square", "1"),
        ("1g", ["three"], "four", "1"),
        ("1g", ["three", "five"], "four", "0"),
    ],
)
def test_a_word_has_fewer_tries_than_listed_answers(school, ana, label, misses, right, points):
    for word in (*misses, right):
        ana.check({label: word})
    assert school.grades()["1001"] == points


def test_a_near_miss_reaches_the_desk_although_a_later_try_is_wrong(school, ana):
    assert "a person will look at sqaure" in ana.check({"1f": "sqaure"})
    assert "will look at your earlier try, sqaure" in ana.check({"1f": "circle"})
    school.now = AFTER
    assert "0 of 7 so far" in ana.read("/sets/hw")
    desk = school.visitor("Tom").get(f"{SET}/desk")
    assert "the best counts: sqaure; circle" in words(desk)
    assert fields(desk)["label"] == "1f"


def test_practice_marks_boxes_and_never_shows_the_students_own_key(school, ana):
    school.add("sets/hw.yaml", "practice: true")
    table = six_sides(ana.read("/sets/hw/1/practice?round=7"))
    page = words(ana.submit("/sets/hw/1/practice", {"round": 7, **table, "1f": "sqaure"}))
    assert "1a: Wrong" in page
    assert "1b: Right method" in page
    assert "Only a person could mark 1f" in page
    fixed = words(ana.submit("/sets/hw/2/practice", {"do": "solve"}))
    assert "always has the same answers" in fixed
    assert "1234" not in fixed


@pytest.mark.parametrize("in_a_file", [False, True])
def test_answers_from_before_a_reissue_are_shown_with_their_own_key(school, ana, in_a_file):
    old = school.key("1001")
    answers = {label: old[label] for label in ("1a", "1c", "1e")}
    if in_a_file:
        ana.upload(filled_sheet(school.root, "hw", "1001", answers).encode())
    else:
        ana.answer(answers)
    school.run(*BUILD, "--reissue", "--problem", "fields")
    new = school.key("1001")
    assert new["1a"] != old["1a"]
    school.grades()
    keys = {
        row["label"]: row["key_or_rubric"].removeprefix("For the earlier numbers: ") for row in school.results("review")
    }
    assert float(keys.pop("1a").split()[0]) == float(old["1a"])
    assert keys == {"1c": old["1c"], "1e": "longer"}
    desk = school.visitor("Tom").read(f"{SET}/desk?pile=fields.around")
    assert f"Key for the earlier numbers: {float(old['1a']):g}" in desk
    assert new["1a"] not in desk
    explained = " ".join(school.run("explain", "hw", "1001", "1a").split())
    assert f"Typed: {old['1a']} Old key: {float(old['1a']):g}" in explained


def test_a_checked_answer_whose_box_was_emptied_survives_a_reissue(school, ana):
    right = school.key("1001")["1a"]
    ana.check({"1a": right})
    ana.submit("/sets/hw/1", {"do": "save", "issue": 1, "1a": "", "was": json.dumps({"1a": right})})
    school.run(*BUILD, "--reissue", "--problem", "fields")
    school.grades()
    assert [row["typed"] for row in school.results("review")] == [right]


def test_a_file_from_before_a_whole_reissue_is_shown_with_its_own_key(school):
    old, tom = school.key("1001"), school.visitor("Tom")
    sheet = filled_sheet(school.root, "hw", "1001", old).encode()
    school.run(*BUILD, "--reissue", "--student", "1001")
    drop(tom, {"1001.txt": sheet})
    desk = tom.read(f"{SET}/desk?pile=files")
    assert f"Key for the earlier numbers: {float(old['1a']):g}" in desk
    assert school.key("1001")["1a"] not in desk
