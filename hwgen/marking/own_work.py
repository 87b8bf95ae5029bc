"""Credit short of `correct` needs evidence that the student worked with their own numbers.

Without it, a classmate's sheet would earn every part that follows from the parts before it.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

import numpy as np

from hwgen.errors import HwgenError
from hwgen.expressions.values import Value, bare
from hwgen.marking.digits import Typed, half_unit
from hwgen.marking.mark import Finding
from hwgen.marking.rules import Rule
from hwgen.marking.working import Working
from hwgen.spec.policy import Credit
from hwgen.spec.problem import Problem
from hwgen.spec.text import Text
from hwgen.variants.fair_values import FairValues
from hwgen.variants.paper import Item
from hwgen.variants.ranges import ends_of

_MOST_SHARE = 0.1
"""An answer that would also fit more than this share of the pilot variants could be anybody's."""
_LONGEST_PRINTED = 30
"""A longer column holds nearly every number in its range, so to be in it shows nothing."""
_NO_OWN_WORK = Text("None of your answers to this problem fits the numbers that you were given.")


@dataclass(frozen=True)
class Fit:
    """An answer, and the working by which it fits this student's numbers."""

    item: Item
    typed: Typed
    reach: tuple[float, ...]
    """How far each number may lie from the result of that working."""
    fair: FairValues | None = None
    """None where it fits the key itself."""


def shows_own_work(working: Working, items: Sequence[Item]) -> bool:
    """Say whether some answer fits this student's numbers and few others', and is not simply copied from the page."""
    if any(_is_evidence(fit, working) for fit in working.fits):
        return True
    # Where every student has much the same answers, not even a perfect sheet could show it. Only copying from the
    # page is then turned down.
    if any(_is_evidence(_perfect(item), working) for item in items if item.part.number_count):
        return False
    return not (working.fits and all(_is_printed(fit.typed, working) for fit in working.fits))


def _is_printed(typed: Typed, working: Working) -> bool:
    """Say whether each number stands on the handout, with either sign."""
    problem, values = working.variant.problem, working.variant.values
    printed = set(_written_numbers(problem))
    for name, step in problem.steps.items():
        if step.shown and not step.is_part:
            for x in _numbers_in(values[name]):
                printed |= {abs(x), *(abs(precision.round(x)) for precision in step.roundings[:1])}
    return all(abs(float(x)) in printed for x in typed)


def without_credit(finding: Finding, credit: Credit) -> Finding:
    """Take away the credit that rests on a carried or an imprecise value."""
    if not finding.rests_on_own_work:
        return finding
    share = credit.wrong if finding.outright is None else finding.outright
    return Finding("wrong", share, (_NO_OWN_WORK,), followed=finding.followed, rule=Rule.NO_OWN_WORK)


def _perfect(item: Item) -> Fit:
    typed = tuple(Decimal(item.part.precision.text(x)) for x in item.key.exact)
    return Fit(item, typed, tuple(r.width / 2 for r in item.key.ranges))


def _is_evidence(fit: Fit, working: Working) -> bool:
    pilots = working.worked.pilots.values
    allowed = _MOST_SHARE * len(pilots)
    for values in pilots:
        allowed -= _fits_pilot(fit, values)
        if allowed < 0:
            return False
    return bool(pilots) and not _is_printed(fit.typed, working)


def _fits_pilot(fit: Fit, values: dict[str, Value]) -> bool:
    """Say whether the same working, from the same earlier answers, gives these digits with a pilot's numbers."""
    part, fair = fit.item.part, fit.fair
    try:
        value = (
            FairValues(fair.problem, values, own=fair.own, swaps=fair.swaps).nominal(part.name)
            if fair
            else values[part.name]
        )
        ends = ends_of(part, fit.item.variant.problem.steps[part.name], value)
    except HwgenError:
        return False
    return all(
        abs(float(x) - end) <= max(reach, half_unit(part, end))
        for x, end, reach in zip(fit.typed, ends, fit.reach, strict=True)
    )


def _numbers_in(value: Value) -> list[float]:
    if type(value) is float:
        return [value]
    array = bare(value)
    is_short = isinstance(array, np.ndarray) and array.dtype.kind == "f" and array.size <= _LONGEST_PRINTED
    return array.ravel().tolist() if is_short else []


@lru_cache(maxsize=256)
def _written_numbers(problem: Problem) -> frozenset[float]:
    """Find the numbers that the author typed into the handout's words."""
    words = " ".join(words for text in problem.handout_texts for words in text.literal())
    return frozenset(float(number.replace(",", "")) for number in re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?", words))
