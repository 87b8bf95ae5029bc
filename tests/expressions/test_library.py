"""Every public function against a value that hwgen did not make: R's, a law's moments, or hand arithmetic."""

import json
from pathlib import Path

import numpy as np
import pytest

from hwgen.expressions.exhibits import Gap, Numeral
from hwgen.expressions.function import FUNCTIONS
from hwgen.files.images import read_image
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
    ("shuffle(repeat([0, 1], 10000))[:5000]", 0.5, 0.25),
    ("binomial(10, 0.3, 20000)", 3, 2.1),
    ("binomial(1, repeat(0.2, 20000))", 0.2, 0.16),
    ("multinomial(80000, repeat([1, 3], 10000))[:10000]", 2, 2),
    ("poisson(4, 20000)", 4, 4),
    ("geometric(0.25, 20000)", 4, 12),
    ("exponential(5, 20000)", 5, 25),
    ("student_t(10, 20000)", 0, 10 / 8),
    ("chisq(3, 20000)", 3, 6),
    ("bootstrap([1, 2, 6], 20000)", 3, 14 / 9),
    ("bootstrap([0, 2], 20000, 'sd')", 0.5**0.5, 0.5),
    # The lone entry is 1, 2 or 6, so the difference is -3, -1.5 or 4.5.
    ("shuffled_differences([1], [2, 6], 20000)", 0, 10.5),
]

# By hand: the line is 2.2 + 0.6 x, with residuals -0.8, 0.6, 1, -0.6, -0.2, so that SSE = 2.4 and SST = 6.
POINTS = "frame(x=[1, 2, 3, 4, 5], y=[2, 4, 5, 4, 5])"
LINE = f'fit("y ~ x", {POINTS})'

OUTCOMES = "frame(x=[0, 0, 0, 1, 1], y=[0, 0, 1, 0, 1])"
TREE = "['A', 'B'], [0.3, 0.7], ['Y', 'N'], [[0.9, 0.1], [0.2, 0.8]]"
FILES = {"map.svg": read_image("map.svg", b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"/>')}


def line(number):
    return lambda printout: printout.text.splitlines()[number]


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
    (f"coef_table({LINE})", lambda table: table.header[3], "$t$"),
    (
        "coef_table(fit_logistic('y ~ x', frame(x=[1, 2, 3, 4], y=[0, 1, 0, 1])), hide=['x.z'])",
        lambda table: (table.header[3], table.rows[1][3]),
        ("$z$", Gap("A")),
    ),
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
    ("bar_chart([[2, 3]], ['a'], groups=['u', 'v'], stacked=true)", lambda plot: [y for _, y in marks("bars")(plot)], [[0, 2, 2, 0], [2, 5, 5, 2]]),  # noqa: E501
    ("dot_plot([2.1, 1, 1.9], step=0.5)", marks("dots"), [([1, 2, 2], [1, 1, 2])]),
    ("density_curve(mean=10, sd=2, between=[10, 12])", lambda plot: marks("area")(plot)[0][1][-2], 0.607),  # exp(-1/2)
    ("distribution_bars([0, 1], [0.3, 0.7])", lambda plot: marks("bars")(plot)[1], ([0.5, 0.5, 1.5, 1.5], [0, 0.7, 0.7, 0])),  # noqa: E501
    # With two values of x, the curve passes through the share of successes at each.
    (f"logistic_curve(fit_logistic('y ~ x', {OUTCOMES}))", lambda plot: marks("line")(plot)[0][1][::60], [0.333, 0.5]),
    (f"probability_tree({TREE}, joint=true)", lambda plot: plot.charts[0].branches[1].branches[0].joint, Numeral("0.14")),  # noqa: E501
    ("two_way_table(M, ['a', 'b'], ['u', 'v', 'w'])", lambda table: rows(table)[2], ["Total", "19", "19", "12", "50"]),
    ("image('map.svg', alt='A map', width=100)", lambda plot: plot.charts[0].height, 50),
    # test_r_output.py compares whole printouts with R's.
    ("r_t_test([1, 2, 3])", line(3), "t = 3.4641, df = 2, p-value = 0.07418"),
    ("r_prop_test(42, 100)", line(3), "X-squared = 2.25, df = 1, p-value = 0.1336"),
    ("r_chisq_test(M)", line(3), "X-squared = 8.5126, df = 2, p-value = 0.01417"),
    (f"r_summary({LINE})", line(-1), "F-statistic:   4.5 on 1 and 3 DF,  p-value: 0.124"),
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
    assert read(written.with_node(as_printed(written.node, steps))({**VALUES, "@files": FILES}).value) == expected


def test_every_public_function_has_an_expected_value():
    sources = [row[0] for row in (*FROM_R, *DRAWS, *EXHIBITS)]
    called = {node.value for source in sources for node in expression(source).node.walk() if node.op == "call"}
    assert {name for name, entry in FUNCTIONS.items() if entry.public} - called == set()
