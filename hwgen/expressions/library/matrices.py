"""Matrices, and the columns of a polynomial."""

import numpy as np

from hwgen.errors import HwgenError, SingularError
from hwgen.expressions.function import Trait, function
from hwgen.expressions.library.maths import as_matrix, complete
from hwgen.expressions.values import Named, Value, Vector, check_size, numbers, transposed, whole

# Past this condition number, fewer than two of a float's sixteen digits are right in the inverse.
_MOST_CONDITION = 1e14
# Past this degree the powers of x are collinear in floats.
_MOST_DEGREE = 20


def _square(matrix: Value) -> Vector:
    array = as_matrix(matrix)
    if array.shape[0] != array.shape[1]:
        raise HwgenError(f"expected a square matrix, but got {array.shape[0]} by {array.shape[1]}")
    check_size(array.size * 20)  # At most 500 rows, as for the coefficients of a model.
    return array


@function("Maths", traits=Trait.KEEPS_PRECISION, elsewhere="t")
def transpose(matrix: Value) -> Value:
    """Rows for columns. `[[1, 2], [3, 4]]` is a matrix, and `a @ b` the matrix product."""
    return transposed(matrix if isinstance(matrix, Named) else numbers(matrix))


@function("Maths", elsewhere="solve inv minverse")
def inverse(matrix: Value) -> Value:
    """The inverse of a square matrix."""
    if np.linalg.cond(_square(matrix)) > _MOST_CONDITION:
        raise SingularError("the matrix has no inverse")
    return np.linalg.inv(numbers(matrix))


@function("Maths", elsewhere="det mdeterm linalg.det")
def determinant(matrix: Value) -> Value:
    """The determinant of a square matrix."""
    return np.linalg.det(_square(matrix))


@function("Maths", traits=Trait.KEEPS_PRECISION, elsewhere="diag")
def diagonal(x: Value) -> Value:
    """The diagonal of a matrix; of a vector, the matrix with that diagonal."""
    if numbers(x).ndim == 1:
        check_size(len(x) ** 2)
    return np.diag(numbers(x)).copy()


@function("Maths", elsewhere="chol linalg.cholesky")
def cholesky(matrix: Value) -> Value:
    """The lower triangle L for which `L @ transpose(L)` is the matrix. R's `chol` gives its transpose."""
    array = _square(matrix)
    if not np.allclose(array, array.T) or np.linalg.eigvalsh(array)[0] <= 0:
        raise SingularError("the matrix is not symmetric and positive definite")
    return np.linalg.cholesky(array)


@function("Maths")
def outer(x: Value, y: Value) -> Value:
    """The matrix of each entry of `x` times each entry of `y`."""
    check_size(numbers(x).size * numbers(y).size)
    return np.outer(numbers(x), numbers(y))


@function("Maths", traits=Trait.KEEPS_PRECISION | Trait.KEEPS_ROUNDING, elsewhere="as.vector ravel flatten")
def reshape(x: Value, rows: Value = None) -> Value:
    """The entries, row by row, as a matrix with that many rows; without `rows`, as one vector."""
    entries = numbers(x).ravel()
    if rows is None:
        return entries
    if whole(rows) < 1 or len(entries) % whole(rows):
        raise HwgenError(f"can't put {len(entries)} entries into {whole(rows)} equal rows")
    return entries.reshape(whole(rows), -1)


@function("Maths", traits=Trait.FITTED_TO_DATA)
def poly(x: Value, degree: Value = 1, raw: Value = False, *, fitted_to: Value = None) -> Value:
    """For a formula: R's orthogonal polynomials in `x`, or with `raw=true` its powers. They are orthogonal over
    `fitted_to`, which a model sets to its data."""
    points, count = np.atleast_1d(numbers(x)), whole(degree)
    if points.ndim > 1 or not 1 <= count <= _MOST_DEGREE:
        raise HwgenError(f"poly needs one column, and a degree from 1 to {_MOST_DEGREE}")
    check_size(len(points) * count)
    if raw:
        return points[:, None] ** np.arange(1, count + 1)
    data = complete(x if fitted_to is None else fitted_to).ravel()
    if len(np.unique(data)) <= count:
        raise SingularError(f"a polynomial of degree {count} needs {count + 1} distinct values", "lower the degree")
    return _orthogonal(np.append(data, points) - data.mean(), len(data), count)[len(data) :]


def _orthogonal(x: Vector, fitted: int, degree: int) -> Vector:
    """Polynomials in `x`, each of length 1 and at right angles to the others over the first `fitted` entries."""
    columns = np.full((len(x), 1), fitted**-0.5)
    for _ in range(degree):
        column = x * columns[:, -1]
        for _ in range(2):  # The second pass removes what rounding left in the first.
            column = column - columns @ (column[:fitted] @ columns[:fitted])
        columns = np.column_stack([columns, column / np.linalg.norm(column[:fitted])])
    return columns[:, 1:]
