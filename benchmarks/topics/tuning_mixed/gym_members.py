"""The addition rule, conditional probability, and drawing without replacement."""

from types import SimpleNamespace

from ..calculator import Calculator
from ..descriptions import INSTEAD, LESS_ONE, SQUARE

DESCRIPTIONS = {
    "with_replacement": rf"replac|independen|second (draw|member|pick)|{SQUARE}|{LESS_ONE}",
    "neither_as_not_both": rf"\bboth\b|neither|either|intersection|union|overlap|{INSTEAD}",
    "complement_of_condition": r"complement|(1|one) ?(minus|[-−])|from (1|one)\b|condition|given",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    swim, lift = c.step(g.swim / g.total), c.step(g.lift / g.total)
    both = c.step(g.both / g.total, assumed_independent=swim * lift)
    either = c.answer("either", swim + lift - both, overlap_counted_twice=swim + lift)
    c.answer("neither", 1 - either, neither_as_not_both=1 - both)
    c.answer("just_one", either - both)
    overlap = c.either(g.both, assumed_independent=both * g.total)
    base = c.either(g.swim, reversed_condition=g.lift, joint_for_conditional=g.total)
    wet = c.answer("given_swim", overlap / base)
    base = c.either(g.total - g.swim, reversed_condition=g.lift, joint_for_conditional=g.total)
    dry = c.answer("given_dry", (g.lift - overlap) / base, complement_of_condition=1 - wet)
    c.choose("verdict", "swimmers" if wet > dry else "others")
    second = c.step((g.swim - 1) / (g.total - 1), with_replacement=swim)
    c.answer("pair", swim * second, added_for_multiplied=swim + second)
