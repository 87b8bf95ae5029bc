"""A formula and data to a design matrix, with R's treatment contrasts."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from hwgen.errors import HwgenError, SingularError, UndefinedError, suggest
from hwgen.expressions.function import Trait, has_trait, in_group
from hwgen.expressions.models.formula import MOST_TERMS, Formula, Variable
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import Factor, Frame, Value, Vector, as_factor, bare, is_text, missing, numbers
from hwgen.stats.regression import INTERCEPT

# A design matrix of 200 MB; the fit needs a few copies of it.
_MOST_CELLS = 25_000_000


@dataclass(frozen=True)
class DesignColumn:
    name: str
    term: str
    factors: tuple[tuple[str, str | None], ...]
    """The variables whose product it is, each with the level that it indicates, if it is a category."""


@dataclass(frozen=True, eq=False)
class Design:
    formula: Formula
    columns: tuple[DesignColumn, ...]
    levels: dict[str, tuple[str, ...]]
    variables: tuple[Variable, ...]
    """The predictors, with summaries such as mean(x) fixed at their values in the data that were fitted."""

    def matrix(self, values: Mapping[str, Value], rows: int) -> Vector:
        matrix = np.ones((rows, len(self.columns)))
        for j, column in enumerate(self.columns):
            for name, level in column.factors:
                matrix[:, j] *= values[name] if level is None else values[name].array == level
        return matrix

    def rows_at(self, point: Mapping[str, Value]) -> Vector:
        """Design rows for new values of the predictors."""
        for name in self.formula.columns:
            if name not in point:
                raise HwgenError(f'no value is given for "{name}"', f"give each of {', '.join(self.formula.columns)}")
        rows = max((np.size(bare(point[name])) for name in self.formula.columns), default=1)
        values = {}
        for variable in self.variables:
            value = variable.run(point)
            if variable.name in self.levels:
                value, known = as_factor(value), self.levels[variable.name]
                for level in {*value.array.tolist()} - {*known}:
                    raise HwgenError(f'"{variable.name}" has no category "{level}"', suggest(level, known))
            elif is_text(value):
                raise HwgenError(f'"{variable.name}" is a number column', "give it a number")
            values[variable.name] = value if isinstance(value, Factor) else numbers(value)
        return self.matrix(values, rows)


def complete_rows(formula: Formula, data: Frame) -> Frame:
    """The rows that have a value in every column that the formula uses."""
    return _complete(data, (*formula.response.columns, *formula.columns))


def _complete(data: Frame, columns: tuple[str, ...]) -> Frame:
    gaps = np.logical_or.reduce([missing(data.column(name)) for name in columns])
    return data.take(~gaps) if np.any(gaps) else data


def build_design(formula: Formula, data: Frame, everything: Frame) -> tuple[Design, Vector, Vector]:
    """The design, its matrix and the response. As in R, a summary in a term is of `everything`, before rows drop."""
    variables = tuple(_fix_summaries(variable, everything) for variable in formula.predictors)
    response = _evaluate(_fix_summaries(formula.response, everything), data)
    if is_text(response):
        raise HwgenError(f'the response "{formula.response.name}" holds text', "use a number column")
    values = {variable.name: _evaluate(variable, data) for variable in variables}
    levels = {}
    for name, value in values.items():
        if is_text(value) or value.dtype.kind == "b":
            factor = values[name] = as_factor(value)
            present = set(factor.array.tolist())
            levels[name] = tuple(level for level in factor.levels if level in present)
            if len(levels[name]) < 2 and len(data) > 1:
                raise SingularError(f'"{name}" is constant: it has only one category', "leave it out")
    design = Design(formula, _columns(formula, levels), levels, variables)
    if len(data) * len(design.columns) > _MOST_CELLS:
        raise HwgenError(f"the model's rows times its coefficients are over {_MOST_CELLS:,}", "use fewer of either")
    return design, design.matrix(values, len(data)), numbers(response)


def _fix_summaries(variable: Variable, data: Frame) -> Variable:
    """The variable with each summary, such as `mean(x)`, replaced by its value in `data`."""

    def fix(node: Node) -> Node | None:
        reduces = has_trait(node, Trait.REDUCES) and len(node.args) == 1
        if not (reduces or in_group(node, "Summaries")):
            return None
        summary = Variable(variable.name, node)
        return Node("const", summary.run(_complete(data, summary.columns).columns))

    return variable if variable.node.op == "name" else replace(variable, node=variable.node.rewrite(fix))


def _evaluate(variable: Variable, data: Frame) -> Value:
    try:
        value = variable.run(data.columns)
    except (ArithmeticError, UndefinedError):
        value = np.full(len(data), np.nan)
    except HwgenError as error:
        named = error.cause.startswith(f'"{variable.name}"')
        raise HwgenError(error.cause if named else f'"{variable.name}": {error.cause}', error.mend) from None
    if np.shape(bare(value)) != (len(data),):
        raise HwgenError(f'"{variable.name}" is not a column', "make each term from the data's columns")
    if not is_text(value) and not np.isfinite(value).all():
        raise UndefinedError(
            f'"{variable.name}" has no finite value in some rows', "look for a log of 0 or less, or a division by 0"
        )
    return value


def _columns(formula: Formula, levels: Mapping[str, tuple[str, ...]]) -> tuple[DesignColumn, ...]:
    columns = [DesignColumn(INTERCEPT, INTERCEPT, ())] if formula.intercept else []
    earlier: list[set[str]] = []
    baseline_taken = formula.intercept
    for term in formula.terms:
        names = [variable.name for variable in term]
        products: list[tuple[tuple[str, str | None], ...]] = [()]
        for name in names:
            choices: tuple[str | None, ...] = (None,)
            if name in levels:
                # A category drops its baseline only where the rest of the term is already in the model.
                rest = set(names) - {name}
                covered = baseline_taken and (not rest or any(rest <= before for before in earlier))
                choices = levels[name][1:] if covered else levels[name]
                baseline_taken = True
            if len(columns) + len(products) * len(choices) > MOST_TERMS:
                raise HwgenError(f'"{name}" takes the model past {MOST_TERMS} coefficients', "leave it out")
            products = [(*product, (name, level)) for level in choices for product in products]
        label = ":".join(names)
        columns += [DesignColumn(":".join(n + (level or "") for n, level in p), label, p) for p in products]
        earlier.append(set(names))
    return tuple(columns)
