"""Two proportions as a health course asks them: an interval, a pooled test, relative risk and the number to treat."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    n1, n2, x1, x2 = g.n_usual, g.n_new, g.hurt_usual, g.hurt_new
    under1, under2 = c.either((n1, n2), wrong_total=(n1 + n2, n1 + n2))
    p1, p2 = c.step(x1 / under1), c.step(x2 / under2)
    gap = c.answer("reduction", p1 - p2, sign=p2 - p1)
    v1, v2 = c.step(p1 * (1 - p1) / n1), c.step(p2 * (1 - p2) / n2)
    separate = c.step(v1 + v2, subtracted_variances=abs(v1 - v2))
    overall = c.step((x1 + x2) / (n1 + n2), unweighted=(p1 + p2) / 2)
    together = c.step(overall * (1 - overall) * c.step(1 / n1 + 1 / n2, sizes_added=1 / (n1 + n2)))
    se = c.step(np.sqrt(separate), no_root=separate, added_sds=np.sqrt(v1) + np.sqrt(v2), pooled=np.sqrt(together))
    c.interval("ci", gap, c.either(c.z_star(0.95), one_sided_critical=1.645) * se)
    z = c.answer("z", gap / c.step(np.sqrt(together), no_root=together, unpooled=se))
    tail = c.area_below(-abs(z))
    c.decide("decision", c.answer("p", 2 * tail, one_tail=tail), alpha=0.01)
    c.answer("risk", p2 / p1, upside_down=p1 / p2, odds_for_risk=p2 * (1 - p1) / (p1 * (1 - p2)))
    c.answer("treat", 1 / abs(gap))
