"""Probability rules and Bayes' theorem."""

from types import SimpleNamespace

from ..calculator import Calculator
from ..descriptions import INSTEAD

DESCRIPTIONS = {
    "wrong_rate": rf"specificity|(another|other|wrong|different) (given|number|prob)|{INSTEAD}",
    "k_times_p": r"\badd|multipl|power|complement|none|overlap",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    both = c.answer("both", g.prevalence * g.sensitivity, wrong_rate=g.prevalence * g.specificity)
    healthy = 1 - g.prevalence
    false_alarm = c.step(healthy * (1 - g.specificity), no_complement=healthy * g.specificity)
    positive = c.answer("positive", both + false_alarm, unweighted=both + 1 - g.specificity)
    ill = c.answer("ill", both / positive, reversed_condition=g.sensitivity, upside_down=positive / both)
    cleared = c.step(healthy * g.specificity)
    c.answer("well", cleared / (1 - positive), reversed_condition=g.specificity, joint_for_conditional=cleared)
    none = c.step((1 - positive) ** g.k)
    c.answer("some", 1 - none, other_tail=none, k_times_p=g.k * positive)
    c.choose("verdict", "above" if ill > 0.45 else "below")
