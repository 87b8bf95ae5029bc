"""Credit short of `correct` needs evidence that the student worked with their own numbers.

Without it, a classmate's sheet would earn every part that follows from the parts before it.
"""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

import numpy as np

from hwgen.errors import HwgenError
from hwgen.expressions.values import Value, bare
from hwgen.marking.digits import Typed, half_unit
from hwgen.marking.mark import Finding
from hwgen.marking.rules import Rule
from hwgen.marking.working import Assumption, Own, Working
from hwgen.spec.policy import Credit
from hwgen.spec.problem import Problem
from hwgen.spec.prose.text import Text
from hwgen.variants.fair_values import FairValues
from hwgen.variants.methods import Method, methods_of
from hwgen.variants.paper import Item
from hwgen.variants.ranges import ends_of

_ENOUGH = 0.025
"""Answers that a classmate's sheet would match less often than this are the student's own. One answer with three good
figures is enough, or two with fewer."""
_ANSWERS_TRIED = 4
"""A copied sheet has about this many answers that might fit by luck, so each fit's chance counts so many times."""
_ENOUGH_AFTER_ONE_ERROR = 0.2
"""The same where all answers but one follow from the working. Luck has then had one try, and few copied sheets come so
near."""
_HARDLY_VARIES = 0.5
"""Where even a perfect sheet has this chance, no evidence is asked for."""
_ASSUMPTIONS_TRIED = 3
"""The first answer that fits only with a mistake in the working had about this many chances to fit."""
_LEAST_TOGETHER = 3
"""Two answers often rest on one given number, and the pilots are too few to show that each time."""
_NEIGHBORS = 4
"""How thickly the pilots' answers lie around a number is judged from this many of the nearest."""
_LONGEST_PRINTED = 30
"""A longer column holds nearly every number in its range, so to be in it shows nothing."""
_NO_OWN_WORK = Text(
    "This is not the answer for your numbers. Working from an earlier error earns credit once one of your other "
    "answers to this problem fits your numbers."
)


@dataclass(frozen=True)
class Fit:
    """An answer, and the working by which it fits this student's numbers."""

    item: Item
    typed: Typed
    reach: tuple[float, ...]
    """How far each number may lie from the result of that working."""
    answers: Mapping[str, Own]
    """The earlier answers that the working goes on from."""
    assumption: Assumption | None = None
    least_chance: float = 0.0
    """Where many workings were tried, how often one of them fits a stray answer."""

    @property
    def is_new_mistake(self) -> bool:
        """Whether it fits only by a mistake that no earlier answer showed."""
        return self.assumption is not None and self.assumption.label == self.item.label


@dataclass(frozen=True)
class _Luck:
    """How easily an answer fits numbers that it was not worked from."""

    chance: float
    pilots: frozenset[int] = frozenset()
    """The positions of the pilots that it fits."""

    @property
    def among_several(self) -> float:
        """The chance that some answer on a copied sheet fits so well."""
        return min(1.0, _ANSWERS_TRIED * self.chance)


def shows_own_work(working: Working, items: Sequence[Item]) -> bool:
    """Say whether the answers fit this student's numbers and few others', and are not simply copied from the page."""
    fits = [fit for fit in working.fits if not is_printed(fit.typed, working)]
    chance, lucks = 1.0, []
    first_mistaken = next((fit for fit in fits if fit.assumption), None)
    for fit in fits:
        lucks.append(_luck(fit, working, _ASSUMPTIONS_TRIED if fit is first_mistaken else 1))
        chance *= lucks[-1].among_several
        if chance <= _ENOUGH:
            return True
    if working.fits and not fits:
        return False
    followed = [luck for fit, luck in zip(fits, lucks, strict=True) if not fit.is_new_mistake]
    others = sum(bool(item.part.number_count) for item in items) - sum(not fit.is_new_mistake for fit in working.fits)
    pilot_count = len(working.worked.pilots.values)
    telling = [luck for luck in followed if luck.chance < _HARDLY_VARIES]
    if others <= 1 and _chance_together(lucks, pilot_count) <= _ENOUGH_AFTER_ONE_ERROR:
        return True
    # Answers that vary little show little one by one. But where most of them follow, luck has had few tries.
    tries = math.comb(len(telling) + others, others)
    if len(telling) >= _LEAST_TOGETHER and _chance_together(telling, pilot_count, tries) <= _ENOUGH:
        return True
    # A short problem, or one that hardly varies, can't give so much. Half of what a perfect sheet shows will do.
    perfect = math.prod(_luck(fit, working).among_several for fit in _perfect_sheet(items))
    return chance <= math.sqrt(perfect) or perfect > _HARDLY_VARIES


def _chance_together(lucks: Sequence[_Luck], pilot_count: int, tries: int = 1) -> float:
    """Estimate how often a copied sheet has all of these answers fit, in any of so many tries."""
    telling = [luck for luck in lucks if luck.chance < _HARDLY_VARIES]
    if not telling:
        return 1.0
    # Answers that rest on the same given number fit the same pilots, and the product would count that number twice.
    fit_all = frozenset.intersection(*(luck.pilots for luck in telling))
    return max(tries * math.prod(luck.chance for luck in telling), (len(fit_all) - 1) / pilot_count)


def is_printed(typed: Typed, working: Working) -> bool:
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


def _perfect_sheet(items: Sequence[Item]) -> Iterator[Fit]:
    answers: dict[str, Own] = {}
    for item in items:
        if exact := item.key.exact:
            typed = tuple(Decimal(item.part.precision.text(x)) for x in exact)
            yield Fit(item, typed, tuple(r.width / 2 for r in item.key.ranges), dict(answers))
            answers[item.part.name] = Own(item.label, [exact[0] if len(exact) == 1 else np.array(exact)], correct=True)


def _luck(fit: Fit, working: Working, tries: int = 1) -> _Luck:
    """Estimate how often the same working, from the same earlier answers, gives these digits with other numbers."""
    problem, method = working.worked.problem, _method_of(fit, working)
    distances = [_distance(fit, problem, values, method) for values in working.worked.pilots.values]
    if len(distances) < _NEIGHBORS:
        return _Luck(1.0)
    hits = frozenset(position for position, distance in enumerate(distances) if distance <= 1)
    expected = _NEIGHBORS / max(sorted(distances)[_NEIGHBORS - 1], 1.0)
    # Several hits show a value that many students share. One alone is luck.
    return _Luck(max(tries * max(len(hits) - 1, expected) / len(distances), fit.least_chance), hits)


def _method_of(fit: Fit, working: Working) -> Method:
    """Find the method that gives the answer. By any other it would fit no pilot, and so seem like own work."""
    problem = working.worked.problem
    methods = methods_of(problem, fit.item.part.name)
    if len(methods) == 1:
        return methods[0]
    return min(methods, key=lambda method: max(1.0, _distance(fit, problem, working.fair.values, method)))


def _distance(fit: Fit, problem: Problem, values: Mapping[str, Value], method: Method) -> float:
    """Measure how far a pilot's result lies from the answer, in reaches. It fits at 1 or less."""
    part, assumption = fit.item.part, fit.assumption
    own = {name: answer.candidates for name, answer in fit.answers.items()}
    try:
        if assumption and assumption.infer_again:
            own |= assumption.infer_again(values)
        fair = FairValues(problem, values, own=own, swaps=assumption.swaps if assumption else None, method=method)
        ends = ends_of(part, problem.steps[part.name], fair.nominal(part.name))
    except HwgenError, ArithmeticError:
        return math.inf
    # A whole number's range has no width, but stands for a stretch of 1.
    return max(
        abs(float(x) - end) / (max(reach, half_unit(part, end)) or 0.5)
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
