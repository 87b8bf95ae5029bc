"""Two correlated predictors fitted to data, with a prediction, the overall F and an interval."""

from types import SimpleNamespace

from ..calculator import Calculator
from ..software import fit


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    predictors, at = c.either(([g.volume, g.bulky], [g.load, g.items]), left_out=([g.volume], [g.load]))
    model = fit(g.hours, *predictors)
    b0, b1 = c.answer("b0", model.b[0]), c.answer("b_volume", model.b[1])
    slopes = [b1, *map(c.step, model.b[2:])]
    terms = sum(c.step(slope * x) for slope, x in zip(slopes, at, strict=True))
    c.answer("guess", b0 + terms, no_intercept=terms)
    c.answer("change", g.extra * b1, one_unit_only=b1, intercept_in_change=b0 + g.extra * b1)
    c.answer("r2", model.r_squared, adjusted_for_plain=1 - model.sigma**2 / g.hours.var(ddof=1))
    explained = model.sst - model.sse
    c.answer("f", c.step(explained / len(at)) / c.step(model.sigma**2), sums_for_means=explained / model.sse)
    star = c.either(c.t_star(0.9, model.df), wrong_level=c.t_star(0.95, model.df), z_for_t=1.645)
    c.interval("ci", b1, star * c.step(model.se[1]))
