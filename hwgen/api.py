"""The regression engine for use from Python. docs/python-api.md describes it."""

import math
import re
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from hwgen.errors import HwgenError, suggest
from hwgen.expressions.library.data import frame, read_frame
from hwgen.expressions.models.logistic_model import LogisticModel
from hwgen.expressions.models.model import Model
from hwgen.expressions.values import Frame, Value, Vector, is_text, level_name
from hwgen.files.tables import MAX_BYTES
from hwgen.files.text import read_bytes
from hwgen.stats.logistic import LogisticRegression, nested_chisq, regress_logistic
from hwgen.stats.regression import Regression, nested_f, regress
from hwgen.stats.summaries import from_summary, from_sums

__all__ = [
    "HwgenError", "LogisticModel", "LogisticRegression", "Model", "Regression", "fit", "fit_logistic", "from_summary",
    "from_sums", "nested_chisq", "nested_f", "regress", "regress_logistic", "summary",
]  # fmt: skip

Data = Mapping[str, Any] | str | PathLike[str]
"""A data file's path, or columns by name, as in a dict or a pandas DataFrame."""

_LEAST_SQUARES_FIGURES = ("sigma", "r_squared", "adj_r_squared", "f", "f_p_value")
_LOGISTIC_FIGURES = ("deviance", "null_deviance", "aic", "bic")


def _column(cells: Any) -> Vector:
    array = np.asarray(cells)
    if array.dtype.kind in "OU" and any(isinstance(cell, str) for cell in array.tolist()):
        return np.array([cell if isinstance(cell, str) else "" for cell in cells])
    return array if array.dtype.kind == "b" else array.astype(float)


def _table(data: Data) -> Frame:
    if isinstance(data, str | PathLike):
        return read_frame(str(data), read_bytes(Path(data), MAX_BYTES))
    return frame(**{str(name): _column(data[name]) for name in data})


def _weights(weights: Any) -> Value:
    return weights if weights is None or isinstance(weights, str) else _column(weights)


def fit(formula: str, data: Data, weights: Any = None) -> Model:
    """Fit by least squares. `weights` is a column's name, or a number for each row."""
    with np.errstate(all="ignore"):
        return Model.fit(formula, _table(data), _weights(weights))


def fit_logistic(formula: str, data: Data, weights: Any = None) -> LogisticModel:
    """Fit a logistic model. With `weights`, the numbers of trials, the response may be a share of successes."""
    with np.errstate(all="ignore"):
        return LogisticModel.fit(formula, _table(data), _weights(weights))


def _point(model: Model, at: str | Mapping[str, Any]) -> dict[str, Value]:
    if isinstance(at, str):
        pairs = [pair.partition("=") for pair in re.split(r"[,;](?=[^,;=]*=)", at.strip(" ,;"))]
        if not all(sign for _, sign, _ in pairs):
            raise HwgenError(f'can\'t read "{at}" as values of the predictors', 'write "x=1,z=2"')
        at = {name.strip(" `"): value.strip().strip("\"'") for name, _, value in pairs}
    point: dict[str, Value] = {}
    for name, value in at.items():
        if name not in model.data.columns:
            raise HwgenError(f'no column named "{name}"', suggest(name, model.design.formula.columns))
        try:
            point[name] = level_name(value) if is_text(model.data.columns[name]) else float(value)
        except ValueError:
            raise HwgenError(
                f'"{name}" is a number column, and "{value}" is not a number', "write it as 1234.5"
            ) from None
    return point


def _finite(x: float) -> float | None:
    return float(x) if math.isfinite(x) else None


def summary(
    model: Model, *, at: str | Mapping[str, Any] | None = None, reverse: float | None = None, level: float = 0.95
) -> dict[str, Any]:
    """The figures of `hwgen fit --json`. One that is undefined, such as t in a perfect fit, is None."""
    fitted, logistic = model.regression, isinstance(model, LogisticModel)
    names = ("estimate", "std_error", fitted.statistic_name, "p_value", "low", "high")
    table = np.column_stack(
        [fitted.coefficients, fitted.std_errors, fitted.t_values, fitted.p_values, model.confint(level)]
    )
    figures: dict[str, Any] = {"n": fitted.n, "df": fitted.df}
    overall = _LOGISTIC_FIGURES if logistic else _LEAST_SQUARES_FIGURES
    figures |= {name: _finite(getattr(fitted, name)) for name in overall}
    figures["coefficients"] = [
        {"term": term, **dict(zip(names, map(_finite, row), strict=True))}
        for term, row in zip(fitted.terms, table, strict=True)
    ]
    if at is not None:
        point = _point(model, at)
        with np.errstate(all="ignore"):
            center = _finite(model.predict(point)[0])
        if center is None:
            raise HwgenError("the model has no finite value at that point", "look for a log of 0 or less")
        intervals = ("confidence",) if logistic else ("confidence", "prediction")
        figures["prediction"] = {"fit": center} | {
            name: model.interval(point, level, individual=name == "prediction")[0].tolist() for name in intervals
        }
    if reverse is not None:
        figures["reverse"] = _finite(model.reverse_predict(reverse))
    return figures | {"dropped": len(model.source) - fitted.n, "notes": list(model.source.notes)}
