"""A rule that rewrites a correct formula into the one that a student who makes a certain mistake would use."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from hwgen.expressions.syntax import Node, in_text, parse


@dataclass(frozen=True)
class MistakeRule:
    """In `right`, a name matches any expression; `n` only a sample size; `r` only a correlation; `rest` all
    further arguments."""

    name: str
    right: str
    wrong: str
    say: str
    loose: bool = False
    """Known by the formula's shape alone, so named only where nothing surer fits."""
    whole: bool = False
    """Matches only the whole of a formula."""

    @cached_property
    def _trees(self) -> tuple[Node, Node]:
        return parse(self.right, in_text(self.right)), parse(self.wrong, in_text(self.wrong))

    def apply(self, formula: Node) -> Node:
        return (self._swap(formula) or formula) if self.whole else formula.rewrite(self._swap)

    def _swap(self, node: Node) -> Node | None:
        if node.op != self._trees[0].op:
            return None
        found: dict[str, Node] = {"same": node, "level": Node("const", 0.95)}
        if "level" in node.keywords:
            found["level"] = node.args[node.keywords.index("level") - len(node.keywords)]
        elif node.calls("confint", "confidence_interval", "prediction_interval"):
            positional = node.args[: len(node.args) - len(node.keywords)]
            given = [a for a in positional[1:2] if node.calls("confint") and type(a.value) is float]
            found["level"] = (*positional[2:], *given, found["level"])[0]
        return _fill(self._trees[1], found) if _match(self._trees[0], node, found) else None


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
        found[pattern.value] = node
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
