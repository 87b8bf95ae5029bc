"""Two regressions fitted to a data file, compared by R² and a nested F test."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING
from ..software import f_above, fit

DESCRIPTIONS = {
    "overall_f_for_partial": rf"overall|whole model|partial|nested|reduced|all (the )?(predictors|slopes)|{INSTEAD}",
    "gain_not_divided": rf"divi[ds]|degrees? of freedom|number of|twice|doubl|{MISSING}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    predictors = c.either([g.miles, g.stops, g.cargo], left_out=[g.miles, g.stops])
    small, large = fit(g.minutes, g.miles), fit(g.minutes, *predictors)
    simple = c.answer("r2_simple", small.r_squared, r_for_r_squared=np.sqrt(small.r_squared))
    full = c.answer("r2_full", large.r_squared, r_for_r_squared=np.sqrt(large.r_squared))
    slopes = len(predictors)
    df = c.either(g.n - slopes - 1, wrong_df=g.n - slopes)
    unexplained = c.step((1 - full) / df)
    c.answer("adjusted", 1 - c.step((1 - full) * (g.n - 1) / df), unadjusted=full)
    added = c.either(slopes - 1, overall_f_for_partial=slopes)
    gain = c.step(full - simple, overall_f_for_partial=full)
    f = c.answer("f", c.step(gain / added, gain_not_divided=gain) / unexplained)
    tail = f_above(f, added, df)
    c.decide("decision", c.answer("p", tail, other_tail=1 - tail))
