"""Logistic fits: separation, refusals, the API and the command. R's values are in expressions/library_values.tsv."""

import json
import math

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

from hwgen.api import HwgenError, fit, fit_logistic, regress_logistic, summary
from hwgen.errors import SingularError
from tests.expressions.evaluate import evaluate
from tests.support import hwgen

# By hand: the odds are 1 to 3 where x is 0, and 4 to 2 where x is 1.
TWO_BY_TWO = {"x": [0, 0, 1, 1], "y": [1, 0, 1, 0], "times": [1, 3, 4, 2]}


def test_a_two_by_two_table_gives_the_log_odds_ratio_and_woolfs_standard_error():
    figures = summary(fit_logistic("y ~ x", TWO_BY_TWO, weights="times"), at={"x": 1})
    slope = figures["coefficients"][1]
    assert slope["estimate"] == pytest.approx(math.log(6))
    assert slope["z"] == pytest.approx(math.log(6) / math.sqrt(1 + 1 / 3 + 1 / 4 + 1 / 2))
    assert figures["prediction"]["fit"] == pytest.approx(4 / 6)


def test_the_command_fits_logistic_and_weighted_models(tmp_path):
    (tmp_path / "d.csv").write_text("x,y,times\n0,1,1\n0,0,3\n1,1,4\n1,0,2\n")
    output = hwgen(tmp_path, "fit", "d.csv", "y ~ x", "--logistic", "--weights", "times", "--at", "x=0")
    assert "1.791759" in output
    assert "Probability 0.25\n" in output
    line = json.loads(hwgen(tmp_path, "fit", "d.csv", "y ~ x", "--weights", "times", "--json"))
    assert line["coefficients"][1]["estimate"] == pytest.approx(4 / 6 - 1 / 4)


@pytest.mark.parametrize(
    ("formula", "data", "message"),
    [
        ("y ~ x", {"x": [1, 2, 3, 4], "y": [0, 0, 1, 1]}, 'separated: "x"'),
        ("y ~ x", {"x": [1, 2, 3, 3, 4, 5], "y": [0, 0, 0, 1, 1, 1]}, 'separated: "x"'),
        ("y ~ g", {"g": list("aabbcc"), "y": [0, 1, 0, 1, 1, 1]}, 'separated: "gc" can'),
        ("y ~ x", {"x": [1, 2, 3], "y": [1, 1, 1]}, "same outcome"),
        ("y ~ x", {"x": [1, 2, 3], "y": [1, 2, 1]}, "one of two outcomes"),
        ("y ~ x", {"x": [1, 2, 3], "y": [0.2, 0.5, 0.4]}, "trials as weights"),
        ("y ~ x", {"x": [1, 2, 3], "y": list("abc")}, "3 categories"),
        ("y ~ x + I(2 * x)", {"x": [1, 2, 3, 4], "y": [0, 1, 0, 1]}, "collinear"),
    ],
)
def test_refusal(formula, data, message):
    with pytest.raises(HwgenError, match=message):
        fit_logistic(formula, data)


@pytest.mark.parametrize(("weights", "message"), [([1, 2], "2 weights for 4 rows"), ([1, -1, 1, 1], "above 0")])
def test_bad_weights_are_refused(weights, message):
    with pytest.raises(HwgenError, match=message):
        fit("y ~ x", TWO_BY_TWO, weights)


@pytest.mark.parametrize("name", ["sigma", "rss", "r_squared", "f_statistic", "anova", "studentized_residuals"])
def test_a_logistic_model_refuses_the_figures_of_least_squares(name):
    with pytest.raises(HwgenError, match="a logistic model has no"):
        evaluate(f"{name}(logistic)")


@settings(max_examples=60, derandomize=True)
@given(st.lists(st.tuples(st.integers(-4, 4), st.integers(0, 2), st.booleans()), min_size=4, max_size=14))
def test_separation_is_reported_exactly_when_a_linear_program_finds_it(rows):
    x, y = np.array([(1, a, b) for a, b, _ in rows], dtype=float), np.array([row[2] for row in rows], dtype=float)
    assume(np.linalg.matrix_rank(x) == 3)
    signed = x * (2 * y - 1)[:, None]
    if linprog(-signed.sum(axis=0), -signed, np.zeros(len(y)), bounds=(-1, 1)).fun < -1e-6:
        with pytest.raises(SingularError, match=r"separated|same outcome"):
            regress_logistic(x, y, ["(Intercept)", "a", "b"])
    else:
        assert x.T @ regress_logistic(x, y, ["(Intercept)", "a", "b"]).residuals == pytest.approx([0, 0, 0], abs=1e-9)
