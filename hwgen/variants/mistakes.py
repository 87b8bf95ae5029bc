"""The known mistakes of a part: its author's, and those that the mistake rules find in its working."""

from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache

from hwgen.errors import HwgenError
from hwgen.expressions.expression import strictly
from hwgen.expressions.mistake_rules import MISTAKE_RULES, classic
from hwgen.expressions.mistake_rules.rule import operation
from hwgen.spec.problem import Part, Problem, Step
from hwgen.spec.prose.text import Text
from hwgen.variants.fair_values import FairValues
from hwgen.variants.key import Key
from hwgen.variants.ranges import one_method_key
from hwgen.variants.reworking import Reworking

# A mistake's range is about as wide as the key's, in proportion. `near` allows several times that, and a share of the
# value besides, for a printed table or a four-figure value that only the mistake uses.
_WIDTHS = 4
_TABLE_SHARE = 0.02
_ROUNDING_SHARE = 0.001


@dataclass(frozen=True, eq=False)
class KnownMistake:
    name: str
    say: Text
    swaps: dict[str, Step]
    """The steps that it changes."""
    authored: bool = False
    loose: bool = False
    """Known by the formula's shape alone, so named only where nothing surer fits."""
    credit: Decimal | None = None
    must_show: bool = True
    """Whether numbers that would hide it are drawn again."""

    def ends(self, part: Part, fair: FairValues) -> tuple[float, ...] | None:
        """Where exact working from a variant's own values leads with this mistake; None if nowhere."""
        return strictly(_reworking(self, fair.problem, part, fair.values.get("@fixed", ())).ends, fair.values)

    def key(self, part: Part, fair: FairValues) -> Key | None:
        """Where all fair working with this mistake leads."""
        try:
            return one_method_key(part, fair.changed(swaps=self.swaps))
        except HwgenError:
            return None


@lru_cache(maxsize=16384)
def _reworking(mistake: KnownMistake, problem: Problem, part: Part, fixed: tuple[str, ...]) -> Reworking:
    computed = {name for name, step in problem.steps.items() if not step.given and name not in fixed}
    return Reworking(problem, part, mistake.swaps, computed)


def computed_steps(problem: Problem, name: str) -> list[Step]:
    """The part's own step, and those behind it that are neither on the handout nor asked for."""
    found = {name: problem.steps[name]}
    waiting = list(found[name].expression.names)
    while waiting:
        step = problem.steps[waiting.pop()]
        if not (step.name in found or step.given or step.shown or step.is_part):
            found[step.name] = step
            waiting += step.expression.names
    return list(found.values())


@lru_cache(maxsize=4096)
def known_mistakes(problem: Problem, part: Part) -> tuple[KnownMistake, ...]:
    if not part.number_count:
        return ()
    own = problem.steps[part.name]
    known = [
        KnownMistake(
            f"mistake {i + 1}", m.say, {own.name: replace(own, expression=m.answer, also=())}, True, False, m.credit
        )
        for i, m in enumerate(part.mistakes)
    ]
    steps = computed_steps(problem, part.name)
    operations = {step.name: set(map(operation, step.expression.node.walk())) for step in steps}
    for rule in MISTAKE_RULES:
        swaps = {
            step.name: replace(step, expression=step.expression.with_node(node), also=())
            for step in steps
            if rule.outermost in operations[step.name]
            and (node := rule.apply(step.expression.node)) != step.expression.node
        }
        # A student may go wrong in one step, or hold a wrong belief that shows in all of them.
        choices = [{name: step} for name, step in swaps.items()] + [swaps] * (len(swaps) > 1 and not rule.whole)
        is_classic = bool(choices) and rule in classic.RULES
        known += [
            KnownMistake(rule.name, Text(rule.say), choice, loose=rule.loose, must_show=is_classic)
            for choice in choices
        ]
    return tuple(known)


def near(ends: tuple[float, ...], key: Key, targets: tuple[float, ...], *, new_tables: bool = True) -> bool:
    """Test quickly whether fair working around `ends` might reach any of the `targets`. It errs towards yes.

    `new_tables` says that the mistaken working may use a printed table that the right one does not.
    """
    share = _TABLE_SHARE if new_tables else _ROUNDING_SHARE
    for end, exact, accepted, target in zip(ends, key.exact, key.ranges, targets, strict=True):
        reach = _WIDTHS * accepted.width * max(1.0, abs(end / exact) if exact else 1.0) + share * abs(end)
        if abs(end - target) <= reach:
            return True
    return False
