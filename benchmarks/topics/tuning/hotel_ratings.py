"""The overall F test of a multiple regression from its sums of squares, and an interval for one coefficient."""

from types import SimpleNamespace

from ..calculator import Calculator
from ..descriptions import MISSING, ORDER
from ..software import f_above

DESCRIPTIONS = {
    "total_for_error": rf"total|\bsst\b|subtract|{MISSING}",
    "df_exchanged": rf"{ORDER}|degrees? of freedom|\bdf\b",
    "unexplained_share": r"error|residual|unexplained|\bsse\b|complement|(1|one) (minus|[-−])|from (1|one)\b",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    df = c.answer("df", g.n - g.k - 1, wrong_df=g.n - g.k)
    sse = c.step(g.sst - g.ssr, total_for_error=g.sst)
    mse = c.answer("mse", sse / df)
    msr = c.step(g.ssr / g.k)
    f = c.answer("f", msr / mse, sums_for_means=g.ssr / sse, upside_down=mse / msr)
    c.decide("decision", c.answer("p", f_above(f, g.k, df), df_exchanged=f_above(f, df, g.k)))
    r2 = c.answer("r2", g.ssr / g.sst, unexplained_share=sse / g.sst)
    c.answer("adjusted", 1 - c.step(c.step(1 - r2) * c.step((g.n - 1) / df)))
    c.interval("ci", g.b, c.either(c.t_star(0.95, df), z_for_t=1.96) * g.b_se, no_critical=g.b_se)
