"""What a student reads from a printed binomial or Poisson table. Each reading's docstring can be shown to a student."""

from collections.abc import Callable

import numpy as np

from hwgen.expressions.precision import round_array
from hwgen.expressions.values import Vector
from hwgen.stats.counting import Binomial, CountLaw, Poisson, tidied

# The largest binomial n and Poisson mean that textbooks print a table for, and the last row of any of those tables.
_MOST_TRIALS, _MOST_MEAN, _MOST_COUNT = 30, 20, 50
_COUNTS = np.arange(_MOST_COUNT + 1.0)
CountReading = Callable[[CountLaw, Vector], Vector]


def _is_short(law: CountLaw) -> bool:
    """Whether the distribution has so few likely counts that a student can list their probabilities."""
    return law.n <= _MOST_TRIALS if isinstance(law, Binomial) else isinstance(law, Poisson) and law.mean <= _MOST_MEAN


def _is_tabled(law: CountLaw) -> bool:
    """Whether textbooks print a table of this distribution. For any other, a student needs the formula or software."""
    if isinstance(law, Binomial):
        percent = round(100 * law.p, 9)
        return _is_short(law) and (percent % 5 == 0 or percent in (*range(1, 10), *range(91, 100)))
    return isinstance(law, Poisson) and _is_short(law) and round(10 * law.mean, 9) % 1 == 0


def _entries(law: CountLaw, decimals: int, *, cumulative: bool) -> Vector:
    """The probability of each count from 0, as a table gives it: printed, or as the step between cumulative entries."""
    if cumulative:
        return np.diff(round_array(law.at_most(_COUNTS), decimals), prepend=0)
    return round_array(law.exactly(_COUNTS), decimals)


def _count_readings(exact: CountReading, includes: Callable[[Vector, Vector], Vector]) -> tuple[CountReading, ...]:
    """The readings of a binomial or Poisson table. `includes(count, k)` says whether a count is part of the event."""

    def reading(way: str, words: str, decimals: int) -> CountReading:
        def read(law: CountLaw, k: Vector) -> Vector:
            unrounded = exact(law, k)
            is_own_list = way != "cumulative" and decimals == 4 and _is_short(law)  # Worked out term by term.
            if not (_is_tabled(law) or is_own_list):
                return unrounded
            entries = _entries(law, decimals, cumulative=way == "cumulative")
            inside = includes(_COUNTS, tidied(k)[..., None])
            found = 1 - ~inside @ entries if way == "complement" else inside @ entries
            # Where the table shows only zeros, a student who is asked for the probability needs the formula.
            return np.where(round_array(unrounded, decimals) > 0, np.clip(found, 0, 1), unrounded)

        read.__name__ = f"{way}_to_{decimals}"
        read.__doc__ = f"{words}, with {decimals} decimals."
        return read

    ways = {"single": "From a table of single probabilities", "cumulative": "From a table of cumulative probabilities"}
    if includes is not np.equal:
        ways["complement"] = "As 1 minus the other entries of a table of single probabilities"
    return tuple(reading(way, words, decimals) for way, words in ways.items() for decimals in (4, 3))


EXACTLY = _count_readings(CountLaw.exactly, np.equal)
AT_MOST = _count_readings(CountLaw.at_most, np.less_equal)
AT_LEAST = _count_readings(CountLaw.at_least, np.greater_equal)
