"""Nested regressions from a file: a partial F test, and an interval for a multiple of a slope."""

from types import SimpleNamespace

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING
from ..software import f_above, fit

DESCRIPTIONS = {
    "explained_for_residual": rf"regression sum|model sum|explained|residual|\bssr\b|\brow\b|{INSTEAD}",
    "drop_not_divided": rf"divi[ds]|degrees? of freedom|\bdf\b|numerator|twice|doubl|{MISSING}",
    "reduced_in_denominator": rf"denominator|reduced|full|smaller model|divi[ds]|{INSTEAD}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    response, nitrogen = c.either((g.crop, g.nitrogen), swapped_xy=(g.nitrogen, g.crop))
    weather = c.either([g.rain, g.heat], left_out=[g.rain])
    small, full = fit(response, nitrogen), fit(response, nitrogen, *weather)
    sse_small = c.answer("sse_small", small.sse, explained_for_residual=small.sst - small.sse)
    sse_full = c.answer("sse_full", full.sse, explained_for_residual=full.sst - full.sse)
    df = c.either(full.df, wrong_df=len(response) - 2)
    drop = abs(sse_small - sse_full)
    top = c.step(drop / len(weather), drop_not_divided=drop)
    f = c.answer("f", top / c.step(sse_full / df, reduced_in_denominator=sse_small / df))
    c.decide("decision", c.answer("p", f_above(f, len(weather), df)))
    slope = c.answer("slope", full.b[1])
    times = c.either(g.extra, one_unit_only=1)
    c.interval("gain", times * slope, times * c.either(c.t_star(0.95, df), z_for_t=1.96) * c.step(full.se[1]))
