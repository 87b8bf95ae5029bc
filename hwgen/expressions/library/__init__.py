"""The functions of the language, one module a topic. Importing a module registers its functions."""

# ruff: noqa: F401
from hwgen.expressions.library import (
    data,
    distributions,
    draws,
    maths,
    models,
    plots,
    quantiles,
    summaries,
    tables,
)
