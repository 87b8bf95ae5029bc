"""The power of a one-sided test of a proportion, and the sample size for a given power."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING

DESCRIPTIONS = {
    "two_sided_critical": r"(one|two|both|single)[- ](tail|side)|level|1\.96|0?\.025|critical",
    "null_spread_kept": rf"null|alternative|standard (error|deviation)|proportion|{INSTEAD}",
    "beta_for_power": r"type (ii|2)|beta|β|complement|(1|one) ?(minus|[-−])|from (1|one)\b|tail|\bside\b|below",
    "power_term_dropped": rf"power|beta|β|\bterm|margin of error|{MISSING}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    usual, hoped = g.usual / 100, g.hoped / 100
    star = c.z_with_area(c.either(0.95, two_sided_critical=0.975))
    null_variance = usual * (1 - usual)
    variance = c.either(hoped * (1 - hoped), null_spread_kept=null_variance)
    cutoff = c.answer("cutoff", usual + star * c.step(np.sqrt(null_variance / g.n)))
    gap = c.step(cutoff - hoped, sign=hoped - cutoff)
    below = c.area_below(c.answer("z", gap / c.step(np.sqrt(variance / g.n))))
    power = c.answer("power", 1 - below, beta_for_power=below)
    c.choose("verdict", "enough" if power >= g.goal / 100 else "small")
    z_power = c.either(c.z_with_area(g.goal / 100), percent_as_z=g.goal / 100, power_term_dropped=0)
    top = c.step(star * c.step(np.sqrt(null_variance))) + c.step(z_power * c.step(np.sqrt(variance)))
    ratio = c.step(top / (hoped - usual))
    size = c.either(ratio**2, not_squared=ratio)
    c.answer("needed", np.ceil(size), rounded_down=np.floor(size))
