"""Marginal, joint and conditional probabilities from a two-way table of counts."""

from types import SimpleNamespace

from ..calculator import Calculator

DESCRIPTIONS = {"wrong_event_cubed": r"complement|(1|one) (minus|[-−])|opposite|renew|\bleft\b|other event"}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    n = g.a + g.b + g.d + g.e
    renewed = c.answer("renewed", (g.a + g.d) / n)
    classes = c.step((g.a + g.b) / n)
    both = c.answer("both", g.a / n, assumed_independent=classes * renewed, conditional_for_joint=g.a / (g.a + g.b))
    c.answer("either", classes + renewed - both, overlap_counted_twice=classes + renewed)
    given = c.answer(
        "given_class",
        g.a / (g.a + g.b),
        reversed_condition=g.a / (g.a + g.d),
        joint_for_conditional=both,
        assumed_independent=both / classes,
    )
    c.choose("verdict", "independent" if abs(given - renewed) < 0.001 else "dependent")
    none = c.step(renewed**3, wrong_event_cubed=(1 - renewed) ** 3)
    c.answer("some", 1 - none, no_complement=none, exactly_one=3 * (1 - renewed) * renewed**2)
