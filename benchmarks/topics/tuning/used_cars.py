"""Multiple regression and prediction, with software."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD
from ..software import fit

DESCRIPTIONS = {"wrong_row": rf"miles|(another|other|wrong|different) (row|coefficient|predictor|term)|{INSTEAD}"}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    predictors, at = c.either(([g.age, g.miles], [g.years, g.driven]), left_out=([g.age], [g.years]))
    model = fit(g.price, *predictors)
    row = c.either(1, wrong_row=2)
    b_age, se = c.answer("b_age", model.b[row]), c.step(model.se[row])
    star = c.either(c.t_star(0.95, model.df), z_for_t=1.96)
    c.interval("ci", b_age, star * se, no_critical=se)
    c.answer("adjusted", 1 - model.sigma**2 / g.price.var(ddof=1), unadjusted=model.r_squared)
    s = c.answer("s", model.sigma, no_root=model.sigma**2)
    slopes = [c.step(b) for b in model.b[1:]]
    if row == 1:
        slopes[0] = b_age
    terms = sum(c.step(b * x) for b, x in zip(slopes, at, strict=True))
    prediction = c.answer("prediction", c.step(model.b[0]) + terms, no_intercept=terms)
    h = model.leverage(*at)
    c.interval("pi", prediction, star * c.step(s * np.sqrt(1 + h), mean_for_one=s * np.sqrt(h)))
