"""A student's own answers to one problem so far, and the routes that lead on from them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from hwgen.errors import HwgenError
from hwgen.expressions.values import Value
from hwgen.marking.by_hand.reworking import Swaps
from hwgen.marking.by_hand.worked_problem import WorkedProblem, worked_problem
from hwgen.spec.problem import Part
from hwgen.spec.prose.text import Text
from hwgen.variants.fair_values import FairValues
from hwgen.variants.key import Key
from hwgen.variants.variant import Variant
lazy from hwgen.marking.carrying.own_work import Fit
lazy from hwgen.marking.early_rounding import Habit, Replay
lazy from hwgen.marking.naming.diagnosis import Diagnosis

_MOST_LEFT_OUT = 4
"""Of the wrong answers that one part uses, so many are each tried as a typing error. Few parts use more."""


class Plausibility(Enum):
    """How likely it is that real working lies behind an answer."""

    BELIEVABLE = auto()
    """It is right, or explained, or of about the right size."""
    DOUBTFUL = auto()
    NEGLIGIBLE = auto()
    """It is unexplained, and so tiny beside the key that it may drop out of later working."""
    ABSURD = auto()
    """It is so far from the key that no working is likely to lie behind it."""


@dataclass(frozen=True)
class Own:
    """An answer that the student gave."""

    label: str
    candidates: list[Value]
    """The answer itself first; then what else it may stand for."""
    correct: bool
    plausibility: Plausibility = Plausibility.BELIEVABLE


@dataclass(frozen=True, eq=False)
class Assumption:
    """Something wrong in a student's working that no answer box shows, such as the model that they fitted."""

    label: str
    """Of the answer that first showed it."""
    swaps: Swaps
    own: Mapping[str, list[Value]] = field(default_factory=dict)
    """A quantity that was inferred from that answer. A mistake has none."""
    say: Text = field(default_factory=Text)
    infer_again: Callable[[Mapping[str, Value]], Mapping[str, list[Value]]] | None = None
    """For a miscopied number, the same inference with another variant's values."""
    is_sure: bool = False
    """Whether it is a mistake that was named, in an answer that took some working."""

    @property
    def shows_work(self) -> bool:
        return self.is_sure or bool(self.own)


@dataclass(frozen=True)
class Route:
    """One account of what the student went on with."""

    fair: FairValues
    key: Key
    used: dict[str, Own]
    assumption: Assumption | None = None

    @cached_property
    def faulty(self) -> tuple[str, ...]:
        """The labels of the wrong or imprecise answers behind it."""
        labels = [own.label for own in self.used.values() if not own.correct]
        return tuple(dict.fromkeys([*labels, self.assumption.label] if self.assumption else labels))


@dataclass
class Working:
    variant: Variant
    labels: Mapping[str, str] = field(default_factory=dict)
    """Of each part that is asked, by its name."""
    answers: dict[str, Own] = field(default_factory=dict)
    diagnoses: list[Diagnosis] = field(default_factory=list)
    """One for each answer so far that follows from nothing."""
    assumptions: list[Assumption] = field(default_factory=list)
    """Those that are settled: named as a mistake, or confirmed by a later answer."""
    fits: list[Fit] = field(default_factory=list)
    """The answers that may show the student's own work."""
    replays: dict[Habit, Replay] = field(default_factory=dict)

    @cached_property
    def worked(self) -> WorkedProblem:
        return worked_problem(self.variant.problem)

    @cached_property
    def fair(self) -> FairValues:
        return FairValues(self.worked.problem, self.worked.values_from(self.variant.values))

    def with_answers(self, answers: Mapping[str, Own]) -> FairValues:
        return self.fair.changed(own={name: own.candidates for name, own in answers.items()})

    def answers_used(self, name: str, answers: Mapping[str, Own], swaps: Swaps | None = None) -> dict[str, Own]:
        """Find the answers that a step uses directly, or by way of values and unanswered parts."""
        steps, used, waiting, seen = self.worked.problem.steps, {}, [name], set[str]()
        while waiting:
            step = waiting.pop()
            for other in (swaps or {}).get(step, steps[step]).inputs:
                if other in answers:
                    used[other] = answers[other]
                elif other in steps and other not in seen and not steps[other].given:
                    seen.add(other)
                    waiting.append(other)
        return used

    def routes(self, part: Part) -> list[Route]:
        """List the routes to a part, the most blameless first.

        They use the correct answers alone; all the answers; all but one, which the student may have mistyped or not
        used; and all the answers with each settled assumption.
        """
        faulty = [name for name, own in self.answers_used(part.name, self.answers).items() if not own.correct]
        choices = [{name: own for name, own in self.answers.items() if own.correct}]
        if faulty:
            choices.append(self.answers)
            choices += [{n: own for n, own in self.answers.items() if n != left} for left in faulty[:_MOST_LEFT_OUT]]
        distinct = {frozenset(used): used for used in (self.answers_used(part.name, choice) for choice in choices)}
        routes = [self._route(part, self.with_answers(used), used) for used in distinct.values()]
        routes += [self.route_assuming(part, assumption) for assumption in self.assumptions]
        return [route for route in routes if route]

    def assuming(self, part: Part, assumption: Assumption) -> FairValues | None:
        """Give the working from all the answers and an assumption, or None if that does not reach the part."""
        steps, waiting, seen = self.worked.problem.steps, [part.name], set[str]()
        while waiting:
            if (name := waiting.pop()) in assumption.swaps:
                return self.with_answers(self.answers).changed(own=assumption.own, swaps=assumption.swaps)
            fresh = set() if steps[name].given else set(steps[name].inputs) - seen - self.answers.keys()
            seen |= fresh
            waiting += fresh
        return None

    def route_assuming(self, part: Part, assumption: Assumption) -> Route | None:
        if (fair := self.assuming(part, assumption)) is None:
            return None
        return self._route(part, fair, self.answers_used(part.name, self.answers, assumption.swaps), assumption)

    def _route(
        self, part: Part, fair: FairValues, used: dict[str, Own], assumption: Assumption | None = None
    ) -> Route | None:
        try:
            return Route(fair, part.kind.key(part, fair), used, assumption)
        except HwgenError:
            return None  # The student's answers lead nowhere, as a slope of 0 does in a division.


def listed(labels: tuple[str, ...]) -> str:
    """Write "your answer to 1a", or "your answers to 1a and 1b"."""
    return f"your answer{'s' if len(labels) > 1 else ''} to {' and '.join(sorted(labels))}"


def follows_from(labels: tuple[str, ...]) -> str:
    return f"This follows correctly from {listed(labels)}."


def same_working(label: str) -> Text:
    return Text(f"This follows correctly from the working that gave your answer to {label}.")
