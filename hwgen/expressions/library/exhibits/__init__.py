"""The functions that put a table, plot, picture or printout on the page. Importing a module registers its functions."""

# ruff: noqa: F401
from hwgen.expressions.library.exhibits import (
    bars,
    densities,
    images,
    logistic,
    model_tables,
    plots,
    r_summary,
    r_tests,
    tables,
    trees,
    two_way,
)
