"""Inference for a line, worked by hand from sums of squares where the key reads a fitted model."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import t_above


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    x, y = c.either((g.temperature, g.chirps), swapped_xy=(g.chirps, g.temperature))
    n, x_mean, y_mean = len(x), c.step(x.mean()), c.step(y.mean())
    sxx = c.step(np.sum((x - x_mean) ** 2))
    sxy = c.step(np.sum((x - x_mean) * (y - y_mean)))
    slope = c.answer("slope", sxy / sxx, upside_down=sxx / sxy)
    intercept = c.step(y_mean - c.step(slope * x_mean))
    sse = c.step(np.sum((y - intercept - slope * x) ** 2))
    df = c.either(n - 2, wrong_df=n - 1)
    mse = c.step(sse / df)
    s = c.answer("s", np.sqrt(mse), no_root=mse, sd_of_response=y.std(ddof=1))
    se = c.answer("se", s / c.step(np.sqrt(sxx)), sxx_not_rooted=s / sxx, se_of_mean_for_slope=s / np.sqrt(n))
    t = c.answer("t", c.step(slope - g.claimed, null_value_ignored=slope, sign=g.claimed - slope) / se)
    tail = c.either(t_above(abs(t), df), z_for_t=c.area_below(-abs(t)))
    c.decide("decision", c.answer("p", 2 * tail, one_tail=tail))
    distance = c.step((g.evening - x_mean) ** 2 / sxx)
    under_root = c.step(1 / n + distance, one_for_mean=1 + 1 / n + distance, no_distance_term=1 / n)
    star = c.either(c.t_star(0.9, df), z_for_t=1.645, wrong_level=c.t_star(0.95, df))
    c.interval("band", c.step(intercept + c.step(slope * g.evening)), star * c.step(s * np.sqrt(under_root)))
