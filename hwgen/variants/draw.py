"""Drawing a variant: each value from its own random stream, again and again until the numbers are fit to hand out."""

import hashlib
import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from hwgen.errors import HwgenError, UndefinedError
from hwgen.expressions.expression import Expression
from hwgen.expressions.operators import truth
from hwgen.expressions.values import Value, numbers
from hwgen.spec.problem import Problem, Step
from hwgen.variants.fair_values import FairValues
from hwgen.variants.redraw_reasons import RedrawReason, reasons_to_redraw
from hwgen.variants.variant import Variant, keys_of

# A problem that keeps one draw in a hundred still all but never fails; one that keeps none is refused in seconds.
MOST_TRIES = 1000
# Numbers that are valid but unfair are turned down this often, and then the least unfair are kept.
_MOST_REDRAWS = 60
# A reason to redraw is given up on if it meets so many of the pilot draws. A mistake rule, which the author never
# asked for, is given up on sooner: it must not choose the class's data.
_PILOT_DRAWS = 12
_NEARLY_ALWAYS = 11
_MOSTLY = 8
# Enough to tell an answer that fits a twentieth of a class from one that fits a fifth.
_PILOTS = 24

Stream = tuple[str, ...]
"""What a draw belongs to: the seed, term, set, student and problem."""


def digest(*key: str | int) -> bytes:
    """Hash the JSON of a list of texts and numbers."""
    return hashlib.sha256(f"[{', '.join(map(_json, key))}]".encode()).digest()


_json = lru_cache(maxsize=1024, typed=True)(json.dumps)


def shuffled(names: list[str], *key: str) -> list[str]:
    return sorted(names, key=lambda name: digest(*key, name))


@dataclass
class Tally:
    """Why draws were turned down."""

    tries: int = 0
    reasons: Counter[object] = field(default_factory=Counter)
    """Requirements, reasons to redraw, and the causes of errors."""
    errors: dict[str, UndefinedError] = field(default_factory=dict)
    gave_up: bool = False
    """Whether the draw that was kept still has a reason to be drawn again."""

    def commonest(self) -> HwgenError:
        return self.explained(self.reasons.most_common(1)[0][0])

    def explained(self, reason: object) -> HwgenError:
        often = f"in {self.reasons[reason]:,} of {self.tries:,} draws"
        if isinstance(reason, Expression):
            return reason.error(
                f'"{reason.source}" failed {often}', "loosen it, or draw numbers that meet it more often"
            )
        if isinstance(reason, RedrawReason):
            cause = f'part "{reason.part.name}": {reason.kind} {often}'
            cause += f" ({reason.name})" if reason.name else ""
            return HwgenError(cause, "ask for more digits, or draw numbers that keep them apart", reason.part.where)
        error = self.errors[str(reason)]
        return HwgenError(f"{error.cause} ({often})", error.mend, error.where)


@lru_cache(maxsize=256)
def _drawing_order(problem: Problem) -> list[Step | Expression]:
    """List the steps and the requirements so that a draw that fails one has had the least work done on it.

    Each value has its own random stream, so the order changes no number.
    """
    names, order = ["", *problem.steps], dict[Step | Expression, None]()
    for requirement in sorted(problem.requirements, key=lambda each: max(map(names.index, ("", *each.names)))):
        needed = set(requirement.names).union(*(problem.ancestors[name] for name in requirement.names))
        order |= dict.fromkeys([*(step for name, step in problem.steps.items() if name in needed), requirement])
    return list(order | dict.fromkeys(problem.steps.values()))


def _holds(requirement: Expression, values: dict[str, Value]) -> bool:
    result = requirement(values)
    try:
        return bool(numbers(result).all()) if isinstance(result, np.ndarray) else truth(result)
    except HwgenError as error:
        raise requirement.error(error.cause, "write a comparison, such as r > 0.8") from None


def _drawn_values(problem: Problem, stream: Stream, tally: Tally, *, original: bool = False) -> dict[str, Value] | None:
    """Draw every value once. Gives None if a requirement fails, and raises if the arithmetic does."""
    fixed, order = (problem.original, problem.steps.values()) if original else ({}, _drawing_order(problem))
    values: dict[str, Value] = {"@files": problem.data, "@fixed": tuple(fixed)}
    tally.tries += 1
    for step in order:
        if isinstance(step, Step):
            if step.drawn:
                words = np.frombuffer(digest(*stream, step.name, tally.tries)[::-1], "<u4").astype(np.uint32)
                values["@random"] = np.random.Generator(np.random.PCG64(words))
            values[step.name] = fixed.get(step.name, step.expression)(values)
        elif not _holds(step, values):
            tally.reasons[step] += 1
            return None
    values.pop("@random", None)
    return values


def _attempt(problem: Problem, stream: Stream, tally: Tally, *, original: bool = False) -> Variant | None:
    """Draw one variant. Gives None if a requirement or the arithmetic fails."""
    try:
        if (values := _drawn_values(problem, stream, tally, original=original)) is None:
            return None
        fair = FairValues(problem, values)
        variant = Variant(problem, values, keys_of(fair), option_orders(problem, stream))
    except UndefinedError as error:
        tally.reasons[error.cause] += 1
        tally.errors[error.cause] = error
        return None
    vars(variant)["fair"] = fair
    return variant


@lru_cache(maxsize=256)
def pilot_values(problem: Problem) -> tuple[dict[str, Value], ...]:
    """Draw the values of some variants that nobody is given, to show how a problem varies.

    They rest on the problem alone, and not on the course's seed or roster, so every process gets the same ones.
    """
    pilots: list[dict[str, Value]] = []
    tally = Tally()
    while len(pilots) < _PILOTS and tally.tries < MOST_TRIES:
        with suppress(HwgenError):
            if values := _drawn_values(problem, ("pilot",), tally):
                pilots.append(values)
    return tuple(pilots)


def option_orders(problem: Problem, stream: Stream) -> dict[str, tuple[str, ...]]:
    return {
        name: tuple(shuffled(list(part.options), *stream, part.question_name) if part.shuffle else part.options)
        for name, part in problem.parts.items()
        if part.options
    }


def _valid_draw(problem: Problem, stream: Stream, tally: Tally, *, original: bool = False) -> Variant:
    for _ in range(MOST_TRIES):
        if variant := _attempt(problem, stream, tally, original=original):
            return variant
    raise tally.commonest()


@lru_cache(maxsize=256)
def unavoidable_reasons(problem: Problem) -> frozenset[RedrawReason]:
    """Those that nearly every draw meets, so that drawing again is no use. The same for every student."""
    counts: Counter[RedrawReason] = Counter()
    for pilot in range(_PILOT_DRAWS):
        variant = _valid_draw(problem, ("pilot", str(pilot)), Tally())
        counts.update(set(reasons_to_redraw(variant.fair, variant.keys)))
    return frozenset(
        found for found, count in counts.items() if count >= (_MOSTLY if found.by_rule else _NEARLY_ALWAYS)
    )


def draw(problem: Problem, stream: Stream, tally: Tally | None = None) -> Variant:
    tally = tally or Tally()
    turned_down: list[tuple[int, Variant]] = []
    while len(turned_down) < _MOST_REDRAWS:
        variant = _valid_draw(problem, stream, tally)
        found = set(reasons_to_redraw(variant.fair, variant.keys, unavoidable_reasons(problem)))
        if not found:
            return variant
        tally.reasons.update(found)
        turned_down.append((len(found), variant))
    tally.gave_up = True
    return min(turned_down, key=lambda tried: tried[0])[1]


def seeded(problem: Problem, seed: str) -> Stream:
    """The stream of `--seed` in `solve`, `preview` and `check`."""
    return (seed, problem.name)


def original(problem: Problem) -> Variant:
    """The problem with its `original` values; any other value is drawn, the same each time."""
    if not problem.original:
        raise HwgenError("this problem has no original: values", "use --seed", problem.where)
    return _valid_draw(problem, ("original",), Tally(), original=True)
