import pytest

from hwgen.runs.checking.remarks import check_problem
from hwgen.runs.workers import Workers
from tests.support import homework_of, hwgen, write


def problem(part="answer: 3 * x, digits: 4", more="", x="round(uniform(10, 90), 2)"):
    return f"title: T\nvalues:\n  x: {x}\n{more}\nparts:\n  a: {{ask: 'Use {{{{ x }}}}.', {part}}}\n"


def faults(text):
    return [remark for remark in check_problem(homework_of(text), "problem", 30, Workers(1)) if remark.fault]


def test_a_sound_problem_has_no_fault():
    assert faults(problem()) == []
    assert faults(problem("answer: sqrt(x - 20)", "require: [x > 20]")) == []
    assert faults(problem(more="  m: fit('y ~ v', frame(v=integer(0, 1, size=3), y=[1, 2, 4]))")) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (problem(more="require: [x > 100]"), '"x > 100" failed'),
        (problem(more="require: [x > 88]"), "nearly always redrawn"),
        (problem("answer: sqrt(x - 20)"), "a draw fails"),
        (problem(more="text: It is $\\bar{x} = 19."), "does not render"),
        (problem(more="text: It is $R^2 here."), "does not render"),
        (problem("answer: sqrt(-x)"), "no finite value"),
        (problem("answer: x / 7, decimals: 1, tolerance: {abs: 0.0001}"), "printed key would be marked"),
        (problem("answer: 3 * x, tolerance: {rel: 0.4}"), "guessing pays"),
        (problem("answer: 500 + x / 1e5"), "copying pays"),
        (problem("answer: 3 * x, mistakes: [{answer: 3 * x + 1e-9, say: S}]"), "mistake 1 can't be told"),
        (problem("answer: 3 * x", "text: It is {{ 3 * x }}."), "gives the answer away"),
        (problem("answer: 3 * x, solution: '$\\frc$'"), "does not render"),
        (problem("answer: 3 * x, mistakes: [{answer: x, say: '$x^^2$'}]"), "does not render"),
        (problem("kind: choice, options: {p: {text: P, when: x > 0}, q: {text: Q, when: x > 1}}"), "right together"),
        (problem("kind: choice, options: {p: {text: P, when: true}, q: P}"), "read the same"),
        (problem("kind: integer, answer: x / 7"), "not a whole number"),
        (problem("answer: 3 * x", "original: {x: 1 / 0}"), "no finite value"),
    ],
)
def test_fault(text, message):
    assert any(message in str(fault.error) for fault in faults(text))


def test_check_exits_1_with_a_seed_that_shows_the_fault(tmp_path):
    write(tmp_path / "course.yaml", "seed: s")
    write(tmp_path / "problems/p.yaml", problem("answer: 3 * x, solution: '{{ [1, 2][round(x / 50)] }}'"))
    output = hwgen(tmp_path, "check", "--variants", "30", code=1)
    again = output.split("see it with: hwgen ")[1].splitlines()[0].split()
    assert "no entry 2" in hwgen(tmp_path, *again, code=2)
