"""The table of kinds."""

from hwgen.kinds.choice import ChoiceKind
from hwgen.kinds.integer import IntegerKind
from hwgen.kinds.interval import IntervalKind
from hwgen.kinds.kind import Kind
from hwgen.kinds.number import NumberKind
from hwgen.kinds.p_value import PValueKind
from hwgen.kinds.select_all import SelectAllKind
from hwgen.kinds.text import TextKind

KINDS: dict[str, Kind] = {
    kind.name: kind
    for kind in (
        NumberKind(),
        IntegerKind(),
        PValueKind(),
        IntervalKind(),
        ChoiceKind(),
        SelectAllKind(),
        TextKind(),
    )
}
