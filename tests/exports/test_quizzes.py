import re
from decimal import Decimal
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest

from hwgen.course.folder import Workplace
from hwgen.exports.quizzes.pool import Pool, Question
from hwgen.exports.quizzes.prose import for_mathjax
from hwgen.exports.target import Request
from hwgen.runs.workers import Workers
from tests.exports.lms import read_canvas, read_moodle, run, shown
from tests.support import hwgen, write

ODD = "a } b # c ~ d ]]> e {1:NUMERICAL:=3} f {#1} g & h < i costs $5"
PROBLEM = r"""
    title: Rise/run
    values:
      rise: integer(55, 69)
      x: "[1, 2, 3]"
    files:
      données.csv: frame(x=x, y=x * rise)
    text: |
      The rise is {{ rise }}, so $\frac{{ rise }}{100000} < 1$. ODD

      {{ scatter(x, x * rise, alt="Three dots & no line") }}
    parts:
      slope:
        ask: Find the slope.
        answer: rise / 100003
        digits: 3
        mistakes:
          - {answer: 100003 / rise, say: "Upside down: $\\frac{a}{b}$. ODD"}
          - {answer: rise / 10003, say: A zero short., credit: 0.25}
        solution: Divide {{ rise }} by $10^5 + 3$.
      span:
        kind: interval
        ask: Find the interval.
        center: 100000 * slope
        margin: 10
        decimals: 1
        mistakes:
          - {center: 100000 * slope, margin: 20, say: Too wide.}
      p: {kind: p-value, ask: Find p., answer: rise / 1000000, digits: 2}
      count: {kind: integer, ask: Double it., answer: 2 * rise, points: 1.5}
      sign:
        kind: choice
        ask: Which?
        options:
          up: {text: "=up ODD", when: slope > 0, say: Not for a right answer.}
          down: {text: "%50%down $b_{1}$", when: slope < 0, say: Look again.}
      some:
        kind: select-all
        ask: Which hold?
        options:
          big: {text: Big, when: rise > 1}
          whole: {text: Whole, when: rise > 2}
          tiny: {text: Tiny, when: rise < 1}
      none:
        kind: select-all
        ask: And these?
        options:
          low: {text: Low, when: rise < 1}
          lower: {text: Lower, when: rise < 0}
      why: {kind: text, ask: Explain., rubric: Mentions the run., points: 2}
""".replace("ODD", ODD)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    root = tmp_path_factory.mktemp("quiz")
    write(root / "course.yaml", "seed: one")
    write(root / "problems" / "rise.yaml", PROBLEM)
    write(root / "sets" / "hw.yaml", "title: HW <1>\ninstructions: Show $x$.\nproblems: [rise]")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(root)
        said = {to: run("export", "hw", "--to", to, "--variants", 4) for to in ("moodle-quiz", "canvas-quiz")}
    return root / "build" / "hw" / "exports", said


@pytest.fixture(scope="module")
def moodle(course):
    return read_moodle(course[0] / "moodle-quiz" / "hw.xml")


@pytest.fixture(scope="module")
def canvas(course):
    return read_canvas(course[0] / "canvas-quiz" / "hw.zip")[1]


def rise_in(question):
    return int(re.search(r"The rise is (\d+)", question.text)[1])


def clozes(questions):
    return [question for question in questions if question.kind == "cloze"]


def items(groups, label):
    return [item for title, (_, found) in groups.items() if title.startswith(label) for item in found]


def test_moodle_has_a_category_a_problem_and_one_for_its_essay(moodle, course):
    top = "$course$/top/HW <1>"
    assert [(question.category, question.kind) for question in moodle] == [
        (top, "description"),
        *[(f"{top}/1. Rise//run (7.5 points)", "cloze")] * 4,
        *[(f"{top}/1h. Rise//run (2 points)", "essay")] * 4,
    ]
    assert shown(moodle[0].text) == r"Show \(x\)."
    assert [box.weight for box in moodle[1].boxes] == [2, 1, 1, 2, 3, 2, 2, 2]
    assert shown(moodle[-1].element.findtext("graderinfo/text")) == "Mentions the run."
    assert "no credit for a carried error" in course[1]["moodle-quiz"]


def test_moodle_scores_the_key_as_right_and_names_mistakes(moodle):
    for question in clozes(moodle):
        rise, (slope, low, high, p, count, sign, some, none) = rise_in(question), question.boxes
        assert slope.type(f"0.000{rise}0") == low.type(rise - 10) == high.type(rise + 10) == (1, "")
        assert float(slope.options[0][1].split(":")[0]) == rise / 100000
        assert slope.type(f"0.000{rise}2") == (0, "")
        assert slope.type(f"{100003 / rise:.3g}") == (0, rf"Upside down: \(\frac{{a}}{{b}}\). {ODD}")
        assert slope.type(f"0.00{rise}0") == (0.25, "A zero short.")
        assert low.type(rise - 20) == high.type(rise + 20) == (0, "Too wide.")
        assert [p.type(typed)[0] for typed in (0, rise / 1e6, 0.001, 0.05)] == [1, 1, 0, 0]
        assert [count.type(2 * rise + off)[0] for off in (0, 0.4, 1)] == [1, 0, 0]
        assert sign.pick(f"=up {ODD}") == (1, "")
        assert sign.pick(r"%50%down \(b_{1}\)") == (0, "Look again.")
        assert [some.pick(*texts)[0] for texts in (["Big", "Whole"], ["Big", "Whole", "Tiny"], ["Big"])] == [1, 0, 0.5]
        assert [none.pick(text)[0] for text in ("None of these", "Low")] == [1, 0]


def test_canvas_has_a_group_for_each_box(canvas, course):
    assert [(title[:2], points, found[0].kind, len(found)) for title, (points, found) in canvas.items()] == [
        ("1a", "1", "numerical_question", 4),
        *[("1b", "0.5", "numerical_question", 4)] * 2,
        ("1c", "1", "numerical_question", 4),
        ("1d", "1.5", "numerical_question", 4),
        ("1e", "1", "multiple_choice_question", 4),
        ("1f", "1", "multiple_answers_question", 4),
        ("1g", "1", "multiple_answers_question", 4),
        ("1h", "2", "essay_question", 4),
    ]
    assert "Mistakes in a number are not named" in course[1]["canvas-quiz"]


def test_canvas_asks_for_a_small_slope_in_thousandths(canvas):
    for item in items(canvas, "1a"):
        rise = rise_in(item)
        assert "Multiply your answer by 1 000" in shown(item.text)
        typed = [f"0.{rise}0", f"0.{rise}2", f"0.000{rise}", 1000 * 100003 / rise, f"{rise / 10}"]
        assert list(map(item.type, typed)) == [True, False, False, False, False]


def test_canvas_scores_the_key_as_right_and_mistakes_as_wrong(canvas):
    for item in items(canvas, "1b"):
        rise, side = rise_in(item), 1 if "only the upper end" in item.text else -1
        assert f"For these numbers: 0.000{rise}0" in shown(item.text)
        assert [item.type(rise + side * margin) for margin in (10, 20, -10)] == [True, False, False]
    for item in items(canvas, "1c"):
        assert "For these numbers" not in item.text
        assert [item.type(typed) for typed in (0, rise_in(item) / 1e6, 0.001)] == [True, True, False]
    for item in items(canvas, "1d"):
        assert [item.type(2 * rise_in(item) + off) for off in (0, 0.4)] == [True, False]
    sign, some, none = (items(canvas, label)[0] for label in ("1e", "1f", "1g"))
    assert sign.pick(f"=up {ODD}") == (True, "")
    assert sign.pick(r"%50%down \(b_{1}\)") == (False, "Look again.")
    assert (some.pick("Big", "Whole")[0], some.pick("Big", "Whole", "Tiny")[0]) == (True, False)
    assert (none.pick("None of these")[0], none.pick("Low")[0]) == (True, False)


def test_questions_bring_their_text_maths_plot_data_and_solution(moodle, canvas):
    pairs = [(q, q.solution) for q in clozes(moodle)] + [(i, i.remarks["general_fb"]) for i in items(canvas, "1a")]
    for question, solution in pairs:
        rise, files = rise_in(question), dict(question.files)
        assert rf"so \(\frac{{{rise}}}{{100000}} < 1\). {ODD}" in shown(question.text)
        assert 'alt="Three dots &amp; no line' in question.text
        assert files.pop("données.csv").decode().split() == ["x,y", f"1,{rise}", f"2,{2 * rise}", f"3,{3 * rise}"]
        assert [fromstring(plot).tag for plot in files.values()] == ["{http://www.w3.org/2000/svg}svg"]
        assert rf"Divide {rise} by \(10^5 + 3\)." in shown(solution)


def test_the_ends_of_every_derived_range_are_kept(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "course.yaml", "seed: one")
    run("export", "whw10", "--to", "moodle-quiz", "--variants", 2)
    questions = iter(read_moodle(Path("build/whw10/exports/moodle-quiz/whw10.xml")))
    pool, checked = Pool.open(Request(Workplace(Path.cwd()), "whw10", "", Workers(1)), ""), 0
    for entry in pool.homework.entries:
        for serial in (1, 2):
            parts = pool.drawn(Question(1, entry), serial).problem.parts
            boxes = [box for box in next(questions).boxes if box.kind == "NUMERICAL"]
            for box, accepted in zip(boxes, [r for view in parts for r in view.item.key.ranges], strict=True):
                hair = (accepted.high - accepted.low) / 10_000 or Decimal("0.01")
                typed = accepted.low - hair, accepted.low, accepted.high, accepted.high + hair
                assert [box.type(x)[0] == 1 for x in typed] == [False, True, True, False]
                checked += 1
    assert checked > 30


def test_a_pool_needs_no_course_and_is_then_not_reproducible(tmp_path):
    pools = []
    for _ in range(2):
        hwgen(tmp_path, "export", "moxillation", "--to", "moodle-quiz", "--variants", 51, "--jobs", 2)
        pools.append([q.text for q in read_moodle(tmp_path / "build/moxillation/exports/moodle-quiz/moxillation.xml")])
    assert len({*pools[0], *pools[1]}) == 102
    assert [path.name for path in tmp_path.iterdir()] == ["build"]


def test_picks_never_give_a_problem_twice(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "abc":
        write(tmp_path / f"{name}.yaml", f"title: {name}\ntext: Hi\nparts: {{n: {{kind: integer, ask: N, answer: 3}}}}")
    write(tmp_path / "hw.yaml", "problems: [{pick: 2, from: [a, b, c]}]")
    assert "dealt into 2 categories" in run("export", "hw", "--to", "moodle-quiz", "--variants", 1)
    categories = [q.category.split("/")[-1] for q in read_moodle(Path("build/hw/exports/moodle-quiz/hw.xml"))]
    assert categories == ["1. a or c (1 point)", "1. a or c (1 point)", "2. b (1 point)"]
    assert "the first 2 of a, b, c" in run("export", "hw", "--to", "canvas-quiz", "--variants", 1)
    assert list(read_canvas("build/hw/exports/canvas-quiz/hw.zip")[1]) == ["1a. a", "2a. b"]


def test_pictured_options_and_look_alike_delimiters(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    problem = r"""
        title: Shapes
        text: Dear is \$\$ here, and `$$` is code.
        parts:
          which:
            kind: choice
            ask: Which rises?
            shuffle: false
            options:
              down: {text: "{{ scatter([1, 2], [2, 1]) }}"}
              up: {text: "{{ scatter([1, 2], [1, 2]) }}", when: 1 < 2}
    """
    run("export", write(tmp_path / "shapes.yaml", problem), "--to", "moodle-quiz", "--variants", 1)
    (question,) = read_moodle(Path("build/shapes/exports/moodle-quiz/shapes.xml"))
    assert "Dear is <span>$</span>$ here, and <code>$$</code> is code." in question.text
    assert (len(question.files), question.boxes[0].pick("B")) == (2, (1, ""))


def test_bad_maths_stops_the_export_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "bad.yaml", "title: Bad\ntext: $\\fraq{a}$\nparts: {n: {kind: integer, ask: N, answer: 3}}")
    for target in ("moodle-quiz", "canvas-quiz"):
        assert "bad.yaml:2" in run("export", "bad", "--to", target, code=2)
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["bad.yaml"]


def test_an_escaped_sign_is_moved_out_of_text_for_mathjax():
    assert for_mathjax(r"\text{lot\_size}^2", False)[2:-2] == r"{\text{lot}\_\text{size}}^2"
