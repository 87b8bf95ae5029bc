"""Simple regression from data."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import fit


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    x, y = c.either((g.heat, g.cups), swapped_xy=(g.cups, g.heat))
    n, model = len(x), fit(y, x)
    xbar, ybar = c.step(x.mean()), c.step(y.mean())
    sxx, sxy = c.step(np.sum((x - x.mean()) ** 2)), c.step(np.sum((x - x.mean()) * (y - y.mean())))
    slope = c.answer("slope", sxy / sxx, upside_down=sxx / sxy)
    intercept = c.answer("intercept", ybar - c.step(slope * xbar), added_for_subtracted=ybar + slope * xbar)
    prediction = c.answer("prediction", intercept + c.step(slope * g.day), no_intercept=slope * g.day)
    residual = c.answer("residual", g.sold - prediction, sign=prediction - g.sold)
    df = c.either(n - 2, wrong_df=n - 1)
    variance = c.step(c.step(model.sse) / df)
    se = c.step(c.answer("s", np.sqrt(variance), no_root=variance) / c.step(np.sqrt(sxx)))
    c.interval("ci", slope, c.t_star(0.95, df) * se, z_for_t=1.96 * se, no_critical=se)
    c.choose("verdict", "above" if residual > 0 else "below")
