"""Printable z, t, chi-square and F tables. Each entry is made by a reading that the marking accepts."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from hwgen.expressions import printed_tables
from hwgen.render.numerals import in_words
from hwgen.render.pages import page
from hwgen.render.pdf import plain_pdf
from hwgen.render.templates import render

_TITLE = "Statistical tables"
# The tail areas that head the columns in most introductory textbooks.
_T_TAILS = (0.25, 0.2, 0.15, 0.1, 0.05, 0.025, 0.02, 0.01, 0.005, 0.001, 0.0005)
_CHISQ_TAILS = (0.995, 0.99, 0.975, 0.95, 0.9, 0.1, 0.05, 0.025, 0.01, 0.005, 0.001)
_F_TAILS = (0.1, 0.05, 0.025, 0.01)
# A z table has a row for each tenth, as far as 3.4.
_Z_TENTHS = range(35)


@dataclass(frozen=True)
class StatisticalTable:
    title: str
    advice: str
    headers: list[list[str]]
    rows: list[list[str]]
    """Each starts with its own heading."""


def _df(df: float) -> str:
    return "∞" if math.isinf(df) else f"{df:g}"


def _rows(dfs: Sequence[float], columns: Sequence[Callable[[float], float]], places: int) -> list[list[str]]:
    return [[_df(df), *(f"{column(df):.{places}f}" for column in columns)] for df in dfs]


def _z_table(*, negative: bool) -> StatisticalTable:
    sign, minus, tenths = (-1, "−", _Z_TENTHS[::-1]) if negative else (1, "", _Z_TENTHS)
    rows = [
        [f"{minus}{t / 10:.1f}", *(f"{printed_tables.nearest_entry(sign * (10 * t + h) / 100):.4f}" for h in range(10))]
        for t in tenths
    ]
    advice = "Each entry is the area to the left of z. The row gives z to one decimal, and the column gives its second."
    title = f"Standard normal distribution: {'negative' if negative else 'positive'} z"
    return StatisticalTable(title, advice, [["z", *(f"{h / 100:.2f}" for h in range(10))]], rows)


def _t_table() -> StatisticalTable:
    headers = [
        ["Confidence", *(f"{100 * (1 - 2 * tail):g}%" for tail in _T_TAILS)],
        ["Two tails", *(f"{2 * tail:g}" for tail in _T_TAILS)],
        ["One tail", *(f"{tail:g}" for tail in _T_TAILS)],
    ]
    columns = [partial(printed_tables.T_CRITICAL[0], 1 - 2 * tail) for tail in _T_TAILS]
    advice = "Each entry is a critical value of t. The row gives the degrees of freedom, and the last row gives z."
    return StatisticalTable("t distribution", advice, headers, _rows(printed_tables.T_ROWS, columns, 3))


def _chisq_table() -> StatisticalTable:
    columns = [partial(printed_tables.CHISQ_CRITICAL[0], 1 - tail) for tail in _CHISQ_TAILS]
    advice = "Each entry is the value with its column's area to the right of it. The row gives the degrees of freedom."
    headers = [["df", *(f"{tail:g}" for tail in _CHISQ_TAILS)]]
    return StatisticalTable("Chi-square distribution", advice, headers, _rows(printed_tables.CHISQ_ROWS, columns, 3))


def _f_table(tail: float) -> StatisticalTable:
    dfs = [df for df in printed_tables.F_COLUMNS if math.isfinite(df)]
    columns = [partial(printed_tables.F_CRITICAL[0], 1 - tail, df) for df in dfs]
    advice = "The column gives the numerator's degrees of freedom, and the row gives the denominator's."
    title = f"F distribution: area {tail:g} to the right"
    return StatisticalTable(title, advice, [["df", *map(_df, dfs)]], _rows(printed_tables.T_ROWS, columns, 2))


def statistical_tables() -> list[StatisticalTable]:
    return [_z_table(negative=True), _z_table(negative=False), _t_table(), _chisq_table(), *map(_f_table, _F_TAILS)]


def _markup(templates: Path | None, mark: str, *, for_pdf: bool) -> str:
    values = {"title": _TITLE, "tables": statistical_tables(), "marked": partial(in_words, mark=mark)}
    return render(templates, "exhibits/statistical-tables.html", for_pdf=for_pdf, **values)


def tables_html(templates: Path | None, mark: str) -> str:
    return page(templates, _TITLE, _markup(templates, mark, for_pdf=False))


def tables_pdf(templates: Path | None, mark: str, paper: str) -> bytes:
    return plain_pdf(templates, _markup(templates, mark, for_pdf=True), paper)
