"""Total probability, Bayes' rule, a union and "at least once"."""

from types import SimpleNamespace

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    both = c.answer("both", g.frost * g.hit, conditional_for_joint=g.hit)
    other = c.step((1 - g.frost) * g.false_alarm)
    warned = c.answer("warned", both + other, branch_missing=both)
    c.answer("given", both / warned, reversed_condition=g.hit, joint_for_conditional=both)
    total = g.frost + warned
    c.answer("either", total - both, overlap_counted_twice=total, assumed_independent=total - g.frost * warned)
    none = c.step((1 - warned) ** g.years)
    c.answer("some", 1 - none, no_complement=none, exactly_one=g.years * warned * (1 - warned) ** (g.years - 1))
