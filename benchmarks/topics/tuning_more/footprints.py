"""A line from means, standard deviations and r. The students find an intercept that the key never uses."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    foot, height = (g.foot_mean, g.foot_sd), (g.height_mean, g.height_sd)
    (x_mean, x_sd), (y_mean, y_sd) = c.either((foot, height), swapped_xy=(height, foot))
    r = c.either(g.r, no_correlation=1, r_squared_for_r=g.r**2)
    slope = c.answer("slope", r * c.step(y_sd / x_sd, upside_down=x_sd / y_sd))
    shift = c.step(slope * x_mean)
    intercept = c.step(y_mean - shift, added_for_subtracted=y_mean + shift, mean_as_intercept=y_mean)
    rise = c.step(slope * g.foot)
    guess = c.answer("guess", intercept + rise, no_intercept=rise)
    c.answer("residual", g.actual - guess, sign=guess - g.actual)
    c.answer("apart", slope * g.longer, intercept_in_change=intercept + slope * g.longer)
    explained = c.step(g.r**2, r_for_r_squared=g.r)
    left = c.answer("unexplained", 100 * (1 - explained), no_complement=100 * explained) / 100
    left = c.either(left, no_complement=1 - explained)
    c.answer("typical", c.step(np.sqrt(left), no_root=left) * y_sd)
    z = c.step((g.tall - y_mean) / y_sd)
    c.answer("backward", x_mean + c.step(r * z) * x_sd, line_solved_for_x=(g.tall - intercept) / slope)
