"""Trying a problem with one seed, for `check`: draw it, set every text, and mark its own key."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field

from hwgen.errors import HwgenError, SingularError
from hwgen.marking.sheet import mark_sheet
from hwgen.reading.sheet import Sheet
from hwgen.render.view import PaperView, ProblemView, Reader
from hwgen.runs.built_set import heading_of
from hwgen.spec.course import Settings
from hwgen.spec.homework import Homework
from hwgen.spec.policy import Credit
from hwgen.spec.problem import Part
from hwgen.variants.draw import Tally, draw, original, seeded, unavoidable_reasons
from hwgen.variants.key import Key
from hwgen.variants.paper import Paper
from hwgen.variants.redraw_reasons import RedrawReason, reasons_to_redraw
from hwgen.variants.variant import Variant

_NUMBER = re.compile(r"(?<![\w.^])-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?: ?× ?10\^\(?-?\d+)?")


@dataclass
class DrawnSample:
    """What one seed showed."""

    seed: str
    tries: int = 1
    turned_down: Counter[str] = field(default_factory=Counter)
    """Why draws that met the requirements were turned down."""
    keys: dict[str, Key] = field(default_factory=dict)
    printed: list[float] = field(default_factory=list)
    errors: list[HwgenError] = field(default_factory=list)
    failures: list[HwgenError] = field(default_factory=list)
    """Of draws that were thrown away."""


def about(part: Part, cause: str, mend: str) -> HwgenError:
    return HwgenError(f'part "{part.name}": {cause}', mend, part.where)


def reason_error(reason: RedrawReason) -> HwgenError:
    part, mistake = reason.part, reason.mistake
    if mistake:
        name = mistake.name if mistake.authored else f'the mistake "{mistake.name}"'
        return about(part, f"{name} can't be told from the right answer", "ask for more digits, or change the draws")
    if reason.kind == "zero accepted":
        return about(part, "0 is inside the accepted range", "ask for significant figures, or change the draws")
    return about(part, "exact and rounded working give different answers", "require a clear margin")


@dataclass(frozen=True)
class Sampler:
    homework: Homework
    entry_key: str

    def __call__(self, seed: str) -> DrawnSample:
        problem, sample, tally = self.homework.entries[self.entry_key].problem, DrawnSample(seed), Tally()
        try:
            variant = draw(problem, seeded(problem, seed), tally) if seed else original(problem)
            sample.tries, sample.keys = tally.tries, variant.keys
            sample.failures = [error for error in tally.errors.values() if not isinstance(error, SingularError)]
            sample.turned_down.update(
                {reason_error(r).cause: n for r, n in tally.reasons.items() if isinstance(r, RedrawReason)}
            )
            self._inspect(variant, sample)
            if tally.gave_up:
                found = reasons_to_redraw(variant.fair, variant.keys, unavoidable_reasons(problem))
                sample.errors += map(reason_error, found)
        except HwgenError as error:
            sample.errors.append(error)
        return sample

    def _inspect(self, variant: Variant, sample: DrawnSample) -> None:
        entry = self.homework.entries[self.entry_key]
        heading = heading_of(self.homework, Settings(seed="check"), None, ".")
        view = PaperView(Paper("", ((entry, variant),)), heading, Reader("", ""))
        problem = view.problems[0]
        sample.printed = _numbers_on(problem)
        problem.text, problem.files, view.instructions  # noqa: B018  (making them is the test)
        for text in variant.problem.texts[len(variant.problem.handout_texts) :]:
            problem.writer.html(text)
        sheet = Sheet(answers={label: part.key for label, part in view.parts.items()})
        for label, mark in mark_sheet(view.paper, view.boxes, sheet, Credit()).items():
            shown, part = view.parts[label], view.parts[label].item.part
            if shown.key and mark.finding.verdict != "correct":
                cause = f"the printed key would be marked {mark.finding.verdict}"
                sample.errors.append(about(part, cause, "ask for more digits, or widen or remove the tolerance"))
            if len(set(shown.box.options)) < len(shown.box.options):
                sample.errors.append(about(part, "two options read the same", "require them to differ"))


def _numbers_on(problem: ProblemView) -> list[float]:
    texts = [
        problem.writer.plain(problem.parts[0].item.variant.problem.text),
        *(text for part in problem.parts for text in (part.box.ask, *part.box.options, part.plain_hint)),
    ]
    found = _NUMBER.findall(" ; ".join(texts).replace("−", "-").replace("$", ""))
    return [float(re.sub(r" ?× ?10\^\(?", "e", number.replace(",", ""))) for number in found]
