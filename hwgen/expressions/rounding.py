"""Rounding any value as a whole."""

import numpy as np

from hwgen.expressions.models.model import Model
from hwgen.expressions.precision import Precision
from hwgen.expressions.r_format import R_SUMMARY, SummaryPrecision
from hwgen.expressions.values import Frame, Named, Value


def rounded(value: Value, precision: Precision) -> Value:
    if type(value) is float:
        return precision.round(value)
    if isinstance(value, np.ndarray):
        return precision.round_all(value) if value.dtype.kind == "f" else value
    if isinstance(value, Named):
        return Named(value.names, rounded(value.array, precision), value.column_names)
    if isinstance(value, Frame):
        columns = {name: rounded(column, precision) for name, column in value.columns.items()}
        return Frame(columns, value.row_names, value.faults)
    if isinstance(value, Model) and precision == R_SUMMARY:
        precision = SummaryPrecision.of(value.regression)
    return value.rounded(precision) if isinstance(value, Model) else value
