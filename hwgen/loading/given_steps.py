"""What a problem prints, and how: from this follow each step's fair roundings and what students must compute."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace

from hwgen.expressions.exhibits import Printed
from hwgen.expressions.expression import Expression
from hwgen.expressions.function import Trait, has_trait, in_group
from hwgen.expressions.precision import FOUR_FIGURES, NATURAL, Precision
from hwgen.expressions.r_format import R_SUMMARY
from hwgen.expressions.syntax import Node
from hwgen.loading.origins import origins_of
from hwgen.spec.problem import Step, ancestors_of

_PLAIN = Printed(None)


def _rounding(node: Node) -> Precision | None:
    """The precision of `round(x, 2)` or `signif(x, 3)`."""
    if not has_trait(node, Trait.ROUNDS_TO_DECIMALS | Trait.ROUNDS_TO_FIGURES):
        return None
    places = node.args[1] if len(node.args) > 1 else Node("const", 0.0)
    sign, places = (-1, places.args[0]) if places.op == "neg" else (1, places)
    if places.op != "const" or type(places.value) is not float or not 0 <= places.value <= 15:
        return NATURAL
    count = sign * int(places.value)
    return Precision(decimals=count) if has_trait(node, Trait.ROUNDS_TO_DECIMALS) else Precision(digits=max(1, count))


def _passes_through(node: Node) -> bool:
    """Whether the node's value is printed with the precision of its first argument."""
    return node.op in ("index", "slice", "cell", "neg") or has_trait(node, Trait.KEEPS_PRECISION)


def style_of(node: Node, steps: Mapping[str, Step]) -> Printed:
    """How to print an expression: as the value that it is taken from, or as it is rounded."""
    if node.op == "name":
        return steps[node.value].style
    if precision := _rounding(node):
        return Printed(None, precision)
    if has_trait(node, Trait.P_VALUE):
        return Printed(None, Precision(decimals=4), p_value=True)
    if has_trait(node, Trait.NAMES_COLUMNS):
        inherited = style_of(node.args[0], steps).columns if len(node.args) > len(node.keywords) else ()
        given = zip(reversed(node.keywords), reversed(node.args), strict=False)
        return Printed(None, columns=(*inherited, *((name, style_of(arg, steps).precision) for name, arg in given)))
    if not _passes_through(node) or (has_trait(node, Trait.REDUCES) and len(node.args) > 1):
        return _PLAIN
    style = style_of(node.args[0], steps)
    if node.op == "index" and style.columns and isinstance(node.args[1].value, str):
        return Printed(None, style.column_precision(node.args[1].value))
    return style


def as_printed(node: Node, steps: Mapping[str, Step]) -> Node:
    """The expression, made to give a `Printed`; so are the arguments of the tables in it."""
    if node.op == "if":
        return replace(node, args=(node.args[0], *(as_printed(arg, steps) for arg in node.args[1:])))
    style = style_of(node, steps)
    style = replace(style, origins=origins_of(node, dict(style.columns), steps))
    if node.op == "list" or in_group(node, "In text"):
        node = replace(node, args=tuple(as_printed(arg, steps) for arg in node.args))
    return Node("call", "_printed", (node, Node("const", style)))


def _printed_pieces(node: Node, steps: Mapping[str, Step]) -> Iterator[tuple[Node, Precision]]:
    """What `{{ node }}` reveals, and to what precision."""
    if node.op in ("if", "list") or in_group(node, "In text") or has_trait(node, Trait.NAMES_COLUMNS):
        for arg in node.args[1:] if node.op == "if" else node.args:
            yield from _printed_pieces(arg, steps)
    elif has_trait(node, Trait.PRINTS_SUMMARY):
        yield node.args[0], R_SUMMARY
    elif in_group(node, "Plots"):
        for arg in node.args:
            if has_trait(node, Trait.PRINTS_NUMBERS) or in_group(arg, "Plots"):
                yield from _printed_pieces(arg, steps)
    else:
        precision = style_of(node, steps).precision
        rounded = False
        while _rounding(node) or (_passes_through(node) and not has_trait(node, Trait.REDUCES)):
            if rounded and node.op in ("index", "slice", "cell"):
                break  # One entry, rounded for the sentence, makes no fair form of the others.
            rounded, node = rounded or bool(_rounding(node)), node.args[0]
        yield node, precision
        if node.op == "name" and has_trait(steps[node.value].expression.node, Trait.NAMES_COLUMNS):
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
    return bool(_rounding(node)) or (has_trait(node, Trait.KEEPS_ROUNDING) and _is_rounded(node.args[0]))


def _unrounded(node: Node) -> Node | None:
    """The statistic in `round(mean(x), 2)`, which a student who has the data may compute to more digits."""
    precision = _rounding(node)
    if not precision or (precision.decimals or precision.digits or 0) < 1:
        return None
    call = node.args[0]
    while call.op in ("index", "cell"):
        call = call.args[0]
    return node.args[0] if in_group(call, "Summaries", "Models", "Distributions") else None


def _is_literal(step: Step) -> bool:
    """Whether the author typed the step's value out, as a number or a list."""
    nodes = step.expression.node.walk()
    return not step.inputs and all(n.op in ("const", "neg", "list") or has_trait(n, Trait.ONLY_LABELS) for n in nodes)


def _is_given(step: Step, ancestors: Collection[Step], *, in_file: bool, printed: Collection[str]) -> bool:
    """Whether a step is data, which every student takes as it is and nobody may round or work out another way.

    This is the central rule of fairness: a given step has one value, and every other step has a range of fair ones.
    """
    if step.drawn:
        return True
    if step.is_part or step.also or any(ancestor.is_part for ancestor in ancestors):
        return False  # The student works it out, or it follows from something that they work out.
    if _is_rounded(step.expression.node) or _is_literal(step):
        return True
    # A file holds every digit, but a student may rebuild its numbers from printed ones, and get slightly other values.
    return in_file and not any(ancestor.roundings or ancestor.name in printed for ancestor in ancestors)


def with_fair_forms(
    steps: dict[str, Step], printed: Iterable[Expression], files: Iterable[Expression]
) -> dict[str, Step]:
    """The steps, each knowing whether it is shown or given, and how it may be rounded."""
    precisions: dict[str, list[Precision]] = {}
    for piece, precision in (found for slot in printed for found in _printed_pieces(slot.node, steps)):
        if piece.op == "name":
            precisions.setdefault(piece.value, []).append(precision)
    handed = {p.value for file in files for p, _ in _printed_pieces(file.node, steps) if p.op == "name"}
    ancestors, finished = ancestors_of(steps), dict[str, Step]()
    at_hand: set[str] = set()  # The steps that a student is shown, or can work out from those.
    for name, step in steps.items():
        node, workable = step.expression.node, not step.drawn and at_hand.issuperset(step.inputs)
        if workable and not step.is_part and (exact := _unrounded(node)):
            step = replace(step, also=(*step.also, step.expression.with_node(exact)))
        roundings = [*step.roundings, *precisions.get(name, ())]
        before = [steps[other] for other in ancestors[name]]
        given = _is_given(step, before, in_file=name in handed, printed=precisions)
        if not (given or has_trait(node, Trait.DATA_TABLE) or step.is_part):
            roundings.append(FOUR_FIGURES)
        shown = step.shown or name in precisions or name in handed
        if shown or step.is_part or (workable and (_is_literal(step) or not given)):
            at_hand.add(name)
        finished[name] = replace(step, roundings=tuple(dict.fromkeys(roundings)), given=given, shown=shown)
    return finished
