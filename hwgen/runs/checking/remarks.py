"""`hwgen check`: draw a problem many times, and tell its author what would go wrong in a class."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from hwgen.errors import HwgenError, Where
from hwgen.expressions.function import Trait, has_trait
from hwgen.runs.checking.samples import DrawnSample, Sampler, about, reason_error
from hwgen.runs.workers import Workers
from hwgen.spec.homework import Homework
from hwgen.spec.problem import Part, Problem
from hwgen.stats.p_values import SMALL_P
from hwgen.variants.draw import Tally, draw, seeded, unavoidable_reasons

_MOST_TRIES_EACH = 10
_MOST_WIDTH = 0.15
_MOST_ALIKE = 0.5
_NOTED_ALIKE = 0.25
_LEAST_COMPARED = 5


@dataclass(frozen=True)
class Remark:
    error: HwgenError
    seed: str
    fault: bool = True
    command: str = "preview"
    """The one that shows it."""


def check_problem(homework: Homework, entry_key: str, variants: int, workers: Workers) -> list[Remark]:
    entry, sampler = homework.entries[entry_key], Sampler(homework, entry_key)
    problem, first = entry.problem, sampler("1")
    if not first.keys:
        return [Remark(first.errors[0], "1")]
    samples = [first, *workers.map(sampler, [str(seed) for seed in range(2, variants + 1)], problem.name, warm=False)]
    everything = [*samples, *([sampler("")] if problem.original else [])]
    found = {
        (error.where, re.sub(r"[\d,.]+", "", error.cause)): Remark(error, t.seed)
        for t in everything[::-1]
        for error in t.errors
    }
    remarks, drawn = list(found.values())[::-1], [sample for sample in samples if sample.keys]
    remarks += _redraws(problem, drawn)
    for reason in sorted(unavoidable_reasons(problem), key=lambda o: (o.part.where.line, o.name)):
        if reason.part.name in entry.parts and not (reason.mistake and reason.mistake.loose):
            remarks.append(Remark(reason_error(reason), "1", fault=not reason.by_rule))
    remarks += (Remark(stray, "1") for text in problem.texts for stray in text.strays)
    remarks += _fixed_choices(problem, drawn)
    numeric = [part for name, part in problem.parts.items() if name in entry.parts and part.number_count]
    for part in numeric:
        remarks += _guessing(problem, part, drawn, alone=len(numeric) <= 2)
    return list({(str(remark.error), remark.fault): remark for remark in remarks}.values())


def _redraws(problem: Problem, samples: list[DrawnSample]) -> Iterator[Remark]:
    for error, seed in {error.where: (error, t.seed) for t in samples[::-1] for error in t.failures}.values():
        mend = ", or ".join(filter(None, (error.mend, "rule such draws out under require:")))
        yield Remark(HwgenError(f"a draw fails: {error.cause}", mend, error.where), seed, command="solve")
    for cause, count in sum((sample.turned_down for sample in samples), Counter[str]()).items():
        if count > len(samples) / 2:
            share = f"{count / (count + len(samples)):.0%}"
            yield Remark(
                HwgenError(f"{cause} in {share} of draws; redrawing those may thin out some cases"), "1", False
            )
    tries = sum(sample.tries for sample in samples)
    if tries > _MOST_TRIES_EACH * len(samples):
        worst, tally = max(samples, key=lambda sample: sample.tries), Tally()
        draw(problem, seeded(problem, worst.seed), tally)
        why = tally.commonest()
        cause = f"nearly always redrawn, as only {len(samples) / tries:.1%} of draws are kept: {why.cause}"
        yield Remark(HwgenError(cause, why.mend, why.where or Where(problem.name)), worst.seed, command="solve")


def _fixed_choices(problem: Problem, samples: list[DrawnSample]) -> Iterator[Remark]:
    """Choices that are meant to follow the draw, and hardly do."""
    for name, part in problem.parts.items():
        if part.options and problem.steps[name].inputs and len(samples) >= _LEAST_COMPARED:
            ((right, count),) = Counter(sample.keys[name].selections[0] for sample in samples).most_common(1)
            if count > 0.9 * len(samples):
                cause = f"the answer is {', '.join(right) or 'none'} for {count / len(samples):.0%} of students"
                yield Remark(about(part, cause, "vary the draws"), samples[0].seed, fault=False)


def _guessing(problem: Problem, part: Part, samples: list[DrawnSample], *, alone: bool) -> Iterator[Remark]:
    """`alone`: the problem has so few numeric parts that one that is alike for all is much of its worth."""
    keys = [sample.keys[part.name] for sample in samples]
    exact = np.array([key.exact for key in keys])
    low, high = np.moveaxis(np.array([[(float(r.low), float(r.high)) for r in key.ranges] for key in keys]), 2, 0)
    widths = (high - low).max(axis=1) / np.maximum(np.abs(exact).max(axis=1), 1e-300)
    if not part.is_probability and np.median(widths) > _MOST_WIDTH and np.median(widths) < 1e100:
        cause = f"the accepted range is so wide, typically {np.median(widths):.0%} of the answer, that guessing pays"
        mend = "ask for more digits, tighten any tolerance, or avoid a small difference of large rounded values"
        yield Remark(about(part, cause, mend), samples[int(widths.argmax())].seed)
    if len(samples) < _LEAST_COMPARED:
        return
    others = exact[:200, None]
    fits = ((low <= others) & (others <= high)).all(axis=2)
    if part.is_probability:
        fits |= (others[..., 0] < SMALL_P) & (exact[:, 0] < SMALL_P)
    alike = (fits.sum() - len(fits)) / (fits.size - len(fits))
    if alike > _NOTED_ALIKE:
        # Degrees of freedom, a t* and a tiny p-value are often the same for all, and worth asking all the same.
        routine = (
            part.is_whole
            or part.is_probability
            or has_trait(problem.steps[part.name].expression.node, Trait.CRITICAL_VALUE)
        )
        cause = f"the answer is so alike among students that copying pays {alike:.0%} of the time"
        fault = bool(alike > _MOST_ALIKE) and (alone or not routine)
        yield Remark(about(part, cause, "vary the draws that it rests on"), samples[0].seed, fault)

    def shown(shift: int) -> list[bool]:
        pages = [np.array(sample.printed)[:, None] for sample in (*samples[shift:], *samples[:shift])]
        return [
            bool(((a <= page) & (page <= b)).any(axis=0).all()) for page, a, b in zip(pages, low, high, strict=True)
        ]

    # A small whole number is often on the page by chance, and then it is on a classmate's page as well.
    own, by_chance = shown(0), np.mean(shown(1))
    if np.mean(own) >= 0.8 and (by_chance <= 0.5 or not part.is_whole):
        cause = "the text gives the answer away: it is printed on the handout"
        yield Remark(about(part, cause, "leave it out, or ask for something else"), samples[own.index(True)].seed)
