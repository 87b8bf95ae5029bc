import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.nist import correct_digits, exact_solution, read_set
from hwgen.api import HwgenError, from_summary, from_sums, regress
from hwgen.stats.distributions import f_p_value, normal_cdf, t_critical, t_p_value

NIST = ["Norris", "Pontius", "NoInt1", "NoInt2", "Filip", "Longley", *(f"Wampler{i}" for i in range(1, 6))]
LIMITS = [14.1, 13.5, 14.7, 15, 7.9, 14.6, 15, 13.2, 15, 15, 15]


@pytest.mark.parametrize(("name", "limit"), list(zip(NIST, LIMITS, strict=True)))
def test_nist_coefficients_come_within_a_digit_of_the_limit(reference, name, limit):
    design, response, terms, certified = read_set(reference / "data" / "nist" / f"{name}.dat")
    assert correct_digits(regress(design, response, terms).coefficients, certified) >= limit - 1


@given(st.integers(0, 10**6), st.integers(2, 7), st.sampled_from([0.0, 1.0, 1e6]))
def test_polynomial_fits_equal_the_solution_in_exact_fractions(seed, columns, noise):
    random = np.random.default_rng(seed)
    design = np.vander(random.uniform(1, 20, 25), columns, increasing=True)
    response = design @ random.uniform(1, 2, columns) + noise * random.normal(size=25)
    fitted = regress(design, response, [f"x{j}" for j in range(columns)])
    assert correct_digits(fitted.coefficients, exact_solution(design, response)) >= 14


def test_a_line_by_hand():
    # Sxx = 10, Sxy = 6, Syy = 6, so the slope is 0.6 and SSE is 2.4.
    fitted = regress([[1, x] for x in range(1, 6)], [2, 4, 5, 4, 5], ["(Intercept)", "x"])
    assert fitted.coefficients == pytest.approx([2.2, 0.6])
    assert (fitted.rss, fitted.r_squared, fitted.f) == pytest.approx((2.4, 0.6, 4.5))
    assert fitted.std_errors[1] == pytest.approx(math.sqrt(0.08))
    assert fitted.leverage == pytest.approx([0.6, 0.3, 0.2, 0.3, 0.6])


@given(st.integers(0, 10**6), st.integers(1, 3))
def test_sums_and_summaries_give_what_numpy_gets_from_the_rows(seed, predictors):
    data = np.random.default_rng(seed).normal(5, 2, (12, predictors + 1))
    design, names = np.column_stack([np.ones(12), data[:, :-1]]), list("abc")[:predictors]
    expected, (rss,), *_ = np.linalg.lstsq(design, data[:, -1], rcond=None)
    errors = np.sqrt(rss / (11 - predictors) * np.linalg.inv(design.T @ design).diagonal())
    for fitted in (
        from_sums(12, data.sum(axis=0), data.T @ data, names),
        from_summary(12, data.mean(axis=0), data.std(axis=0, ddof=1), np.corrcoef(data.T), names),
    ):
        assert fitted.coefficients == pytest.approx(expected, abs=1e-9)
        assert fitted.std_errors == pytest.approx(errors)


def test_the_lectures_line_from_its_summaries():
    fitted = from_summary(6, [6240.5, 22.5], [737.3091, 9.7108], 0.0471)
    assert fitted.coefficients == pytest.approx([18.628799, 0.000620335], rel=1e-6)


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ([[1, 2, 3, 5, 8], [0.1, 0.2, 0.3, 0.5, 0.8]], '"b" is collinear with "a"'),
        ([[1, 2, 3, 5, 8], [0.7] * 5], '"b" is constant'),
        ([[0] * 5, [1, 2, 3, 5, 8]], '"a" is constant'),
        ([[1, 2, 4], [3, 1, 2]], "too few rows: 3"),
    ],
)
def test_a_design_that_cannot_be_fitted_names_the_column(columns, message):
    design = np.column_stack([np.ones(len(columns[0])), *columns])
    with pytest.raises(HwgenError, match=message):
        regress(design, np.arange(len(design)) ** 2, ["(Intercept)", "a", "b"])


def test_distributions_agree_with_closed_forms_and_printed_tables():
    assert t_critical(0.95, 1) == pytest.approx(math.tan(0.475 * math.pi))
    assert [round(t_critical(0.95, df), 3) for df in (8, 60, math.inf)] == [2.306, 2.0, 1.96]
    assert t_p_value(-3, 2) == pytest.approx(1 - 3 / math.sqrt(11))
    assert t_p_value(1, 1, "upper") == pytest.approx(0.25)
    assert f_p_value(3, 2, 4) == pytest.approx(float(Fraction(4, 25)))
    assert normal_cdf(1.3) == pytest.approx((1 + math.erf(1.3 / math.sqrt(2))) / 2)
