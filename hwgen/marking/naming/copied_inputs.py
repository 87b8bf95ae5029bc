"""Trying each miscopy of a printed count, or of an entry in a printed table, to see whether it gives a wrong answer.

These can't be solved for as other quantities are: `choose` has no value between whole numbers, and an entry of a table
has no place of its own in a formula.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from hwgen.expressions.exhibits import Printed
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import bare
from hwgen.marking.by_hand.reworking import Reworking, Swaps, strict_arithmetic, substituted
from hwgen.marking.by_hand.worked_problem import WorkedProblem
from hwgen.marking.digits import A_HAIR_MORE
from hwgen.marking.naming.diagnosis import Diagnosis
from hwgen.marking.naming.miscopying import check_your_copy, miscopies
from hwgen.marking.working import Assumption
from hwgen.spec.problem import Part
from hwgen.variants.mistakes import computed_steps

_COPY = "@copied"
_MOST_ENTRIES = 16
"""A 4 by 4 table. Among the miscopies of a longer one, some would fit any answer, and the search would be slow."""
_MOST_FITTING = 3
"""An answer that more miscopies of one number give, such as a probability of 0.000, points to none of them."""


def miscopied_inputs(diagnosis: Diagnosis, later: Part) -> Iterator[Assumption]:
    """List the miscopies that give a wrong answer, of the inputs that a later part uses too."""
    worked = diagnosis.working.worked
    for name in _inputs(worked, diagnosis.item.part):
        if name in _inputs(worked, later):
            if name not in diagnosis.miscopies:
                diagnosis.miscopies[name] = list(_fitting(diagnosis, name))
            yield from diagnosis.miscopies[name]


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
    return swaps, Reworking(worked.problem, part, swaps)


def _fitting(diagnosis: Diagnosis, name: str) -> Iterator[Assumption]:
    worked, label, value = diagnosis.working.worked, diagnosis.item.label, diagnosis.held[name]
    step = worked.problem.steps[name]
    for position, entry in enumerate(np.ravel(bare(value)).tolist()):
        if not np.isfinite(entry):
            continue
        printed = Printed(entry, step.roundings[0] if step.roundings else step.style.precision)
        swaps, reworking = _with_copy(worked, diagnosis.item.part, name, None if type(value) is float else position)
        with strict_arithmetic():
            copies = [copy for copy in miscopies(printed) if _gives_answer(diagnosis, reworking, copy)]
        if len(copies) <= _MOST_FITTING:
            yield from (_assumption(label, swaps, printed, copy) for copy in copies)


def _gives_answer(diagnosis: Diagnosis, reworking: Reworking, copy: float) -> bool:
    ends = reworking.ends({**diagnosis.held, _COPY: copy})
    return ends is not None and all(
        abs(end - x) <= slack * A_HAIR_MORE
        for end, x, slack in zip(ends, diagnosis.numbers, diagnosis.slack, strict=True)
    )


def _assumption(label: str, swaps: Swaps, printed: Printed, copy: float) -> Assumption:
    # A pilot is given the same copy, so only the student's other numbers can show that the work is their own.
    return Assumption(label, swaps, {_COPY: [copy]}, check_your_copy(label, printed, [copy]), lambda _: {_COPY: [copy]})
