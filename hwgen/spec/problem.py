"""A checked problem: a graph of steps, the parts that ask for some of them, and the text around them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Literal

from hwgen.errors import Where
from hwgen.expressions.exhibits import Printed
from hwgen.expressions.expression import Expression
from hwgen.expressions.function import FUNCTIONS, Trait, has_trait
from hwgen.expressions.precision import FOUR_FIGURES, Precision
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import Frame
from hwgen.spec.prose.text import Text
from hwgen.spec.waivers import Waiver
lazy from hwgen.kinds.interface.kind import Kind


@dataclass(frozen=True, eq=False)
class Step:
    """A value, or the answer of a part."""

    name: str
    expression: Expression
    also: tuple[Expression, ...] = ()
    style: Printed = field(default=Printed(None))
    roundings: tuple[Precision, ...] = ()
    """The ways that a student may fairly round it before using it."""
    is_part: bool = False
    given: bool = False
    """Data: a student takes it as it is, however it came about."""
    shown: bool = False
    """On the handout or in a file, so that no student has to compute it."""

    @cached_property
    def drawn(self) -> bool:
        return self.expression.call_of("Draws") is not None

    @cached_property
    def inputs(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for way in (self.expression, *self.also) for name in way.names))

    @cached_property
    def ways(self) -> tuple[Expression, ...]:
        """The ways to compute it that differ only in rounding: as written, from printed tables, and from `also`."""
        ways: dict[Node, Expression] = {}
        for way in (self.expression, *(way for way in self.also if way not in self.other_ways)):
            forms = max((len(FUNCTIONS[n.value].forms) for n in way.node.walk() if n.op == "call"), default=0)
            nodes = (way.node, *(_with_stand_ins(way.node, "forms", i) for i in range(forms)))
            ways |= {node: way.with_node(node) for node in nodes}
        return tuple(ways.values())

    @cached_property
    def other_ways(self) -> tuple[Expression, ...]:
        """The entries of `also` that are another method, and not just the same formula rounded differently."""
        return tuple(way for way in self.also if _unrounded(way.node) != _unrounded(self.expression.node))

    @cached_property
    def rival_count(self) -> int:
        """How many rival definitions its functions have."""
        calls = (node for way in (self.expression, *self.also) for node in way.node.walk() if node.op == "call")
        return max((len(FUNCTIONS[call.value].rivals) for call in calls), default=0)

    @cached_property
    def is_own_fit(self) -> bool:
        """Whether it is a model that the student fits, and may copy down to four figures."""
        node = self.expression.node
        is_fit = node.op == "call" and node.value.startswith("fit") and node.value != "fitted"
        return is_fit and not self.shown and FOUR_FIGURES in self.roundings

    @lru_cache(maxsize=4096)  # noqa: B019  (steps live as long as their problem, which is cached too)
    def worked_by(self, rival: int | None, other_way: int | None) -> Step:
        """Give this step as it is worked with a rival definition, by one of its other ways, or both."""
        way, also = self.expression, self.also
        if other_way is not None and self.other_ways:
            way, also = self.other_ways[other_way], ()
        if rival is not None:
            way = way.with_node(_with_stand_ins(way.node, "rivals", rival))
            also = tuple(each.with_node(_with_stand_ins(each.node, "rivals", rival)) for each in also)
        return replace(self, expression=way, also=also)


def _with_stand_ins(node: Node, which: Literal["forms", "rivals"], position: int) -> Node:
    """Put in each function's place its form, or its rival, at this position."""
    names = getattr(FUNCTIONS[node.value], which) if node.op == "call" else ()
    args = tuple(_with_stand_ins(arg, which, position) for arg in node.args)
    return Node(node.op, names[min(position, len(names) - 1)] if names else node.value, args, node.keywords)


def _unrounded(formula: Node) -> Node:
    rounds = Trait.ROUNDS_TO_DECIMALS | Trait.ROUNDS_TO_FIGURES
    return formula.rewrite(lambda node: _unrounded(node.args[0]) if has_trait(node, rounds) else None)


@dataclass(frozen=True, eq=False)
class Mistake:
    answer: Expression
    say: Text
    credit: Decimal | None


@dataclass(frozen=True, eq=False)
class Option:
    text: Text
    say: Text


@dataclass(frozen=True)
class Tolerance:
    absolute: float
    relative: float


@dataclass(frozen=True, eq=False)
class Spelling:
    """One way to write the answer of a word part, and when it is right."""

    words: Expression
    when: Expression
    say: Text


Phrase = tuple[str | Text, ...]
"""Words that are printed as they stand, with a text for each value among them."""


@dataclass(frozen=True)
class Layout:
    """A table's cells. Each is a text, or the name of the part whose box stands there."""

    headings: tuple[Text, ...] = ()
    rows: tuple[tuple[Text | str, ...], ...] = ()


@dataclass(frozen=True, eq=False)
class PartGroup:
    """What several parts that are shown as one question have in common."""

    name: str
    kind_name: str
    ask: Text
    layout: Layout
    solution: Text
    """The working of the whole, which is shown before the answer of its first part."""

    @property
    def texts(self) -> list[Text]:
        """Those that the handout shows."""
        cells = (cell for row in self.layout.rows for cell in row if isinstance(cell, Text))
        return [self.ask, *self.layout.headings, *cells]


@dataclass(frozen=True, eq=False)
class Part:
    name: str
    kind: Kind
    ask: Text
    points: Decimal
    solution: Text
    where: Where
    hint: Text = field(default_factory=Text)
    group: PartGroup | None = None

    # Its kind fills in those of the other fields that it has a use for.
    number_count: int = 0
    """How many numbers the answer has."""
    is_whole: bool = False
    """Whether they are whole numbers, which must be exact."""
    is_probability: bool = False
    """Whether it may be tiny: 0 is then no suspicious answer, and a bound is a fair one."""
    precision: Precision = FOUR_FIGURES
    unit: Phrase = ()
    tolerance: Tolerance | None = None
    mistakes: tuple[Mistake, ...] = ()
    options: dict[str, Option] = field(default_factory=dict)
    shuffle: bool = False
    pick_one: bool = False
    spellings: tuple[Spelling, ...] = ()
    rubric: Text = field(default_factory=Text)

    @property
    def workings(self) -> tuple[Text, ...]:
        """The solutions that lead to its answer: that of its group, if it has one, and then its own."""
        return (self.group.solution, self.solution) if self.group else (self.solution,)

    @property
    def question_name(self) -> str:
        """The name under `parts:` in the file: its own, or that of its group."""
        return self.group.name if self.group else self.name

    @cached_property
    def handout_texts(self) -> list[Text]:
        options = (option.text for option in self.options.values())
        values_in_unit = (piece for piece in self.unit if isinstance(piece, Text))
        return [*(self.group.texts if self.group else ()), self.ask, *options, *values_in_unit, self.hint]

    @property
    def remarks(self) -> list[Text]:
        """What a student who gets it wrong may be told."""
        tellers: list[Mistake | Option | Spelling] = [*self.mistakes, *self.options.values(), *self.spellings]
        return [teller.say for teller in tellers]


@dataclass(frozen=True, eq=False)
class Problem:
    name: str
    title: str
    topics: tuple[str, ...]
    steps: dict[str, Step]
    """Each comes after those that it uses."""
    requirements: tuple[Expression, ...]
    original: dict[str, Expression]
    files: dict[str, Expression]
    text: Text
    parts: dict[str, Part]
    solution: Text
    data: dict[str, Frame]
    """The files that it names: tables of data, and also pictures."""
    """What `csv()` reads."""
    where: Where
    waivers: tuple[Waiver, ...] = ()

    @cached_property
    def ancestors(self) -> dict[str, frozenset[str]]:
        return ancestors_of(self.steps)

    @cached_property
    def handout_texts(self) -> list[Text]:
        return [self.text, *dict.fromkeys(text for part in self.parts.values() for text in part.handout_texts)]

    @cached_property
    def texts(self) -> list[Text]:
        """Those of the handout first."""
        parts = self.parts.values()
        return [
            *self.handout_texts,
            self.solution,
            *dict.fromkeys(part.group.solution for part in parts if part.group),
            *(text for part in parts for text in (part.solution, part.rubric)),
            *(text for part in parts for text in part.remarks),
        ]


def ancestors_of(steps: dict[str, Step]) -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for name, step in steps.items():
        found[name] = frozenset(step.inputs).union(*(found[other] for other in step.inputs))
    return found


def total_points(parts: Iterable[Part]) -> Decimal:
    return sum((part.points for part in parts), Decimal(0))
