"""One error is followed into later parts, however the author wrote them. The answers are worked here, without hwgen."""

import math

import numpy as np
import pytest
from scipy import stats

from tests.marking.sheets import marks, verdicts

X, Z = np.array([1, 2, 4, 5, 7, 8, 10, 12.0]), np.array([5, 3, 6, 2, 8, 4, 9, 3.0])
Y = np.array([4.1, 3.9, 9.8, 7.2, 15.5, 12.1, 21.7, 16.4])
DATA = f"""
    title: T
    values:
      n: integer(8, 20)
      x: round(uniform(1, 12, size=n))
      z: round(uniform(1, 9, size=n))
      y: round(normal(x + z, 2), 1)
      line: fit("y ~ x", frame(x=x, y=y))
      plane: fit("y ~ x + z", frame(x=x, z=z, y=y))
    original: {{n: 8, x: {X.tolist()}, z: {Z.tolist()}, y: {Y.tolist()}}}
    files: {{d.csv: 'frame(x=x, z=z, y=y)'}}
    parts:
"""
LINE = f"""{DATA}
      slope: {{ask: Q, answer: 'coef(line)["x"]', decimals: 3}}
      s: {{ask: Q, answer: sigma(line), decimals: 3}}
"""
PLANE = f"""{DATA}
      slope: {{ask: Q, answer: 'coef(plane)["x"]', decimals: 4}}
      sse: {{ask: Q, answer: rss(plane), decimals: 3}}
      mse: {{ask: Q, answer: sse / (n - 3), decimals: 4}}
      f: {{ask: Q, answer: f_statistic(plane), decimals: 2}}
"""


def fitted(response, *predictors):
    rows = np.column_stack([np.ones(8), *predictors])
    coefficients, (sse,), *_ = np.linalg.lstsq(rows, response)
    mse = sse / (7 - len(predictors))
    f = (response.var() * 8 - sse) / len(predictors) / mse
    return f"{coefficients[1]:.4f}", f"{sse:.3f}", f"{mse:.4f}", f"{f:.2f}"


@pytest.mark.parametrize(
    ("typed", "words"), [(fitted(Y, X), "left z out"), (fitted(X, Y, Z), "swapped the response and x")]
)
def test_a_wrong_model_is_followed_into_its_figures_and_degrees_of_freedom(typed, words):
    first, *later = marks(PLANE, *typed)
    assert words in first.message
    assert [mark.verdict for mark in (first, *later)] == ["wrong", "carried", "carried", "carried"]


def test_sigma_follows_from_the_students_own_line():
    residuals = Y - Y.mean() - 1.123 * (X - X.mean())
    s = math.sqrt(residuals @ residuals / 6)
    assert verdicts(LINE, "1.123", f"{s:.3f}") == "wrong carried"
    assert verdicts(LINE, "1.123", f"{s + 0.1:.3f}") == "wrong wrong"


TWO_SAMPLES = """
    title: T
    values:
      {n1: 'integer(150, 300)', n2: 'integer(150, 300)', x1: 'integer(60, 99)', x2: 'integer(20, 50)',
       p1: x1 / n1, p2: x2 / n2}
    original: {n1: 211, n2: 187, x1: 83, x2: 41}
    text: '{{ x1 }} {{ n1 }} {{ x2 }} {{ n2 }}'
    parts:
      gap: {ask: Q, answer: p1 - p2, decimals: 4}
      se: {ask: Q, answer: sqrt(p1 * (1 - p1) / n1 + p2 * (1 - p2) / n2), decimals: 5}
      pooled: {ask: Q, answer: (x1 + x2) / (n1 + n2), decimals: 4}
"""


def test_one_mistake_in_both_samples_costs_points_once():
    p1, p2 = 83 / 398, 41 / 398
    se = math.sqrt(p1 * (1 - p1) / 211 + p2 * (1 - p2) / 187)
    assert verdicts(TWO_SAMPLES, f"{p1 - p2:.4f}", f"{se:.5f}", "0.3116") == "wrong carried correct"


LOGISTIC = """
    title: T
    values: {b: 'round(uniform(0.2, 0.9), 3)', se: 'round(uniform(0.03, 0.09), 3)', step: 'integer(2, 6)'}
    original: {b: 0.437, se: 0.061, step: 3}
    text: '{{ b }} {{ se }} {{ step }}'
    parts:
      ratio: {ask: Q, answer: exp(b * step), decimals: 3}
      ci: {ask: Q, kind: interval, answer: '[exp(b - 1.96 * se), exp(b + 1.96 * se)]', decimals: 3}
"""


def test_a_mistake_is_repeated_in_both_ends_of_an_interval():
    assert verdicts(LOGISTIC, "1.311", "0.317 to 0.557") == "wrong carried"
    assert verdicts(LOGISTIC, "3.710", "0.317 to 0.557") == "correct wrong"


SUMMARIES = """
    title: T
    values:
      {foot_mean: 'round(uniform(24, 28), 1)', foot_sd: 'round(uniform(1, 3), 2)', r: 'round(uniform(0.5, 0.9), 2)',
       height_mean: 'round(uniform(160, 180), 1)', height_sd: 'round(uniform(6, 11), 2)'}
    original: {foot_mean: 25.3, foot_sd: 1.72, r: 0.71, height_mean: 171.4, height_sd: 8.93}
    text: '{{ foot_mean }} {{ foot_sd }} {{ r }} {{ height_mean }} {{ height_sd }}'
    parts:
      slope: {ask: Q, answer: r * height_sd / foot_sd, decimals: 4}
      intercept: {ask: Q, answer: height_mean - slope * foot_mean, decimals: 2}
      back: {ask: Q, answer: foot_mean + r * foot_sd * (185 - height_mean) / height_sd, decimals: 1}
"""


def test_swapped_variables_are_followed_whatever_the_author_calls_them():
    slope, back = 0.71 * 1.72 / 8.93, 171.4 + 0.71 * 8.93 * (185 - 25.3) / 1.72
    typed = f"{slope:.4f}", f"{25.3 - slope * 171.4:.2f}", f"{back:.1f}"
    assert verdicts(SUMMARIES, *typed) == "wrong carried carried"


NORMAL = """
    title: T
    values: {mu: 'integer(150, 200)', spread: 'integer(20, 40)', cut: 'mu + integer(35, 50)', low: 'mu - integer(3, 9)'}
    original: {mu: 170, spread: 28, cut: 215, low: 163}
    text: '{{ mu }} {{ spread }} {{ cut }} {{ low }}'
    parts:
      above: {ask: Q, answer: '1 - normal_cdf(cut, mu, spread)', decimals: 4}
      limit: {ask: Q, answer: mu + 1.2816 * spread, decimals: 2}
"""


def test_a_later_answer_can_show_the_mistake_behind_an_earlier_one():
    assert verdicts(NORMAL, "0.0000", f"{170 + 1.2816 * math.sqrt(28):.2f}") == "wrong carried"
    assert verdicts(NORMAL, "0.0831", f"{170 + 1.2816 * math.sqrt(28):.2f}") == "wrong wrong"


TUKEY = """
    title: T
    values: {n: 'integer(5, 12)', squares: 'round(uniform(20, 90), 2)', mse: 'round(uniform(8, 20), 2)'}
    original: {n: 7, squares: 51.37, mse: 12.46}
    text: '{{ n }} {{ squares }} {{ mse }}'
    parts:
      between: {ask: Q, answer: n * squares / 2, decimals: 2}
      hsd: {ask: Q, answer: 'tukey_critical(0.95, 3, 3 * n - 3) * sqrt(mse / n)', decimals: 3}
      total: {ask: Q, answer: squares + mse, decimals: 2}
"""


def test_a_misused_number_may_still_be_right_where_a_table_is_read():
    hsd = stats.studentized_range.ppf(0.95, 3, 18) * math.sqrt(12.46 / 21)
    assert verdicts(TUKEY, f"{21 * 51.37 / 2:.2f}", f"{hsd:.3f}", "63.83") == "wrong carried correct"


POLL = """
    title: T
    values: {n: 'integer(200, 900)', support: 'integer(52, 61) / 100'}
    original: {n: 400, support: 0.54}
    text: '{{ n }} {{ support }}'
    parts:
      se: {ask: Q, answer: sqrt(support * (1 - support) / n), decimals: 4}
      z: {ask: Q, answer: (0.5 - support) / se, decimals: 2}
      below: {ask: Q, answer: normal_cdf(z), decimals: 4}
      half: {ask: Q, answer: se / 2, decimals: 4}
"""


@pytest.mark.parametrize(
    ("support", "expected"), [(0.54, "wrong carried carried carried"), (0.57, "wrong wrong wrong wrong")]
)
def test_one_error_and_a_whole_chain_need_little_evidence(support, expected):
    z = round((0.5 - support) / 0.0312, 2)
    assert verdicts(POLL, "0.0312", f"{z:.2f}", f"{stats.norm.cdf(z):.4f}", "0.0156") == expected


def test_a_model_whose_figures_are_printed_is_not_blamed_on_the_student():
    problem = DATA.replace("    original:", "      b: {is: 'coef(plane)[1]', decimals: 3}\n    original:")
    problem += "      ratio: {ask: '{{ n }} {{ b }}', answer: b / (n - 3), decimals: 4}"
    (mark,) = marks(problem, f"{float(fitted(Y, X, Z)[0]) / 6:.4f}")
    assert mark.verdict == "wrong"
    assert "degrees of freedom" in mark.message
    assert "model" not in mark.message


NESTED = f"""{DATA}
      small: {{ask: Q, answer: r_squared(line), decimals: 4}}
      large: {{ask: Q, answer: r_squared(plane), decimals: 4}}
      f: {{ask: Q, answer: 'nested_f(line, plane).f', decimals: 2}}
"""


@pytest.mark.parametrize(("slip", "expected"), [(0, "correct correct correct"), (0.1, "wrong correct carried")])
def test_a_partial_f_follows_from_the_students_own_r_squared(slip, expected):
    small, large = (round(1 - float(fitted(Y, *x)[1]) / (8 * Y.var()), 4) for x in ([X], [X, Z]))
    f = (large - small + slip) / ((1 - large) / 5)
    assert verdicts(NESTED, f"{small - slip:.4f}", f"{large:.4f}", f"{f:.2f}") == expected


PAIRED = f"""{DATA.replace("    original:", "      d: y - x\n    original:")}
      average: {{ask: Q, answer: mean(d), decimals: 4}}
      se: {{ask: Q, answer: sd(d) / sqrt(n), decimals: 4}}
      critical: {{ask: Q, answer: 't_critical(0.95, n - 1)', decimals: 3}}
"""


def test_ignoring_the_pairs_costs_points_once():
    se = math.sqrt((X.var(ddof=1) + Y.var(ddof=1)) / 8)
    _, first, again = marks(PAIRED, f"{(Y - X).mean():.4f}", f"{se:.4f}", f"{stats.t.ppf(0.975, 14):.3f}")
    assert (first.verdict, again.verdict) == ("wrong", "carried")
    assert "The data are paired" in first.message


def test_an_answer_that_is_right_on_its_own_line_is_not_called_misplaced():
    assert "wrong line" in marks(TWO_SAMPLES, "", "0.1741")[1].message
    assert "wrong line" not in marks(TWO_SAMPLES, "0.1741", "0.1741")[1].message
