"""Evaluating an expression on the small data set that library_values.R also has."""

import numpy as np

from hwgen.expressions.compiler import check_calls
from hwgen.expressions.expression import Expression
from hwgen.expressions.library.data import read_frame
from hwgen.expressions.models.model import Model
from hwgen.expressions.syntax import in_text, parse
from hwgen.expressions.values import Frame, bare

COLUMNS = {
    "x": np.array([1.0, 2, 4, 5, 7, 8, 11, 13, 14]),
    "y": np.array([3.1, 2.4, 6.9, 5.2, 9.8, 8.1, 15.5, 13, 19.7]),
    "g": np.array(list("bacabcabb")),
    "won": np.array([0.0, 0, 1, 0, 0, 1, 1, 0, 1]),
}
VALUES = {
    **COLUMNS,
    "d": Frame(COLUMNS),
    "m": Model.fit("y ~ x", Frame(COLUMNS)),
    "full": Model.fit("y ~ x + g", Frame(COLUMNS)),
    "M": np.array([[12.0, 5, 9], [7, 14, 3]]),
    "@files": {"small.csv": read_frame("small.csv", b"a,b\n1,2.5\n3,4\n")},
}


def expression(source):
    """Hidden functions may be called too."""
    locate = in_text(source)
    return Expression(source, check_calls(parse(source, locate), locate, hidden=True), locate)


def evaluate(source, **more):
    return expression(source)({**VALUES, "@random": np.random.default_rng(1), **more})


def entries(value):
    """A number, vector or matrix as one list, row by row."""
    return np.ravel(bare(value)).tolist()
