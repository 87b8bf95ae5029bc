"""Numbers in the digits that R prints them with."""

import math
import sys
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hwgen.expressions.precision import FOUR_FIGURES, Precision, magnitude
from hwgen.stats.regression import Regression

R_DIGITS = 7
"""R's default. A test or a summary prints some figures with a few less."""


def r_format(values: Sequence[float], digits: int = R_DIGITS) -> list[str]:
    """Write numbers as R's `format` does: with shared decimals, or with powers of ten where that is narrower."""
    finite = [x + 0.0 for x in values if math.isfinite(x)]
    figures, decimals = 1, 0
    for x in finite:
        mantissa, _, power = f"{abs(x):.{digits - 1}e}".partition("e")
        needed = max(1, len(mantissa.replace(".", "").rstrip("0")))
        figures, decimals = max(figures, needed), max(decimals, needed - 1 - int(power))
    # Of two styles that are equally wide, the first wins.
    styles = (f".{decimals}f", f".{figures - 1}e")
    style = min(styles, key=lambda style: max((len(format(x, style)) for x in finite), default=0))
    return [format(x + 0.0, style).replace("inf", "Inf").replace("nan", "NaN") for x in values]


def r_number(x: float, digits: int = R_DIGITS) -> str:
    return r_format([x], digits)[0]


def r_p_values(values: Sequence[float], digits: int) -> list[str]:
    """Write p-values as R's `format.pval` does. The tiny ones share their digits apart from the rest."""
    least = sys.float_info.epsilon
    texts: dict[float, str] = {}
    for group in ([p for p in values if p >= 1e-4], [p for p in values if least <= p < 1e-4]):
        texts.update(zip(group, r_format(group, digits), strict=True))
    widest = max(map(len, texts.values()), default=0)
    bound = "< 2e-16" if widest > len("<2e-16") else "<2e-16"
    if digits > 3 and not texts:
        bound = "< 2.2e-16"
    return [texts.get(p, bound if p < least else "NaN") for p in values]


def r_estimates(fit: Regression) -> list[str]:
    """Write a summary's estimates and then its standard errors, so that the smallest of them has four figures."""
    values = [*fit.coefficients.tolist(), *fit.std_errors.tolist()]
    smallest = min((abs(x) for x in values if x and math.isfinite(x)), default=1.0)
    return r_format(np.round(values, max(1, 3 - magnitude(smallest))).tolist(), 4)


@dataclass(frozen=True)
class SummaryPrecision(Precision):
    """How R's summary rounds a model: its columns share their decimals, and single figures such as R² keep four."""

    def round(self, x: float) -> float:
        return FOUR_FIGURES.round(x)

    def round_all(self, x: np.ndarray) -> np.ndarray:
        return Precision(self.digits, self.decimals).round_all(x)

    @staticmethod
    def of(fit: Regression) -> Precision:
        text = r_estimates(fit)[0]
        return FOUR_FIGURES if "e" in text else SummaryPrecision(decimals=len(text.partition(".")[2]))


R_SUMMARY = SummaryPrecision(digits=4)
"""Stands among a model's roundings for `SummaryPrecision.of`, which differs from one student to the next."""
