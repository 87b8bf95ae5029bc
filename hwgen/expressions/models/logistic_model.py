"""A logistic model fitted by formula. It predicts probabilities."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from hwgen.errors import HwgenError, SingularError, UndefinedError
from hwgen.expressions.models.model import Critical, Model
from hwgen.expressions.values import Value, Vector, as_factor, is_text, numbers
from hwgen.stats.distributions import t_critical
from hwgen.stats.logistic import LogisticRegression, probability, regress_logistic


@dataclass(frozen=True, eq=False)
class LogisticModel(Model):
    regression: LogisticRegression

    _regress = staticmethod(regress_logistic)

    @staticmethod
    def _as_response(name: str, column: Value) -> Vector:
        """The response as numbers. Of two categories the second is the success, as in R."""
        if not is_text(column):
            return numbers(column)
        factor = as_factor(column)
        present = set(factor.array.tolist())
        levels = [level for level in factor.levels if level in present]
        if len(levels) > 2:
            mend = f'make two of them, as in I({name} == "{levels[-1]}")'
            raise HwgenError(f'the response "{name}" has {len(levels)} categories', mend)
        if len(levels) < 2:
            raise SingularError("every row has the same outcome", "a logistic model needs both outcomes in the data")
        return numbers(factor.array == levels[1])

    def response_at(self, linear: Vector) -> Vector:
        return probability(linear)

    def log_odds(self, point: Mapping[str, Value]) -> Vector:
        return np.asarray(self.design.rows_at(point) @ self.coefficients)

    @property
    def scale(self) -> float:
        return 1.0

    def mean_std_error(self, point: Mapping[str, Value]) -> Vector:
        p = self.predict(point)
        return numbers(p * (1 - p) * super().mean_std_error(point))

    def interval(
        self, point: Mapping[str, Value], level: float, *, individual: bool, critical: Critical = t_critical
    ) -> Vector:
        if individual:
            raise HwgenError("a logistic model has no prediction interval", "use confidence_interval()")
        return super().interval(point, level, individual=False, critical=critical)

    def reverse_predict(self, y: float) -> float:
        if not 0 < y < 1:
            raise UndefinedError(f"a logistic curve never reaches {y:g}", "give a probability between 0 and 1")
        return super().reverse_predict(math.log(y / (1 - y)))
