"""A one-sample t test by its critical value, from a mean and a variance."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import t_above


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    df = c.answer("df", g.n - 1, wrong_df=g.n)

    def star(level: float) -> float:
        one_sided = c.t_star(2 * level - 1, df)
        return np.float64(c.either(c.t_star(level, df), z_for_t=c.z_star(level), one_sided_critical=one_sided))

    critical = c.answer("critical", star(0.95))
    sd = c.step(np.sqrt(g.s2), variance_for_sd=g.s2)
    se = c.step(sd / c.step(np.sqrt(g.n)), sd_for_se=sd, n_for_root_n=sd / g.n)
    gap = c.step(g.xbar - g.label, sign=g.label - g.xbar)
    t = c.answer("t", gap / se)
    c.choose("decision", "reject" if abs(t) > critical else "keep")
    tail = c.either(t_above(abs(t), df), z_for_t=c.area_below(-abs(t)))
    c.answer("p", 2 * tail, one_tail=tail)
    center = c.either(g.xbar, centered_on_null=g.label)
    c.interval("ci", center, star(0.99) * se, wrong_level=critical * se)
    c.answer("effect", abs(gap) / sd, se_for_sd=abs(gap) / se)
