"""Choosing the digits of a solution's numbers, so that each printed calculation gives its printed result.

A number is normally printed as its author asked. Where that is too few digits for the result, it gets more, unless
the handout gave it. Where the handout's own rounding moves the result, the line ends in what a calculator shows.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial

import numpy as np

from hwgen.errors import HwgenError
from hwgen.expressions.exhibits import Numeral, Printed, numeral
from hwgen.expressions.expression import Expression
from hwgen.expressions.function import Trait, has_trait
from hwgen.expressions.precision import Precision, magnitude, round_to
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import Value, bare
from hwgen.render.calculations.finding import Arithmetic, Line, PrintedNumber, find_arithmetic
from hwgen.render.calculations.keystrokes import BREAK, CALCULATOR, keystrokes
from hwgen.render.printed_values import PrintedValues
from hwgen.spec.problem import Problem
from hwgen.spec.prose.text import CLOSE, OPEN, Maths, Slot, Text

# With the usual four figures this makes twelve, which is as many as a calculator takes.
_MOST_EXTRA_DIGITS = 8
_ROUNDS = Trait.ROUNDS_TO_DECIMALS | Trait.ROUNDS_TO_FIGURES


@dataclass(frozen=True)
class _Place:
    """A place in a text where a student's number takes part in a calculation."""

    slot: Slot
    unrounded: Expression
    given: bool


@dataclass(frozen=True)
class _Figure:
    """One student's number, or list of numbers, for a place."""

    exact: Value
    usual: PrintedNumber
    given: bool = True
    style: Printed = Printed(None)  # noqa: RUF009  (it is frozen)

    def with_digits(self, extra: int) -> PrintedNumber:
        """Round it `extra` places later than usual, but add no zeros at the end."""
        if self.given:
            return self.usual
        places = self.usual.places + extra
        value = _rounded(self.exact, places)
        while places > self.usual.places and _are_equal(_rounded(value, places - 1), value):
            places -= 1
        return PrintedNumber(value, places)

    def printed(self, number: PrintedNumber) -> Printed:
        """Write another rounding of it in its own style: as money, in decimals, or with a power of ten."""
        precision = Precision(decimals=number.places)
        if self.style.precision.decimals is None and isinstance(number.value, float) and number.value:
            precision = Precision(digits=number.places + magnitude(number.value) + 1)
        if isinstance(self.style.value, Numeral):
            return Printed(replace(self.style.value, text=precision.text(number.value)))
        return Printed(number.value, precision)


def reprinted(
    problem: Problem, text: Text, skeleton: tuple[str, ...], values: PrintedValues, decimal_mark: str
) -> dict[Slot, Printed]:
    """Give the numbers of a text that need other digits than usual for this student. A handout's never do.

    `skeleton` is the text's HTML and the numbers of its inserts, in turn.
    """
    plan = _plan(problem, text, skeleton, decimal_mark)
    changed: dict[Slot, Printed] = {}
    usual = plan.arithmetic.numbers | {
        name: number for name, place in plan.places.items() if (number := _usual(place, values))
    }
    for line, names in plan.lines:
        if not usual.keys() >= names or _checks_out(line, usual):
            continue
        figures = {name: _figure(plan.places.get(name), usual[name], values) for name in names}
        for name, number in _mended(line, figures).items():
            if name in plan.places and number.places != figures[name].usual.places:
                changed[plan.places[name].slot] = figures[name].printed(number)
            elif name in plan.places and not _are_equal(number.value, figures[name].usual.value):
                changed |= dict.fromkeys(plan.repeats(name), figures[name].printed(number))
    return changed


def _mended(line: Line, figures: dict[str, _Figure]) -> dict[str, PrintedNumber]:
    """Give the line's numbers with as few more digits as make it check out; none if it is beyond help."""
    checks_out, usual = partial(_checks_out, line), {name: figure.usual for name, figure in figures.items()}
    operands = sorted({name for c in line for name in c.formula.names if not figures[name].given})

    def with_digits(extra: int) -> dict[str, PrintedNumber]:
        return usual | {name: figures[name].with_digits(extra) for name in operands}

    longest = with_digits(_MOST_EXTRA_DIGITS)
    if not checks_out(longest):
        # If even unrounded numbers don't give the result, the author's line is wrong, and `check` must see it so.
        results = {calculation.result for calculation in line}
        if not checks_out(usual | {n: PrintedNumber(f.exact) for n, f in figures.items() if n not in results}):
            return {}
        for calculation in line:
            places, x = usual[calculation.result].places, calculation.worked(longest)
            if x is not None:
                usual[calculation.result] = PrintedNumber(round_to(x, places), places)
    numbers = next(filter(checks_out, map(with_digits, range(_MOST_EXTRA_DIGITS + 1))), {})
    for name in operands if numbers else ():
        if numbers[name].places != usual[name].places and checks_out(numbers | {name: usual[name]}):
            numbers[name] = usual[name]
    return numbers


def _checks_out(line: Line, numbers: Mapping[str, PrintedNumber]) -> bool:
    return all(calculation.checks_out(numbers) for calculation in line)


def _names(line: Line) -> set[str]:
    return {name for calculation in line for name in (calculation.result, *calculation.formula.names)}


def _are_equal(a: Value, b: Value) -> bool:
    return a == b if type(a) is float and type(b) is float else np.array_equal(a, b)


def _rounded(x: Value, places: int) -> Value:
    return round_to(x, places) if isinstance(x, float) else Precision(decimals=places).round_all(x)


def _figure(place: _Place | None, usual: PrintedNumber, values: PrintedValues) -> _Figure:
    """Describe the number at a place, or one that the author wrote out."""
    if place is None:
        return _Figure(usual.value, usual)
    return _Figure(bare(values.result(place.unrounded)), usual, place.given, values.result(place.slot.expression))


def _usual(place: _Place, values: PrintedValues) -> PrintedNumber | None:
    """Work out a place's number as it is usually printed; None if it is words, a table or a bound."""
    printed = values.result(place.slot.expression)
    value = bare(printed.value)
    if isinstance(value, np.ndarray) and value.ndim == 1 and value.size and value.dtype.kind == "f":
        precision = printed.precision.for_column(value.tolist())
        return PrintedNumber(precision.round_all(value), max(map(precision.places, value.tolist())))
    exact = value if type(value) is float else bare(values.result(place.unrounded))
    if not (isinstance(value, (float, Numeral)) and isinstance(exact, float)):
        return None
    shown = values.exhibit(place.slot.expression)
    digits = (shown if isinstance(shown, Numeral) else numeral(exact, printed)).text
    if not digits or digits.startswith("<"):
        return None
    if not digits.lstrip("-").isdigit():
        return PrintedNumber.read(digits)
    # A whole number's last zeros are digits like any other, unless it was rounded to tens or more.
    whole = float(digits)
    coarser = (places for places in range(0, -len(digits), -1) if round_to(exact, places) == whole)
    return PrintedNumber(whole, printed.precision.places(whole) if isinstance(value, float) else next(coarser, 0))


@dataclass(frozen=True)
class _Plan:
    """What is the same for every student: a text's calculations, and the places that fill them."""

    text: Text
    arithmetic: Arithmetic
    places: dict[str, _Place]

    @cached_property
    def lines(self) -> list[tuple[Line, set[str]]]:
        """Each line, with the names of its numbers."""
        return [(line, _names(line)) for line in self.arithmetic.lines]

    @cached_property
    def _elsewhere(self) -> set[Slot]:
        return set(self.text.slots()) - {place.slot for place in self.places.values()}

    def repeats(self, name: str) -> list[Slot]:
        """Give a result's own slot, and those that quote it outside any calculation."""
        own = self.places[name].slot
        return [own, *(slot for slot in self._elsewhere if slot.expression.node == own.expression.node)]


@lru_cache(maxsize=8192)
def _plan(problem: Problem, text: Text, skeleton: tuple[str, ...], decimal_mark: str) -> _Plan:
    if text in problem.handout_texts:
        return _Plan(text, Arithmetic((), {}, {}), {})
    slots = list(text.slots())
    arithmetic = find_arithmetic(keystrokes(_with_holders(text, skeleton, slots), decimal_mark))
    used = {name for line in arithmetic.lines for name in _names(line)}
    places = {name: _place(problem, slots[at]) for name, at in arithmetic.holders.items() if name in used}
    return _Plan(text, arithmetic, places)


def _with_holders(text: Text, skeleton: tuple[str, ...], slots: list[Slot]) -> str:
    """Set a text for the calculator, with a holder in place of each of the student's numbers."""

    def held(piece: str | Slot, wrapper: str) -> str:
        if isinstance(piece, str):
            return piece
        return {"+": " + ", "=": "="}.get(piece.lead, "") + wrapper % f"{OPEN}{slots.index(piece)}{CLOSE}"

    pieces = list(skeleton)
    for at in range(1, len(pieces), 2):
        insert = text.inserts[int(pieces[at])]
        if isinstance(insert, Maths):
            try:
                pieces[at] = CALCULATOR.maths("".join(held(piece, r"{\text{%s}}") for piece in insert.pieces), False)
            except HwgenError:
                pieces[at] = BREAK  # Faulty maths is reported when it is set with the numbers themselves.
        else:
            pieces[at] = held(insert, "%s")
    return "".join(pieces)


def _place(problem: Problem, slot: Slot) -> _Place:
    node = slot.expression.node
    unrounded, on_handout = _unrounded(node), _handout_nodes(problem)
    # What the solution rounds for itself was given only if the handout rounds it in the same way.
    if node.calls("_printed") and has_trait(node.args[0], _ROUNDS):
        given = node.args[0] in on_handout
    else:
        given = _is_shown(problem, unrounded) or node in on_handout
    return _Place(slot, slot.expression.with_node(unrounded), given)


def _unrounded(node: Node) -> Node:
    """Give the expression of a printed number without the calls that round it or style it."""
    if node.calls("_printed", "money") or has_trait(node, _ROUNDS):
        return _unrounded(node.args[0])
    if node.op == "if":
        return replace(node, args=(node.args[0], *map(_unrounded, node.args[1:])))
    return node


def _is_shown(problem: Problem, node: Node) -> bool:
    """Whether the node is a value that the handout prints, or an entry of one."""
    while node.op in ("index", "slice", "neg") or (has_trait(node, Trait.KEEPS_PRECISION) and node.args):
        node = node.args[0]
    return node.op == "name" and problem.steps[node.value].shown


@lru_cache(maxsize=256)
def _handout_nodes(problem: Problem) -> frozenset[Node]:
    slots = (slot for text in problem.handout_texts for slot in text.slots())
    return frozenset(node for slot in slots for node in slot.expression.node.walk())
