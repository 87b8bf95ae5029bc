"""Simple regression from data, with a test and a prediction interval."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import fit

DESCRIPTIONS = {
    "intercept_row": r"intercept|(another|other|wrong|different) (row|coefficient|term)",
    "sigma_for_se": r"residual|sigma|σ",
    "adjusted": r"adjust",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    x, y = c.either((g.height, g.degrees), swapped_xy=(g.degrees, g.height))
    model = fit(y, x)
    row = c.either(1, intercept_row=0)
    slope = c.answer("slope", model.b[row])
    se = c.answer("se", model.se[row], sigma_for_se=model.sigma)
    c.answer("t", slope / se, upside_down=se / slope)
    c.answer(
        "r2", model.r_squared, r_for_r_squared=np.sqrt(model.r_squared), adjusted=1 - model.sigma**2 / y.var(ddof=1)
    )
    prediction = c.answer("prediction", c.step(model.b[1 - row]) + c.step(slope * g.hut), no_intercept=slope * g.hut)
    s, h = c.step(model.sigma), c.step(model.leverage(g.hut))
    se = c.step(s * np.sqrt(1 + h), mean_for_one=s * np.sqrt(h))
    c.interval("pi", prediction, c.t_star(0.9, model.df) * se, wrong_level=c.t_star(0.95, model.df) * se)
