"""A multiple regression's figures from its sums of squares, and a test of one coefficient."""

from types import SimpleNamespace

from ..calculator import Calculator
from ..software import t_above


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    df = c.answer("df", g.n - g.k - 1, wrong_df=g.n - g.k)
    mse = c.answer("mse", g.sse / df)
    c.answer("f", c.step(g.ssr / g.k) / mse, sums_for_means=g.ssr / g.sse)
    r2 = c.answer("r2", g.ssr / (g.ssr + g.sse), wrong_total=g.ssr / g.sse)
    unexplained = c.step((1 - r2) * (g.n - 1) / df)
    c.answer("adjusted", 1 - unexplained, no_complement=unexplained)
    t = c.answer("t", g.b / g.se, upside_down=g.se / g.b)
    tail = c.either(t_above(abs(t), df), z_for_t=c.area_below(-abs(t)))
    c.decide("decision", c.answer("p", 2 * tail, one_tail=tail))
