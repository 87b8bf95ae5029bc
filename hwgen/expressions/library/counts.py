"""Counts of categories, two-way tables, and the chi-square statistic."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from hwgen.errors import HwgenError, UndefinedError, suggest
from hwgen.expressions.function import Trait, family, function
from hwgen.expressions.library.maths import as_matrix
from hwgen.expressions.operators import like
from hwgen.expressions.precision import round_array
from hwgen.expressions.values import Named, Value, Vector, as_factor, check_size, is_text, numbers

Statistic = Callable[[Vector, Vector], float]
"""Takes the observed and the expected counts."""


def category_positions(x: Value) -> tuple[tuple[str, ...], Vector]:
    """The categories of a vector, and the position of each entry's category among them; -1 for a missing entry."""
    factor = as_factor(x)
    positions = {level: i for i, level in enumerate(factor.levels)}
    return factor.levels, np.array([positions.get(entry, -1) for entry in factor.array.tolist()], dtype=int)


@function("Summaries", elsewhere="value_counts tabulate frequency bincount", traits=Trait.TAKES_CATEGORIES)
def counts(x: Value) -> Named:
    """How often each category or value occurs: `counts(color)["red"]`. Missing entries are left out."""
    levels, positions = category_positions(x)
    return Named(levels, np.bincount(positions[positions >= 0], minlength=len(levels)).astype(float))


@function("Summaries", elsewhere="xtabs crosstab", traits=Trait.TAKES_CATEGORIES)
def cross_table(rows: Value, columns: Value) -> Named:
    """The count of each pair of categories, as a matrix with names: `cross_table(a, b)["yes", "male"]`."""
    (row_names, down), (column_names, across) = category_positions(rows), category_positions(columns)
    if len(down) != len(across):
        raise HwgenError(f"can't pair up {len(down)} entries with {len(across)}", "give both the same length")
    check_size(len(row_names) * len(column_names))
    table, complete = np.zeros((len(row_names), len(column_names))), (down >= 0) & (across >= 0)
    np.add.at(table, (down[complete], across[complete]), 1)
    return Named(row_names, table, column_names)


@function("Summaries", elsewhere="rowsums")
def row_sums(matrix: Value) -> Value:
    """The total of each row."""
    sums = as_matrix(matrix).sum(axis=1)
    return Named(matrix.names, sums) if isinstance(matrix, Named) else sums


@function("Summaries", elsewhere="colsums")
def column_sums(matrix: Value) -> Value:
    """The total of each column."""
    sums = as_matrix(matrix).sum(axis=0)
    return Named(matrix.column_names, sums) if isinstance(matrix, Named) and matrix.column_names else sums


@function("Summaries", elsewhere="prop.table")
def proportions(counts: Value, within: Value = "all") -> Value:
    """Each count as a share of the total or, with `within="rows"` or `"columns"`, of its row or column."""
    axes = {"all": None, "rows": 1, "columns": 0}
    if not is_text(within) or within not in axes:
        raise HwgenError(f'can\'t take proportions within "{within}"', suggest(str(within), axes))
    table = numbers(counts) if within == "all" else as_matrix(counts)
    return like(table / table.sum(axis=axes[within], keepdims=True), counts)


def _observed(counts: Value) -> Vector:
    table = numbers(counts)
    if table.size < 2 or (table < 0).any() or not table.any():
        raise UndefinedError("a chi-square test needs two counts or more, none negative and not all 0")
    return table


@function("Summaries", elsewhere="expected_freq")
def expected_counts(matrix: Value) -> Value:
    """The counts to expect if rows and columns are independent: row total times column total, over the grand total."""
    table = _observed(as_matrix(matrix))
    expected = np.outer(table.sum(axis=1), table.sum(axis=0)) / table.sum()
    return replace(matrix, array=expected) if isinstance(matrix, Named) else expected


def _pearson(observed: Vector, expected: Vector) -> float:
    return float(((observed - expected) ** 2 / expected).sum())


def _expected_to_two(observed: Vector, expected: Vector) -> float:
    """With the expected counts rounded to two decimals."""
    return _pearson(observed, round_array(expected, 2))


def _terms_to_three(observed: Vector, expected: Vector) -> float:
    """With each cell's contribution rounded to three decimals."""
    return float(round_array((observed - expected) ** 2 / expected, 3).sum())


def _yates(observed: Vector, expected: Vector) -> float:
    """With Yates's continuity correction, which R and SciPy apply to a 2 × 2 table."""
    if observed.shape != (2, 2):
        return _pearson(observed, expected)
    return float((np.maximum(np.abs(observed - expected) - 0.5, 0) ** 2 / expected).sum())


@family(
    "Summaries",
    _pearson,
    forms=(_expected_to_two, _terms_to_three),
    rivals=(_yates,),
    elsewhere="chisquare chi2_contingency",
)
def _chisq_statistic(statistic: Statistic) -> Callable[..., Value]:
    def chisq_statistic(observed: Value, expected: Value = None) -> float:
        """The sum of (observed − expected)² / expected. Without `expected`, a matrix is tested for independence, and
        a vector for equal shares."""
        table = _observed(observed)
        if expected is None:
            expected = expected_counts(table) if table.ndim == 2 else np.full(table.shape, table.mean())
        wanted = numbers(expected)
        if wanted.shape != table.shape:
            raise HwgenError("each observed count needs one expected count", "give both the same shape")
        if (wanted <= 0).any():
            raise UndefinedError("an expected count is not above 0", "join or leave out the empty category")
        # Rounded expected counts miss the total by a little. Shares in place of counts miss it by far more.
        if not 0.9 < wanted.sum() / table.sum() < 1.1:
            raise UndefinedError("the expected counts don't add up to the observed total", "multiply shares by n")
        return statistic(table, wanted)

    return chisq_statistic


@function("Maths")
def _even_rows(matrix: Value) -> Value:
    """The table with each row's total shared equally among its cells."""
    table = as_matrix(matrix)
    even = np.zeros_like(table) + table.mean(axis=1, keepdims=True)
    return replace(matrix, array=even) if isinstance(matrix, Named) else even
