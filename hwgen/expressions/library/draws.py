"""Random draws. Each takes the stream of the value that is being drawn."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from hwgen.errors import HwgenError, UndefinedError, suggest
from hwgen.expressions.function import Trait, function
from hwgen.expressions.library.maths import complete
from hwgen.expressions.operators import like
from hwgen.expressions.values import (
    Frame,
    Value,
    Vector,
    bare,
    check_size,
    gather,
    index,
    number,
    numbers,
    plain,
    whole,
)
from hwgen.stats import counting

draw = function("Draws", context="@random")

_STATISTICS: dict[str, Callable[..., Value]] = {
    "mean": np.mean,
    "median": np.median,
    "sd": partial(np.std, ddof=1),
    "sum": np.sum,
}


def _shape(size: Value) -> tuple[int, ...] | None:
    if size is None:
        return None
    shape = tuple(map(whole, numbers(size).ravel().tolist()))
    check_size(math.prod(shape))
    return shape


def _ends(low: Value, high: Value) -> tuple[Value, Value]:
    if type(low) is float and type(high) is float and low <= high:
        return low, high
    if (numbers(low) > numbers(high)).any():
        raise UndefinedError("the low end of a draw is above its high end", "swap them")
    return numbers(low), numbers(high)


@function("Draws", context="@random", elsewhere="runif rand")
def uniform(random: np.random.Generator, low: Value, high: Value, size: Value = None) -> Value:
    """Any number between `low` and `high`. `size=8` gives a vector, and `size=[5, 8]` a matrix."""
    return random.uniform(*_ends(low, high), _shape(size))


@function("Draws", context="@random", elsewhere="rnorm norm.rvs")
def normal(random: np.random.Generator, mean: Value, sd: Value, size: Value = None) -> Value:
    """A normal draw; one for each entry where `mean` or `sd` is a vector."""
    if sd < 0 if type(sd) is float else (numbers(sd) < 0).any():
        raise UndefinedError("the sd of a draw is negative", "use abs()")
    return random.normal(numbers(mean), numbers(sd), _shape(size))


@function("Draws", context="@random", elsewhere="randint randbetween sample.int")
def integer(random: np.random.Generator, low: Value, high: Value, size: Value = None) -> Value:
    """A whole number, with both ends included."""
    low, high = _ends(plain(np.ceil(numbers(low))), plain(np.floor(numbers(high))))
    return random.integers(np.int64(low), np.int64(high), _shape(size), endpoint=True)


@function("Draws", context="@random", elsewhere="choice")
def pick(random: np.random.Generator, *choices: Value, size: Value = None, weights: Value = None) -> Value:
    """One of the choices, or one entry of a single vector. With `size`, that many, with replacement."""
    if not choices:
        raise HwgenError("pick has nothing to pick from", "write pick(a, b, ...)")
    pool = choices[0] if len(choices) == 1 and np.ndim(bare(choices[0])) else choices
    chances = None if weights is None else numbers(weights) / numbers(weights).sum()
    if size is None:
        return index(pool, float(random.choice(len(pool), p=chances)))
    items = gather(list(pool)) if isinstance(pool, tuple) else bare(pool)
    check_size(math.prod(_shape(size) or ()) * np.size(items[0]))
    return items[random.choice(len(pool), _shape(size), p=chances)]


@function("Draws", context="@random", traits=Trait.KEEPS_PRECISION)
def sample(random: np.random.Generator, data: Value, n: Value, replace: Value = False) -> Value:
    """`n` rows of a table or entries of a vector, in random order."""
    if whole(n) > len(data) and not replace:
        raise HwgenError(f"can't sample {whole(n)} from {len(data)} rows", "take fewer, or add replace=true")
    check_size(whole(n) * (len(data.columns) if isinstance(data, Frame) else 1))
    return index(data, random.choice(len(data), whole(n), replace=bool(replace)).astype(float))


@function("Draws", context="@random", traits=Trait.KEEPS_PRECISION, elsewhere="permutation")
def shuffle(random: np.random.Generator, data: Value) -> Value:
    """The entries of a vector or rows of a table, in random order."""
    return sample(random, data, float(len(data)))


def _positive(value: Value, what: str) -> Vector:
    if not (numbers(value) > 0).all():
        raise UndefinedError(f"the {what} of a draw must be above 0")
    return numbers(value)


def _chances(p: Value) -> Vector:
    for end in (numbers(p).min(), numbers(p).max()):
        counting.chance(float(end))
    return numbers(p)


@function("Draws", context="@random", elsewhere="rbinom binom.rvs bernoulli")
def binomial(random: np.random.Generator, n: Value, p: Value, size: Value = None) -> Value:
    """The number of successes in `n` trials. `binomial(1, p)` gives a 0 or a 1 for each entry of `p`."""
    trials = np.vectorize(counting.count)(numbers(n))
    return random.binomial(trials, _chances(p), _shape(size))


@function("Draws", context="@random", elsewhere="rmultinom")
def multinomial(random: np.random.Generator, n: Value, weights: Value) -> Value:
    """The counts when `n` things fall into categories in proportion to `weights`, a vector or a matrix."""
    chances = _chances(numbers(weights) / numbers(weights).sum())
    drawn = random.multinomial(counting.count(number(n)), chances.ravel())
    return like(drawn.reshape(chances.shape).astype(float), weights)


@function("Draws", context="@random", elsewhere="rpois poisson.rvs")
def poisson(random: np.random.Generator, mean: Value, size: Value = None) -> Value:
    """A Poisson count."""
    if (numbers(mean) < 0).any():
        raise UndefinedError("the mean of a Poisson draw is negative")
    return random.poisson(numbers(mean), _shape(size))


@function("Draws", context="@random", elsewhere="rgeom geom.rvs")
def geometric(random: np.random.Generator, p: Value, size: Value = None) -> Value:
    """The number of trials up to and including the first success."""
    return random.geometric(_positive(_chances(p), "probability"), _shape(size))


@function("Draws", context="@random", elsewhere="rexp expon.rvs")
def exponential(random: np.random.Generator, mean: Value, size: Value = None) -> Value:
    """A waiting time with that mean, which is 1 over the rate."""
    return random.exponential(_positive(mean, "mean"), _shape(size))


@function("Draws", context="@random", elsewhere="rt t.rvs standard_t")
def student_t(random: np.random.Generator, df: Value, size: Value = None) -> Value:
    """A draw from the t distribution, for data with heavy tails."""
    return random.standard_t(_positive(df, "degrees of freedom"), _shape(size))


@function("Draws", context="@random", elsewhere="rchisq chi2.rvs")
def chisq(random: np.random.Generator, df: Value, size: Value = None) -> Value:
    """A draw from the chi-square distribution, for data that are skewed to the right."""
    return random.chisquare(_positive(df, "degrees of freedom"), _shape(size))


def _statistic(name: Value, rows: Vector) -> Vector:
    """A statistic of each row."""
    if not isinstance(name, str) or name not in _STATISTICS:
        raise HwgenError(f'no statistic named "{name}"', suggest(str(name), _STATISTICS))
    return np.asarray(_STATISTICS[name](rows, axis=1))


@function("Draws", context="@random", elsewhere="boot")
def bootstrap(random: np.random.Generator, x: Value, times: Value, statistic: Value = "mean") -> Value:
    """The "mean", "median", "sd" or "sum" of each of `times` resamples of `x`, drawn with replacement."""
    data = complete(x).ravel()
    check_size(whole(times) * len(data))
    return _statistic(statistic, random.choice(data, (whole(times), len(data))))


@function("Draws", context="@random", elsewhere="permutation_test")
def shuffled_differences(
    random: np.random.Generator, first: Value, second: Value, times: Value, statistic: Value = "mean"
) -> Value:
    """For a permutation test: the first group's statistic minus the second's, after each of `times` reshuffles."""
    pooled, split = np.append(complete(first), complete(second)), numbers(first).size
    check_size(whole(times) * len(pooled))
    rows = random.permuted(np.tile(pooled, (whole(times), 1)), axis=1)
    return _statistic(statistic, rows[:, :split]) - _statistic(statistic, rows[:, split:])
