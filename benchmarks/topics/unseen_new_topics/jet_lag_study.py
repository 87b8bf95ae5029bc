"""The sample size for comparing two means, with dropouts, and the power of a smaller study."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import MISSING

DESCRIPTIONS = {
    "one_sample_formula": rf"(one|two|single|both)[- ](sample|group|mean)|\b2\b|\btwo\b|half|doubl|twice|{MISSING}",
    "loss_added_on": r"divi[ds]|multipl|drop|los[st]|percent|\badd",
    "power_term_dropped": rf"power|beta|β|type (ii|2)|margin of error|{MISSING}",
    "beta_for_power": r"beta|β|type (ii|2)|complement|tail|(1|one) (minus|[-−])|from (1|one)\b|sign|opposite",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    d = c.answer("d", g.gain / g.spread)
    z_alpha = c.z_with_area(c.either(0.975, one_sided_critical=0.95))
    z_sum = c.step(z_alpha + c.z_with_area(g.goal / 100), power_term_dropped=z_alpha)
    groups = c.either(2, one_sample_formula=1)
    whole = c.either(np.ceil, rounded_down=np.floor)
    each = c.answer("each", whole(groups * c.step(z_sum / d) ** 2))
    c.answer("recruit", whole(c.either(each * 100 / (100 - g.lost), loss_added_on=each * (100 + g.lost) / 100)))
    root = c.step(np.sqrt(groups / g.afford), added_sds=2 / np.sqrt(g.afford))
    se = c.answer("se", g.spread * root)
    power = c.area_below(c.step(c.step(g.gain / se) - z_alpha))
    c.answer("power", power, beta_for_power=1 - power)
