"""One-way ANOVA from group means and standard deviations, followed by Tukey's method."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING, ROOT, SIZE
from ..software import f_above

DESCRIPTIONS = {
    "group_size_dropped": rf"{SIZE}|group size|weigh|multipl|{MISSING}",
    "total_for_group_size": rf"{SIZE}|group size|total|{INSTEAD}",
    "extra_two": rf"{ROOT}|\b2\b|\btwo\b|standard error|twice",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    grand = c.step((g.m1 + g.m2 + g.m3) / 3)
    squares = sum(c.step((mean - grand) ** 2) for mean in (g.m1, g.m2, g.m3))
    between = c.step(g.n * squares, group_size_dropped=squares)
    msb = c.answer("msb", between / 2, wrong_df=between / 3)
    mse = c.answer("mse", sum(c.step(sd**2, not_squared=sd) for sd in (g.s1, g.s2, g.s3)) / 3)
    f = c.answer("f", msb / mse, upside_down=mse / msb)
    df = c.either(3 * g.n - 3, total_df=3 * g.n - 1)
    c.answer("p", f_above(f, c.either(2, wrong_df=3), df))
    variance = c.step(mse / g.n, total_for_group_size=mse / (3 * g.n), extra_two=2 * mse / g.n)
    hsd = c.answer("hsd", c.q_star(0.95, 3, df) * c.step(np.sqrt(variance)))
    c.choose("pair", "reject" if g.m2 - g.m1 > hsd else "keep")
