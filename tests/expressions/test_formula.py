"""Expected values are R 4.2.2's: `m <- lm(formula, d)`, then `names(coef(m))`, the last of them and `sigma(m)`."""

import numpy as np
import pytest

from hwgen.api import HwgenError, fit, summary
from hwgen.expressions.expression import Expression

DATA = {
    "y": [3, 5, 4, 9, 8, 12, 11, 17, 13, 20, 19, 25, 22, 31],
    "x": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15],
    "z": [2, 1, 4, 3, 7, 5, 6, 9, 8, 8, 12, 10, 15, 11],
    "g": list("bAcbAcbAcbAcbA"),
    "h": list("uuvvuvvuuvuuvu"),
}

FROM_R = [
    ("y ~ .", ["(Intercept)", "x", "z", "gb", "gc", "hv"], -0.429628498965, 2.10153756657),
    ("y ~ x * g", ["(Intercept)", "x", "gb", "gc", "x:gb", "x:gc"], 0.148897535668, 2.37894664916),
    ("y ~ g * x", ["(Intercept)", "gb", "gc", "x", "gb:x", "gc:x"], 0.148897535668, 2.37894664916),
    ("y ~ x:g", ["(Intercept)", "x:gA", "x:gb", "x:gc"], 1.85140200235, 2.29828622478),
    ("y ~ g - 1", ["gA", "gb", "gc"], 13.5, 9.02017939753),
    ("y ~ 0 + x + g + h", ["x", "gA", "gb", "gc", "hv"], -0.555555555556, 2.45412911052),
    ("y ~ (x + z + h)^2", ["(Intercept)", "x", "z", "hv", "x:z", "x:hv", "z:hv"], -1.4326330745, 2.12399547692),
    ("y ~ g / x", ["(Intercept)", "gb", "gc", "gA:x", "gb:x", "gc:x"], 2.13333333333, 2.37894664916),
    ("log(y) ~ sqrt(x) + I(z^2)", ["(Intercept)", "sqrt(x)", "I(z^2)"], -0.00155853546158, 0.172851001469),
    ("y ~ I(x-mean(x)) + I(x*z)", ["(Intercept)", "I(x - mean(x))", "I(x * z)"], -0.0223819940966, 2.24401869548),
    ("y ~ x:z + x", ["(Intercept)", "x", "x:z"], -0.0223819940966, 2.24401869548),
    ("y ~ . - z - h", ["(Intercept)", "x", "gb", "gc"], -1.18418839361, 2.34009193784),
    ("y ~ I(x>6) + z", ["(Intercept)", "I(x > 6)TRUE", "z"], 1.16888652104, 4.6853507084),
    ("y ~ 1", ["(Intercept)"], 14.2142857143, 8.41407768544),
    ("y ~ factor(x>6)", ["(Intercept)", "factor(x > 6)TRUE"], 12.9166666667, 5.38774329175),
]


@pytest.mark.parametrize(("formula", "terms", "last", "sigma"), FROM_R)
def test_terms_are_named_ordered_and_estimated_as_by_r(formula, terms, last, sigma):
    fitted = fit(formula, DATA).regression
    assert list(fitted.terms) == terms
    assert (fitted.coefficients[-1], fitted.sigma) == pytest.approx((last, sigma), rel=1e-10)


@pytest.mark.parametrize(
    ("expression", "from_r"),
    [
        ('anova(m).ss["x"]', 862.3530008),
        ('anova(m)["g"]["f"]', 0.29619),
        ('anova(m).p["g"]', 0.74995),
        ('anova(m).ms["Residuals"]', 5.4760303),
        ("leverage(m)[13]", 0.394449116905),
        ("cooks_distance(m)[-1]", 0.241557442453),
        ("standardized_residuals(m)[13]", 1.21792356613),
        ('nested_f(fit("y ~ x", d), m).p', 0.74995),
        ('vif(fit("y ~ x + z", d))["x"]', 6.169045264),
        ('predict(m, x=5, g="c")', 8.80067283431),
        ('prediction_interval(m, x=5, g="c", level=0.9)', [4.00913366543, 13.5922120032]),
        ('confidence_interval(m, frame(x=5, g="c"))', [6.06003321635, 11.5413124523]),
        ('confint(m, "x")', [1.54161212254, 2.21784961001]),
        ('confint(m)["gc"]', [-4.68987814355, 2.32150135634]),
    ],
)
def test_figures_of_a_model(expression, from_r):
    model = fit("y ~ x + g", DATA)
    assert Expression.parse(expression)({"m": model, "d": model.data}) == pytest.approx(from_r, rel=2e-5)


def test_a_centred_predictor_keeps_its_centre_at_a_new_point():
    centred, plain = (summary(fit(f, DATA), at="x=20")["prediction"] for f in ("y ~ I(x - mean(x))", "y ~ x"))
    assert centred["fit"] == pytest.approx(plain["fit"])


def test_rows_with_a_missing_value_are_left_out_and_counted():
    data = {"yield": [1, 2, 3, np.nan, 5, 4], "Sepal.Length": [1, 2, 3, 4, None, 4], "unused": [np.nan] * 6}
    figures = summary(fit("yield ~ Sepal.Length", data), reverse=7)
    assert (figures["n"], figures["dropped"]) == (4, 2)
    assert figures["reverse"] == pytest.approx(7)


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("y ~ xx", 'no column named "xx"; did you mean "x"'),
        ("y ~ x^2", r"for a power write I\(x\^2\)"),
        ("y x", "needs a response and a ~"),
        ("g ~ x", 'the response "g" holds text'),
        ("y ~ g * h", "is (collinear|constant)"),
        ("y ~ log(x - 1)", r'"log\(x - 1\)" has no finite value'),
        ("y ~ __import__('os')", "not part of the expression language"),
        ("y ~ I([0, x, 9])", "is not a column"),
        ("y[0, x, 9] ~ x", "is not a column"),
        ("y ~ x + normal(0, 1)", "can't be used in a formula"),
        ("y ~ " + "(" * 500 + "x" + ")" * 500, "expected a term"),
    ],
)
def test_a_bad_formula_says_why(formula, message):
    with pytest.raises(HwgenError, match=message):
        fit(formula, DATA)
