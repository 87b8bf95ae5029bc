"""The table of kinds."""

from hwgen.kinds.choice import ChoiceKind
from hwgen.kinds.integer import IntegerKind
from hwgen.kinds.interface.group_kind import GroupKind
from hwgen.kinds.interface.kind import Kind
from hwgen.kinds.interval import IntervalKind
from hwgen.kinds.match import MatchKind
from hwgen.kinds.number import NumberKind
from hwgen.kinds.p_value import PValueKind
from hwgen.kinds.select_all import SelectAllKind
from hwgen.kinds.table import TableKind
from hwgen.kinds.text import TextKind
from hwgen.kinds.word import WordKind

KINDS: dict[str, Kind | GroupKind] = {
    kind.name: kind
    for kind in (
        NumberKind(),
        IntegerKind(),
        PValueKind(),
        IntervalKind(),
        ChoiceKind(),
        SelectAllKind(),
        WordKind(),
        TextKind(),
        MatchKind(),
        TableKind(),
    )
}
