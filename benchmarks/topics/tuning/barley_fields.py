"""A regression on two correlated predictors, fitted to data, with a one-sided test and a prediction interval."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import fit, t_above

DESCRIPTIONS = {
    "rain_row": r"\brain|(another|other|wrong|different) (row|coefficient|term|predictor|variable|slope)",
    "plain_for_adjusted": r"adjust|multiple r|degrees? of freedom",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    predictors, at = c.either(([g.nitrogen, g.rain], [g.fed, g.wet]), left_out=([g.nitrogen], [g.fed]))
    model = fit(g.bushels, *predictors)
    row = c.either(1, rain_row=2)
    b = c.answer("b_nitrogen", model.b[row])
    t = c.answer("t", b / c.step(model.se[row]))
    c.decide("decision", c.answer("p", t_above(t, model.df), two_tails=2 * t_above(abs(t), model.df)))
    s = c.answer("s", model.sigma, no_root=model.sigma**2)
    c.answer("adjusted", 1 - model.sigma**2 / g.bushels.var(ddof=1), plain_for_adjusted=model.r_squared)
    terms = sum(c.step(c.step(slope) * x) for slope, x in zip(model.b[1:], at, strict=True))
    guess = c.answer("guess", c.step(model.b[0]) + terms, no_intercept=terms)
    h = c.step(model.leverage(*at))
    se = c.step(s * np.sqrt(1 + h), mean_for_one=s * np.sqrt(h))
    c.interval("range", guess, c.t_star(0.95, model.df) * se)
