"""Least squares to the limit of float64: QR, then Björck's iterative refinement with double-length residuals."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hwgen.errors import SingularError

Array = NDArray[np.float64]

# The share of a column's length that the columns before it must leave unexplained. NIST's Filip leaves 5e-8, and
# a column that is collinear but for rounding leaves about 1e-15.
_INDEPENDENT = 1e-11
# Each refinement gains several digits, so one that has not settled by now never will.
_MOST_REFINEMENTS = 8
# Rows taken at a time, so that the temporary arrays stay in the processor's cache.
_BLOCK = 4096
_EPSILON = 2.0**-52


@dataclass(frozen=True)
class Solution:
    coefficients: Array
    residuals: Array
    triangle: Array
    """R, where X = QR."""
    inverse: Array
    """R⁻¹, so that (XᵀX)⁻¹ = R⁻¹R⁻ᵀ."""


def solve(design: Array, response: Array, terms: Sequence[str]) -> Solution:
    # Scaling by powers of two changes no digit.
    scale = np.ldexp(1.0, -np.frexp(np.abs(design).max(axis=0))[1])
    a = design * scale
    q, r = np.linalg.qr(a)
    require_independent(r, terms)
    inverse = np.linalg.inv(r)
    shrinkage = _EPSILON * len(r) ** 2 * float(np.abs(r).max() * np.abs(inverse).max())
    x = inverse @ (q.T @ response)
    residuals = response - a @ x
    for _ in range(_MOST_REFINEMENTS):
        misfit, slope = _defects(a, response, x, residuals)
        inside = q.T @ misfit + inverse.T @ slope
        step = inverse @ inside
        x = x + step
        residuals = residuals + (misfit - q @ inside)
        if np.abs(step).max() * shrinkage <= _EPSILON * np.abs(x).min():
            break
    return Solution(x * scale, residuals, r / scale, inverse * scale[:, None])


def require_independent(r: Array, terms: Sequence[str]) -> None:
    """Refuse the first column of a design that the ones before it determine, and name those."""
    lengths = np.sqrt((r * r).sum(axis=0))
    for j in np.flatnonzero(np.abs(r.diagonal()) <= _INDEPENDENT * lengths).tolist():
        weights = np.linalg.solve(r[:j, :j], r[:j, j]) * lengths[:j]
        others = [f'"{terms[i]}"' for i in np.flatnonzero(np.abs(weights) > 1e-7 * lengths[j]).tolist()]
        if others in ([], ['"(Intercept)"']):
            raise SingularError(f'"{terms[j]}" is constant, so its effect can\'t be estimated', "leave it out")
        raise SingularError(f'"{terms[j]}" is collinear with {", ".join(others)}', "leave one of them out")


def _defects(a: Array, y: Array, x: Array, residuals: Array) -> tuple[Array, Array]:
    """y - residuals - Ax and Aᵀresiduals, each rounded only once. Both are 0 at the solution."""
    misfit, sums = [], []
    for start in range(0, len(a), _BLOCK):
        rows = slice(start, start + _BLOCK)
        block, r = a[rows], residuals[rows]
        products, errors = _two_product(block, -x)
        high, low = _two_sum(np.vstack([products.T, y[rows], -r]))
        misfit.append(high + (low + errors.sum(axis=1)))
        products, errors = _two_product(block, r[:, None])
        high, low = _two_sum(products)
        sums += [high, low + errors.sum(axis=0)]
    high, low = _two_sum(np.array(sums))
    return np.concatenate(misfit), high + low


def _two_product(a: Array, b: Array) -> tuple[Array, Array]:
    """Each product and its rounding error (Dekker)."""
    product = a * b
    (a1, a2), (b1, b2) = _halves(a), _halves(b)
    return product, ((a1 * b1 - product) + a1 * b2 + a2 * b1) + a2 * b2


def _halves(a: Array) -> tuple[Array, Array]:
    spread = a * (2.0**27 + 1)
    high = spread - (spread - a)
    return high, a - high


def _two_sum(terms: Array) -> tuple[Array, Array]:
    """Column sums in two pieces: the leading bits, whose sum has no rounding error, and the rest (Rump)."""
    pivot = np.ldexp(1.0, np.frexp(np.abs(terms).max(axis=0))[1] + len(terms).bit_length() + 1)
    leading = (terms + pivot) - pivot
    return leading.sum(axis=0), (terms - leading).sum(axis=0)
