import math
from decimal import ROUND_HALF_UP, Decimal

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hwgen.errors import HwgenError
from hwgen.expressions.expression import Expression
from hwgen.expressions.precision import NATURAL, Precision, round_array, round_to
from hwgen.expressions.values import bare


def value_of(source):
    expression = Expression.parse(source)
    values = {"x": 3.0, "v": np.array([2.0, 4.0, 9.0]), "σ": 2.0}
    expression.require_names(values)
    result = bare(expression(values))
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
        ("v.tofile('x')", "not part of the expression language"),
        ("v.__class__", "not part of the expression language"),
        ("v.shape", 'no entry named "shape"'),
        ("open('x')", 'no function named "open"'),
        ("ln(2)", "write log"),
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
