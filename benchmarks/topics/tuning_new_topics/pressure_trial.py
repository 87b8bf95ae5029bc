"""The power of a two-sample comparison, the sample size for a given power, and an allowance for dropouts."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING

DESCRIPTIONS = {
    "one_sample_formula": rf"(one|two|single)[- ](sample|group)|\b(2|two)\b|twice|doubl|half|{MISSING}",
    "beta_for_power": r"beta|β|type (II|2)|complement|(1|one) (minus|[-−])|tail|\bside\b|\bsign\b",
    "z_beta_omitted": rf"power|beta|β|\bterm|{MISSING}",
    "dropouts_added": rf"divi[ds]|multipl|\badd|percent|drop|{INSTEAD}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def whole(size: float) -> float:
        return c.either(np.ceil(size), rounded_down=np.floor(size))

    groups = c.either(2, one_sample_formula=1)
    variance = c.step(groups * g.spread**2 / g.budget)
    se = c.answer("se", np.sqrt(variance), added_sds=2 * g.spread / np.sqrt(g.budget))
    z_alpha = c.z_star(c.either(0.95, one_sided_critical=0.9))
    area = c.area_below(c.step(c.step(g.effect / se) - z_alpha))
    power = c.answer("power", area, beta_for_power=1 - area)
    c.choose("enough", "large" if power >= g.goal / 100 else "small")
    both = c.step(z_alpha + c.z_with_area(g.goal / 100), z_beta_omitted=z_alpha)
    factor = c.step(both**2, not_squared=both)
    each = c.answer("each", whole(c.step(groups * factor * g.spread**2 / g.effect**2)))
    c.answer("enroll", whole(c.step(100 * each / (100 - g.lost), dropouts_added=each * (100 + g.lost) / 100)))
