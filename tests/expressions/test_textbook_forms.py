"""Forms against the entries of standard printed tables, and rivals against hand arithmetic."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hwgen.expressions.function import FUNCTIONS
from hwgen.stats import quantiles
from tests.expressions.evaluate import evaluate


def results(call, which):
    """What each of the "forms" or "rivals" of the outermost function gives."""
    name, bracket, rest = call.partition("(")
    return [evaluate(other + bracket + rest) for other in getattr(FUNCTIONS[name], which)]


@pytest.mark.parametrize(
    ("call", "entries"),
    [
        ("t_critical(0.95, 8)", {2.306, 2.31}),
        ("t_critical(0.95, 35)", {2.042, 2.021, 2.04, 2.02}),
        ("t_critical(0.99, 500)", {2.617, 2.576, 2.62, 2.58}),
        ("t_quantile(0.05, 10)", {-1.812, -1.81}),
        ("z_critical(0.95)", {1.96}),
        ("z_critical(0.9)", {1.64, 1.645, 1.65}),
        ("z_critical(0.99)", {2.57, 2.576, 2.58}),
        ("normal_quantile(0.9)", {1.28, 1.282, 1.29}),
        ("normal_quantile(0.25, 500, 100)", {433, 432.6, 432}),
        ("normal_quantile(0.8413)", {1}),
        ("normal_quantile(0.999)", {3.08, 3.09, 3.1}),
        ("normal_quantile(0.99999)", {4.26, 4.265, 4.27}),
        ("normal_cdf(1.234)", {0.8907, 0.8914, 0.8925}),
        ("normal_cdf(38.4, 50, 10)", {0.123}),
        ("z_p_value(2.057)", {2 * 0.0202, 2 * 0.0198, 2 * 0.0197}),
        ("chisq_critical(0.95, 4)", {9.488, 9.49}),
        ("chisq_critical(0.95, 35)", {43.773, 55.758, 43.77, 55.76}),
        ("f_critical(0.95, 3, 17)", {3.2, 3.1968}),
        ("f_critical(0.95, 2, 45)", {3.23, 3.15, 3.2317, 3.1504}),
        ("f_critical(0.95, 2, 200)", {3.07, 3.0, 3.0718, 2.9957}),
        ("tukey_critical(0.95, 3, 12)", {3.77, 3.773}),
        ("tukey_critical(0.95, 4, 27)", {3.9, 3.85, 3.901, 3.845}),
        # For n = 5 and p = 0.3, the single entries are .1681 .3602 .3087 .1323 .0284 .0024, and the cumulative ones
        # .1681 .5282 .8369 .9692 .9976 1.
        ("binomial_pmf(1, 5, 0.3)", {0.3602, 0.3601, 0.36}),
        ("binomial_cdf(2, 5, 0.3)", {0.837, 0.8369, 0.838}),
        ("binomial_at_least(3, 5, 0.3)", {0.1631, 0.163, 0.162}),
        ("binomial_pmf(2, 2, 0.123)", {0.015129, 0.0151}),
        ("binomial_pmf(2, 40, 0.123)", {round(780 * 0.123**2 * 0.877**38, 9)}),
        ("binomial_pmf(5, 5, 0.1)", {0.00001}),
        ("poisson_pmf(2, 1.5)", {0.251}),
        ("welch_df(2, 10, 5, 14)", {18}),
    ],
)
def test_the_forms_are_the_entries_of_printed_tables(call, entries):
    assert {round(x, 9) for x in results(call, "forms")} == entries


def test_an_area_past_the_end_of_the_z_table_is_not_read_as_zero():
    assert results("z_p_value(5)", "forms") == pytest.approx([5.733e-7] * 4, rel=1e-3)


def test_an_interval_takes_its_multiplier_from_the_t_table():
    estimate, error = evaluate("[coef(m).x, std_error(m).x]")
    multipliers = {round((high - estimate) / error, 9) for _, high in results("confint(m, 'x')", "forms")}
    assert multipliers == {2.365, 2.36}


TEN = "[9, 15, 16, 25, 31, 40, 42, 49, 52, 57]"
SEVEN = "[1, 2, 4, 8, 16, 32, 64]"


# A quantile's are in the order halves, hinges, (n + 1)p in three ways, locator, nearest rank.
@pytest.mark.parametrize(
    ("call", "expected"),
    [
        (f"quantile({TEN}, 0.25)", [16, 16, 15.75, 15.5, 16, 16, 16]),
        (f"quantile({TEN}, 0.9)", [52.5, 52.5, 56.5, 54.5, 57, 54.5, 52]),
        (f"quantile({TEN}, 0.5)", [35.5] * 7),
        (f"quantile({SEVEN}, 0.75)", [32, 24, 32, 32, 32, 32, 32]),
        (f"iqr({SEVEN})", [30, 21, 30, 30, 30, 30, 30]),
        (f"iqr({SEVEN}, 'hinges')", [21] * 7),
        ("welch_df(2, 10, 5, 14)", [9]),
        ("percentile_rank([1, 2, 2, 3, 4], 2)", [60, 40]),
        ("skewness([0, 0, 3])", [2 / 3**1.5, 3**0.5]),
        ("chisq_statistic([[10, 20], [20, 10]])", [4 * 4.5**2 / 15]),
    ],
)
def test_rivals(call, expected):
    assert results(call, "rivals") == pytest.approx(expected)


@given(st.lists(st.integers(-50, 50), min_size=1, max_size=30), st.integers(0, 100))
def test_every_rule_stays_within_the_data_and_the_default_is_numpys(numbers, percent):
    data, share = np.sort(numbers).astype(float), percent / 100
    assert quantiles.default(data, share) == pytest.approx(np.quantile(data, share), abs=1e-9)
    assert all(data[0] <= rule(data, share) <= data[-1] for rule in quantiles.RIVALS)


@pytest.mark.parametrize("name", [name for name, entry in FUNCTIONS.items() if entry.forms or entry.rivals])
def test_forms_and_rivals_are_hidden_described_and_take_the_same_arguments(name):
    entry = FUNCTIONS[name]
    others = [FUNCTIONS[other] for other in (*entry.forms, *entry.rivals)]
    assert len({other.name for other in others}) == len(others)
    for other in others:
        assert not other.public
        assert other.description.endswith(".")
        assert other.signature == entry.signature
