"""Choosing between two regressions by AIC and BIC."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import MISSING
from ..software import fit

DESCRIPTIONS = {
    "predictors_for_parameters": r"parameters|coefficients|predictors|intercept|penalty",
    "not_doubled": r"\b2\b|\btwo\b|twice|doubl|half",
    "no_penalty": rf"penalty|parameters|{MISSING}",
    "aic_for_bic": r"\baic\b|akaike|penalty|criterion",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def criterion(log_l: float, slopes: int, each: float) -> float:
        misfit = c.step(-2 * log_l, sign=2 * log_l, not_doubled=-log_l)
        parameters = c.either(slopes + 2, predictors_for_parameters=slopes)
        return misfit + c.step(each * parameters, no_penalty=0)

    predictors = c.either([g.area, g.distance, g.level], left_out=[g.area, g.distance])
    rows = len(g.rent)
    log_l = c.answer("log_l", -rows / 2 * (np.log(2 * np.pi * fit(g.rent, *predictors).sse / rows) + 1))
    log_n = c.step(np.log(g.n), log10=np.log10(g.n), aic_for_bic=2)
    c.answer("aic_full", criterion(log_l, len(predictors), 2))
    full = c.answer("bic_full", criterion(log_l, len(predictors), log_n))
    c.answer("aic_small", criterion(g.small_log_l, 1, 2))
    small = c.answer("bic_small", criterion(g.small_log_l, 1, log_n))
    c.choose("best", "larger" if full < small else "smaller")
