"""The output of R's t.test, prop.test and chisq.test. The wording is R's, so that students know it again."""

import math
from dataclasses import dataclass, field

import numpy as np

from hwgen.errors import HwgenError, UndefinedError, suggest
from hwgen.expressions.exhibits import Printout
from hwgen.expressions.function import function
from hwgen.expressions.library.exhibits.hiding import letters
from hwgen.expressions.r_format import r_format, r_number, r_p_values
from hwgen.expressions.values import Value, Vector, number, numbers
from hwgen.stats import distributions

_TAILS = {"two.sided": "two", "greater": "upper", "less": "lower"}
_RELATIONS = {"two.sided": "not equal to", "greater": "greater than", "less": "less than"}


@dataclass(frozen=True)
class _TestResult:
    method: str
    data: str
    statistic_name: str
    statistic: float
    df: float
    p: float
    alternative: str = ""
    level: float = 0.95
    interval: tuple[float, ...] = ()
    estimates: dict[str, float] = field(default_factory=dict)

    def printout(self, hide: Value) -> Printout:
        entries = {
            "statistic": r_number(self.statistic, 5),
            "df": r_number(self.df, 5),
            "p": r_p_values([self.p], 4)[0],
        }
        entries.update(zip(("low", "high"), r_format(self.interval), strict=False))
        keys = ["estimate"] if len(self.estimates) == 1 else ["estimate_1", "estimate_2"]
        entries.update(zip(keys, r_format(list(self.estimates.values())), strict=False))
        entries |= {
            place: f"[{letter}]" for place, letter in letters(hide, entries, "this output has no entry").items()
        }
        p = entries["p"] if entries["p"].startswith("<") else f"= {entries['p']}"
        lines = [f"\t{self.method}", "", f"data:  {self.data}"]
        lines.append(f"{self.statistic_name} = {entries['statistic']}, df = {entries['df']}, p-value {p}")
        if self.alternative:
            lines.append(f"alternative hypothesis: {self.alternative}")
        if self.interval:
            width = max(len(entries["low"]), len(entries["high"]))
            lines.append(f"{r_number(100 * self.level)} percent confidence interval:")
            lines.append(f" {entries['low']:>{width}} {entries['high']:>{width}}")
        if self.estimates:
            estimates = {name: entries[key] for name, key in zip(self.estimates, keys, strict=True)}
            lines += ["sample estimates:", *named_row(estimates)]
        return Printout("\n".join(lines))


def named_row(entries: dict[str, str]) -> list[str]:
    """Lay out a named vector as R does: a line of names over a line of values, in columns of one width."""
    width = max(map(len, [*entries, *entries.values()]))
    return [" ".join(text.rjust(width) for text in line) for line in (entries, entries.values())]


def _critical(level: float, df: float, alternative: str) -> float:
    """Give the multiplier of a two-sided interval, or of a one-sided bound."""
    if alternative not in _TAILS:
        raise HwgenError(f'no alternative named "{alternative}"', suggest(alternative, _TAILS))
    return distributions.t_critical(level if alternative == "two.sided" else 2 * level - 1, df)


def _interval(low: float, high: float, alternative: str, least: float, most: float) -> tuple[float, float]:
    """Keep an interval within its bounds, and open the side that a one-sided test leaves open."""
    return least if alternative == "less" else max(low, least), most if alternative == "greater" else min(high, most)


def _sample(x: Value) -> Vector:
    values = numbers(x)[~np.isnan(numbers(x))]
    if np.ndim(numbers(x)) != 1 or len(values) < 2:
        raise HwgenError("a t test needs a vector of at least two values")
    return values


@function("Plots", elsewhere="t.test t_test")
def r_t_test(
    x: Value,
    y: Value = None,
    *,
    mu: Value = 0,
    alternative: str = "two.sided",
    paired: Value = False,
    var_equal: Value = False,
    level: Value = 0.95,
    data_name: str = "",
    hide: Value = None,
) -> Printout:
    """What R's `t.test` prints. `alternative` may be "less" or "greater". `hide` takes "statistic", "df", "p", "low",
    "high", and "estimate" or else "estimate_1" and "estimate_2"."""
    if paired and (y is None or numbers(x).shape != numbers(y).shape):
        raise HwgenError("a paired test needs two vectors of one length")
    if y is None or paired:
        values = _sample(numbers(x) - numbers(y) if paired else x)
        estimate, variance, df = values.mean(), values.var(ddof=1) / len(values), len(values) - 1.0
        method, subject = ("Paired t-test", "mean difference") if paired else ("One Sample t-test", "mean")
        estimates = {subject if paired else "mean of x": estimate}
    else:
        xs, ys = _sample(x), _sample(y)
        sizes, variances = np.array([len(xs), len(ys)]), np.array([xs.var(ddof=1), ys.var(ddof=1)])
        if var_equal:
            method, df = "Two Sample t-test", sizes.sum() - 2.0
            variance = (sizes - 1) @ variances / df * (1 / sizes).sum()
        else:
            method, variance = "Welch Two Sample t-test", (variances / sizes).sum()
            df = variance**2 / ((variances / sizes) ** 2 / (sizes - 1)).sum()
        subject, estimate = "difference in means", xs.mean() - ys.mean()
        estimates = {"mean of x": xs.mean(), "mean of y": ys.mean()}
    t = (estimate - number(mu)) / math.sqrt(variance)
    margin = _critical(number(level), df, alternative) * math.sqrt(variance)
    interval = _interval(estimate - margin, estimate + margin, alternative, -math.inf, math.inf)
    claim = f"true {subject} is {_RELATIONS[alternative]} {r_number(mu, 15)}"
    p, data = distributions.t_p_value(t, df, _TAILS[alternative]), data_name or ("x" if y is None else "x and y")
    return _TestResult(method, data, "t", t, df, p, claim, level, interval, estimates).printout(hide)


def _pearson(observed: Vector, expected: Vector, correction: float) -> float:
    if not ((observed >= 0).all() and (expected > 0).all()):
        raise UndefinedError("a chi-square test needs counts of 0 or more, and expected counts above 0")
    # A correction that cancels a whole difference gives 0, where R prints rounding error such as 1.7e-30.
    return round(float(((np.abs(observed - expected) - correction) ** 2 / expected).sum()), 20)


def _wilson_end(share: float, n: float, z: float) -> float:
    """Give one end of the score interval: the upper for a positive z, the lower for a negative one."""
    if not 0 < share < 1 and (share >= 1) == (z > 0):
        return float(z > 0)
    spread = math.sqrt(share * (1 - share) / n + (z / (2 * n)) ** 2)
    return (share + z * z / (2 * n) + z * spread) / (1 + z * z / n)


@function("Plots", elsewhere="prop.test prop_test")
def r_prop_test(
    x: Value,
    n: Value,
    *,
    p: Value = None,
    alternative: str = "two.sided",
    correct: Value = True,
    level: Value = 0.95,
    hide: Value = None,
) -> Printout:
    """What R's `prop.test` prints for `x` successes in `n`, or for two of each. As in R, the interval for one
    proportion is Wilson's, and there is a continuity correction unless `correct=false`."""
    hits, sizes = np.atleast_1d(numbers(x)), np.atleast_1d(numbers(n))
    if hits.shape != sizes.shape or hits.shape not in ((1,), (2,)) or (len(hits) == 2 and p is not None):
        raise HwgenError("this test takes one count with a p, or two counts without", "for more, use r_chisq_test()")
    shares, z = hits / sizes, _critical(number(level), math.inf, alternative)
    is_single = len(hits) == 1
    null = (0.5 if p is None else number(p)) if is_single else hits.sum() / sizes.sum()
    correction = min(0.5, abs(hits[0] - sizes[0] * null)) if correct else 0.0
    statistic = _pearson(np.array([hits, sizes - hits]), np.outer([null, 1 - null], sizes), correction)
    counts = [", ".join(r_number(count, 15) for count in row) for row in (hits, sizes)]
    if is_single:
        method, estimates = "1-sample proportions test", {"p": shares[0]}
        data = f"{counts[0]} out of {counts[1]}, null probability {r_number(null, 15)}"
        claim = f"true p is {_RELATIONS[alternative]} {r_number(null, 15)}"
        low, high = (_wilson_end((hits[0] + side * correction) / sizes[0], sizes[0], side * z) for side in (-1, 1))
    else:
        method, estimates = "2-sample test for equality of proportions", {"prop 1": shares[0], "prop 2": shares[1]}
        data, claim = f"c({counts[0]}) out of c({counts[1]})", alternative
        margin = z * math.sqrt((shares * (1 - shares) / sizes).sum()) + correction * (1 / sizes).sum()
        low, high = shares[0] - shares[1] - margin, shares[0] - shares[1] + margin
    method += " with continuity correction" if correction > 0 else " without continuity correction"
    signed_root = math.copysign(math.sqrt(statistic), shares[0] - null)
    p_value = distributions.tail_area(distributions.normal_cdf, signed_root, _TAILS[alternative])
    interval = _interval(low, high, alternative, 0.0 if is_single else -1.0, 1.0)
    return _TestResult(method, data, "X-squared", statistic, 1, p_value, claim, level, interval, estimates).printout(
        hide
    )


@function("Plots", elsewhere="chisq.test chisq_test")
def r_chisq_test(
    counts: Value, *, p: Value = None, correct: Value = True, data_name: str = "counts", hide: Value = None
) -> Printout:
    """What R's `chisq.test` prints for a two-way table, or for a vector of counts and their probabilities `p`. As in R,
    a 2 by 2 table has Yates' correction unless `correct=false`."""
    observed, correction = numbers(counts), 0.0
    if observed.ndim == 2 and min(observed.shape) > 1 and p is None:
        method, df = "Pearson's Chi-squared test", (observed.shape[0] - 1) * (observed.shape[1] - 1)
        expected = np.outer(observed.sum(axis=1), observed.sum(axis=0)) / observed.sum()
        if correct and df == 1:
            correction = min(0.5, np.abs(observed - expected).min())
    else:
        shares = np.full(observed.size, 1 / observed.size) if p is None else numbers(p)
        if shares.shape != observed.shape or observed.ndim != 1 or not math.isclose(shares.sum(), 1, abs_tol=1e-8):
            raise HwgenError("this test takes a two-way table, or a vector of counts with a p that adds up to 1")
        method, df, expected = "Chi-squared test for given probabilities", len(observed) - 1, observed.sum() * shares
    if correction > 0:
        method += " with Yates' continuity correction"
    statistic = _pearson(observed, expected, correction)
    p_value = distributions.chisq_p_value(statistic, df)
    return _TestResult(method, data_name, "X-squared", statistic, df, p_value).printout(hide)
