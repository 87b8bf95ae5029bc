"""The sum of two Poisson counts over part of an hour, with a conditional probability."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import MISSING
from ..software import poisson_at_most

DESCRIPTIONS = {
    "rate_not_scaled": rf"\brate|hour|minutes|\b60\b|interval|period|scal|{MISSING}",
    "one_source_only": rf"stray|\bboth\b|\badd|\bsum\b|total|\bterm|{MISSING}",
    "zero_not_counted": rf"zero|\b0\b|\bnone\b|\bterm|cumulative|exactly|{MISSING}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    rate = c.either(g.shower + g.stray, one_source_only=g.shower)
    mu = c.answer("mu", rate * g.minutes / 60, rate_not_scaled=rate)

    def at_most(k: float) -> float:
        return c.cumulative(poisson_at_most(k, mu))

    nothing = c.answer("nothing", np.exp(-mu))
    one = c.step(mu * np.exp(-mu))
    fewer = c.step(nothing + one, zero_not_counted=one, boundary=at_most(2))
    several = c.answer("several", 1 - fewer, no_complement=fewer)
    below = c.step(at_most(g.low - 1), boundary=at_most(g.low), one_end_only=0)
    c.answer("between", c.step(at_most(g.high)) - below)
    some = c.step(1 - nothing)
    c.answer("given_one", several / some, joint_for_conditional=several)
    c.answer("lucky", g.nights * several)
