"""A least-squares line and its error, by hand from raw sums."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING

DESCRIPTIONS = {
    "uncorrected_sums": rf"correct(ion|ed)|raw|cent(er|re)|deviation|subtract|{MISSING}",
    "totals_for_means": rf"total|\bsums?\b|mean|average|divi[ds]|{INSTEAD}",
    "regression_for_error": rf"regression|explained|\bssr\b|subtract|total|{MISSING}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def corrected(products: float, first: float, second: float) -> float:
        return products - c.step(first * second / g.n, uncorrected_sums=0)

    sxx = c.answer("sxx", corrected(g.sum_xx, g.sum_x, g.sum_x))
    sxy = c.answer("sxy", corrected(g.sum_xy, g.sum_x, g.sum_y))
    slope = c.answer("slope", sxy / sxx, upside_down=sxx / sxy)
    count = c.either(g.n, totals_for_means=1)
    mean_x, mean_y = c.step(g.sum_x / count), c.step(g.sum_y / count)
    term = c.step(slope * mean_x)
    intercept = c.answer("intercept", mean_y - term, added_for_subtracted=mean_y + term)
    c.answer("guess", intercept + c.step(slope * g.office))
    syy, ssr = c.step(corrected(g.sum_yy, g.sum_y, g.sum_y)), c.step(slope * sxy)
    sse = c.answer("sse", syy - ssr, regression_for_error=ssr)
    variance = c.step(sse / (g.n - 2), wrong_df=sse / (g.n - 1))
    c.answer("s", np.sqrt(variance), no_root=variance)
