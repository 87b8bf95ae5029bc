"""A line and its standard errors from means, standard deviations and a correlation."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    (mx, sx), (my, sy) = c.either(((g.mx, g.sx), (g.my, g.sy)), swapped_xy=((g.my, g.sy), (g.mx, g.sx)))
    slope = c.answer("slope", g.r * sy / sx, upside_down=g.r * sx / sy, no_correlation=sy / sx)
    product = c.step(slope * mx)
    intercept = c.answer("intercept", my - product, added_for_subtracted=my + product)
    c.answer("guess", intercept + c.step(slope * g.at))
    r2 = c.step(g.r**2, r_for_r_squared=g.r)
    c.answer("explained", 100 * r2)
    sse = c.step((1 - r2) * (g.n - 1) * sy**2)
    variance = c.step(sse / (g.n - 2), wrong_df=sse / (g.n - 1))
    s = c.answer("s", np.sqrt(variance), no_root=variance)
    sxx = c.step((g.n - 1) * sx**2)
    c.answer("se", s / c.step(np.sqrt(sxx)), sxx_not_rooted=s / sxx)
