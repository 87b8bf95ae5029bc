"""One-way ANOVA from group summaries, then Tukey's method."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING, ROOT, SIZE, SQUARE

DESCRIPTIONS = {
    "group_size_left_out": rf"group size|sample size|\bn\b|weigh|multipl|{MISSING}",
    "total_size_for_group_size": rf"total|each group|group size|{SIZE}|{INSTEAD}",
    "sds_averaged": rf"{SQUARE}|variance",
    "t_for_q": r"\bt\b|\bq\b|studentized|tukey|fisher|critical",
    "q_for_two_groups": r"groups|\bmeans\b|(minus|less) (one|1)|off by one|degrees? of freedom|critical",
    "se_of_difference": rf"{ROOT}|difference|\b(2|two)\b|twice|doubl",
}
PHRASES = {
    "mean_a": "Epoxy #",
    "mean_b": "Hide #",
    "mean_c": "Resin #",
    "sd_a": r"Epoxy \S+ #",
    "sd_b": r"Hide \S+ #",
    "sd_c": r"Resin \S+ #",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    means, sds = [g.mean_a, g.mean_b, g.mean_c], [g.sd_a, g.sd_b, g.sd_c]
    n = c.either(g.n, total_size_for_group_size=3 * g.n)
    grand = c.step(sum(means) / 3)
    squares = c.step(sum(c.step((mean - grand) ** 2) for mean in means))
    sstr = c.step(n * squares, group_size_left_out=squares)
    mstr = c.answer("mstr", sstr / 2, wrong_df=sstr / 3, sums_for_means=sstr)
    variances = c.step(sum(c.step(sd**2, sds_averaged=sd) for sd in sds))
    mse = c.answer("mse", variances / 3, sums_for_means=(g.n - 1) * variances)
    c.answer("f", mstr / mse, upside_down=mse / mstr)
    df = max(3 * g.n - 3, 1)  # a miscopied group size may be 1
    q = c.either(c.q_star(0.95, c.either(3, q_for_two_groups=2), df), t_for_q=c.t_star(0.95, df))
    variance = c.step(mse / n, se_of_difference=2 * mse / n, group_size_left_out=mse)
    hsd = c.answer("hsd", q * c.step(np.sqrt(variance), no_root=variance))
    low, high = c.interval("pair", c.either(g.mean_b - g.mean_a, sign=g.mean_a - g.mean_b), hsd)
    c.choose("decision", "keep" if low <= 0 <= high else "reject")
