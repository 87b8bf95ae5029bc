"""A tree to a Python closure that takes the named values and gives the result."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from difflib import get_close_matches
from operator import itemgetter

import numpy as np

from hwgen.errors import HwgenError, SingularError
from hwgen.expressions.function import FUNCTIONS, Trait
from hwgen.expressions.operators import ARITHMETIC, COMPARISONS, ON_FLOATS, negate, truth
from hwgen.expressions.syntax import Locate, Node
from hwgen.expressions.values import Frame, Value, cell, gather, index, numbers, plain, whole

Environment = Mapping[str, Value]
Run = Callable[[Environment], Value]

_CONSTANTS = {"pi": Node("call", "_pi"), "TRUE": Node("const", True), "FALSE": Node("const", False)}
# Close enough for a dropped or doubled letter in a longer name, but not to offer "sin" for "sinh".
_CLOSE_SPELLING = 0.86


def check_calls(node: Node, locate: Locate, *, hidden: bool = False) -> Node:
    """Refuse unknown functions and arguments. Leading keyword arguments become positional, so that rules match."""
    node = replace(node, args=tuple(check_calls(arg, locate, hidden=hidden) for arg in node.args))
    if node.op != "call":
        return node
    entry = FUNCTIONS.get(node.value)
    if entry is None or not (entry.public or hidden):
        raise HwgenError(f'no function named "{node.value}"', _suggestion(node.value), locate(node.start, node.width))
    split = len(node.args) - len(node.keywords)
    try:
        if len(set(node.keywords)) < len(node.keywords):
            raise TypeError("an argument is given twice")
        bound = entry.signature.bind(*node.args[:split], **dict(zip(node.keywords, node.args[split:], strict=True)))
    except TypeError as error:
        mend = f"write {entry.name}{entry.signature}"
        raise HwgenError(f"{entry.name}: {error}", mend, locate(node.start, node.width)) from None
    return replace(node, args=(*bound.args, *bound.kwargs.values()), keywords=tuple(bound.kwargs))


def _suggestion(name: str) -> str:
    """The mend for a call of an unknown function: what it is called here, if that is all but certain."""
    known = {entry.name.lower(): entry for entry in FUNCTIONS.values() if entry.public}
    spelling = re.sub(r"^((np|numpy|math|scipy|stats|special|random)\.)+", "", name.lower())
    for entry in known.values():
        if spelling in (entry.name.lower(), *entry.elsewhere):
            return f"write {entry.name}{entry.signature}"
    if near := get_close_matches(spelling, known, n=1, cutoff=_CLOSE_SPELLING):
        return f'did you mean "{known[near[0]].name}"?'
    return "see the list in docs/functions.md"


def with_constants(node: Node, known: Collection[str]) -> Node:
    """The tree with `pi`, `TRUE` and `FALSE` filled in, except where one is among the author's own names."""
    if node.op == "name" and node.value in _CONSTANTS and node.value not in known:
        return replace(_CONSTANTS[node.value], start=node.start, width=node.width)
    return replace(node, args=tuple(with_constants(arg, known) for arg in node.args))


def compile_node(node: Node) -> Run:
    """A function that evaluates the tree, given the named values."""
    args = [compile_node(arg) for arg in node.args]
    if node.op == "neg" and type(node.args[0].value) is float:
        return _constant(Node("const", 0.0 - node.args[0].value), [])
    return (_arithmetic if node.op in ARITHMETIC else _BUILDERS[node.op])(node, args)


def _arithmetic(node: Node, args: list[Run]) -> Run:
    on_any, on_floats, (left, right) = ARITHMETIC[node.op], ON_FLOATS.get(node.op, ARITHMETIC[node.op]), args

    def arithmetic(env: Environment) -> Value:
        a, b = left(env), right(env)
        return on_floats(a, b) if type(a) is float is type(b) else on_any(a, b)

    return arithmetic


def _constant(node: Node, args: list[Run]) -> Run:
    value = node.value
    return lambda env: value


def _name(node: Node, args: list[Run]) -> Run:
    return itemgetter(node.value)


def _as_typed(node: Node, usual: Run) -> Run:
    """Evaluates an argument so that a data column that mixes numbers and text gives its text, and not its fault."""
    if node.op != "index":
        return usual
    table, position = map(compile_node, node.args)

    def column(env: Environment) -> Value:
        data, name = table(env), position(env)
        return index(data.as_categories([name]) if isinstance(data, Frame) and isinstance(name, str) else data, name)

    return column


def _call(node: Node, args: list[Run]) -> Run:
    entry = FUNCTIONS[node.value]
    if Trait.TAKES_CATEGORIES in entry.traits:
        args = [_as_typed(arg, run) for arg, run in zip(node.args, args, strict=True)]
    if entry.context:
        args = [lambda env: env[entry.context], *args]
    split = len(args) - len(node.keywords)
    run, positional, named = entry.run, args[:split], list(zip(node.keywords, args[split:], strict=True))

    def call(env: Environment) -> Value:
        given, keywords = [arg(env) for arg in positional], named and {name: arg(env) for name, arg in named}
        try:
            result = run(*given, **keywords) if keywords else run(*given)
        except np.linalg.LinAlgError:
            raise SingularError(f"{entry.name}: the matrix has no inverse") from None
        except (TypeError, ValueError, AttributeError, IndexError, KeyError) as error:
            mend = f"check the kind and length of each argument of {entry.name}{entry.signature}"
            raise HwgenError(f"{entry.name} can't use these arguments ({error})", mend) from None
        return result if type(result) is float else plain(result)

    return call


def _join(items: list[Value], both: bool) -> Value:
    """`and` (if `both`) or `or`, entry by entry."""
    combine = np.logical_and if both else np.logical_or
    return plain(combine.reduce(np.broadcast_arrays(*map(numbers, items))))


def _logic(node: Node, args: list[Run]) -> Run:
    """`and` or `or`. It stops early at a single value that decides it, and joins vectors entry by entry."""
    both = node.op == "and"

    def logic(env: Environment) -> Value:
        vectors: list[Value] = []
        for arg in args:
            value = arg(env)
            if vectors or not isinstance(value, bool | float):
                vectors.append(value)
            elif bool(value) != both:
                return not both
        return _join(vectors, both) if vectors else both

    return logic


def _compare(node: Node, args: list[Run]) -> Run:
    tests = [COMPARISONS[sign] for sign in node.value]
    if len(tests) == 1:
        (test,), (left, right) = tests, args
        return lambda env: test(left(env), right(env))

    def compare(env: Environment) -> Value:
        values = [arg(env) for arg in args]
        results = [test(a, b) for test, a, b in zip(tests, values, values[1:], strict=False)]
        return all(results) if all(type(result) is bool for result in results) else _join(results, both=True)

    return compare


def _span(node: Node, args: list[Run]) -> Run:
    """The `1:3` in an index. The node's value says which ends are given."""

    def span(env: Environment) -> slice:
        ends = iter(args)
        return slice(*(whole(next(ends)(env)) if given else None for given in node.value))

    return span


def _slice(node: Node, args: list[Run]) -> Run:
    span = _span(node, args[1:])
    return lambda env: index(args[0](env), span(env))


_BUILDERS: dict[str, Callable[[Node, list[Run]], Run]] = {
    "const": _constant,
    "name": _name,
    "call": _call,
    "and": _logic,
    "or": _logic,
    "compare": _compare,
    "slice": _slice,
    "span": _span,
    "cell": lambda node, args: lambda env: cell(*(arg(env) for arg in args)),
    "index": lambda node, args: lambda env: index(args[0](env), args[1](env)),
    "list": lambda node, args: lambda env: gather([arg(env) for arg in args]),
    "if": lambda node, args: lambda env: args[1](env) if truth(args[0](env)) else args[2](env),
    "neg": lambda node, args: lambda env: ARITHMETIC["-"](0.0, args[0](env)),
    "not": lambda node, args: lambda env: negate(args[0](env)),
}
