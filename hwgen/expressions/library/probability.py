"""Counting, and the binomial, Poisson and other laws. `k` and `x` may be vectors."""

import math
from collections.abc import Callable

import numpy as np

from hwgen.errors import HwgenError, UndefinedError
from hwgen.expressions import count_tables
from hwgen.expressions.count_tables import CountReading
from hwgen.expressions.function import family, function
from hwgen.expressions.operators import like
from hwgen.expressions.values import Value, Vector, number, numbers
from hwgen.stats import counting
from hwgen.stats.counting import Binomial, CountLaw, Poisson
from hwgen.stats.distributions import check_area

# Probabilities that were rounded to two decimals for a printed table may miss 1 by this much.
_ROUNDED_TOTAL = 0.02


@function("Maths", "_pi", forms=("_pi_to_two", "_pi_to_three"))
def _pi() -> float:
    return math.pi


@function("Maths")
def _pi_to_two() -> float:
    """With 3.14 for π."""
    return 3.14


@function("Maths")
def _pi_to_three() -> float:
    """With 3.142 for π."""
    return 3.142


@function("Maths", elsewhere="fact")
def factorial(n: Value) -> Value:
    """n!, the number of orders of `n` things."""
    return like(counting.each(counting.permutations, numbers(n), numbers(n)), n)


@function("Maths", elsewhere="comb combin ncr binom")
def choose(n: Value, k: Value) -> Value:
    """The number of ways to choose `k` of `n` things, in any order."""
    return like(counting.each(counting.choose, numbers(n), numbers(k)), k)


@function("Maths", elsewhere="perm permut npr")
def permutations(n: Value, k: Value) -> Value:
    """The number of ways to put `k` of `n` things in order."""
    return like(counting.each(counting.permutations, numbers(n), numbers(k)), k)


def _binomial(n: Value, p: Value) -> Binomial:
    return Binomial(counting.count(number(n)), counting.chance(number(p)))


@family(
    "Distributions",
    CountLaw.exactly,
    forms=count_tables.EXACTLY,
    elsewhere="dbinom binom.pmf binom.dist binomdist binompdf",
)
def _binomial_pmf(find: CountReading) -> Callable[..., Value]:
    def binomial_pmf(k: Value, n: Value, p: Value) -> Value:
        """The probability of exactly `k` successes in `n` trials."""
        return like(find(_binomial(n, p), numbers(k)), k)

    return binomial_pmf


@family("Distributions", CountLaw.at_most, forms=count_tables.AT_MOST, elsewhere="pbinom binom.cdf binomcdf")
def _binomial_cdf(find: CountReading) -> Callable[..., Value]:
    def binomial_cdf(k: Value, n: Value, p: Value) -> Value:
        """The probability of `k` successes or fewer."""
        return like(find(_binomial(n, p), numbers(k)), k)

    return binomial_cdf


@family("Distributions", CountLaw.at_least, forms=count_tables.AT_LEAST, elsewhere="binom.sf")
def _binomial_at_least(find: CountReading) -> Callable[..., Value]:
    def binomial_at_least(k: Value, n: Value, p: Value) -> Value:
        """The probability of `k` successes or more."""
        return like(find(_binomial(n, p), numbers(k)), k)

    return binomial_at_least


@function("Distributions", elsewhere="qbinom binom.ppf binom.inv")
def binomial_quantile(area: Value, n: Value, p: Value) -> float:
    """The least `k` whose `binomial_cdf` reaches `area`."""
    return _binomial(n, p).quantile(number(area))


@family(
    "Distributions", CountLaw.exactly, forms=count_tables.EXACTLY, elsewhere="dpois poisson.pmf poisson.dist poissonpdf"
)
def _poisson_pmf(find: CountReading) -> Callable[..., Value]:
    def poisson_pmf(k: Value, mean: Value) -> Value:
        """The probability of exactly `k` events."""
        return like(find(Poisson(number(mean)), numbers(k)), k)

    return poisson_pmf


@family("Distributions", CountLaw.at_most, forms=count_tables.AT_MOST, elsewhere="ppois poisson.cdf poissoncdf")
def _poisson_cdf(find: CountReading) -> Callable[..., Value]:
    def poisson_cdf(k: Value, mean: Value) -> Value:
        """The probability of `k` events or fewer."""
        return like(find(Poisson(number(mean)), numbers(k)), k)

    return poisson_cdf


@family("Distributions", CountLaw.at_least, forms=count_tables.AT_LEAST, elsewhere="poisson.sf")
def _poisson_at_least(find: CountReading) -> Callable[..., Value]:
    def poisson_at_least(k: Value, mean: Value) -> Value:
        """The probability of `k` events or more."""
        return like(find(Poisson(number(mean)), numbers(k)), k)

    return poisson_at_least


@function("Distributions", elsewhere="qpois poisson.ppf")
def poisson_quantile(area: Value, mean: Value) -> float:
    """The least `k` whose `poisson_cdf` reaches `area`."""
    return Poisson(number(mean)).quantile(number(area))


@function("Distributions", elsewhere="dgeom geom.pmf geometpdf")
def geometric_pmf(k: Value, p: Value) -> Value:
    """The probability that the first success comes on trial `k`. R's `dgeom` counts the failures, `k - 1`."""
    trial, chance = counting.tidied(numbers(k)), counting.chance(number(p))
    return like(np.where((trial >= 1) & (trial % 1 == 0), chance * (1 - chance) ** np.maximum(trial - 1, 0), 0), k)


@function("Distributions", elsewhere="pgeom geom.cdf geometcdf")
def geometric_cdf(k: Value, p: Value) -> Value:
    """The probability that the first success comes on trial `k` or before."""
    return like(1 - (1 - counting.chance(number(p))) ** np.maximum(np.floor(counting.tidied(numbers(k))), 0), k)


@function("Distributions", elsewhere="dhyper hypergeom.pmf hypgeom.dist")
def hypergeometric_pmf(k: Value, n: Value, successes: Value, total: Value) -> Value:
    """The probability of exactly `k` successes in `n` draws without replacement from `total` things."""
    return like(counting.each(counting.hypergeometric, *map(numbers, (k, n, successes, total))), k)


def _width(low: Value, high: Value) -> float:
    if number(low) >= number(high):
        raise UndefinedError("the low end is not below the high end", "swap them")
    return number(high) - number(low)


@function("Distributions", elsewhere="punif uniform.cdf")
def uniform_cdf(x: Value, low: Value, high: Value) -> Value:
    """The area below `x`, where all values from `low` to `high` are equally likely."""
    return like(np.clip((numbers(x) - number(low)) / _width(low, high), 0, 1), x)


@function("Distributions", elsewhere="qunif uniform.ppf")
def uniform_quantile(area: Value, low: Value, high: Value) -> float:
    """The value with that area below it."""
    return number(low) + counting.chance(number(area)) * _width(low, high)


def _positive(mean: Value) -> float:
    if number(mean) <= 0:
        raise UndefinedError("the mean of an exponential distribution must be above 0")
    return number(mean)


@function("Distributions", elsewhere="pexp expon.cdf expon.dist")
def exponential_cdf(x: Value, mean: Value) -> Value:
    """The probability of a wait of `x` or less. The mean is 1 over the rate that R's `pexp` takes."""
    return like(-np.expm1(-np.maximum(numbers(x), 0) / _positive(mean)), x)


@function("Distributions", elsewhere="qexp expon.ppf")
def exponential_quantile(area: Value, mean: Value) -> float:
    """The wait with that area below it."""
    check_area(number(area))
    return -_positive(mean) * math.log1p(-area)


def _distribution(values: Value, probabilities: Value) -> tuple[Vector, Vector]:
    x, p = numbers(values), numbers(probabilities)
    if x.ndim != 1 or x.shape != p.shape:
        raise HwgenError("each value needs one probability", "give two vectors of one length")
    if (p < 0).any() or abs(p.sum() - 1) > _ROUNDED_TOTAL + 1e-9:
        raise UndefinedError("the probabilities must be 0 or more, and add up to 1", "divide them by their sum")
    return x, p


@function("Distributions")
def expected_value(values: Value, probabilities: Value) -> float:
    """The mean of a random variable that is given by a table."""
    x, p = _distribution(values, probabilities)
    return float(x @ p)


@function("Distributions")
def distribution_var(values: Value, probabilities: Value) -> float:
    """Its variance."""
    x, p = _distribution(values, probabilities)
    return float((x - x @ p) ** 2 @ p)


@function("Distributions")
def distribution_sd(values: Value, probabilities: Value) -> float:
    """Its standard deviation."""
    return math.sqrt(distribution_var(values, probabilities))
