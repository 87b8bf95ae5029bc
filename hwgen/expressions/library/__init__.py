"""The functions of the language, one module a group."""

from hwgen.expressions.library import data, distributions, draws, maths, models, plots, summaries, tables

__all__ = ["data", "distributions", "draws", "maths", "models", "plots", "summaries", "tables"]
