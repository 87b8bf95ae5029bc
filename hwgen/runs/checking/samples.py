"""Trying a problem with one seed, for `check`: draw it, set every text, and mark its own key."""

from collections import Counter
from dataclasses import dataclass, field

from hwgen.errors import HwgenError, SingularError
from hwgen.marking.sheet import mark_sheet
from hwgen.reading.sheet import Sheet
from hwgen.render.every_text import set_every_text
from hwgen.render.view import PaperView, Reader
from hwgen.runs.built_set import heading_of
from hwgen.runs.checking.printed_answers import HandoutNumbers, handout_numbers
from hwgen.runs.checking.remark import Remark, about
from hwgen.runs.checking.solutions import solution_remarks
from hwgen.spec.course import Settings
from hwgen.spec.homework import Homework
from hwgen.spec.policy import Credit
from hwgen.variants.draw import Tally, draw, original, seeded, unavoidable_reasons
from hwgen.variants.key import Key
from hwgen.variants.paper import Paper
from hwgen.variants.redraw_reasons import RedrawReason, reasons_to_redraw
from hwgen.variants.variant import Variant


@dataclass
class DrawnSample:
    """What one seed showed."""

    seed: str
    tries: int = 1
    turned_down: Counter[str] = field(default_factory=Counter)
    """Why draws that met the requirements were turned down."""
    keys: dict[str, Key] = field(default_factory=dict)
    printed: HandoutNumbers = field(default_factory=HandoutNumbers)
    option_lengths: dict[str, dict[str, int]] = field(default_factory=dict)
    """For each part, the number of characters in each of its options."""
    remarks: list[Remark] = field(default_factory=list)
    failures: list[HwgenError] = field(default_factory=list)
    """The errors of draws that were thrown away."""


def reason_remark(reason: RedrawReason, seed: str) -> Remark:
    """Explain a reason to draw again to the problem's author."""
    part, mistake = reason.part, reason.mistake
    if mistake:
        name = mistake.name if mistake.authored else f'the mistake "{mistake.name}"'
        cause, mend = f"{name} can't be told from the right answer", "ask for more digits, or change the draws"
        return about(part, cause, mend, seed, "mistake-accepted")
    if reason.kind == "zero accepted":
        mend = "ask for significant figures, or change the draws"
        return about(part, "0 is inside the accepted range", mend, seed, "zero-accepted")
    return about(part, "exact and rounded working give different answers", "require a clear margin", seed, "close-call")


@dataclass(frozen=True)
class Sampler:
    """Tries one problem of a set with any seed. The empty seed stands for its original numbers."""

    homework: Homework
    entry_key: str

    def __call__(self, seed: str) -> DrawnSample:
        problem, sample, tally = self.homework.entries[self.entry_key].problem, DrawnSample(seed), Tally()
        try:
            variant = draw(problem, seeded(problem, seed), tally) if seed else original(problem)
            sample.tries, sample.keys = tally.tries, variant.keys
            sample.failures = [error for error in tally.errors.values() if not isinstance(error, SingularError)]
            for reason, count in tally.reasons.items():
                if isinstance(reason, RedrawReason):
                    sample.turned_down[reason_remark(reason, seed).error.cause] += count
            self._inspect(variant, sample)
            if tally.gave_up:
                found = reasons_to_redraw(variant.fair, variant.keys, unavoidable_reasons(problem))
                sample.remarks += (reason_remark(reason, seed) for reason in found)
        except HwgenError as error:
            sample.remarks.append(Remark(error, seed))
        return sample

    def _inspect(self, variant: Variant, sample: DrawnSample) -> None:
        entry, seed = self.homework.entries[self.entry_key], sample.seed
        heading = heading_of(self.homework, Settings(seed="check"), None, ".")
        view = PaperView(Paper("", ((entry, variant),)), heading, Reader("", ""))
        problem = view.problems[0]
        sample.printed = handout_numbers(problem, variant)
        problem.text, problem.files, view.instructions  # noqa: B018  (making them is the test)
        set_every_text(view)
        sample.remarks += solution_remarks(variant, seed)
        sheet = Sheet(answers={label: part.key for label, part in view.parts.items()})
        for label, mark in mark_sheet(view.paper, view.boxes, sheet, Credit()).items():
            shown, part = view.parts[label], view.parts[label].item.part
            if shown.key and mark.finding.verdict != "correct":
                cause = f"the printed key would be marked {mark.finding.verdict}"
                mend = "ask for more digits, or widen or remove the tolerance"
                sample.remarks.append(about(part, cause, mend, seed, None))
            if len(set(shown.box.options)) < len(shown.box.options):
                sample.remarks.append(about(part, "two options read the same", "require them to differ", seed, None))
            names = variant.orders.get(part.name, ())
            sample.option_lengths[part.name] = dict(zip(names, map(len, shown.box.options), strict=False))
