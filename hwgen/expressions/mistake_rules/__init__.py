"""The rules that describe well-known mistakes, one module a topic."""

from hwgen.expressions.mistake_rules import classic

MISTAKE_RULES = (*classic.RULES,)
