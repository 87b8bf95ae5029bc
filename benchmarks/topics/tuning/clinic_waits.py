"""Center, spread and an outlier from raw data, and the mean once the outlier is removed."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    x, n, longest = g.minutes, len(g.minutes), g.minutes.max()
    middle = c.answer("middle", np.median(x), unsorted=(x[(n - 1) // 2] + x[n // 2]) / 2)
    average = c.answer("average", x.sum() / n)
    squares = c.step(np.sum((x - average) ** 2))
    variance = c.step(squares / (n - 1), population_sd=squares / n)
    c.answer("spread", np.sqrt(variance), no_root=variance)
    # Someone who doesn't sort the data reads the quartiles off the file's order too.
    q1, q3 = c.either(c.quartiles(x), unsorted=sorted((x[n // 4], x[-1 - n // 4])))
    box = c.answer("box", q3 - q1, range_for_iqr=longest - x.min())
    reach = c.step(1.5 * box, no_multiplier=box)
    fence = c.answer("fence", q3 + reach, wrong_start=middle + reach)
    c.choose("verdict", "outlier" if longest > fence else "ordinary")
    rest = c.step(x.sum() - longest)
    c.answer("trimmed", rest / (n - 1), wrong_count=rest / n)
