"""The mean and spread of a discrete random variable, and of a sum of independent copies."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import MISSING

DESCRIPTIONS = {
    "zero_outcome_dropped": rf"zero|no claim|nothing|outcome|\bterm|{MISSING}",
    "mean_not_subtracted": rf"subtract|mean|deviation|cent(er|re)|second moment|{MISSING}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    outcomes = [(0, 1 - g.p_repair - g.p_theft), (g.repair, g.p_repair), (g.theft, g.p_theft)]
    mean = c.answer("payout", sum(c.step(x * p) for x, p in outcomes), unweighted=(g.repair + g.theft) / 3)
    center = c.either(mean, mean_not_subtracted=0)
    counted = c.either(outcomes, zero_outcome_dropped=outcomes[1:])
    variance = c.step(sum(c.step((x - center) ** 2 * p) for x, p in counted))
    sd = c.answer("spread", np.sqrt(variance), no_root=variance)
    profit = c.answer("profit", g.premium - mean, sign=mean - g.premium)
    total = c.answer("total_mean", g.policies * profit)
    root = c.step(np.sqrt(g.policies))
    total_sd = c.answer("total_sd", root * sd, added_sds=g.policies * sd, single_for_total=sd / root)
    below = c.area_below(c.step(-total / total_sd))
    c.answer("loss", below, other_tail=1 - below)
