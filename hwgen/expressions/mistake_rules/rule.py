"""A rule that rewrites a correct formula into the one that a student who makes a certain mistake would use."""

from dataclasses import dataclass, replace
from functools import cache, cached_property

from hwgen.expressions.syntax import Node, in_text, parse


@dataclass(frozen=True)
class MistakeRule:
    """A mistake, as the right formula and the wrong one. `rewritten` says how they are matched and filled in."""

    name: str
    right: str
    wrong: str
    say: str
    loose: bool = False
    """Known by the formula's shape alone, so named only where nothing surer fits."""
    whole: bool = False
    """Matches only the whole of a formula."""

    @cached_property
    def outermost(self) -> str:
        """The operation that a formula must have somewhere for the rule to apply."""
        return operation(_tree(self.right))

    def apply(self, formula: Node) -> Node:
        """Make the mistake wherever the formula allows it."""
        if self.whole:
            return rewritten(formula, self.right, self.wrong) or formula
        return formula.rewrite(lambda node: rewritten(node, self.right, self.wrong))


def operation(node: Node) -> str:
    return str(node.value) if node.op == "call" else node.op


@cache
def _tree(pattern: str) -> Node:
    return parse(pattern, in_text(pattern))


def matched(node: Node, pattern: str) -> dict[str, Node] | None:
    """Give what each name of the pattern stands for in the node, or None if the node has another shape.

    A name matches any expression, the same one each time; `n` only a sample size; `r` only a correlation; and `rest`
    all further arguments.
    """
    found: dict[str, Node] = {}
    return found if node.op == _tree(pattern).op and _match(_tree(pattern), node, found) else None


def filled(pattern: str, found: dict[str, Node]) -> Node:
    """Build the pattern's formula, with each name replaced by what it stands for."""
    return _fill(_tree(pattern), found)


def rewritten(node: Node, right: str, wrong: str) -> Node | None:
    """Turn a node of one shape into another. In `wrong`, `same` is the node, and `level` an interval's level."""
    if (found := matched(node, right)) is None:
        return None
    return filled(wrong, {"same": node, "level": level_of(node), **found})


def level_of(node: Node) -> Node:
    """Find the confidence level in the call of an interval function."""
    if "level" in node.keywords:
        return node.args[node.keywords.index("level") - len(node.keywords)]
    given: list[Node] = []
    if node.calls("confint", "confidence_interval", "prediction_interval"):
        positional = node.args[: len(node.args) - len(node.keywords)]
        given = [*positional[2:], *(a for a in positional[1:2] if node.calls("confint") and type(a.value) is float)]
    return given[0] if given else Node("const", 0.95)


_REST = Node("name", "rest")


def _is_sample_size(node: Node) -> bool:
    named = node.op == "name" and (node.value.lower() in ("n", "size", "count") or node.value.startswith("n_"))
    return named or node.calls("len", "nobs")


def _is_correlation(node: Node) -> bool:
    named = node.op == "name" and node.value.lower() in ("r", "r_xy", "rho", "corr", "correlation")
    return named or node.calls("cor")


_ROLES = {"n": _is_sample_size, "r": _is_correlation}


def _match(pattern: Node, node: Node, found: dict[str, Node]) -> bool:
    if pattern.op == "name":
        if found.setdefault(pattern.value, node) != node:
            return False
        return pattern.value not in _ROLES or _ROLES[pattern.value](node)
    wanted, given = pattern.args, node.args
    if wanted[-1:] == (_REST,):
        wanted, given = wanted[:-1], given[: len(wanted) - 1]
        found["rest"] = replace(node, args=node.args[len(wanted) :])
    if (pattern.op, pattern.value, len(wanted)) != (node.op, node.value, len(given)):
        return False
    return all(_match(a, b, found) for a, b in zip(wanted, given, strict=True))


def _fill(pattern: Node, found: dict[str, Node]) -> Node:
    if pattern.op == "name":
        return found[pattern.value]
    if pattern.args[-1:] == (_REST,):
        args = (*(_fill(arg, found) for arg in pattern.args[:-1]), *found["rest"].args)
        return replace(pattern, args=args, keywords=found["rest"].keywords)
    return replace(pattern, args=tuple(_fill(arg, found) for arg in pattern.args))
