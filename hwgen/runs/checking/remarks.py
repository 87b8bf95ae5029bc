"""`hwgen check`: draw a problem many times, and tell its author what would go wrong in a class."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from hwgen.errors import HwgenError, Where
from hwgen.runs.checking.choices import choice_remarks
from hwgen.runs.checking.guessing import guessing_remarks
from hwgen.runs.checking.remark import Remark
from hwgen.runs.checking.samples import DrawnSample, Sampler, reason_remark
from hwgen.runs.workers import Workers
from hwgen.spec.homework import Homework
from hwgen.spec.problem import Problem
from hwgen.spec.waivers import Waiver
from hwgen.variants.draw import Tally, draw, seeded, unavoidable_reasons

# Past this many draws for each student, a build is slow, and the numbers kept are not those that the author describes.
_MOST_TRIES_EACH = 10


def check_problem(homework: Homework, entry_key: str, variants: int, workers: Workers) -> list[Remark]:
    """Give the faults and notes of one problem of a set, with those that its author waives turned into notes."""
    entry, sampler = homework.entries[entry_key], Sampler(homework, entry_key)
    problem, first = entry.problem, sampler("1")
    if not first.keys:
        return first.remarks[:1]
    samples = [first, *workers.map(sampler, [str(seed) for seed in range(2, variants + 1)], problem.name, warm=False)]
    remarks = _first_of_each([*samples, sampler("")] if problem.original else samples)
    drawn = [sample for sample in samples if sample.keys]
    remarks += _redraws(problem, drawn)
    for reason in sorted(unavoidable_reasons(problem), key=lambda reason: (reason.part.where.line, reason.name)):
        if reason.part.name in entry.parts and not (reason.mistake and reason.mistake.loose):
            remarks.append(replace(reason_remark(reason, "1"), fault=not reason.by_rule))
    remarks += (Remark(stray, concern="stray-latex") for text in problem.texts for stray in text.strays)
    parts = [problem.parts[name] for name in entry.parts]
    numeric = [part for part in parts if part.number_count]
    for part in parts:
        if part.options:
            remarks += choice_remarks(problem, part, drawn)
        if part.number_count:
            remarks += guessing_remarks(problem, part, drawn, is_much_of_problem=len(numeric) <= 2)
    distinct = list({(str(remark.error), remark.fault): remark for remark in remarks}.values())
    left_out = {part.question_name for name, part in problem.parts.items() if name not in entry.parts}
    return _waived(distinct, [waiver for waiver in problem.waivers if waiver.part not in left_out])


def _first_of_each(samples: list[DrawnSample]) -> list[Remark]:
    """Keep one of the remarks that differ only in their numbers."""
    found: dict[tuple[Where | None, str], Remark] = {}
    for remark in (remark for sample in samples for remark in sample.remarks):
        found.setdefault((remark.error.where, re.sub(r"[-+()\d,. ]+", "", remark.error.cause)), remark)
    return list(found.values())


def _waived(remarks: list[Remark], waivers: list[Waiver]) -> list[Remark]:
    """Turn each waived fault into a note that gives the reason, drop each waived note, and report idle waivers."""
    kept, used = [], set[Waiver]()
    for remark in remarks:
        covering = [w for w in waivers if w.concern == remark.concern and w.part in ("", remark.part)]
        used.update(covering)
        if not covering:
            kept.append(remark)
        elif remark.fault:
            error = HwgenError(f"{remark.error.cause}; waived: {covering[-1].reason}", "", remark.error.where)
            kept.append(replace(remark, error=error, fault=False, concern=None))
    for waiver in waivers:
        if waiver not in used:
            cause = f'the waiver of "{waiver.concern}" on line {waiver.where.line} matches nothing'
            kept.append(Remark(HwgenError(cause, "remove it", waiver.where), fault=False))
    return kept


def _redraws(problem: Problem, samples: list[DrawnSample]) -> Iterator[Remark]:
    """Report draws that fail, and problems that throw many draws away."""
    failures = {error.where: (error, sample.seed) for sample in samples[::-1] for error in sample.failures}
    for error, seed in failures.values():
        mend = ", or ".join(filter(None, (error.mend, "rule such draws out under require:")))
        failure = HwgenError(f"a draw fails: {error.cause}", mend, error.where)
        yield Remark(failure, seed, command="solve", concern="redraws")
    for cause, count in sum((sample.turned_down for sample in samples), Counter[str]()).items():
        if count > len(samples) / 2:
            often = f"{cause} in {count / (count + len(samples)):.0%} of draws; redrawing those may thin out some cases"
            yield Remark(HwgenError(often), fault=False, concern="redraws")
    tries = sum(sample.tries for sample in samples)
    if tries > _MOST_TRIES_EACH * len(samples):
        worst, tally = max(samples, key=lambda sample: sample.tries), Tally()
        draw(problem, seeded(problem, worst.seed), tally)
        why = tally.commonest()
        cause = f"nearly always redrawn, as only {len(samples) / tries:.1%} of draws are kept: {why.cause}"
        error = HwgenError(cause, why.mend, why.where or Where(problem.name))
        yield Remark(error, worst.seed, command="solve", concern="redraws")
