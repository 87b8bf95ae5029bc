"""Following a printed value back to the column of a data file that it was taken from."""

from collections.abc import Iterable, Mapping

from hwgen.expressions.function import Trait, has_trait
from hwgen.expressions.syntax import Node
from hwgen.spec.problem import Step


def origins_of(node: Node, columns: Iterable[str], steps: Mapping[str, Step]) -> tuple[tuple[str, str], ...]:
    """Give the file's heading for the expression itself, under "", and for each of these columns of it."""
    return tuple((column, heading) for column in ("", *columns) if (heading := _heading(node, column, steps)))


def _heading(node: Node, column: str, steps: Mapping[str, Step]) -> str:
    """Go back through names, indexing and reordering as far as `csv()`. Give "" for anything that is computed."""
    while not node.calls("csv"):
        if node.op == "name":
            node = steps[node.value].expression.node
        elif node.op in ("index", "cell", "slice"):
            key = node.args[-1]
            column = key.value if key.op == "const" and isinstance(key.value, str) else column
            node = node.args[0]
        elif has_trait(node, Trait.NAMES_COLUMNS) and column in node.keywords:
            node, column = node.args[node.keywords.index(column) - len(node.keywords)], ""
        elif _keeps_entries(node) and len(node.args) > len(node.keywords):
            node = node.args[0]
        else:
            return ""
    return column


def _keeps_entries(node: Node) -> bool:
    return has_trait(node, Trait.KEEPS_PRECISION | Trait.NAMES_COLUMNS) or node.calls("pick", "unique", "mode")
