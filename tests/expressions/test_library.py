"""Every public function against a value that hwgen did not make: R's, a law's moments, or hand arithmetic."""

import json
from pathlib import Path

import numpy as np
import pytest

from hwgen.expressions.exhibits import Gap, Numeral
from hwgen.expressions.function import FUNCTIONS
from hwgen.loading.given_steps import as_printed
from hwgen.spec.problem import Step
from tests.expressions.evaluate import VALUES, entries, evaluate, expression

_LINES = Path(__file__).with_name("library_values.tsv").read_text(encoding="utf-8").splitlines()
FROM_R = [line.split("\t") for line in _LINES[1:]]

# Each draw, with the mean and the variance of its law.
DRAWS = [
    ("uniform(2, 8, 20000)", 5, 6**2 / 12),
    ("normal(10, 3, 20000)", 10, 9),
    ("integer(1, 6, 20000)", 3.5, 35 / 12),
    ("pick(0, 10, size=20000, weights=[3, 1])", 2.5, 100 * 0.25 * 0.75),
    ("sample([1, 2, 6], 20000, true)", 3, 14 / 3),
]

# By hand: the line is 2.2 + 0.6 x, with residuals -0.8, 0.6, 1, -0.6, -0.2, so that SSE = 2.4 and SST = 6.
POINTS = "frame(x=[1, 2, 3, 4, 5], y=[2, 4, 5, 4, 5])"
LINE = f'fit("y ~ x", {POINTS})'


def rows(table):
    return [[cell.text if isinstance(cell, Numeral) else cell for cell in row] for row in table.rows]


def marks(kind, chart=0):
    """Reads the x and the y of each series of that kind."""
    return lambda plot: [
        (s.x.round(3).tolist(), s.y.round(3).tolist()) for s in plot.charts[chart].series if s.kind == kind
    ]


# What is put on a page, how to read it, and what that must give.
EXHIBITS = [
    ("table(a=[1, 2.5], b=['u', 'v'])", rows, [["1", "u"], ["2.5", "v"]]),
    ("blank('A')", lambda gap: gap, Gap("A")),
    ("money(1234.5)", lambda amount: amount, Numeral("1234.50", money=True)),
    (f"coef_table({LINE})", lambda table: rows(table)[1], ["x", "0.6", "0.2828", "2.121", "0.1240"]),
    (f"anova_table({LINE})", lambda table: rows(table)[0], ["Regression", "1", "3.6", "3.6", "4.5", "0.1240"]),
    (f"equation({LINE})", lambda line: line.terms, ((Numeral("2.2"), ""), (Numeral("0.6"), "x"))),
    ("matrix(M)", rows, [["12", "5", "9"], ["7", "14", "3"]]),
    (f"scatter([1, 5], [2, 5], line={LINE})", marks("line"), [([1, 5], [2.8, 5.2])]),
    (f"residual_plot({LINE})", marks("points"), [([2.8, 3.4, 4, 4.6, 5.2], [-0.8, 0.6, 1, -0.6, -0.2])]),
    ("qq_plot([5, 1, 3])", marks("points"), [([-0.869, 0, 0.869], [1, 3, 5])]),  # qnorm(ppoints(3))
    ("histogram(x, bins=[0, 9, 18])", marks("bars"), [([0, 0, 9, 9], [0, 6, 6, 0]), ([9, 9, 18, 18], [0, 3, 3, 0])]),
    ("box_plot(x)", marks("bars"), [([-0.25, -0.25, 0.25, 0.25], [4, 11, 11, 4])]),
    ("side_by_side(box_plot(x), scatter([1, 2], [3, 4]))", marks("points", 1), [([1, 2], [3, 4])]),
    (f"panel({POINTS}, 'y')", marks("points"), [([1, 2, 3, 4, 5], [2, 4, 5, 4, 5])]),
]  # fmt: skip


@pytest.mark.parametrize(("source", "command", "value"), FROM_R, ids=[row[0] for row in FROM_R])
def test_agrees_with_r(source, command, value):
    expected = [
        item if isinstance(item, str) else pytest.approx(item, rel=1e-7, abs=1e-13) for item in json.loads(value)
    ]
    assert entries(evaluate(source)) == expected, command


@pytest.mark.parametrize(("source", "mean", "variance"), DRAWS)
def test_a_draw_follows_its_law(source, mean, variance):
    drawn = evaluate(source)
    assert drawn.mean() == pytest.approx(mean, abs=4 * np.sqrt(variance / len(drawn)))
    assert drawn.var() == pytest.approx(variance, rel=0.1)


@pytest.mark.parametrize(("source", "read", "expected"), EXHIBITS, ids=[row[0] for row in EXHIBITS])
def test_an_exhibit_shows_the_right_figures(source, read, expected):
    written = expression(source)
    steps = {name: Step(name, written) for name in written.names}
    assert read(written.with_node(as_printed(written.node, steps))(VALUES).value) == expected


def test_every_public_function_has_an_expected_value():
    sources = [row[0] for row in (*FROM_R, *DRAWS, *EXHIBITS)]
    called = {node.value for source in sources for node in expression(source).node.walk() if node.op == "call"}
    assert {name for name, entry in FUNCTIONS.items() if entry.public} - called == set()
