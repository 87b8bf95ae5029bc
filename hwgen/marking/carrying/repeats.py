"""A mistake costs points once: it is followed into the later parts that it reaches, and may be repeated for free."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass

from hwgen.marking.carrying.own_work import is_printed
from hwgen.marking.naming.diagnosis import Diagnosis, Match
from hwgen.marking.working import Assumption, Working, same_working
from hwgen.spec.prose.text import Text

# Mistakes with different names that come from one misunderstanding.
_RELATED = (
    ("wrong degrees of freedom", "wrong divisor", "divided by n"),
    ("x and y swapped", "upside down", "quantities swapped", "pair swapped"),
    ("other tail", "complement", "opposite event"),
    ("one tail", "one-sided p-value"),
    ("sign", "subtracted backward", "groups swapped", "residual reversed"),
    ("variance for sd", "no square root", "sd for variance", "not squared"),
    ("no intercept", "constant left out"),
    ("predictor left out", "one predictor only", "interaction left out", "coefficients miscounted"),
    ("wrong denominator", "divided by observed", "condition left out"),
)
_FIRST_OF_KIND = {name: names[0] for names in _RELATED for name in names}
# These say nothing of what was misunderstood, so they repeat only where they are about the same sort of piece.
_VAGUE = frozenset({"term left out", "factor left out", "not divided", "another number", "not scaled"})
# These use a number as it stands, such as an hourly rate for another length of time. They repeat with the same number.
_UNSCALED = frozenset({"factor left out", "not divided", "not scaled"})
_PLACES = 3
"""A formula has about this many places in which a mistake of one kind can be made."""


def lasting(diagnosis: Diagnosis, matches: Iterable[Match]) -> Iterator[Assumption]:
    """List the ways in which these mistakes may reach later parts."""
    label = diagnosis.item.label
    for match in matches:
        for swaps in match.mistake.lasting_swaps:
            yield Assumption(label, swaps, say=same_working(label), is_sure=_is_sure(diagnosis, match))


def suspected(working: Working) -> Iterator[Assumption]:
    """List what may lie behind the earlier wrong answers. A later answer has to confirm it."""
    for diagnosis in working.diagnoses:
        yield from lasting(diagnosis, diagnosis.matches)


@dataclass(frozen=True)
class Repeat:
    """A mistake in one answer that an earlier answer has been charged for."""

    match: Match
    assumption: Assumption
    chance: float
    """How often a stray answer would pass for a repeat."""


def repeats(diagnosis: Diagnosis, working: Working) -> Iterator[Repeat]:
    """List the mistakes in this answer that are of a kind with an earlier one, or that give an earlier answer too."""
    for earlier in working.diagnoses:
        made = {kind: match for match in reversed(earlier.matches) for kind in _kinds(match)}
        for match in diagnosis.matches if made else ():
            if first := next((made[kind] for kind in _kinds(match) if kind in made), None):
                chance = min(match.chance, match.own_chance * len(earlier.matches) * _PLACES)
                yield _repeat(earlier, match, chance, is_sure=_is_sure(earlier, first))
    for earlier in working.diagnoses:
        for match in diagnosis.named:
            if any(earlier.is_given_by(swaps) for swaps in match.mistake.lasting_swaps):
                yield _repeat(earlier, match, match.chance, is_sure=False)


def _repeat(earlier: Diagnosis, match: Match, chance: float, *, is_sure: bool) -> Repeat:
    label = earlier.item.label
    say = Text(f"You made the same mistake as in {label}. Apart from that, this is correct.")
    return Repeat(match, Assumption(label, dict(match.fair.swaps), say=say, is_sure=is_sure), chance)


def _is_sure(diagnosis: Diagnosis, match: Match) -> bool:
    is_idle = set(diagnosis.numbers) <= {0, 1} or is_printed(diagnosis.typed, diagnosis.working)
    return match in diagnosis.named and not is_idle


def _kinds(match: Match) -> Iterator[Hashable]:
    """List what two mistakes may share to be the same one. An author's mistake belongs to its part alone."""
    mistake = match.mistake
    if not (mistake.changes or mistake.authored):
        yield _FIRST_OF_KIND.get(mistake.name, mistake.name)
    for change in mistake.changes:
        if change.name in _UNSCALED:
            yield "not scaled", frozenset(node for node in change.new.walk() if node.op == "name")
        if change.name in _VAGUE:
            yield change.name, *((piece.op, piece.value) for piece in change.about)
        else:
            yield _FIRST_OF_KIND.get(change.name, change.name)
