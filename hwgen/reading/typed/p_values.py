"""A p-value that is not given as a number: a small bound, or the place between two columns of a printed table."""

from decimal import Decimal
from itertools import pairwise

from hwgen.reading.answer import Bound, Box, Bracket
from hwgen.reading.typed.grammar import GRAMMAR, Refusal, pattern, rewrite
from hwgen.reading.typed.intervals import read_interval, strip_names
from hwgen.reading.typed.numbers import read_quantity
from hwgen.stats.p_values import SMALL_P

_LARGEST_BOUND = Decimal(str(SMALL_P))
# Beyond a table's first column lies 1, and beyond its last lies 0.
_NEIGHBOURS = {
    Bracket(low, high)
    for columns in GRAMMAR["table_columns"].values()
    for high, low in pairwise(map(Decimal, ["1", *columns.split(), "0"]))
}


def read_bound(text: str, box: Box) -> Bound | Bracket:
    """Read text that starts with < or >."""
    if found := pattern("bound").search(text):
        value = read_quantity(found[2], box).value
        if found[1] == "<" and 0 < value <= _LARGEST_BOUND:
            return Bound(value)
        bracket = Bracket(Decimal(0), value) if found[1] == "<" else Bracket(value, Decimal(1))
        if bracket in _NEIGHBOURS:
            return bracket
    raise _too_loose(box)


def read_bracket(text: str, box: Box) -> Bracket | None:
    """Read two ends, such as "0.01 < p < 0.02"; None if the text is not two numbers from 0 to 1."""
    try:
        ends = read_interval(strip_names(rewrite("bracket", text)), box)
    except Refusal:
        return None
    if ends.low < 0 or ends.high > 1:
        return None
    bracket = Bracket(ends.low, ends.high)
    if bracket not in _NEIGHBOURS:
        raise _too_loose(box)
    return bracket


def _too_loose(box: Box) -> Refusal:
    examples = GRAMMAR["examples"][box.decimal_mark]
    return Refusal("loose_bound", examples["bound"], examples["bracket"])
