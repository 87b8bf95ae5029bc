"""A partial F test between two regressions fitted to a data file."""

from types import SimpleNamespace

from ..calculator import Calculator
from ..descriptions import INSTEAD, LESS_ONE, MISSING
from ..software import f_above, fit

DESCRIPTIONS = {
    "drop_not_divided": rf"divi[ds]|degrees? of freedom|\bdf\b|number of|\b2\b|twice|doubl|{MISSING}",
    "reduced_in_denominator": rf"reduced|smaller|denominator|{INSTEAD}",
    "all_slopes_tested": rf"{LESS_ONE}|number of|predictors|\b4\b|four",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    reduced = c.answer("sse_reduced", fit(g.seconds, g.height, g.hours).sse)
    added = c.either([g.age, g.squat], left_out=[g.squat])
    model = fit(g.seconds, g.height, g.hours, *added)
    full = c.answer("sse_full", model.sse)
    df = c.answer("df", model.df, wrong_df=model.df + 1)
    tested = c.either(2, all_slopes_tested=4)
    top = c.step((reduced - full) / tested, drop_not_divided=reduced - full)
    f = c.answer("f", top / c.step(full / df, reduced_in_denominator=reduced / df))
    above = f_above(f, tested, df)
    c.decide("decision", c.answer("p", above, other_tail=1 - above))
