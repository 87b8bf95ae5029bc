"""A student's own answers to one problem so far, and what follows from them."""

from __future__ import annotations

from dataclasses import dataclass, field

from hwgen.errors import HwgenError
from hwgen.expressions.values import Value
from hwgen.spec.problem import Part
from hwgen.variants.fair_values import FairValues
from hwgen.variants.key import Key
from hwgen.variants.variant import Variant

_MOST_LEFT_OUT = 4


@dataclass(frozen=True)
class Own:
    label: str
    candidates: list[Value]
    """The answer itself first; then what else it may stand for."""
    correct: bool
    wild: bool = False
    """So far from the key that no working is likely to lie behind it."""
    slight: bool = False
    """Unexplained, and tiny beside the key, so that it may drop out of later working."""


@dataclass(frozen=True)
class Route:
    """One account of which earlier answers the student went on with."""

    fair: FairValues
    key: Key
    faulty: tuple[str, ...]
    """The labels of the wrong or imprecise ones among them."""
    used: dict[str, Own] = field(default_factory=dict)


@dataclass
class Working:
    variant: Variant
    answers: dict[str, Own] = field(default_factory=dict)

    def _reached(self, name: str, answers: dict[str, Own]) -> dict[str, Own]:
        """The answers that this step uses directly, or by way of values and unanswered parts."""
        problem, reached = self.variant.problem, {}
        for other in problem.steps[name].inputs:
            if other in answers:
                reached[other] = answers[other]
            elif not problem.steps[other].given and not answers.keys().isdisjoint(problem.ancestors[other]):
                reached |= self._reached(other, answers)
        return reached

    def routes(self, part: Part) -> list[Route]:
        """With the correct answers alone; with all of them; and with all but one that the student may have mistyped."""
        faulty = [name for name, own in self._reached(part.name, self.answers).items() if not own.correct]
        choices = [
            {name: own for name, own in self.answers.items() if own.correct},
            self.answers,
            *({n: own for n, own in self.answers.items() if n != left} for left in faulty[:_MOST_LEFT_OUT]),
        ]
        routes = []
        for used in {tuple(r): r for choice in choices if (r := self._reached(part.name, choice))}.values():
            fair = self.variant.fair.changed(own={name: own.candidates for name, own in used.items()})
            try:
                key = part.kind.key(part, fair)
            except HwgenError:
                continue  # The student's answers lead nowhere, as a slope of 0 does in a division.
            routes.append(Route(fair, key, tuple(own.label for own in used.values() if not own.correct), used))
        return routes

    def spread_with_all(self) -> FairValues:
        return self.variant.fair.changed(own={name: own.candidates for name, own in self.answers.items()})


def follows_from(labels: tuple[str, ...]) -> str:
    names = " and ".join(sorted(labels))
    return f"This follows correctly from your answer{'s' * (len(labels) > 1)} to {names}."
