"""Each mistake rule beyond the classic ones leads where hand arithmetic says that its student would land."""

import math

import pytest

from hwgen.errors import HwgenError
from hwgen.expressions.compiler import check_calls
from hwgen.expressions.mistake_rules import MISTAKE_RULES
from tests.expressions.evaluate import VALUES, expression

# The odds are 1 to 3 where x is 0, and 2 to 1 where x is 1.
ODDS = 'fit_logistic("y ~ x", frame(x=[0, 0, 0, 0, 1, 1, 1], y=[1, 0, 0, 0, 1, 1, 0]))'


def mistaken(source, name):
    """The values that the rules of that name lead to."""
    right, found = expression(source), []
    for rule in MISTAKE_RULES:
        if rule.name == name and (node := rule.apply(right.node)) != right.node:
            wrong = right.with_node(check_calls(node, right.locate, hidden=True))
            try:
                found.append(wrong(VALUES))
            except HwgenError:
                continue
    return found


@pytest.mark.parametrize(
    ("source", "name", "values"),
    [
        ("choose(5, 2)", "order counted", [20]),
        ("permutations(5, 2)", "order ignored", [10]),
        ("permutations(5, 2)", "repeats allowed", [25]),
        ("binomial_pmf(1, 3, 0.1)", "one order only", [0.081]),
        ("binomial_pmf(1, 3, 0.1)", "cumulative for exact", [0.972]),
        ("binomial_pmf(1, 3, 0.1)", "success and failure swapped", [0.027]),
        ("binomial_cdf(1, 3, 0.1)", "exact for cumulative", [0.243]),
        ("binomial_at_least(2, 3, 0.1)", "off by one", [0.271, 0.001]),
        ("poisson_cdf(0, 2)", "opposite event", [1 - math.exp(-2)]),
        ("geometric_pmf(2, 0.1)", "one failure too many", [0.081]),
        ("hypergeometric_pmf(2, 2, 3, 10)", "with replacement", [0.09]),
        ("exponential_cdf(1, 2)", "rate for mean", [1 - math.exp(-2)]),
        ("normal_quantile(0.975, 100, 10)", "other tail", [80.4]),
        ("normal_quantile(0.975, 100, 10)", "z for the value", [1.96]),
        ("expected_value([0, 10], [0.9, 0.1])", "probabilities ignored", [5]),
        ("distribution_var([0, 10], [0.9, 0.1])", "mean not subtracted", [10]),
        ("chisq_statistic([10, 30], [15, 25])", "divided by observed", [2.5 + 25 / 30]),
        ("chisq_statistic([[10, 20], [20, 10]])", "divided by observed", [7.5]),
        ("chisq_statistic([10, 30], [15, 25])", "equal shares assumed", [10]),
        ("expected_counts(M)[0, 0]", "equal shares assumed", [50 / 6]),
        ("chisq_critical(0.95, 1)", "two tails", [5.024]),
        ("chisq_critical(0.95, 1)", "wrong degrees of freedom", [5.991, 7.815, 9.488, 11.07, 12.592]),
        ("f_critical(0.95, 2, 10)", "F's degrees swapped", [19.4]),
        ("pooled_sd(2, 5, 6, 9)", "sds averaged", [4]),
        ("tukey_critical(0.95, 4, 12)", "t for q", [2.179]),
        ("tukey_critical(0.95, 4, 12)", "wrong number of groups", [3.773]),
        ("iqr(x)", "range for IQR", [13]),
        (f"predict({ODDS}, x=1)", "log-odds for probability", [math.log(2)]),
        (f"predict({ODDS}, x=1)", "odds for probability", [2]),
        (f"predict({ODDS}, 0)", "other outcome", [0.75]),
        (f"coef({ODDS}).x", "least squares for logistic", [2 / 3 - 1 / 4]),
        ("coef(fit('y ~ 1', frame(y=[1, 4]), weights=[2, 1]))[0]", "weights ignored", [2.5]),
        ("predict(m, 3)", "odds for probability", []),
        ("confint(logistic, 'x')", "wrong degrees of freedom", []),
    ],
)
def test_a_mistake_leads_to(source, name, values):
    assert mistaken(source, name) == pytest.approx(values, rel=1e-3)
