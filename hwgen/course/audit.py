"""`hwgen check`: draw a problem many times, and tell its author what would go wrong in a class."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from hwgen.course.trials import Trial, Trier, about, objection_error
from hwgen.course.workers import Crew
from hwgen.errors import HwgenError, Where
from hwgen.spec.homework import Homework
from hwgen.spec.problem import Part, Problem
from hwgen.variants.draw import Tally, draw, seeded, standing_objections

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


def audit(homework: Homework, entry_key: str, variants: int, crew: Crew) -> list[Remark]:
    entry, trier = homework.entries[entry_key], Trier(homework, entry_key)
    problem, first = entry.problem, trier("1")
    if not first.keys:
        return [Remark(first.errors[0], "1")]
    trials = [first, *crew.map(trier, [str(seed) for seed in range(2, variants + 1)], problem.name, warm=False)]
    everything = [*trials, *([trier("")] if problem.original else [])]
    found = {
        (error.where, re.sub(r"[\d,.]+", "", error.cause)): Remark(error, t.seed)
        for t in everything[::-1]
        for error in t.errors
    }
    remarks, drawn = list(found.values())[::-1], [trial for trial in trials if trial.keys]
    remarks += _redraws(problem, drawn)
    for objection in sorted(standing_objections(problem), key=lambda o: (o.part.where.line, o.name)):
        if objection.part.name in entry.parts and not (objection.slip and objection.slip.loose):
            remarks.append(Remark(objection_error(objection), "1", fault=not objection.by_twin))
    remarks += (Remark(stray, "1") for text in problem.texts for stray in text.strays)
    remarks += _fixed_choices(problem, drawn)
    numeric = [part for name, part in problem.parts.items() if name in entry.parts and part.kind.ends]
    for part in numeric:
        remarks += _guessing(problem, part, drawn, alone=len(numeric) <= 2)
    return list({(str(remark.error), remark.fault): remark for remark in remarks}.values())


def _redraws(problem: Problem, trials: list[Trial]) -> Iterator[Remark]:
    for error, seed in {error.where: (error, t.seed) for t in trials[::-1] for error in t.failures}.values():
        mend = ", or ".join(filter(None, (error.mend, "rule such draws out under require:")))
        yield Remark(HwgenError(f"a draw fails: {error.cause}", mend, error.where), seed, command="solve")
    for cause, count in sum((trial.objected for trial in trials), Counter[str]()).items():
        if count > len(trials) / 2:
            share = f"{count / (count + len(trials)):.0%}"
            yield Remark(
                HwgenError(f"{cause} in {share} of draws; redrawing those may thin out some cases"), "1", False
            )
    tries = sum(trial.tries for trial in trials)
    if tries > _MOST_TRIES_EACH * len(trials):
        worst, tally = max(trials, key=lambda trial: trial.tries), Tally()
        draw(problem, seeded(problem, worst.seed), tally)
        why = tally.commonest()
        cause = f"nearly always redrawn, as only {len(trials) / tries:.1%} of draws are kept: {why.cause}"
        yield Remark(HwgenError(cause, why.mend, why.where or Where(problem.name)), worst.seed, command="solve")


def _fixed_choices(problem: Problem, trials: list[Trial]) -> Iterator[Remark]:
    """Choices that are meant to follow the draw, and hardly do."""
    for name, part in problem.parts.items():
        if part.options and problem.steps[name].inputs and len(trials) >= _LEAST_COMPARED:
            ((right, count),) = Counter(trial.keys[name].selections[0] for trial in trials).most_common(1)
            if count > 0.9 * len(trials):
                cause = f"the answer is {', '.join(right) or 'none'} for {count / len(trials):.0%} of students"
                yield Remark(about(part, cause, "vary the draws"), trials[0].seed, fault=False)


def _guessing(problem: Problem, part: Part, trials: list[Trial], *, alone: bool) -> Iterator[Remark]:
    """`alone`: the problem has so few numeric parts that one that is alike for all is much of its worth."""
    keys = [trial.keys[part.name] for trial in trials]
    exact = np.array([key.exact for key in keys])
    low, high = np.moveaxis(np.array([[(float(r.low), float(r.high)) for r in key.ranges] for key in keys]), 2, 0)
    widths = (high - low).max(axis=1) / np.maximum(np.abs(exact).max(axis=1), 1e-300)
    if not part.kind.bounded and np.median(widths) > _MOST_WIDTH and np.median(widths) < 1e100:
        cause = f"the accepted range is so wide, typically {np.median(widths):.0%} of the answer, that guessing pays"
        mend = "ask for more digits, tighten any tolerance, or avoid a small difference of large rounded values"
        yield Remark(about(part, cause, mend), trials[int(widths.argmax())].seed)
    if len(trials) < _LEAST_COMPARED:
        return
    others = exact[:200, None]
    fits = ((low <= others) & (others <= high)).all(axis=2)
    if part.kind.bounded:
        fits |= (others[..., 0] < 0.001) & (exact[:, 0] < 0.001)
    alike = (fits.sum() - len(fits)) / (fits.size - len(fits))
    if alike > _NOTED_ALIKE:
        # Degrees of freedom, a t* and "<0.001" are often the same for all, and worth asking all the same.
        routine = (
            part.kind.exact
            or part.kind.bounded
            or problem.steps[part.name].expression.node.calls("t_critical", "z_critical")
        )
        cause = f"the answer is so alike among students that copying pays {alike:.0%} of the time"
        fault = bool(alike > _MOST_ALIKE) and (alone or not routine)
        yield Remark(about(part, cause, "vary the draws that it rests on"), trials[0].seed, fault)

    def shown(shift: int) -> list[bool]:
        pages = [np.array(trial.printed)[:, None] for trial in (*trials[shift:], *trials[:shift])]
        return [
            bool(((a <= page) & (page <= b)).any(axis=0).all()) for page, a, b in zip(pages, low, high, strict=True)
        ]

    # A small whole number is often on the page by chance, and then it is on a classmate's page as well.
    own, by_chance = shown(0), np.mean(shown(1))
    if np.mean(own) >= 0.8 and (by_chance <= 0.5 or not part.kind.exact):
        cause = "the text gives the answer away: it is printed on the handout"
        yield Remark(about(part, cause, "leave it out, or ask for something else"), trials[own.index(True)].seed)
