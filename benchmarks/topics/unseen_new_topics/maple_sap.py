"""Choosing between two regressions by adjusted R squared, and predicting from the larger."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import fit

DESCRIPTIONS = {
    "shade_as_proportion": r"percent|\b100\b|proportion|decimal|\bunits?\b",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def report(name: str, r_squared: float, slopes: int) -> float:
        r2 = c.answer(f"r2_{name}", r_squared, r_for_r_squared=np.sqrt(r_squared))
        df = c.either(g.n - slopes - 1, wrong_df=g.n - slopes)
        unexplained = c.step((1 - r2) * c.step((g.n - 1) / df, upside_down=df / (g.n - 1)))
        return c.answer(f"adj_{name}", 1 - unexplained, no_complement=unexplained)

    smaller = report("two", fit(g.output, g.taps, g.shade).r_squared, 2)
    used = c.either(["taps", "shade", "years"], left_out=["taps", "years"])
    model = fit(g.output, *(getattr(g, name) for name in used))
    larger = report("three", model.r_squared, len(used))
    c.choose("best", "larger" if larger > smaller else "smaller")
    shade = c.either(g.new_shade, shade_as_proportion=g.new_shade / 100)
    at = {"taps": g.new_taps, "shade": shade, "years": g.new_years}
    terms = sum(c.step(slope) * at[name] for slope, name in zip(model.b[1:], used, strict=True))
    c.answer("forecast", c.step(model.b[0], no_intercept=0) + terms)
