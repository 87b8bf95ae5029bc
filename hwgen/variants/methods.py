"""The separate methods by which a part may be worked: rival definitions, and the ways listed under `also`.

Each method has its own accepted range. A number between the results of two methods is the result of neither.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, product

from hwgen.spec.problem import Problem, Step

_MOST_METHODS = 48
"""Far more than a real problem has. It keeps `also` on many steps from taking exponential time."""


@dataclass(frozen=True)
class Method:
    """The default is the working as the author wrote it."""

    rival: int | None = None
    """Which rival definition the functions follow. One student uses one textbook throughout."""
    other_ways: tuple[tuple[str, int], ...] = ()
    """The steps that are worked by an entry of `also`, each with the entry's position."""
    rounded_fits: bool = False
    """Whether the student copies their software's fit to four figures, and goes on by hand."""
    steps: frozenset[str] = frozenset()
    """The steps that the method changes."""

    def applied_to(self, step: Step) -> Step:
        if step.name not in self.steps:
            return step
        return step.worked_by(None if step.shown else self.rival, dict(self.other_ways).get(step.name))


AS_WRITTEN = Method()


@lru_cache(maxsize=4096)
def steps_behind(problem: Problem, name: str) -> tuple[Step, ...]:
    """List this step and all that a student's working of it rests on, in order. It stops at the given data."""
    found, waiting = {name}, [name]
    while waiting:
        step = problem.steps[waiting.pop()]
        fresh = set() if step.given else set(step.inputs) - found
        found |= fresh
        waiting += fresh
    return tuple(step for step in problem.steps.values() if step.name in found)


def own_fits(problem: Problem, name: str) -> set[Step]:
    """Find the models that a student has to fit for this step. One whose figures are printed is not among them."""
    needed = {name}
    for step in reversed(steps_behind(problem, name)):
        if step.name in needed and not (step.given or step.shown):
            needed.update(step.inputs)
    return {step for step in map(problem.steps.__getitem__, needed) if step.is_own_fit and not step.given}


@lru_cache(maxsize=4096)
def methods_of(problem: Problem, name: str) -> tuple[Method, ...]:
    """List the methods for a step, the author's first."""
    steps = [step for step in steps_behind(problem, name) if not step.given]
    with_rivals = [step for step in steps if step.rival_count and not step.shown]
    with_others = [step for step in steps if step.other_ways]
    fits = own_fits(problem, name)
    choices = product(
        *([None, *range(len(step.other_ways))] for step in with_others),
        [None, *range(max((step.rival_count for step in with_rivals), default=0))],
        [False, True] if fits else [False],
    )
    methods = []
    for *ways, rival, rounded_fits in islice(choices, _MOST_METHODS):
        others = tuple((step.name, way) for step, way in zip(with_others, ways, strict=True) if way is not None)
        changed = {name for name, _ in others}
        if rival is not None:
            changed |= {step.name for step in with_rivals}
        if rounded_fits:
            changed |= {step.name for step in fits}
        methods.append(Method(rival, others, bool(rounded_fits), frozenset(changed)))
    return tuple(methods)
