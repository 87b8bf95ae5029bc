"""Tables with boxes, matching, hints, and units from values."""

import re
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hwgen.errors import HwgenError
from hwgen.kinds.interface.group_kind import shares_of
from hwgen.loading.homework import load_homework
from hwgen.render.pages import handout_html, solutions_html
from hwgen.render.templates import environment
from hwgen.spec.source import Source
from tests.exports.lms import read_canvas, read_moodle, shown
from tests.kinds.marks import DIETS, marks_of, view_of
from tests.support import problem_of, write

FIXED = (
    DIETS.replace("3 * integer(6, 15)", "33")
    .replace("round(uniform(90, 300), 1)", "171.4")
    .replace("round(uniform(400, 900), 1)", "612.9")
    .replace('pick("grams", "ounces")', "'\"grams\"'")
)
# 171.4/2, 612.9/30 and their ratio; with 2 degrees of freedom on top, p = (1 + 2F/30)^-15.
KEY = {"1a": "30", "1b": "85.70", "1c": "20.43", "1d": "4.19", "1e": "0.0248", "1f": "4.52", "1g": "above"}


def letter_of(view, words):
    return "ABCDE"[view.boxes["1h"].options.index(words)]


def test_each_box_and_row_is_a_part():
    view = view_of(FIXED)
    rows = ["The response", "The experimental units", "A large F"]
    key = KEY | {label: letter_of(view, words) for label, words in zip(("1h", "1i", "1j"), rows, strict=True)}
    assert {label: part.key for label, part in view.parts.items()} == key
    assert view.boxes["1h"].options == view.boxes["1i"].options == view.boxes["1j"].options
    assert [part.points for part in view.parts.values()] == [*"1111111", "0.34", "0.33", "0.33"]
    assert sum(mark.points for mark in marks_of(view, key).values()) == view.paper.points == 8
    assert "# 1c. Complete the ANOVA table. Error, Mean square [number, 2 decimal places]\n1c:" in view.blank_sheet
    assert "deviation. [number, 2 decimal places, in grams]" in view.blank_sheet


def test_an_error_in_a_box_is_carried_to_later_boxes_words_and_rows():
    view = view_of(FIXED)
    typed = {"1a": "27", "1c": "22.70", "1d": "3.78", "1f": "4.76", "1g": "under", "1j": letter_of(view, "A small F")}
    verdicts = {label: mark.finding.verdict for label, mark in marks_of(view, typed).items() if label in typed}
    assert verdicts == dict.fromkeys(typed, "carried") | {"1a": "wrong"}


def test_a_wrong_row_gets_its_remark():
    view = view_of(FIXED)
    mark = marks_of(view, {"1h": letter_of(view, "The factor")})["1h"]
    assert view.parts["1h"].message(mark) == "The response is what is measured."


def test_a_group_is_shown_once_and_solutions_fill_the_table_in():
    view = view_of(FIXED)
    for html in (handout_html(view), solutions_html(view)):
        body = shown(html.partition("<main>")[2].partition("<script")[0])
        assert body.count("Complete the ANOVA table.") == body.count("The experimental units") == 1
        assert body.count("The total has 32 degrees") == 1
    assert "Diets 2 171.4 85.70 4.19 0.0248 Error 30 612.9 20.43" in body


def test_the_working_of_a_table_comes_once_before_its_first_answer():
    view = view_of(FIXED.replace("solution: $F =", "solution: Divide the mean squares. $F ="))
    body = shown(solutions_html(view))
    assert body.count("Divide the mean squares.") == 1
    assert body.index("Working for 1a–1e Divide the mean squares.") < body.index("Answer to 1a: 30")
    assert "Divide the mean squares." not in handout_html(view)


def test_a_served_page_can_fill_the_boxes_and_hold_back_the_hints():
    macros, questions = environment(None).get_template("part.html").module, view_of(FIXED).problems[0].questions
    typed = {"1a": '"><b>', "1f": "4.5", "1i": "C"}
    html = "".join(macros.on_page(question, typed, {"1f": "Close."}, hint=False) for question in questions)
    assert re.findall(r'name="(\w+)" value="([^"]+)"', html) == [("1a", "&#34;&gt;&lt;b&gt;"), ("1f", "4.5")]
    assert re.findall("<option selected>(.)", html) == ["C"]
    assert ">Close.</output>" in html
    assert "square root" not in html
    assert "square root" in macros.on_page(questions[1])


def test_work_from_a_number_that_a_hint_prints_is_right():
    problem = "title: T\nvalues: {r: 1 / 7}\nparts:\n  a: {ask: Q, answer: 1000 * r, decimals: 1, hint: %s}"
    verdicts = [
        marks_of(view_of(problem % hint), {"1a": "140.0"})["1a"].finding.verdict
        for hint in ("Think.", "'Use {{ round(r, 2) }}.'")
    ]
    assert verdicts[0] != "correct" == verdicts[1]


@pytest.mark.parametrize("unit", ["$ per m^2, or $", "kg*m*s", "<b> & _x_", r"\(a\)"])
def test_a_unit_is_neither_markdown_nor_maths(unit):
    assert view_of(f"title: T\nparts:\n  a: {{ask: Q, answer: 3, unit: '{unit}'}}").parts["1a"].unit == unit


@given(st.decimals(0, 10_000, places=4) | st.decimals(0, 10, places=2), st.integers(1, 52))
def test_shares_add_up_exactly_and_are_even(points, count):
    shares = shares_of(points, count)
    assert (len(shares), sum(shares)) == (count, points)
    assert max(shares) - min(shares) <= Decimal("0.01")


def asked(parts):
    found = Source("diets.yaml", DIETS), {}.__getitem__
    entry = f"problems: [{{problem: diets, parts: {parts}}}]"
    return load_homework("hw", Source("hw.yaml", entry), lambda _: found).entries["diets"].parts


def test_a_set_selects_a_group_by_its_name():
    assert asked("[terms, spread]") == ("spread", "weight", "animals", "result")
    with pytest.raises(HwgenError, match='it belongs to "anova"'):
        asked("[f]")


MANY = "      f: ms_groups / ms_error\n" + "".join(f"      b{i}: 1\n" for i in range(50))


@pytest.mark.parametrize(
    ("old", "new", "cause", "line"),
    [
        ("[ms_error] ", "[ms_eror] ", 'no box named "ms_eror"', "[ms_eror]"),
        ("[f]", "", 'box "f" stands in 0 cells', "f: ms_groups"),
        ("| 2  ", "| [f]", 'box "f" stands in 2 cells', "f: ms_groups"),
        ("[p] ", "[p] | 7", "row 1 of the table has 7 cells under 6 headings", "Source"),
        ("table: |", "table: >", "needs a line of headings", "Source"),
        ("      f: ms", "      n: ms", '"n" already names a value', "n: ms"),
        ("      animals:", "      f:", '"f" already names', "f: {text"),
        ("answer: n - 3", "answer: n - 3, digits: 2", 'kind integer has no "digits"', "df_error"),
        ("ss_groups / 2", "f / 2", '"f" comes later', "ms_groups: f"),
        ("      f: ms_groups / ms_error\n", MANY, "past 52 parts", "anova:"),
        ("answer: unit}", "answer: units}", 'no option named "units"', "animals:"),
        ("factor: The factor", "factor: {text: F, when: true}", 'have no "when"', "factor:"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, cause, line):
    assert DIETS.count(old) == 1
    with pytest.raises(HwgenError, match=cause) as raised:
        problem_of(DIETS.replace(old, new))
    assert line in raised.value.where.text


def test_quizzes_show_the_table_the_hints_and_the_unit(tmp_path, run_here):
    write(tmp_path / "p.yaml", FIXED)
    write(tmp_path / "hw.yaml", "problems: [p]")
    for target in ("moodle-quiz", "canvas-quiz"):
        run_here("export", "hw.yaml", "--to", target, "--variants", "1", "--jobs", "1")
    (cloze,) = read_moodle(tmp_path / "build/hw/exports/moodle-quiz/hw.xml")
    assert [box.weight for box in cloze.boxes] == [100] * 7 + [34, 33, 33]
    assert [box.type(KEY[label])[0] for box, label in zip(cloze.boxes[:6], KEY, strict=False)] == [1] * 6
    table = "Diets 2 171.4 1b 1d 1e Error 1a 612.9 1c"
    assert [shown(cloze.text).count(words) for words in (table, "in grams)", "Hint: Take the square")] == [1, 1, 1]
    items = [item for _, (item,) in read_canvas(tmp_path / "build/hw/exports/canvas-quiz/hw.zip")[1].values()]
    assert [table in shown(item.text) for item in items[:5]] == [True] * 5
    assert items[7].pick("The response")[0]
