"""A pooled t test against a difference other than zero, by a critical value."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator

DESCRIPTIONS = {
    "two_sided_critical": r"(one|two|both|single)[- ](tail|side)|level|\d ?%|0?\.025|halv|half|split",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    first, second = c.either((c.step(g.sd1**2), c.step(g.sd2**2)), not_squared=(g.sd1, g.sd2))
    df = c.either(g.n1 + g.n2 - 2, wrong_df=g.n1 + g.n2 - 1)
    squares = c.step((g.n1 - 1) * first) + c.step((g.n2 - 1) * second)
    variance = c.answer("variance", squares / df, unweighted=(first + second) / 2)
    factor = c.step(1 / g.n1 + 1 / g.n2, sizes_added=1 / (g.n1 + g.n2))
    se = c.answer("se", np.sqrt(c.step(variance * factor)), variance_for_sd=variance * np.sqrt(factor))
    gap = g.mean1 - g.mean2
    t = c.answer("t", (gap - g.claim) / se, null_value_ignored=gap / se)
    critical = c.answer("critical", c.t_star(0.9, df), two_sided_critical=c.t_star(0.95, df), z_for_t=1.645)
    c.choose("decision", "reject" if t > critical else "keep")
    c.interval("ci", gap, c.either(c.t_star(0.95, df), z_for_t=1.96) * se)
