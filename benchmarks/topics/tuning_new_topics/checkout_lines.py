"""A randomization test and bootstrap intervals, from printed results."""

from types import SimpleNamespace

from ..calculator import Calculator
from ..descriptions import ROOT, SIZE

DESCRIPTIONS = {
    "whole_alpha_each_tail": r"percentile|tail|level|\d ?%",
    "divided_again": rf"{ROOT}|{SIZE}|already",
}
PHRASES = {
    "p2_5": r" 2\.5th #",
    "p5": " 5th #",
    "p10": " 10th #",
    "p90": " 90th #",
    "p95": " 95th #",
    "p97_5": r" 97\.5th #",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    c.answer("gap", g.mean1 - g.mean2, sign=g.mean2 - g.mean1)
    share = (g.above + g.below) / g.times
    c.decide("decision", c.answer("p", share, one_tail=g.above / g.times, other_tail=1 - share))
    c.ends("percentile", (g.p5, g.p95), wrong_level=(g.p2_5, g.p97_5), whole_alpha_each_tail=(g.p10, g.p90))
    se = c.either(g.boot_se, divided_again=g.boot_se / 4)
    c.interval("ci", g.mean1, c.z_star(c.either(0.9, wrong_level=0.95)) * se, no_critical=se)
