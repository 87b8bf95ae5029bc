"""Every mistake that is tried on a wrong answer to a part. Each list is made once for a problem."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property, lru_cache

from hwgen.expressions.function import in_group
from hwgen.expressions.mistake_rules.rule import matched
from hwgen.expressions.syntax import Node
from hwgen.marking.by_hand.reworking import Swaps, reworking_of, substituted, with_formula
from hwgen.marking.by_hand.worked_problem import WorkedProblem
from hwgen.marking.naming.changes import Change, Likelihood, changes_of
from hwgen.marking.naming.mix_ups import (
    conditions,
    equal_counts,
    equal_shares,
    exchanges,
    other_numbers,
    paired_names,
    pooling,
    standard_errors,
    sums_for_means,
)
from hwgen.marking.naming.wrong_models import miscounts, wrong_models
from hwgen.spec.problem import Part, Problem, Step
from hwgen.spec.prose.text import Text
from hwgen.variants.mistakes import KnownMistake, computed_steps, known_mistakes
from hwgen.variants.reworking import Reworking

_MOST_MUTATIONS = 400
"""Of one part, the likeliest first. It bounds the time that a very long formula takes."""


@dataclass(frozen=True, eq=False)
class PossibleMistake:
    problem: Problem
    part: Part
    name: str
    likelihood: Likelihood
    swaps: Swaps
    say: Text | Change
    """The sentence, or the change whose sentence has yet to be filled in."""
    substitution: Mapping[Node, Node] = field(default_factory=dict)
    """What a student who makes it would also do wherever else they could."""
    authored: bool = False
    credit: Decimal | None = None
    changes: list[Change] = field(default_factory=list)
    """Of a mutation, every change that gives this same working. A student may have made any of them."""

    @cached_property
    def reworking(self) -> Reworking:
        return reworking_of(self.problem, self.part, self.swaps)

    @cached_property
    def without_sign(self) -> PossibleMistake:
        """The same mistake, by a student who takes the smaller number from the larger whatever their order."""
        step = self.swaps.get(self.part.name, self.problem.steps[self.part.name])
        unsigned = with_formula(step, Node("call", "abs", (step.expression.node,)))
        return replace(self, swaps=self.swaps | {step.name: unsigned})

    @cached_property
    def lasting_swaps(self) -> list[Swaps]:
        """The ways in which it reaches later parts: through a step that they share, or by being made again."""
        shared = {name: step for name, step in self.swaps.items() if name != self.part.name}
        everywhere = substituted(self.problem, self.substitution) if self.substitution else {}
        everywhere.pop(self.part.name, None)
        if everywhere.keys() == shared.keys():
            everywhere = {}
        return [swaps for swaps in (shared, everywhere) if swaps]


@lru_cache(maxsize=4096)
def well_known(worked: WorkedProblem, part: Part) -> tuple[PossibleMistake, ...]:
    """List the author's mistakes, and those that the rules find in the formula as it is written or as it is worked."""
    as_written = [
        replace(mistake, swaps={name: worked.rewritten(step) for name, step in mistake.swaps.items()})
        for mistake in known_mistakes(worked.authored, part)
    ]
    as_worked = [mistake for mistake in known_mistakes(worked.problem, part) if not mistake.authored]
    found: dict[object, KnownMistake] = {}
    for mistake in (*as_written, *as_worked):
        found.setdefault((mistake.name, _formulas(mistake.swaps)), mistake)
    return tuple(
        PossibleMistake(
            worked.problem,
            part,
            mistake.name,
            Likelihood.KNOWN_BY_SHAPE if mistake.loose else Likelihood.KNOWN,
            mistake.swaps,
            mistake.say,
            authored=mistake.authored,
            credit=mistake.credit,
        )
        for mistake in found.values()
    )


@lru_cache(maxsize=4096)
def mutations(worked: WorkedProblem, part: Part) -> tuple[PossibleMistake, ...]:
    """List the mistakes that change one thing in the working, in one place or in all the places where it stands."""
    problem, steps = worked.problem, computed_steps(worked.problem, part.name)
    found: dict[object, PossibleMistake] = {}
    for change, substitution, swaps in sorted(_mutated(worked, part, steps), key=lambda each: each[0].likelihood):
        if swaps:
            mistake = PossibleMistake(problem, part, change.name, change.likelihood, swaps, change, substitution)
            found.setdefault(_formulas(swaps), mistake).changes.append(change)
    return tuple(found.values())[:_MOST_MUTATIONS]


def _mutated(worked: WorkedProblem, part: Part, steps: list[Step]) -> Iterator[tuple[Change, dict[Node, Node], Swaps]]:
    problem, pilots = worked.problem, worked.pilots
    computed = [step for step in problem.steps.values() if not (step.given or step.shown)]
    pieces = list(dict.fromkeys(node for step in computed for node in step.expression.node.walk()))
    at_hand, places = _at_hand(worked, part, pieces), [(s, p) for s in steps for p in _places(s.expression.node)]
    formulas = {name: step.expression.node for name, step in problem.steps.items()}
    degrees = [df for piece in pieces if piece.calls("f_p_value", "f_critical") for df in piece.args[1:]]
    in_every_fit = _wrong_in_every_fit(worked)
    parallel: dict[object, list[Change]] = defaultdict(list)
    for step, (path, node) in places:
        usable = [other for other in at_hand if not any(_rests_on(problem, n, step) for n in other.walk())]
        right = worked.right_fits.get(step.name)
        is_repeated = sum(node == other for _, (_, other) in places) > 1
        for change in (
            *wrong_models(node, Node("name", right) if right else node, pilots),
            *(miscounts(node, pilots) if worked.right_fits else ()),
            *standard_errors(node, formulas),
            *conditions(node, formulas, pilots),
            *sums_for_means(node, step.is_part and not path, degrees),
            *changes_of(node, pilots),
            *pooling(node, pieces),
            *other_numbers(node, usable, pilots),
        ):
            if change.new != node:
                formula = _replaced(step.expression.node, path, change.new)
                substitution = in_every_fit.get(change.say, {}) | {node: change.new}
                yield change, substitution, {step.name: with_formula(step, formula)}
                if is_repeated and node.op != "const":
                    yield change, substitution, substituted(problem, substitution, steps)
                if node.args:
                    parallel[_pattern_of(change)].append(change)
    squares = {node: node.args[0] for _, (_, node) in places if node.op == "^" and node.args[1].value == 2}
    used = [other for other in at_hand if other.op == "name" and any(other == node for _, (_, node) in places)]
    throughout = [
        *paired_names([name for name, step in problem.steps.items() if step.shown]),
        *equal_shares(pieces, pilots),
        *equal_counts(pieces, pilots),
        *exchanges(used),
        *((alike[0], each) for alike in parallel.values() if len(each := {c.old: c.new for c in alike}) > 1),
    ]
    if len(squares) > 1:
        say = "You left out the squares. Square each of those numbers first."
        throughout.append((Change("not squared", Likelihood.COMMON, *next(iter(squares.items())), say), squares))
    for change, substitution in throughout:
        yield change, substitution, substituted(problem, substitution, steps)


@lru_cache(maxsize=256)
def _wrong_in_every_fit(worked: WorkedProblem) -> dict[str, dict[Node, Node]]:
    """Gather the wrong models by what is wrong with them. A student who leaves a predictor out does so each time."""
    found: dict[str, dict[Node, Node]] = defaultdict(dict)
    for name, right in worked.right_fits.items():
        for change in wrong_models(worked.problem.steps[name].expression.node, Node("name", right), worked.pilots):
            found[change.say][change.old] = change.new
    return dict(found)


def _pattern_of(change: Change) -> object:
    """Give what a change shares with the same change to a parallel piece, such as the second sample's term."""
    if change.old.calls("fit"):
        return change.say  # It names the predictor that is left out, or whatever else is wrong with each model.
    brought_in = change.about[:1] if change.likelihood is Likelihood.RARE else None
    return change.say, _shape(change.old), _shape(change.new), brought_in


def _shape(formula: Node) -> object:
    """Give a formula's operations without its names. The two ends of an interval have the same shape."""
    if formula.op in ("name", "index"):
        return None
    return "+" if formula.op == "-" else formula.op, formula.value, *map(_shape, formula.args)


def _at_hand(worked: WorkedProblem, part: Part, pieces: list[Node]) -> list[Node]:
    """List the numbers that a student has before them: the printed ones, their totals, and the earlier answers."""
    problem, parts = worked.problem, list(worked.problem.parts)
    names = [name for name, step in problem.steps.items() if step.shown and not step.is_part]
    printed = [Node("name", name) for name in names]
    earlier = [Node("name", name) for name in parts[: parts.index(part.name)] if name in problem.steps]
    totals = [node for node in pieces if node.op == "+" and all(arg in printed for arg in node.args)]
    totals += [Node("name", name) for name in problem.steps if name not in names and matched(Node("name", name), "n")]
    return [node for node in (*printed, *totals, *earlier) if worked.pilots.is_number(node)]


def _rests_on(problem: Problem, node: Node, step: Step) -> bool:
    return node.op == "name" and (node.value == step.name or step.name in problem.ancestors[node.value])


def _places(node: Node, path: tuple[int, ...] = ()) -> Iterator[tuple[tuple[int, ...], Node]]:
    """List the pieces of a formula that a student works by hand, each with the path to it, outermost first."""
    yield path, node
    if node.op in ("index", "cell", "slice", "compare") or in_group(node, "Models", "Data"):
        return
    for position, arg in enumerate(node.args[:1] if node.calls("_with_entry") else node.args):
        yield from _places(arg, (*path, position))


def _replaced(formula: Node, path: tuple[int, ...], new: Node) -> Node:
    if not path:
        return new
    args = list(formula.args)
    args[path[0]] = _replaced(args[path[0]], path[1:], new)
    return replace(formula, args=tuple(args))


def _formulas(swaps: Swaps) -> frozenset[tuple[str, Node]]:
    return frozenset((name, step.expression.node) for name, step in swaps.items())
