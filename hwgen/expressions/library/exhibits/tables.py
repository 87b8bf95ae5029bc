"""Tables and equations for a problem's text. Each argument arrives as a `Printed`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from hwgen.errors import HwgenError, suggest
from hwgen.expressions.exhibits import Cell, Equation, Gap, Matrix, Numeral, Printed, PrintedTable, numeral
from hwgen.expressions.function import Trait, function
from hwgen.expressions.library.data import as_written
from hwgen.expressions.library.exhibits.hiding import letters
from hwgen.expressions.library.models import as_model
from hwgen.expressions.models.model import Model
from hwgen.expressions.precision import NATURAL, Precision
from hwgen.expressions.values import Frame, Value, bare, is_text, kind_of, level_name, number, numbers
from hwgen.stats.regression import INTERCEPT

# About ten pages of figures. More belong in a data file.
MOST_CELLS = 5000

in_text = function("In text")
_P_VALUE = Printed(None, Precision(decimals=4), p_value=True)
_STATISTIC = Printed(None, Precision(decimals=3))


@in_text
def _printed(value: Value, style: Printed) -> Printed:
    return Printed(value, style.precision, style.p_value, style.columns)


def unwrapped(printed: Printed | None, default: Value = None) -> Value:
    """Give an argument's value without its precision."""
    if printed is None:
        return default
    return [unwrapped(item) for item in printed.value] if isinstance(printed.value, tuple) else printed.value


def texts_of(printed: Printed | None) -> list[str]:
    """Give an argument that is one name, or a list of names, as a list of texts."""
    given = unwrapped(printed, [])
    return [level_name(item) for item in (given if isinstance(given, list) else np.atleast_1d(bare(given)).tolist())]


def _check_cells(count: int) -> None:
    if count > MOST_CELLS:
        raise HwgenError(f"can't print over {MOST_CELLS:,} entries", "hand them out under files:")


def cells(printed: Printed) -> tuple[Cell, ...]:
    """The entries of a vector or list as they are printed; a single value gives one."""
    value = bare(printed.value)
    if isinstance(value, Gap | Numeral):
        return (value,)
    if isinstance(value, tuple):
        return tuple(cell for item in value for cell in cells(item if isinstance(item, Printed) else Printed(item)))
    if not isinstance(value, float | bool | str | np.ndarray) or np.ndim(value) > 1:
        raise HwgenError(f"can't print {kind_of(value)} here", "use table(), coef_table() or matrix()")
    _check_cells(np.size(value))
    items: list[Value] = value.tolist() if isinstance(value, np.ndarray) else [value]
    if is_text(value) or (items and isinstance(items[0], bool)):
        return tuple(map(level_name, items))
    style = Printed(None, printed.precision.for_column(items), printed.p_value) if len(items) > 1 else printed
    return tuple(numeral(item, style) for item in items)


@function("In text", context="@files", traits=Trait.BLOCK)
def table(
    files: Mapping[str, Frame],
    data: Printed | None = None,
    /,
    *,
    labels: Printed | None = None,
    across: Printed | None = None,
    caption: Printed | None = None,
    **columns: Printed,
) -> PrintedTable:
    """A table of `data`, or of named vectors. `labels` renames the columns; `across=true` lays each along a row."""
    if data is not None:
        if not isinstance(data.value, Frame):
            raise HwgenError(f"table can't show {kind_of(data.value)} without a name", "write table(x=x, y=y)")
        own = {name: Printed(column, data.column_precision(name)) for name, column in data.value.columns.items()}
        first = {"Source": Printed(np.array(data.value.row_names))} if data.value.row_names else {}
        columns = {**first, **own, **columns}
    header = texts_of(labels) or [name.replace("_", " ") for name in columns]
    body = [cells(replace(column, value=as_written(name, column.value, files))) for name, column in columns.items()]
    if len(header) != len(body) or len({len(column) for column in body}) != 1:
        raise HwgenError("a table needs columns of one length, and a label for each")
    _check_cells(len(body) * len(body[0]))
    if unwrapped(across):
        rows = tuple((name, *column) for name, column in zip(header, body, strict=True))
        return PrintedTable((), rows, unwrapped(caption, ""), row_headers=True)
    return PrintedTable(tuple(header), tuple(zip(*body, strict=True)), unwrapped(caption, ""))


@in_text
def blank(label: Printed | None = None) -> Gap:
    """A gap to fill in, in a sentence or a table: `table(SS=[ssr, blank("A"), sst])`."""
    return Gap(level_name(unwrapped(label, "")))


@in_text
def money(amount: Printed) -> Numeral:
    """Dollars, with the thousands grouped."""
    x = number(amount.value)
    cents = amount.precision == NATURAL and 0 < NATURAL.places(x) < 3
    return Numeral((Precision(decimals=2) if cents else amount.precision).text(x), money=True)


def table_with_gaps(
    corner: str,
    names: tuple[str, ...],
    columns: dict[str, tuple[str, tuple[Cell, ...]]],
    wanted: list[str],
    hide: Printed | None,
    caption: Printed | None,
) -> PrintedTable:
    """Make a table from named rows, and a title and cells for each column.

    Hidden cells become blanks, lettered in the order given.
    """
    for key in {*wanted} - {*columns}:
        raise HwgenError(f'this table has no column "{key}"', suggest(key, columns))
    known = [f"{name}.{key}" for name in names for key in wanted]
    hidden = letters(tuple(texts_of(hide)), known, "this table has no cell")
    gaps = {place: Gap(letter) for place, letter in hidden.items()}
    rows = tuple(
        (name, *(gaps.get(f"{name}.{key}", columns[key][1][i]) for key in wanted)) for i, name in enumerate(names)
    )
    return PrintedTable((corner, *(columns[key][0] for key in wanted)), rows, unwrapped(caption, ""), row_headers=True)


def _each(values: Value, style: Printed) -> tuple[Cell, ...]:
    return tuple(numeral(x, style) for x in bare(values).tolist())


@function("In text", traits=Trait.BLOCK)
def coef_table(
    model: Printed,
    std_errors: Printed | None = None,
    *,
    columns: Printed | None = None,
    hide: Printed | None = None,
    caption: Printed | None = None,
) -> PrintedTable:
    """Of a model, or of estimates and standard errors. `columns` from estimate, std_error, t, p, low and high (95%);
    `hide=["x.t"]` blanks cells. A logistic model has z in place of t."""
    if std_errors is not None:
        names, estimates, errors = model.value.names, _each(model.value, model), _each(std_errors.value, std_errors)
        more = {}
    else:
        fit = as_model(model.value).regression
        names, estimates, errors = fit.terms, _each(fit.coefficients, model), _each(fit.std_errors, model)
        low, high = fit.confint().T
        more = {
            fit.statistic_name: (f"${fit.statistic_name}$", _each(fit.t_values, _STATISTIC)),
            "p": ("$p$-value", _each(fit.p_values, _P_VALUE)),
            "low": ("2.5%", _each(low, model)),
            "high": ("97.5%", _each(high, model)),
        }
    figures = {"estimate": ("Estimate", estimates), "std_error": ("Std. error", errors), **more}
    return table_with_gaps("Term", names, figures, texts_of(columns) or list(figures)[:4], hide, caption)


@function("In text", traits=Trait.BLOCK)
def anova_table(
    model: Printed,
    *,
    by_term: Printed | None = None,
    columns: Printed | None = None,
    hide: Printed | None = None,
    caption: Printed | None = None,
) -> PrintedTable:
    """Regression, Residuals and Total, or with `by_term=true` each term. `columns` from df, ss, ms, f and p;
    `hide=["Residuals.ms"]` blanks cells."""
    anova = as_model(model.value).anova
    count = len(anova.row_names)
    rows = [*(range(count - 3) if unwrapped(by_term) else [count - 3]), count - 2, count - 1]
    styles = {"df": ("df", Printed(None)), "ss": ("Sum of squares", model), "ms": ("Mean square", model)}
    styles |= {"f": ("$F$", model), "p": ("$p$-value", _P_VALUE)}
    figures = {key: (title, _each(bare(anova.columns[key])[rows], style)) for key, (title, style) in styles.items()}
    figures["ms"] = (figures["ms"][0], (*figures["ms"][1][:-1], ""))
    names = tuple(anova.row_names[row] for row in rows)
    return table_with_gaps("Source", names, figures, texts_of(columns) or list(figures), hide, caption)


@in_text
def equation(model: Printed, response: Printed | None = None) -> Equation:
    """The fitted equation of a model, or of named coefficients and a response's name."""
    if isinstance(model.value, Model):
        name, found = model.value.design.formula.response.name, model.value.named(model.value.coefficients)
    else:
        name, found = "y", model.value
    terms = zip(found.array.tolist(), found.names, strict=True)
    return Equation(
        unwrapped(response, name), tuple((numeral(b, model), "" if t == INTERCEPT else t) for b, t in terms)
    )


@in_text
def matrix(entries: Printed) -> Matrix:
    """A matrix in brackets; a vector becomes a column."""
    array = numbers(unwrapped(entries) if not isinstance(entries.value, tuple) else np.array(unwrapped(entries)))
    _check_cells(array.size)
    return Matrix(tuple(tuple(numeral(x, entries) for x in row) for row in array.reshape(len(array), -1).tolist()))
