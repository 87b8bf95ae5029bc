"""Simple regression from sums of squares, up to a prediction interval."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import SIZE

DESCRIPTIONS = {"totals_for_means": rf"total|\bsums?\b|\bmeans?\b|average|{SIZE}"}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    c.answer("r", g.sxy / c.step(np.sqrt(g.sxx * g.syy)), no_root=g.sxy / (g.sxx * g.syy))
    sum_x, sum_y, sxx, syy = c.either((g.sum_x, g.sum_y, g.sxx, g.syy), swapped_xy=(g.sum_y, g.sum_x, g.syy, g.sxx))
    slope = c.answer("slope", g.sxy / sxx)
    mean_x, mean_y = c.step(sum_x / g.n), c.step(sum_y / g.n)
    shift = c.step(slope * mean_x)
    intercept = c.answer(
        "intercept", mean_y - shift, added_for_subtracted=mean_y + shift, totals_for_means=sum_y - slope * sum_x
    )
    sse = c.answer("sse", syy - c.step(slope * g.sxy))
    df = c.either(g.n - 2, wrong_df=g.n - 1)
    s = c.answer("s", np.sqrt(c.step(sse / df)))
    guess = c.answer("guess", intercept + c.step(slope * g.at))
    distance = c.step((g.at - mean_x) ** 2 / sxx, no_distance_term=0)
    factor = c.step(np.sqrt(c.either(1, mean_for_one=0) + c.step(1 / g.n) + distance))
    c.interval("band", guess, c.either(c.t_star(0.95, df), z_for_t=1.96) * s * factor)
