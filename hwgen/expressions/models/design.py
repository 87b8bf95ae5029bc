"""A formula and data to a design matrix, with R's treatment contrasts."""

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

Piece = str | int | None
"""Of a category, the level to indicate; of a matrix such as `poly(x, 2)`, a column counted from 1; else None."""


@dataclass(frozen=True)
class DesignColumn:
    name: str
    term: str
    factors: tuple[tuple[str, Piece], ...]
    """The variables whose product it is, each with the piece of it that is used."""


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
            for name, piece in column.factors:
                if isinstance(piece, str):
                    matrix[:, j] *= values[name].array == piece
                else:
                    matrix[:, j] *= values[name] if piece is None else values[name][:, piece - 1]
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


def missing_rows(data: Frame, columns: tuple[str, ...]) -> Vector:
    """Which rows lack a value in one of these columns."""
    gaps = np.zeros(len(data), dtype=bool)
    for name in columns:
        gaps |= missing(data.column(name))
    return gaps


def _complete(data: Frame, columns: tuple[str, ...]) -> Frame:
    gaps = missing_rows(data, columns)
    return data.take(~gaps) if gaps.any() else data


def build_design(formula: Formula, data: Frame, everything: Frame) -> tuple[Design, Vector, Value]:
    """The design, its matrix and the response. As in R, a summary in a term is of `everything`, before rows drop."""
    variables = tuple(_fix_summaries(variable, everything) for variable in formula.predictors)
    response = _evaluate(_fix_summaries(formula.response, everything), data)
    if np.ndim(bare(response)) > 1:
        raise HwgenError(f'the response "{formula.response.name}" is not one column')
    values = {variable.name: _evaluate(variable, data) for variable in variables}
    levels = {}
    for name, value in values.items():
        if is_text(value) or value.dtype.kind == "b":
            factor = values[name] = as_factor(value)
            present = set(factor.array.tolist())
            levels[name] = tuple(level for level in factor.levels if level in present)
            if len(levels[name]) < 2 and len(data) > 1:
                raise SingularError(f'"{name}" is constant: it has only one category', "leave it out")
    widths = {name: value.shape[1] for name, value in values.items() if np.ndim(bare(value)) == 2}
    design = Design(formula, _columns(formula, levels, widths), levels, variables)
    if len(data) * len(design.columns) > _MOST_CELLS:
        raise HwgenError(f"the model's rows times its coefficients are over {_MOST_CELLS:,}", "use fewer of either")
    return design, design.matrix(values, len(data)), response


def _fix_summaries(variable: Variable, data: Frame) -> Variable:
    """The variable with each summary, such as `mean(x)`, replaced by its value in `data`."""

    def constant(node: Node) -> Node:
        summary = Variable(variable.name, node)
        return Node("const", summary.run(_complete(data, summary.columns).columns))

    def fix(node: Node) -> Node | None:
        if has_trait(node, Trait.FITTED_TO_DATA) and "fitted_to" not in node.keywords:
            args = (*(arg.rewrite(fix) for arg in node.args), constant(node.args[0]))
            return replace(node, args=args, keywords=(*node.keywords, "fitted_to"))
        reduces = has_trait(node, Trait.REDUCES) and len(node.args) == 1
        return constant(node) if reduces or in_group(node, "Summaries") else None

    return variable if variable.node.op == "name" else replace(variable, node=variable.node.rewrite(fix))


def _evaluate(variable: Variable, data: Frame) -> Value:
    try:
        value = variable.run(data.columns)
    except ArithmeticError, UndefinedError:
        value = np.full(len(data), np.nan)
    except HwgenError as error:
        named = error.cause.startswith(f'"{variable.name}"')
        raise HwgenError(error.cause if named else f'"{variable.name}": {error.cause}', error.mend) from None
    shape = np.shape(bare(value))
    if shape != (len(data),) and not (has_trait(variable.node, Trait.FITTED_TO_DATA) and shape[:1] == (len(data),)):
        raise HwgenError(f'"{variable.name}" is not a column', "make each term from the data's columns")
    if not is_text(value) and not np.isfinite(value).all():
        raise UndefinedError(
            f'"{variable.name}" has no finite value in some rows', "look for a log of 0 or less, or a division by 0"
        )
    return value


def _columns(
    formula: Formula, levels: Mapping[str, tuple[str, ...]], widths: Mapping[str, int]
) -> tuple[DesignColumn, ...]:
    columns = [DesignColumn(INTERCEPT, INTERCEPT, ())] if formula.intercept else []
    earlier: list[set[str]] = []
    baseline_taken = formula.intercept
    for term in formula.terms:
        names = [variable.name for variable in term]
        products: list[tuple[tuple[str, Piece], ...]] = [()]
        for name in names:
            choices: tuple[Piece, ...] = tuple(range(1, widths[name] + 1)) if name in widths else (None,)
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
        for product in products:
            # As in R, the one column of a matrix gets no number.
            pieces = (name if piece is None or widths.get(name) == 1 else f"{name}{piece}" for name, piece in product)
            columns.append(DesignColumn(":".join(pieces), label, product))
        earlier.append(set(names))
    return tuple(columns)
