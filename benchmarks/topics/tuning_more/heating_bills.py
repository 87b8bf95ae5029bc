"""Multiple regression with an indicator, from software, and predictions from its printed coefficients."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import fit


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    pump = c.either(1, indicator_ignored=0)
    size = c.either(g.size, wrong_units=100 * g.size)
    predictors, at = c.either(
        ([g.pump, g.insulation, g.area], [pump, g.inches, size]), left_out=([g.pump, g.insulation], [pump, g.inches])
    )
    model, k, n = fit(g.bill, *predictors), len(predictors), len(g.bill)
    effect = c.answer("pump_effect", model.b[1], se_for_estimate=model.se[1])
    adjusted = 1 - model.sigma**2 / g.bill.var(ddof=1)
    share = c.either(model.r_squared, adjusted_for_plain=adjusted, r_for_r_squared=np.sqrt(model.r_squared))
    c.answer("explained", 100 * share, proportion_for_percent=share)
    ssr, sse = c.step(model.sst - model.sse), c.step(model.sse)
    df = c.either(model.df, wrong_df=n - 1)
    c.answer("f", c.step(ssr / k) / c.step(sse / df), sums_for_means=ssr / sse)
    slopes = [effect, *(c.step(b) for b in model.b[2:])]
    slopes[1] = c.either(slopes[1], minus_dropped=abs(slopes[1]))
    terms = sum(c.step(b * x) for b, x in zip(slopes, at, strict=True))
    intercept = c.step(model.b[0])
    guess = c.answer("guess", intercept + terms, no_intercept=terms)
    c.answer("residual", g.paid - guess, sign=guess - g.paid)
    c.answer("change", g.added * slopes[1], one_unit_only=slopes[1])
    h = model.leverage(*at)
    se = c.step(model.sigma * np.sqrt(h), one_for_mean=model.sigma * np.sqrt(1 + h))
    c.interval("mean_bill", guess, c.either(c.t_star(0.95, df), z_for_t=1.96) * se)
