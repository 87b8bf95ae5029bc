"""The textbook formula behind a function, such as `coef ± t* × standard error` behind `confint`.

Written out, it shows where a student uses an earlier answer, where they may round, and what they may get wrong.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce

import hwgen.marking.by_hand.pieces  # noqa: F401  (fills the table of functions)
from hwgen.expressions.mistake_rules.rule import filled, level_of, matched, rewritten
from hwgen.expressions.models.logistic_model import LogisticModel
from hwgen.expressions.models.model import Model
from hwgen.expressions.syntax import Node
from hwgen.marking.by_hand.pilots import Pilots
from hwgen.stats.regression import INTERCEPT

_ADDED = "(df_residual(m) - df_residual(full))"
_SLOPES = "(len(coef(m)) - 1)"
# Where a call has several formulas, the first that gives its result is taken: t for least squares, z for logistic.
_FORMULAS = (
    ("mean(x)", "sum(x) / len(x)"),
    ("sd(x)", "sqrt(var(x))"),
    ("var(x)", "sum((x - mean(x))^2) / (len(x) - 1)"),
    ("cov(x, y)", "sum((x - mean(x)) * (y - mean(y))) / (len(x) - 1)"),
    ("cor(x, y)", "cov(x, y) / (sd(x) * sd(y))"),
    ("iqr(x, rest)", "quantile(x, 0.75, rest) - quantile(x, 0.25, rest)"),
    ("weighted_mean(x, w)", "sum(x * w) / sum(w)"),
    ("expected_value(x, p)", "sum(x * p)"),
    ("distribution_sd(x, p)", "sqrt(distribution_var(x, p))"),
    ("distribution_var(x, p)", "sum((x - expected_value(x, p))^2 * p)"),
    ("pooled_sd(s, a, t, b)", "sqrt(((a - 1) * s^2 + (b - 1) * t^2) / (a + b - 2))"),
    ("chisq_statistic(o, e)", "sum((o - e)^2 / e)"),
    ("chisq_statistic(o)", "sum((o - expected_counts(o))^2 / expected_counts(o))"),
    ("normal_cdf(x, m, s)", "normal_cdf((x - m) / s)"),
    ("normal_quantile(area, m, s)", "m + s * normal_quantile(area)"),
    ("binomial_pmf(k, a, p)", "choose(a, k) * p^k * (1 - p)^(a - k)"),
    ("poisson_pmf(0, m)", "exp(-m)"),
    ("poisson_pmf(k, m)", "exp(-m) * m^k / factorial(k)"),
    ("geometric_pmf(k, p)", "(1 - p)^(k - 1) * p"),
    ("geometric_cdf(k, p)", "1 - (1 - p)^k"),
    ("hypergeometric_pmf(k, a, s, t)", "choose(s, k) * choose(t - s, a - k) / choose(t, a)"),
    ("exponential_cdf(x, m)", "1 - exp(-x / m)"),
    ("expected_counts(o)[i, j]", "row_sums(o)[i] * column_sums(o)[j] / sum(o)"),
    ("t_p_value(t, df)", '2 * t_p_value(abs(t), df, "upper")'),
    ("z_p_value(z)", '2 * z_p_value(abs(z), "upper")'),
    ("t_value(m)[k]", "coef(m)[k] / std_error(m)[k]"),
    ("p_value(m)[k]", "t_p_value(t_value(m)[k], df_residual(m))"),
    ("p_value(m)[k]", "z_p_value(t_value(m)[k])"),
    *(
        (call, f"_around(coef(m)[k], {critical} * std_error(m)[k])")
        for call in ("confint(m, k, rest)", "confint(m)[k]", "confint(m, level)[k]")
        for critical in ("t_critical(level, df_residual(m))", "z_critical(level)")
    ),
    ("predict(m, rest)", "exp(log_odds(m, rest)) / (1 + exp(log_odds(m, rest)))"),
    ("aic(m)", "2 * _parameter_count(m) - 2 * log_likelihood(m)"),
    ("bic(m)", "log(nobs(m)) * _parameter_count(m) - 2 * log_likelihood(m)"),
    ("mallows_cp(m, full)", "rss(m) / (rss(full) / df_residual(full)) - nobs(m) + 2 * len(coef(m))"),
    ("nested_f(m, full)[k]", f"(rss(m) - rss(full)) / {_ADDED} / (rss(full) / df_residual(full))"),
    ("nested_f(m, full)[k]", f'f_p_value(nested_f(m, full)["f"], {_ADDED}, df_residual(full))'),
    ("nested_chisq(m, full)[k]", "deviance(m) - deviance(full)"),
    ("nested_chisq(m, full)[k]", f'chisq_p_value(nested_chisq(m, full)["chisq"], {_ADDED})'),
    ("residuals(m)[k]", "_response(m)[k] - fitted(m)[k]"),
)
# A student takes one of these ways where it goes on from more of their earlier answers than the usual one does.
_FROM_EARLIER_ANSWERS = (
    (
        "nested_f(m, full)[k]",
        f"(r_squared(full) - r_squared(m)) / {_ADDED} / ((1 - r_squared(full)) / df_residual(full))",
    ),
    ("f_statistic(m)", f"r_squared(m) / {_SLOPES} / ((1 - r_squared(m)) / df_residual(m))"),
    ("f_statistic(m)", f"(_total_squares(m) - rss(m)) / {_SLOPES} / (rss(m) / df_residual(m))"),
    ("f_statistic(m)", "t_value(m)[1]^2"),
    ("rss(m)", "(1 - r_squared(m)) * _total_squares(m)"),
    ("rss(m)", "sigma(m)^2 * df_residual(m)"),
    ("adj_r_squared(m)", "1 - sigma(m)^2 / (_total_squares(m) / (nobs(m) - 1))"),
    ("log_likelihood(m)", "-deviance(m) / 2"),
    ("log_likelihood(m)", "-nobs(m) / 2 * (log(6.283185307179586 * rss(m) / nobs(m)) + 1)"),
    ("deviance(m)", "-2 * log_likelihood(m)"),
)
# These agree with the formulas above on right answers, but lead elsewhere from a wrong one.
_SHORTCUTS = (("distribution_var(x, p)", "sum(x^2 * p) - expected_value(x, p)^2"),)
# A student reads these from the handout where it prints the model, and otherwise works them out.
_FOR_OWN_FITS = (
    ("std_error(m)[k]", "sigma(m) / sqrt(_sxx(m))"),
    ("std_error(m)[k]", "sigma(m) * _errors_in_sigmas(m)[k]"),
    ("sigma(m)", "sqrt(rss(m) / df_residual(m))"),
    ("r_squared(m)", "1 - rss(m) / _total_squares(m)"),
    ("adj_r_squared(m)", "1 - (1 - r_squared(m)) * (nobs(m) - 1) / df_residual(m)"),
)
_INTERVALS = {
    "confidence_interval": "_around(center, t_critical(level, df_residual(m)) * (sigma(m) * sqrt(h)))",
    "prediction_interval": "_around(center, t_critical(level, df_residual(m)) * (sigma(m) * sqrt(1 + h)))",
}


class TextbookFormulas:
    def __init__(self, pilots: Pilots, printed: set[str]) -> None:
        self.pilots, self.printed = pilots, printed

    def written_out(self, node: Node, *, by_shortcut: bool) -> Node | None:
        """Give the textbook formula for a call, if it has one that gives the same result on the pilots.

        `by_shortcut` takes the quicker way where there are two: a variance from the mean of the squares, and a line's
        intercept as software gives it, whatever slope the student wrote down.
        """
        if node.op not in ("call", "index", "cell"):
            return None
        formulas = self._candidates(node, by_shortcut=by_shortcut)
        return next((formula for formula in formulas if formula and self.pilots.agree(formula, node)), None)

    def other_ways(self, node: Node) -> list[Node]:
        """List the less usual formulas for a call that give the same result on the pilots."""
        formulas = (rewritten(node, call, formula) for call, formula in _FROM_EARLIER_ANSWERS)
        return [formula for formula in formulas if formula and self.pilots.agree(formula, node)]

    def _candidates(self, node: Node, *, by_shortcut: bool) -> Iterator[Node | None]:
        if by_shortcut:
            yield from (rewritten(node, call, formula) for call, formula in _SHORTCUTS)
        yield from (rewritten(node, call, formula) for call, formula in _FORMULAS)
        call = node.args[0] if node.op == "index" else node
        if call.op != "call" or not call.args or not (terms := self._terms(model := call.args[0])):
            return
        if self.pilots.always(model, lambda value: isinstance(value, LogisticModel)):
            if node.calls("log_odds"):
                yield self._at_a_point(node, terms)
            return
        if model.value not in self.printed:
            if len(terms) == 2 and node.calls("rss") and not by_shortcut:
                line = {"m": model, "a": Node("const", terms[0]), "b": Node("const", terms[1])}
                yield filled("sum((_response(m) - coef(m)[a] - coef(m)[b] * _predictor(m))^2)", line)
            yield from (rewritten(node, call, formula) for call, formula in _FOR_OWN_FITS)
            if len(terms) == 2 and matched(node, "coef(m)[k]"):
                line = {"m": model, "x": Node("const", terms[1])}
                yield filled("_sxy(m) / _sxx(m)", line)
                if not by_shortcut:
                    yield filled("_mean_response(m) - coef(m)[x] * _column_means(m)[x]", line)
        if node.calls("predict", "mean_std_error", *_INTERVALS):
            yield self._at_a_point(node, terms)
        elif found := matched(node, "fitted(m)[k]"):
            yield self._equation(model, terms, filled("design_matrix(m)[k]", found))
        elif len(terms) == 2 and (found := matched(node, "reverse_predict(m, y)")):
            found |= {"a": Node("const", terms[0]), "b": Node("const", terms[1])}
            yield filled("(y - coef(m)[a]) / coef(m)[b]", found)

    def _terms(self, model: Node) -> tuple[str, ...]:
        """List the terms of a model that has the same ones on every variant."""
        if not self.pilots.always(model, lambda value: isinstance(value, Model)):
            return ()
        terms = {fit.regression.terms for fit in self.pilots.results(model)}
        return terms.pop() if len(terms) == 1 else ()

    def _at_a_point(self, call: Node, terms: tuple[str, ...]) -> Node:
        """Write out a prediction, or its standard error or interval."""
        count = len(call.args) - len(call.keywords)
        named = {name: arg for name, arg in zip(call.keywords, call.args[count:], strict=True) if name != "level"}
        point = replace(call, args=(*call.args[: min(count, 2)], *named.values()), keywords=tuple(named))
        model, row = call.args[0], replace(point, value="_design_row")
        if call.calls("predict", "log_odds"):
            return self._equation(model, terms, row, list(point.args[1:]))
        found = {
            "m": model,
            "center": replace(point, value="predict"),
            "level": level_of(call),
            "h": Node("call", "_leverage_at", (model, row)),
        }
        return filled(_INTERVALS.get(call.value, "sigma(m) * sqrt(h)"), found)

    def _equation(self, model: Node, terms: tuple[str, ...], row: Node, given: list[Node] | None = None) -> Node:
        """Write the fitted equation at a design row, with the `given` numbers where they are its entries."""
        products = []
        for position, term in enumerate(terms):
            coefficient = filled("coef(m)[k]", {"m": model, "k": Node("const", term)})
            entry = Node("index", args=(row, Node("const", float(position))))
            x = next((arg for arg in given or () if self.pilots.agree(arg, entry)), entry)
            products.append(coefficient if term == INTERCEPT else Node("*", args=(coefficient, x)))
        return reduce(lambda total, product: Node("+", args=(total, product)), products)
