"""Simple regression from sums of squares and products."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    xbar, sxx, ybar, syy = c.either((g.xbar, g.sxx, g.ybar, g.syy), swapped_xy=(g.ybar, g.syy, g.xbar, g.sxx))
    c.answer("r", g.sxy / c.step(np.sqrt(sxx * syy)), r_for_r_squared=g.sxy**2 / (sxx * syy))
    slope = c.answer("slope", g.sxy / sxx, upside_down=sxx / g.sxy)
    intercept = c.step(ybar - c.step(slope * xbar), added_for_subtracted=ybar + slope * xbar, no_intercept=0)
    c.answer("prediction", intercept + c.step(slope * g.ads))
    df = c.either(g.n - 2, wrong_df=g.n - 1)
    variance = c.step(c.step(syy - slope * g.sxy) / df)
    s = c.answer("s", np.sqrt(variance), no_root=variance)
    se = c.step(s / c.step(np.sqrt(sxx)), sd_for_se=s)
    low, high = c.interval("ci", slope, c.t_star(0.95, df) * se, z_for_t=1.96 * se)
    c.choose("decision", "keep" if low <= 0 <= high else "reject")
