"""The functions of the language, one module a topic. Importing a module registers its functions."""

# ruff: noqa: F401
from hwgen.expressions.library import (
    counts,
    data,
    diagnostics,
    distributions,
    draws,
    exhibits,
    groups,
    maths,
    matrices,
    models,
    probability,
    quantiles,
    summaries,
)
