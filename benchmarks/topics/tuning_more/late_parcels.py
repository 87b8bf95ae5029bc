"""Total probability, Bayes' theorem and the addition rule."""

from types import SimpleNamespace

from ..calculator import Calculator
from ..descriptions import MISSING

DESCRIPTIONS = {
    "overlap_kept": rf"overlap|twice|both|subtract|intersection|exclusive|{MISSING}",
    "assumed_independent": r"independen|product|multipl",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    post = c.step(1 - g.van - g.bike, no_complement=g.van + g.bike)
    joint = c.answer("joint", post * g.late_post)
    total = c.step(g.van * g.late_van) + c.step(g.bike * g.late_bike) + joint
    late = c.answer("late", total, unweighted=g.late_van + g.late_bike + g.late_post)
    posted = c.answer("posted", joint / late, reversed_condition=g.late_post, joint_for_conditional=joint)
    c.answer("either", post + late - joint, overlap_kept=post + late, assumed_independent=post + late - post * late)
    both = c.step(g.bike * (1 - g.late_bike))
    c.answer("biked", both / (1 - late), reversed_condition=1 - g.late_bike, joint_for_conditional=both)
    c.choose("verdict", "above" if posted > 0.55 else "below")
