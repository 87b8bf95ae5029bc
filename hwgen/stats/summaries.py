"""Regression without the raw data: from sums, or from means, standard deviations and correlations."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from hwgen.errors import HwgenError, SingularError
from hwgen.stats.least_squares import Array, Solution
from hwgen.stats.regression import INTERCEPT, Regression, require_rows


def from_sums(n: int, sums: ArrayLike, products: ArrayLike, names: Sequence[str] = ("x",)) -> Regression:
    """Fit from each predictor's sum and then the response's, and their matrix of sums of products."""
    totals, squares = _shaped(sums, products, names)
    require_rows(n, (INTERCEPT, *names))
    return _from_centered(n, totals / n, squares - np.outer(totals, totals) / n, names)


def from_summary(
    n: int, means: ArrayLike, sds: ArrayLike, correlation: ArrayLike, names: Sequence[str] = ("x",)
) -> Regression:
    """Fit from summaries, the response's last. `correlation` is a matrix or, for one predictor, r."""
    r = np.asarray(correlation, dtype=float)
    spreads, matrix = _shaped(sds, r if r.ndim else [[1, float(r)], [float(r), 1]], names)
    require_rows(n, (INTERCEPT, *names))
    return _from_centered(n, _shaped(means, matrix, names)[0], (n - 1) * matrix * np.outer(spreads, spreads), names)


def _shaped(vector: ArrayLike, matrix: ArrayLike, names: Sequence[str]) -> tuple[Array, Array]:
    v, m, size = np.asarray(vector, dtype=float), np.asarray(matrix, dtype=float), len(names) + 1
    if v.shape != (size,) or m.shape != (size, size):
        raise HwgenError(f"expected figures for {size} variables", "give one for each name, then the response's")
    return v, m


def _from_centered(n: int, means: Array, squares: Array, names: Sequence[str]) -> Regression:
    for j, name in enumerate(names):
        block = squares[: j + 1, : j + 1]
        if block[j, j] <= 1e-14 * n * means[j] ** 2:
            raise SingularError(f'"{name}" is constant, so its effect can\'t be estimated', "check its figures")
        if np.linalg.det(block / np.sqrt(np.outer(block.diagonal(), block.diagonal()))) < 1e-14:
            raise SingularError(f'"{name}" is collinear with the predictors before it', "leave one of them out")
    slopes = np.linalg.solve(squares[:-1, :-1], squares[:-1, -1])
    rss = float(squares[-1, -1] - slopes @ squares[:-1, -1])
    if rss < -1e-9 * abs(squares[-1, -1]):
        raise SingularError("no data have these figures: they imply a correlation beyond 1", "check them")
    triangle = np.zeros_like(squares)
    triangle[0] = math.sqrt(n) * np.append(1, means[:-1])
    triangle[1:, 1:] = np.linalg.cholesky(squares[:-1, :-1]).T
    coefficients = np.append(means[-1] - slopes @ means[:-1], slopes)
    solution = Solution(coefficients, np.empty(0), triangle, np.asarray(np.linalg.inv(triangle), dtype=float))
    return Regression((INTERCEPT, *names), solution, n, max(rss, 0.0))
