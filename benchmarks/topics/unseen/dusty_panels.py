"""A falling line fitted to data, with a prediction and a residual."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import fit

DESCRIPTIONS = {
    "positive_root": r"\bsigns?\b|negative|minus|positive",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    model = fit(*c.either((g.output, g.days), swapped_xy=(g.days, g.output)))
    slope = c.answer("slope", model.b[1])
    intercept = c.answer("intercept", model.b[0])
    c.answer("r2", model.r_squared, r_for_r_squared=np.sqrt(model.r_squared))
    r = np.corrcoef(g.days, g.output)[0, 1]
    c.answer("r", r, positive_root=abs(r))
    term = c.step(slope * g.at)
    guess = c.answer("guess", intercept + term, no_intercept=term, minus_dropped=intercept - term)
    residual = c.answer("residual", g.seen - guess, sign=guess - g.seen)
    c.choose("side", "under" if c.either(residual, sign=-residual) > 0 else "over")
