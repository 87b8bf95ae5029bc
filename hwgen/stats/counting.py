"""Combinations, and the distributions of counts."""

import math
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
lazy from scipy import special

from hwgen.errors import HwgenError, UndefinedError
from hwgen.stats.distributions import check_area
from hwgen.stats.least_squares import Array

# Choosing or ordering more things than this has more ways than a float can hold, so the work is not begun.
_MOST_CHOSEN = 1030
# Counts are worked out one by one, in whole numbers. This many take a second or two at worst.
_MOST_ENTRIES = 10_000


def tidied(x: Array) -> Array:
    """`x` without the error of float arithmetic, so that 100 * 0.07 is a whole number."""
    return np.round(x, 9)


def count(x: float) -> int:
    """`x` as a number of things."""
    if not x >= 0 or abs(x - round(x)) > 1e-9:
        raise UndefinedError(f"expected a whole number that is 0 or more, but got {x:g}", "round it")
    return round(x)


def chance(p: float) -> float:
    """`p`, if it is a probability."""
    if not 0 <= p <= 1:
        raise UndefinedError(f"the probability {p:g} is not between 0 and 1", "write 30% as 0.3")
    return p


def each(calculate: Callable[..., float], *arrays: Array) -> Array:
    """Apply a function of counts entry by entry."""
    entries = np.broadcast(*arrays)
    if entries.size > _MOST_ENTRIES:
        raise HwgenError(f"can't count the ways for over {_MOST_ENTRIES:,} entries at once")
    return np.array([float(calculate(*map(count, entry))) for entry in entries]).reshape(entries.shape)


def _check_chosen(k: int) -> None:
    if k > _MOST_CHOSEN:
        raise UndefinedError("there are too many ways to count", "use smaller numbers")


def choose(n: int, k: int) -> int:
    _check_chosen(min(k, n - k))
    return math.comb(n, k)


def permutations(n: int, k: int) -> int:
    _check_chosen(min(k, n))
    return math.perm(n, k)


def hypergeometric(k: int, n: int, successes: int, total: int) -> float:
    if max(n, successes) > total:
        raise UndefinedError("the draws and the successes can't outnumber the total", "give the total last")
    return choose(successes, k) * choose(total - successes, n - k) / choose(total, n) if k <= n else 0.0


class CountLaw(ABC):
    """The distribution of a count. Its public methods take any numbers, and its private ones possible counts."""

    @property
    @abstractmethod
    def most(self) -> int:
        """The greatest count that has any chance."""

    @abstractmethod
    def _log_chance(self, k: Array) -> Array: ...

    @abstractmethod
    def _up_to(self, k: Array) -> Array: ...

    @abstractmethod
    def _above(self, k: Array) -> Array: ...

    def exactly(self, k: Array) -> Array:
        k = tidied(k)
        possible = np.clip(np.floor(k), 0, self.most)
        return np.where(k == possible, np.exp(self._log_chance(possible)), k * 0)  # A missing k stays missing.

    def at_most(self, k: Array) -> Array:
        k = np.floor(tidied(k))
        return np.where(k < 0, 0.0, self._up_to(np.clip(k, 0, self.most)))

    def at_least(self, k: Array) -> Array:
        below = np.ceil(tidied(k)) - 1
        return np.where(below < 0, 1.0, self._above(np.clip(below, 0, self.most)))

    def quantile(self, area: float) -> float:
        """The least count with at least that area at or below it, allowing for rounding in the area."""
        check_area(area)
        counts = range(self.most + 1)
        return float(bisect_left(counts, area * (1 - 1e-13), key=lambda k: float(self._up_to(np.array(float(k))))))


@dataclass(frozen=True)
class Binomial(CountLaw):
    n: int
    p: float

    @property
    def most(self) -> int:
        return self.n

    def _log_chance(self, k: Array) -> Array:
        ways = -math.log(self.n + 1) - special.betaln(k + 1, self.n - k + 1)
        return np.asarray(ways + special.xlogy(k, self.p) + special.xlog1py(self.n - k, -self.p))

    def _up_to(self, k: Array) -> Array:
        area: Array = special.betainc(np.maximum(self.n - k, 1), k + 1, 1 - self.p)
        return np.where(k == self.n, 1.0, area)

    def _above(self, k: Array) -> Array:
        area: Array = special.betainc(k + 1, np.maximum(self.n - k, 1), self.p)
        return np.where(k == self.n, 0.0, area)


@dataclass(frozen=True)
class Poisson(CountLaw):
    mean: float

    def __post_init__(self) -> None:
        if not self.mean >= 0:
            raise UndefinedError("the mean of a Poisson distribution can't be negative")

    @property
    def most(self) -> int:
        return math.ceil(2 * self.mean) + 2000  # Any greater count's probability is too small for a float.

    def _log_chance(self, k: Array) -> Array:
        return np.asarray(special.xlogy(k, self.mean) - self.mean - special.gammaln(k + 1))

    def _up_to(self, k: Array) -> Array:
        return np.asarray(special.pdtr(k, self.mean))

    def _above(self, k: Array) -> Array:
        return np.asarray(special.pdtrc(k, self.mean))
