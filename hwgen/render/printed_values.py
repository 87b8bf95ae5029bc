"""What the `{{ }}` of a problem's texts come to for one student."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from hwgen.expressions.exhibits import Cell, Equation, Matrix, Numeral, Plot, Printed, PrintedTable, Printout, numeral
from hwgen.expressions.expression import Expression
from hwgen.expressions.library.data import as_written
from hwgen.expressions.library.exhibits.model_tables import equation
from hwgen.expressions.library.exhibits.tables import cells, matrix, table
from hwgen.expressions.models.model import Model
from hwgen.expressions.values import Frame, Value, is_named_matrix

type Exhibit = Numeral | tuple[Cell, ...] | PrintedTable | Plot | Printout | Equation | Matrix


class PrintedValues:
    """Works each expression out once, however many texts and media show it."""

    def __init__(self, values: Mapping[str, Value]) -> None:
        self.values = values
        self._results: dict[str, Value] = {}
        self._exhibits: dict[str, Exhibit] = {}

    def result(self, expression: Expression) -> Value:
        if (key := expression.meaning) not in self._results:
            self._results[key] = expression(self.values)
        return self._results[key]

    def exhibit(self, expression: Expression) -> Exhibit:
        """Give what a slot shows. An error that names no place comes from the showing, and not from the arithmetic."""
        if (key := expression.meaning) not in self._exhibits:
            self._exhibits[key] = self.shown(self.result(expression))
        return self._exhibits[key]

    def shown(self, printed: Printed) -> Exhibit:
        files = self.values.get("@files", {})
        if printed.origins:
            printed = replace(printed, value=as_written(printed.origin(), printed.value, files))
        value = printed.value
        if type(value) is float:
            return numeral(value, printed)
        if isinstance(value, PrintedTable | Plot | Printout | Equation | Matrix):
            return value
        if isinstance(value, Frame) or is_named_matrix(value):
            return table(files, printed)
        if isinstance(value, Model):
            return equation(printed)
        if isinstance(value, np.ndarray) and value.ndim == 2:
            return matrix(printed)
        entries = cells(printed)
        return entries[0] if len(entries) == 1 and isinstance(entries[0], Numeral) else entries
