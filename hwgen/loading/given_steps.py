"""What a problem prints, and how: from this follow each step's fair roundings and what students must compute."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from hwgen.expressions.exhibits import Printed
from hwgen.expressions.expression import Expression
from hwgen.expressions.function import FUNCTIONS
from hwgen.expressions.precision import FOUR_FIGURES, NATURAL, Precision
from hwgen.expressions.syntax import Node
from hwgen.spec.problem import Step, ancestors_of

_READINGS = ("coef", "std_error", "sigma", "rss", "r_squared", "adj_r_squared", "f_statistic", "anova")
_REARRANGING = ("abs", "sort", "subset", "select", "drop_missing", "sample", "transpose", "min", "max", "clip")
_FRAMING = ("frame", "with_columns")
_PLAIN = Printed(None)


def _rounding(node: Node) -> Precision | None:
    """The precision of `round(x, 2)` or `signif(x, 3)`."""
    if not node.calls("round", "signif"):
        return None
    places = node.args[1] if len(node.args) > 1 else Node("const", 0.0)
    sign, places = (-1, places.args[0]) if places.op == "neg" else (1, places)
    if places.op != "const" or type(places.value) is not float or not 0 <= places.value <= 15:
        return NATURAL
    count = sign * int(places.value)
    return Precision(decimals=count) if node.calls("round") else Precision(digits=max(1, count))


def _passes_through(node: Node) -> bool:
    return node.op in ("index", "slice", "neg") or node.calls(*_READINGS, *_REARRANGING)


def style_of(node: Node, steps: Mapping[str, Step]) -> Printed:
    """How to print an expression: as the value that it is taken from, or as it is rounded."""
    if node.op == "name":
        return steps[node.value].style
    if precision := _rounding(node):
        return Printed(None, precision)
    if node.calls("t_p_value", "z_p_value", "chisq_p_value", "f_p_value", "p_value"):
        return Printed(None, Precision(decimals=4), p_value=True)
    if node.calls(*_FRAMING):
        inherited = style_of(node.args[0], steps).columns if node.calls("with_columns") else ()
        given = zip(reversed(node.keywords), reversed(node.args), strict=False)
        return Printed(None, columns=(*inherited, *((name, style_of(arg, steps).precision) for name, arg in given)))
    if not _passes_through(node) or (node.calls("min", "max") and len(node.args) > 1):
        return _PLAIN
    style = style_of(node.args[0], steps)
    if node.op == "index" and style.columns and isinstance(node.args[1].value, str):
        return Printed(None, style.column_precision(node.args[1].value))
    return style


def _is_exhibit(node: Node) -> bool:
    return node.op == "call" and FUNCTIONS[node.value].group == "In text"


def as_printed(node: Node, steps: Mapping[str, Step]) -> Node:
    """The expression, made to give a `Printed`; so are the arguments of the tables in it."""
    if node.op == "if":
        return replace(node, args=(node.args[0], *(as_printed(arg, steps) for arg in node.args[1:])))
    style = style_of(node, steps)
    if node.op == "list" or _is_exhibit(node):
        node = replace(node, args=tuple(as_printed(arg, steps) for arg in node.args))
    return Node("call", "_printed", (node, Node("const", style)))


def _printed_pieces(node: Node, steps: Mapping[str, Step]) -> Iterator[tuple[Node, Precision]]:
    """What `{{ node }}` reveals, and to what precision."""
    if node.op == "if" or node.op == "list" or _is_exhibit(node) or node.calls(*_FRAMING):
        for arg in node.args[node.op == "if" :]:
            yield from _printed_pieces(arg, steps)
    elif not (node.op == "call" and FUNCTIONS[node.value].group == "Plots"):
        precision = style_of(node, steps).precision
        rounded = False
        while _rounding(node) or (_passes_through(node) and not node.calls("min", "max")):
            if rounded and node.op in ("index", "slice"):
                break  # One entry, rounded for the sentence, makes no fair form of the others.
            rounded, node = rounded or bool(_rounding(node)), node.args[0]
        yield node, precision
        if node.op == "name" and steps[node.value].expression.node.calls(*_FRAMING):
            yield from _printed_pieces(steps[node.value].expression.node, steps)


def name_printed_pieces(steps: dict[str, Step], printed: Iterable[Expression]) -> dict[str, Step]:
    """The steps, with a new one for each unnamed expression that is printed and also used, such as `{{ mean(x) }}`."""
    steps = dict(steps)
    for slot in printed:
        for piece, precision in list(_printed_pieces(slot.node, steps)):
            if piece.op in ("name", "const"):
                continue
            name = piece.canonical()
            for user, step in list(steps.items()):
                if user != name and not step.drawn and piece in step.expression.node.walk():
                    node = step.expression.node.rewrite({piece: Node("name", name)}.get)
                    steps[user] = replace(step, expression=step.expression.with_node(node))
                    steps.setdefault(name, Step(name, slot.with_node(piece), shown=True))
            if name in steps:
                steps[name] = replace(steps[name], roundings=(*steps[name].roundings, precision))
    return steps


def _is_rounded(node: Node) -> bool:
    return bool(_rounding(node)) or (node.calls("sort", "clip") and _is_rounded(node.args[0]))


def _unrounded(node: Node) -> Node | None:
    """The statistic in `round(mean(x), 2)`, which a student who has the data may compute to more digits."""
    precision = _rounding(node)
    if not precision or (precision.decimals or precision.digits or 0) < 1:
        return None
    call = node.args[0]
    while call.op == "index":
        call = call.args[0]
    computed = call.op == "call" and FUNCTIONS[call.value].group in ("Summaries", "Models", "Distributions")
    return node.args[0] if computed else None


def with_fair_forms(
    steps: dict[str, Step], printed: Iterable[Expression], files: Iterable[Expression]
) -> dict[str, Step]:
    """The steps, each knowing whether it is shown or given, and how it may be rounded."""
    precisions: dict[str, list[Precision]] = {}
    for piece, precision in (found for slot in printed for found in _printed_pieces(slot.node, steps)):
        if piece.op == "name":
            precisions.setdefault(piece.value, []).append(precision)
    handed = {p.value for file in files for p, _ in _printed_pieces(file.node, steps) if p.op == "name"}
    ancestors, finished, at_hand = ancestors_of(steps), dict[str, Step](), set[str]()
    for name, step in steps.items():
        node, workable = step.expression.node, not step.drawn and at_hand.issuperset(step.inputs)
        if workable and not step.is_part and (exact := _unrounded(node)):
            step = replace(step, also=(*step.also, step.expression.with_node(exact)))
        roundings = [*step.roundings, *precisions.get(name, ())]
        tabular = node.calls(*_FRAMING, "csv", "subset", "select", "drop_missing")
        settled = not any(steps[other].is_part for other in ancestors[name]) and not step.also and not step.is_part
        blurred = any(steps[other].roundings or other in precisions for other in ancestors[name])
        literal = not step.inputs and all(n.op in ("const", "neg", "list") or n.calls("named") for n in node.walk())
        given = step.drawn or (settled and (_is_rounded(node) or literal or (name in handed and not blurred)))
        if not (given or tabular or step.is_part):
            roundings.append(FOUR_FIGURES)
        shown = step.shown or name in precisions or name in handed
        if shown or step.is_part or (workable and (literal or not given)):
            at_hand.add(name)
        finished[name] = replace(step, roundings=tuple(dict.fromkeys(roundings)), given=given, shown=shown)
    return finished
