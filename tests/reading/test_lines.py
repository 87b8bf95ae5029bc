import pytest
from hypothesis import given
from hypothesis import strategies as st

from hwgen.reading.answer import Box, Unreadable
from hwgen.reading.blank_sheet import blank_sheet, box_note, read_boxes
from hwgen.reading.lines import find_label, read_sheet
from hwgen.reading.sheet import Sheet
from hwgen.reading.typed.reader import read_answer


@pytest.mark.parametrize(
    "text",
    ["1a:0.5", "1A = 0.5", "1(a) 0.5", "1.a: 0.5", "Q1a:\t0.5", "1a:\n\n0.5", "1a\n0.5", "1a) 0.5", "1a. 0.5", "1a 0.5",
     "Problem 1, part a: 0.5", "**1a:** 0.5", "- 1a: 0.5", "Stat 101 homework 10\r\r1a: 0.5\r", "1a: 0.5\n1a:\n1a: 0.5",
     "1a: 0.5\nProblem 2\n-----", "# 1a. Slope [number]\n0.5\n1a:", "# 1a. Slope [number] 0.5\n1a:"],
)  # fmt: skip
def test_spellings_of_one_answer(text):
    assert read_sheet(text) == Sheet(answers={"1a": "0.5"})


def test_heading_and_any_order():
    sheet = read_sheet("2aa: x\nSet: whw10\nStudent ID: 007\n1b: -2\nvariant = KQ72-M9XD")
    assert sheet == Sheet("whw10", "007", "KQ72-M9XD", {"2aa": "x", "1b": "-2"})


@pytest.mark.parametrize(
    "line",
    [
        "2 a day is a lot.",
        "2a is the slope",
        "2x = 4",
        "1st: the plot",
        "12k",
        "1e-5",
        "Student: one who studies",
        "#1 cause",
    ],
)
def test_lines_that_go_on_from_the_one_above(line):
    assert read_sheet(f"1a: It rises.\n{line}\n1b: 3").answers == {"1a": f"It rises.\n{line}", "1b": "3"}


def test_label_given_twice():
    assert read_sheet("1a: 2\n1b: 3\n1A: 4") == Sheet(answers={"1b": "3"}, conflicts={"1a": ("2", "4")})


def test_answer_without_a_label_is_kept():
    assert read_sheet("1: 0.5\n1b: 3").answers == {"?": "1: 0.5", "1b": "3"}


@pytest.mark.parametrize("text", ["1a - 0.5", "1a.5", "1a: 3\n2: 4", "1a: 3 1b: 4", "# 1a: 0.5\n1a:"])
def test_doubtful_lines_go_to_review(text):
    assert isinstance(read_answer(read_sheet(text).answers["1a"], Box("1a")), Unreadable)


@pytest.mark.parametrize(
    ("header", "label"),
    [
        ("1a. Slope", "1a"),
        ("Q12(B)", "12b"),
        ("3c", "3c"),
        ("1a - Slope", "1a"),
        ("Timestamp", None),
        ("2 a day", None),
        ("1st name", None),
    ],
)
def test_column_titles(header, label):
    assert find_label(header) == label


def test_note():
    box = Box("1a", ask="Find the slope.", precision="4 significant figures", unit="teslas")
    assert box_note(box) == "1a. Find the slope. [number, 4 significant figures, in teslas]"


WORDS = st.lists(st.sampled_from(["x", "in", "[number]", "a,", '"q"', "B)", "\\", "#", "é:", "]"]), max_size=4).map(
    " ".join
)
COMMON = {"label": st.just("1a"), "ask": WORDS, "decimal_mark": st.sampled_from(".,")}
NUMBERS = st.builds(
    Box,
    precision=st.sampled_from(["", "2 decimal places"]),
    unit=st.sampled_from(["", "%", "$1,000s", "m [SI]"]),
    **COMMON,
)
CHOICES = st.builds(Box, form=st.just("choice"), options=st.tuples(WORDS, WORDS), **COMMON)


@given(NUMBERS | CHOICES)
def test_comments_rebuild_the_box(box):
    text = blank_sheet("whw10", "007", "KQ72", [box])
    assert read_boxes(text) == read_boxes("# " + box_note(box)) == {"1a": box}
    assert read_sheet(text) == Sheet("whw10", "007", "KQ72", {"1a": ""})
