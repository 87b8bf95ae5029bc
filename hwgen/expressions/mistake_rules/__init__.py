"""The rules that describe well-known mistakes, one module a topic."""

from hwgen.expressions.mistake_rules import (
    classic,
    comparing_groups,
    further_models,
    hand_formulas,
    model_output,
    probability,
)

MISTAKE_RULES = (
    *classic.RULES,
    *comparing_groups.RULES,
    *further_models.RULES,
    *probability.RULES,
    *hand_formulas.RULES,
    *model_output.RULES,
)
