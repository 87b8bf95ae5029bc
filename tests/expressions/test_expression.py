import math
from decimal import ROUND_HALF_UP, Decimal

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hwgen.errors import HwgenError
from hwgen.expressions.expression import Expression
from hwgen.expressions.function import FUNCTIONS
from hwgen.expressions.precision import NATURAL, Precision, round_array, round_to
from hwgen.expressions.values import bare


def value_of(source):
    expression = Expression.parse(source)
    values = {"x": 3.0, "v": np.array([2.0, 4.0, 9.0]), "σ": 2.0}
    result = bare(expression.resolved(values)(values))
    return result.tolist() if isinstance(result, np.ndarray) else result


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("-x^2", -9),
        ("2^3^2", 512),
        ("1 + 2 * x**2 − σ", 17),
        ("1 < x < 2", False),
        ("'a^b' if x > 2 and not x > 5 else 'c'", "a^b"),
        (r'"$\beta$"', r"$\beta$"),
        ("x > 5 and 1 / 0 > 1", False),
        ("v[0] + v[-1]", 11),
        ("v[1:]", [4, 9]),
        ("v[v > 2 and v < 9]", [4]),
        ("v[v > 2 & v < 9]", [4]),
        ("v[v < 3 | v > 3 & v > 8]", [2, 9]),
        ("x > 2 && x < 1 || not x > 5 & x == 3", True),
        ("'a & b'", "a & b"),
        ("v[0, 2]", [2, 9]),
        ("[2 * pi, TRUE]", [2 * math.pi, 1]),
        ("sum(v > 3)", 2),
        ("4 in v", True),
        ("round(2.5) + round(-0.125, 2) + round(2.675, 2)", pytest.approx(5.55)),
        ("round(12500, -3)", 13000),
        ("[mean(v), var(v), sd(v)^2, median(v)]", pytest.approx([5, 13, 13, 4])),
        ("cor(v, [1, 2, 3])", pytest.approx(7 / math.sqrt(52))),
        ("seq(0, 0.3, 0.1)", [0, 0.1, 0.2, 0.3]),
        ("concat(v, 1, sort([3, 2]))", [2, 4, 9, 1, 2, 3]),
        ("where(v > 3, 'hi', 'lo')", ["lo", "hi", "hi"]),
        ("max(v, 3)", [3, 4, 9]),
        ("ceil(0.07 * 100)", 7),
        ("cut(v, [0, 4, 10], ['low', 'high'])", ["low", "low", "high"]),
        ("subset(with_columns(frame(yield=v), b=v * 2), v > 3).b", [8, 18]),
        ("inverse([[2, 0], [0, 4]]) @ [2, 2]", [1, 0.5]),
        ("chisq_p_value(3, 2)", pytest.approx(math.exp(-1.5))),
        ("z_p_value(-7)", pytest.approx(math.erfc(7 / math.sqrt(2)), abs=0, rel=1e-9)),
        ("(named(['a', 'b'], [1, 2]) * 3)['b']", 6),
        ("coef(fit_sums(5, 15, 20, 55, 66, 86))['x']", pytest.approx(0.6)),
        ("reverse_predict(fit_summary(6, 6240.5, 22.5, 737.3091, 9.7108, 0.0471), 36)", pytest.approx(28002.93)),
    ],
)
def test_value(source, expected):
    assert value_of(source) == expected


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("v.tofile('x')", 'no function named "v.tofile"'),
        ("v.__class__", "not part of the expression language"),
        ("v.shape", 'no entry named "shape"'),
        ("open('x')", 'no function named "open"'),
        ("ln(2)", "write log"),
        ("dbinom(1, 2, 0.5)", r"write binomial_pmf\(k, n, p\)"),
        ("NORM.S.INV(0.9)", "write normal_quantile"),
        ("scipy.stats.norm.cdf(1)", "write normal_cdf"),
        ("Mean(v)", "write mean"),
        ("chose(5, 2)", 'did you mean "choose"'),
        ("sinh(1)", "see the list"),
        ("v[1:2, 3, 4]", "not part of the expression language"),
        ("v[0, 'a']", "positions must be"),
        ("v[:, 1]", "no columns"),
        ("[[1, 2], [3, 4]][0, 2]", "no entry 2 among 2"),
        ("frame(a=v)[0, 1]", "picked by its name"),
        ("binomial_pmf(1, 5, 30)", "write 30% as 0.3"),
        ("binomial_cdf(1, 5.5, 0.3)", "whole number"),
        ("factorial(1e9)", "too many ways"),
        ("choose(1e15, 5e14)", "too many ways"),
        ("expected_value([1, 2], [0.5, 0.7])", "add up to 1"),
        ("chisq_statistic([30, 70], [0.5, 0.5])", "multiply shares by n"),
        ("mode(v)", "no single mode"),
        ("poly(v, 3)", "needs 4 distinct values"),
        ("_printed(1, 2)", "no function named"),
        ("[i for i in v]", "can't read"),
        ("1) + (2", "can't read"),
        ("2x", "can't read"),
        ("9^9^9", "no finite value"),
        ("sqrt(-1)", "no finite value"),
        ("'a' * 1e9", "expected numbers"),
        ("seq(1, 1e12)", "the limit is"),
        ("transpose([seq(1, 1e5)]) * seq(1, 1e5)", "the limit is"),
        ("v + [1, 2]", "can't pair up 3 entries with 2"),
        ("unique(fit_sums(5, 15, 20, 55, 66, 86))", "only numbers or text"),
        ("v[3]", "positions count from 0"),
        ("mean(v, 2)", r"write mean\(x\)"),
        ("-" * 200 + "1", "nested"),
        ("(" * 3000 + "1" + ")" * 3000, "can't read|nested"),
        ("1+" * 6000 + "1", "over 10,000 characters"),
    ],
)
def test_refusal(source, message):
    with pytest.raises(HwgenError, match=message):
        value_of(source)


def test_an_authors_own_pi_comes_before_the_constant():
    assert Expression.parse("2 * pi").resolved(["pi"])({"pi": 0.3}) == 0.6


@pytest.mark.parametrize(
    ("source", "first", "now"),
    [("sum(v > 3 & v < 5)", 3, 1), ("sum((v > 3) & (v < 5))", 1, 1), ("sum([[7, 2], [30, 40]][0, 1])", 79, 2)],
)
def test_format_1_keeps_its_meaning(source, first, now):
    assert Expression.parse(source, format_1=True)({"v": np.array([2.0, 4.0, 9.0])}) == first
    assert value_of(source) == now


def test_an_unchanged_meaning_is_an_equal_tree_in_format_1():
    source = "(a > 1) & (b < 2) & c | (d == 3)"
    assert Expression.parse(source, format_1=True).node == Expression.parse(source).node


def test_no_other_languages_name_points_to_two_functions_or_is_one_of_ours():
    names = [name for entry in FUNCTIONS.values() for name in (entry.name, *entry.elsewhere)]
    assert [name for name in names if names.count(name) > 1] == []


def test_an_error_underlines_the_name():
    with pytest.raises(HwgenError) as error:
        value_of("x^2 * σ + sigma_x / 2")
    assert str(error.value).splitlines()[1:] == ["    x^2 * σ + sigma_x / 2", "              ^^^^^^^"]


PIECES = ["x", "v", "1", "0", "'a'", "+", "-", "*", "/", "^", "(", ")", "[", "]", ",", ".", "<", " if ", " else ", "@"]


@given(st.lists(st.sampled_from([*PIECES, "mean(", "fit(", "frame(a=", "sort(", "cut(", "seq("]), max_size=9))
def test_any_text_gives_a_value_or_a_clear_error(pieces):
    try:
        assert value_of("".join(pieces)) is not None
    except HwgenError as error:
        assert error.cause


@given(st.decimals(-(10**6), 10**6, places=5), st.integers(-3, 4))
def test_rounding_agrees_with_decimal_arithmetic(number, places):
    expected = float(number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP))
    assert round_to(float(number), places) == round_array(np.array([float(number)]), places)[0] == expected


@pytest.mark.parametrize(
    ("precision", "number", "text"),
    [
        (Precision(digits=4), 0.812, "0.8120"),
        (Precision(digits=4), 9.99996, "10.00"),
        (Precision(digits=4), 265360.4, "265400"),
        (Precision(digits=4), 9.2166e-05, "9.217e-05"),
        (Precision(decimals=2), -0.001, "0.00"),
        (NATURAL, 0.1 + 0.2, "0.3"),
        (NATURAL, 6240.5, "6240.5"),
        (NATURAL, math.pi, "3.142"),
        (NATURAL, 1e5 * math.pi, "314159"),
    ],
)
def test_printed_digits(precision, number, text):
    assert precision.text(number) == text
