"""A least-squares line from data, used to predict, with its correlation."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, ORDER
from ..software import fit

DESCRIPTIONS = {"coefficients_exchanged": rf"{ORDER}|(slope|intercept).*({INSTEAD})|intercept.*slope|slope.*intercept"}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    x, y = c.either((g.load, g.mpg), swapped_xy=(g.mpg, g.load))
    model = fit(y, x)
    size = np.sqrt(model.r_squared)
    r = c.answer("r", np.sign(model.b[1]) * size, minus_dropped=size)
    b0, b1 = c.either(model.b, coefficients_exchanged=model.b[::-1])
    slope, intercept = c.answer("slope", b1), c.answer("intercept", b0)
    term = c.step(slope * g.cargo, wrong_units=slope * 100 * g.cargo)
    guess = c.answer("guess", intercept + term)
    c.answer("residual", g.seen - guess, sign=guess - g.seen)
    change = g.extra * slope
    c.answer("change", change, intercept_in_change=intercept + change, wrong_units=100 * change)
    c.answer("explained", 100 * c.step(r**2), r_for_r_squared=100 * abs(r))
