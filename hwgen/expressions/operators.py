"""Arithmetic and comparison, on numbers and element by element on vectors."""

import math
import operator
from collections.abc import Callable

import numpy as np

from hwgen.errors import HwgenError
from hwgen.expressions.values import Named, Value, bare, check_size, is_text, kind_of, numbers, plain

Operator = Callable[[Value, Value], Value]


def like(result: Value, *operands: Value) -> Value:
    """The result of elementwise work, with the names of an operand that had them."""
    for operand in operands:
        if isinstance(operand, Named) and np.shape(result) == operand.array.shape:
            return Named(operand.names, result, operand.column_names)
    return plain(result)


def _check_shapes(x: Value, y: Value) -> None:
    if getattr(x, "shape", ()) and getattr(y, "shape", ()) and x.shape != y.shape:
        try:
            check_size(math.prod(np.broadcast_shapes(x.shape, y.shape)))
        except ValueError:
            raise HwgenError(f"can't pair up {len(x)} entries with {len(y)}", "give both the same length") from None


def _arithmetic(on_floats: Operator, on_arrays: Operator | None = None) -> Operator:
    def apply(a: Value, b: Value) -> Value:
        if type(a) is float and type(b) is float:
            return on_floats(a, b)
        x, y = a if type(a) is float else numbers(a), b if type(b) is float else numbers(b)
        _check_shapes(x, y)
        return like((on_arrays or on_floats)(x, y), a, b)

    return apply


def _matrix_product(a: Value, b: Value) -> Value:
    x, y = numbers(a), numbers(b)
    if not x.ndim or not y.ndim or x.shape[-1] != y.shape[0] or max(x.ndim, y.ndim) > 2:
        raise HwgenError(f"can't multiply shapes {x.shape} and {y.shape} as matrices", "transpose one of them")
    inner = max(1, len(y))
    entries = x.size * y.size / inner**2
    check_size(entries)
    check_size(entries * inner / 100)  # A hundred multiplications take about as long as making one entry.
    return plain(x @ y)


def _comparison(test: Operator) -> Operator:
    def apply(a: Value, b: Value) -> Value:
        if type(a) is float and type(b) is float:
            return test(a, b)
        if is_text(a) and is_text(b):
            x, y = bare(a), bare(b)
        elif is_text(a) or is_text(b):
            raise HwgenError(f"can't compare {kind_of(a)} with {kind_of(b)}")
        else:
            x, y = numbers(a), numbers(b)
        _check_shapes(x, y)
        return plain(test(x, y))

    return apply


def _among(item: Value, items: Value) -> Value:
    return item in items if isinstance(items, tuple) else plain(np.isin(bare(item), bare(items)))


def truth(value: Value) -> bool:
    if not isinstance(value, (bool, float)):
        raise HwgenError(f"expected true or false, but got {kind_of(value)}", "use all(), any() or where()")
    return bool(value)


def negate(value: Value) -> Value:
    return not truth(value) if isinstance(value, bool | float) else numbers(value) == 0


ON_FLOATS: dict[str, Operator] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "^": math.pow,
}
ARITHMETIC: dict[str, Operator] = {
    **{sign: _arithmetic(on_floats) for sign, on_floats in ON_FLOATS.items()},
    "^": _arithmetic(math.pow, np.power),
    "@": _matrix_product,
}

COMPARISONS: dict[str, Operator] = {
    "<": _comparison(operator.lt),
    "<=": _comparison(operator.le),
    ">": _comparison(operator.gt),
    ">=": _comparison(operator.ge),
    "==": _comparison(operator.eq),
    "!=": _comparison(operator.ne),
    "in": _among,
    "not in": lambda item, items: negate(_among(item, items)),
}
