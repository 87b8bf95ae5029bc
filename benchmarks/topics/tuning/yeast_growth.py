"""A model for the logarithm of the response."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import MISSING
from ..software import fit

DESCRIPTIONS = {"factor_as_percent": rf"subtract|(minus|less) (1|one)|[-−] ?1|factor|{MISSING}"}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    logs = c.either(np.log(g.cells), log10=np.log10(g.cells))
    x, y = c.either((g.hour, logs), swapped_xy=(logs, g.hour))
    model = fit(y, x)
    slope, intercept = c.answer("slope", model.b[1]), c.answer("intercept", model.b[0])
    log_count = c.step(intercept + c.step(slope * g.later), no_intercept=slope * g.later)
    c.answer("count", np.exp(log_count), no_back_transform=log_count)
    factor = c.step(np.exp(slope))
    c.answer("growth", 100 * (factor - 1), coefficient_as_percent=100 * slope, factor_as_percent=100 * factor)
    doubling = c.answer("doubling", c.step(np.log(2), not_logged=2) / slope)
    c.choose("verdict", "above" if doubling > 2.5 else "below")
