"""How far honest working can move each step, given the fair forms of the steps that it uses.

Each step keeps a short list of candidates, the exact one first. For a number that is the exact value, the least and
the greatest, so the work grows with the size of the graph, and never with the number of mixes in all of it.
"""

import math
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import product

import numpy as np

from hwgen.errors import HwgenError
from hwgen.expressions.expression import Expression
from hwgen.expressions.precision import FOUR_FIGURES
from hwgen.expressions.rounding import rounded
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import Frame, Named, Value, bare
from hwgen.spec.problem import Problem, Step
from hwgen.variants.methods import AS_WRITTEN, Method, methods_of

# Up to this many mixes of a step's inputs are all tried: four rounded numbers, or a model's few forms. Past it, the
# inputs are moved one at a time.
_MOST_MIXES = 18
# A choice has no direction to push in, so many more of its mixes are tried.
_MOST_CHOICE_MIXES = 256
# A vector with more candidates than this keeps only the extreme ones.
_MOST_CANDIDATES = 9


class FairValues:
    """`own` fixes the candidates of some steps, `swaps` changes the working of others, and `method` picks a method."""

    def __init__(
        self,
        problem: Problem,
        values: Mapping[str, Value],
        *,
        own: Mapping[str, list[Value]] | None = None,
        swaps: Mapping[str, Step] | None = None,
        base: FairValues | None = None,
        strict: bool = False,
        method: Method = AS_WRITTEN,
    ) -> None:
        self.problem, self.values, self.base, self.strict, self.method = problem, values, base, strict, method
        self.own, self.swaps = own or {}, swaps or {}
        self._fixed = values.get("@fixed", ())
        self._changed = {*self.own, *self.swaps, *method.steps}
        self._candidates: dict[str, list[Value]] = dict(self.own)
        self._nominal: dict[str, Value] = {}
        self._outcomes: dict[str, list[Value]] = {}

    def changed(
        self,
        *,
        own: Mapping[str, list[Value]] | None = None,
        swaps: Mapping[str, Step] | None = None,
        method: Method | None = None,
    ) -> FairValues:
        return FairValues(
            self.problem,
            self.values,
            own={**self.own, **own} if own else self.own,
            swaps={**self.swaps, **swaps} if swaps else self.swaps,
            base=self.base or self,
            strict=self.strict,
            method=method or self.method,
        )

    def by_each_method(self, name: str) -> list[FairValues]:
        """Give these values under each method that leads to this step, the author's first."""
        return [self, *(self.changed(method=method) for method in methods_of(self.problem, name)[1:])]

    @cached_property
    def strictly(self) -> FairValues:
        """The same without the four-figure forms, for answers that must be exact."""
        if self.base:
            return self.base.strictly.changed(own=self.own, swaps=self.swaps, method=self.method)
        return FairValues(self.problem, self.values, own=self.own, swaps=self.swaps, strict=True)

    def _step(self, name: str) -> Step:
        return self.method.applied_to(self.swaps.get(name) or self.problem.steps[name])

    def _untouched(self, name: str) -> bool:
        return name not in self._changed and self._changed.isdisjoint(self.problem.ancestors[name])

    def candidates(self, name: str) -> list[Value]:
        """List what a student may fairly hold for this step when they go on to use it."""
        if name not in self._candidates:
            if self.base and self._untouched(name):
                return self.base.candidates(name)
            step, found = self.problem.steps[name], self.outcomes(name)
            if not step.roundings:
                return self._candidates.setdefault(name, found)
            held = [*found, *(rounded(v, p) for p in step.roundings if p != FOUR_FIGURES for v in found)]
            if step.is_own_fit:
                held = (
                    [rounded(v, FOUR_FIGURES) for v in held] if self.method.rounded_fits and not self.strict else held
                )
            elif self._may_shorten(step, found[0]):
                held += [rounded(v, FOUR_FIGURES) for v in held]  # A printed value may be rounded once more.
                held += _rounding_bounds(found) if not step.is_part else []
            self._candidates[name] = _pruned(held)
        return self._candidates[name]

    def _may_shorten(self, step: Step, value: Value) -> bool:
        """Say whether the range allows for this value being cut to four figures.

        A printed whole number, such as a sum of squares, is copied as it stands. To allow for every shortening of
        those would make a residual's range a third of its size.
        """
        if FOUR_FIGURES not in step.roundings:
            return False
        if step.is_part:
            return True
        return not self.strict and not (step.shown and type(value) is float and value.is_integer())

    def outcomes(self, name: str) -> list[Value]:
        """What fair working gives for this step, before it is itself rounded. Raises if exact working has no result."""
        if name not in self._outcomes:
            if self.base and self._untouched(name):
                return self.base.outcomes(name)
            step = self._step(name)
            self._outcomes[name] = [self.values[name]] if step.given or name in self._fixed else self._work(step)
        return self._outcomes[name]

    def nominal(self, name: str) -> Value:
        """Give the first of `outcomes`, without the work of the others."""
        if self._untouched(name) or self.problem.steps[name].given or name in self._fixed:
            return self.values[name]
        if name not in self._nominal:
            step = self._step(name)
            held = {n: self.own[n][0] if n in self.own else self.nominal(n) for n in step.expression.names}
            self._nominal[name] = step.expression({**held, "@files": self.problem.data})
        return self._nominal[name]

    def _is_as_drawn(self, step: Step, held: Mapping[str, Value]) -> bool:
        """Say whether this is the author's formula on the very values of the variant, whose result is known."""
        is_authors = step.expression is self.problem.steps[step.name].expression
        return is_authors and all(held[name] is self.values[name] for name in step.inputs)

    def _work(self, step: Step) -> list[Value]:
        inputs = {name: self.candidates(name) for name in step.inputs}
        env = {name: found[0] for name, found in inputs.items()}
        env["@files"] = self.problem.data
        results = [self.values[step.name] if not self.base or self._is_as_drawn(step, env) else step.expression(env)]
        most = _MOST_CHOICE_MIXES if isinstance(results[0], str | tuple | bool) else _MOST_MIXES
        for way in step.ways:
            varying = {name: _ends(way, name, inputs) for name in way.names if len(inputs[name]) > 1}
            if math.prod(map(len, varying.values())) <= most:
                mixes = [dict(zip(varying, mix, strict=True)) for mix in product(*varying.values())]
                results += _tried(way, env, mixes) if varying or way is not step.expression else []
            else:
                results += _pushed(way, env, varying)
        for way in () if self.base else step.also:
            if any(np.shape(bare(result)) != np.shape(bare(results[0])) for result in _tried(way, env, [{}])):
                raise way.error("an entry of `also` has another shape than the answer", "give a pair for a pair")
        return _pruned(results)


def _rounding_bounds(found: list[Value]) -> list[Value]:
    """Give the smallest and the largest vector with every entry rounded as far inwards, or outwards, as it can be.

    Between the vectors that were tried lie others, whose entries may all happen to round the same way.
    """
    if len(found) < 2 or not all(isinstance(v, np.ndarray) and v.dtype.kind == "f" for v in found):
        return []
    ends = [(end(found, key=lambda v: float((v * v).sum())), sign) for end, sign in ((min, -1), (max, 1))]
    return [v + sign * np.sign(v) * 0.5 * 10.0 ** -FOUR_FIGURES.places_of(v) for v, sign in ends]


def _ends(way: Expression, name: str, inputs: Mapping[str, list[Value]]) -> list[Value]:
    """List the candidates of an input that may move a result furthest.

    Of a number those are the least and the greatest. So they are of a vector, if the formula uses just one entry of it.
    """
    candidates = inputs[name]
    if type(candidates[0]) is float:
        return [min(candidates), max(candidates)]
    lookup = _only_lookup(way, name)
    if lookup and all(len(inputs[other]) == 1 for other in lookup.names if other != name):
        held = {other: inputs[other][0] for other in lookup.names}
        entries = _tried(lookup, held, ({name: candidate} for candidate in candidates))
        if len(entries) == len(candidates) and all(type(entry) is float for entry in entries):
            return [candidates[entries.index(end)] for end in dict.fromkeys((min(entries), max(entries)))]
    return candidates


@lru_cache(maxsize=4096)
def _only_lookup(way: Expression, name: str) -> Expression | None:
    """Find the lookup, such as `b["area"]`, that is a formula's only use of a name."""
    used = Node("name", name)
    lookups = [node for node in way.node.walk() if node.op == "index" and node.args[0] == used]
    if len(set(lookups)) == 1 and len(lookups) == sum(node == used for node in way.node.walk()):
        return way.with_node(lookups[0]) if lookups[0].args[1].op in ("const", "name") else None
    return None


def _tried(way: Expression, env: Mapping[str, Value], mixes: Iterable[Mapping[str, Value]]) -> list[Value]:
    results = []
    for mix in mixes:
        try:
            results.append(way({**env, **mix}))
        except HwgenError:
            continue  # Rounding made this mix impossible, so no student hands it in.
    return results


def _pushed(way: Expression, env: Mapping[str, Value], varying: Mapping[str, list[Value]]) -> list[Value]:
    """Move one input at a time, then all at once in the direction that lowers, and that raises, the result."""
    alone = {
        name: [(result, value) for value in found for result in _tried(way, env, [{name: value}])]
        for name, found in varying.items()
    }
    results = [result for samples in alone.values() for result, _ in samples]
    corners = [{name: found[min(i, len(found) - 1)] for name, found in varying.items()} for i in (0, 1, 2)]
    if results and _is_numeric(results[0]):
        for entry in range(min(np.size(bare(results[0])), 2)):
            heights = {
                name: [_entry(result, entry) for result, _ in samples] for name, samples in alone.items() if samples
            }
            corners += [{name: alone[name][h.index(end(h))][1] for name, h in heights.items()} for end in (min, max)]
    return results + _tried(way, env, corners)


def _entry(value: Value, position: int) -> float:
    return value if type(value) is float else float(np.ravel(bare(value))[position])


def _is_numeric(value: Value) -> bool:
    return type(value) is float or (isinstance(value, np.ndarray | Named) and bare(value).dtype.kind == "f")


def _pruned(values: list[Value]) -> list[Value]:
    first = values[0]
    if len(values) == 1:
        return values
    if type(first) is float:
        numbers = [value for value in values if type(value) is float]
        return list(dict.fromkeys((first, min(numbers), max(numbers))))
    distinct = {_identity(value): value for value in reversed(values)}
    others = [value for value in reversed(distinct.values()) if value is not first]
    if len(others) >= _MOST_CANDIDATES and _is_numeric(first):
        others = _extremes(first, [value for value in others if np.shape(bare(value)) == np.shape(bare(first))])
    return [first, *others[: 3 * _MOST_CANDIDATES]]


def _extremes(first: Value, others: list[Value]) -> list[Value]:
    """The vectors that lie farthest out: in each of the first and last entries, in total, and in size."""
    if not others:
        return others
    rows = np.array([np.ravel(bare(value)) for value in others])
    shifts = rows - np.ravel(bare(first))
    measures = (rows[:, 0], rows[:, -1], shifts.sum(axis=1), (rows**2).sum(axis=1), np.abs(shifts).sum(axis=1))
    return [others[i] for i in dict.fromkeys(int(end(m)) for m in measures for end in (np.argmin, np.argmax))]


def _identity(value: Value) -> object:
    if isinstance(value, np.ndarray | Named):
        return bare(value).tobytes()
    if isinstance(value, Frame):
        return tuple(bare(column).tobytes() for column in value.columns.values())
    if isinstance(value, tuple):
        return tuple(map(_identity, value))
    return value
