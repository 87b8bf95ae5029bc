"""The functions of the language, one module a topic. Importing a module registers its functions."""

# ruff: noqa: F401
from hwgen.expressions.library import (
    counts,
    data,
    diagnostics,
    distributions,
    draws,
    groups,
    maths,
    matrices,
    models,
    plots,
    probability,
    quantiles,
    summaries,
    tables,
)
