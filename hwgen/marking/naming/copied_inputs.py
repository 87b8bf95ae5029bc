"""Trying each miscopy of a printed count, or of an entry in a printed table, to see whether it gives a wrong answer.

These can't be solved for as other quantities are: `choose` has no value between whole numbers, and an entry of a table
has no place of its own in a formula.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from hwgen.expressions.exhibits import Printed
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import bare
from hwgen.marking.by_hand.reworking import Swaps, reworking_of, substituted
from hwgen.marking.by_hand.worked_problem import WorkedProblem
from hwgen.marking.digits import A_HAIR_MORE
from hwgen.marking.naming.diagnosis import Diagnosis, Errors
from hwgen.marking.naming.miscopying import check_your_copy, miscopies
from hwgen.marking.working import Assumption
from hwgen.spec.problem import Part
from hwgen.variants.mistakes import computed_steps
from hwgen.variants.reworking import Reworking

_COPY = "@copied"
_MOST_ENTRIES = 16
"""A 4 by 4 table. Among the miscopies of a longer one, some would fit any answer, and the search would be slow."""
_MOST_FITTING = 3
"""An answer that more miscopies of one number give, such as a probability of 0.000, points to none of them."""


def miscopied_inputs(diagnoses: Sequence[Diagnosis], later: Part, worked: WorkedProblem) -> Iterator[Assumption]:
    """List the miscopies of a later part's inputs that give the first wrong answer that was worked from each."""
    for name in _inputs(worked, later):
        if first := next((each for each in diagnoses if name in _inputs(worked, each.item.part)), None):
            if name not in first.miscopies:
                first.miscopies[name] = list(_fitting(first, name))
            yield from first.miscopies[name]


@lru_cache(maxsize=4096)
def _inputs(worked: WorkedProblem, part: Part) -> tuple[str, ...]:
    """Name the printed whole numbers and the short printed tables from which a part is worked."""
    problem, pilots = worked.problem, worked.pilots
    used = dict.fromkeys(name for step in computed_steps(problem, part.name) for name in step.expression.names)
    printed = [Node("name", name) for name in used if problem.steps[name].shown and not problem.steps[name].is_part]
    return tuple(
        node.value
        for node in printed
        if pilots.always(node, lambda value: type(value) is float and value.is_integer())
        or (pilots.is_array(node) and pilots.always(node, lambda value: bare(value).size <= _MOST_ENTRIES))
    )


@lru_cache(maxsize=4096)
def _with_copy(worked: WorkedProblem, part: Part, name: str, position: int | None) -> tuple[Swaps, Reworking]:
    """Put the student's copy in the place of a number, or of the entry at one position in a table."""
    printed, copy = Node("name", name), Node("name", _COPY)
    if position is not None:
        copy = Node("call", "_with_entry", (printed, Node("const", float(position)), copy))
    swaps = substituted(worked.problem, {printed: copy})
    return swaps, reworking_of(worked.problem, part, swaps)


def _fitting(diagnosis: Diagnosis, name: str) -> Iterator[Assumption]:
    worked, label, value = diagnosis.working.worked, diagnosis.item.label, diagnosis.held[name]
    step, slack = worked.problem.steps[name], [most * A_HAIR_MORE for most in diagnosis.slack]
    for position, entry in enumerate(np.ravel(bare(value)).tolist()):
        if not math.isfinite(entry):
            continue
        printed = Printed(entry, step.roundings[0] if step.roundings else step.style.precision)
        swaps, reworking = _with_copy(worked, diagnosis.item.part, name, None if type(value) is float else position)
        errors = diagnosis.errors(reworking, _COPY, diagnosis.held)
        tried = miscopies(printed) if type(value) is float else _around_crossings(miscopies(printed), entry, errors)
        copies = [copy for copy in tried if all(abs(e) <= most for e, most in zip(errors(copy), slack, strict=True))]
        if len(copies) <= _MOST_FITTING:
            yield from (_assumption(label, swaps, printed, copy) for copy in copies)


def _around_crossings(copies: list[float], entry: float, errors: Errors) -> Iterator[float]:
    """List the copies, below the entry and above it, next to where the result passes the typed answer.

    A table has hundreds of miscopies, too many to try them all.
    """

    def has_passed(copy: float) -> bool:
        return math.isnan(errors(copy)[0]) or errors(copy)[0] * errors(entry)[0] <= 0

    for outwards in ([copy for copy in reversed(copies) if copy < entry], [copy for copy in copies if copy > entry]):
        if outwards and has_passed(outwards[-1]):
            at = bisect_left(outwards, True, key=has_passed)
            yield from outwards[max(at - 1, 0) : at + 1]
        else:
            yield from outwards[-1:]


def _assumption(label: str, swaps: Swaps, printed: Printed, copy: float) -> Assumption:
    # A pilot is given the same copy, so only the student's other numbers can show that the work is their own.
    return Assumption(label, swaps, {_COPY: [copy]}, check_your_copy(label, printed, [copy]), lambda _: {_COPY: [copy]})
