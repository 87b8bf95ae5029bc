"""Multiple regression from a file: the test of one coefficient, and a prediction interval."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD
from ..software import fit, t_above

DESCRIPTIONS = {"other_row": rf"\brow\b|miles|(other|another|wrong) (predictor|coefficient|variable|term)|{INSTEAD}"}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    response, stops = c.either((g.hours, g.stops), swapped_xy=(g.stops, g.hours))
    predictors, at = c.either(([stops, g.miles], [g.calls, g.distance]), left_out=([stops], [g.calls]))
    model, row, n = fit(response, *predictors), c.either(1, other_row=2), len(response)
    b, se = c.answer("per_stop", model.b[row]), c.answer("se", model.se[row])
    t = c.answer("t", b / se)
    df = c.either(model.df, wrong_df=n - 1)
    tail = t_above(abs(t), df)
    c.decide("decision", c.answer("p", 2 * tail, one_tail=tail))
    c.answer("adjusted", 1 - model.sigma**2 / response.var(ddof=1), unadjusted=model.r_squared)
    leverage = model.leverage(*at)
    spread = c.step(model.sigma * np.sqrt(1 + leverage), mean_for_one=model.sigma * np.sqrt(leverage))
    c.interval("band", c.step(model.b @ [1, *at]), c.t_star(0.95, df) * spread)
