"""What is shown with a problem's boxes while the student may not see their marks."""

from collections.abc import Mapping
from dataclasses import dataclass

from markupsafe import Markup

from hwgen.marking.mark import Mark
from hwgen.reading.preview import preview
from hwgen.reading.sheet import Sheet
from hwgen.render.view import PaperView, PartView, ProblemView
from hwgen.runs.served.remarks import without_the_key
from hwgen.runs.served.stage import Stage
from hwgen.runs.served.tries import best_of, checked_marks, final_sheet, tries_allowed
from hwgen.server.student.recent_marks import recent_marks


def readings(problem: ProblemView, typed: Mapping[str, str]) -> dict[str, str]:
    """Say how each box is read. This needs no key, so it tells nothing of whether an answer is right."""
    boxes, says = {part.label: part.box for part in problem.parts}, {}
    for line in preview(Sheet(answers={label: typed.get(label, "") for label in boxes}), boxes):
        if line.state == "unreadable":
            says[line.label] = f"This can't be read: {line.says}."
        elif line.state == "read" and not boxes[line.label].options:
            says[line.label] = f"Read as {line.says}." + (f" Note: {line.warning}." if line.warning else "")
        else:
            says[line.label] = ""
    return says


@dataclass(frozen=True)
class PartNote:
    """What the student knows of one part."""

    label: str
    tries: int
    tries_left: int
    is_open: bool
    """Whether it still takes answers."""
    last: Mark | None
    best: Mark | None
    message: Markup
    has_missed: bool
    filed: str
    """The answer of a file, where that stands in place of the box."""


def part_notes(stage: Stage, view: PaperView, problem: ProblemView) -> dict[str, PartNote]:
    served, hand_in = stage.work.served, stage.work.hand_in
    marks, filed = checked_marks(view, problem, served, stage.built.policy.credit, recent_marks), {}
    if hand_in and hand_in.sheet:
        final = final_sheet(view, hand_in.sheet, hand_in, served)
        typed = {part.label: final.typed(part.label) for part in problem.parts if part.label not in hand_in.outdated}
        filed = {label: text for label, text in typed.items() if text != served.typed.get(label)}
    is_open = stage.takes_answers_to(problem.number)
    return {
        part.label: _note(stage, part, marks.get(part.label, []), filed.get(part.label, ""), is_open=is_open)
        for part in problem.parts
    }


def _note(stage: Stage, part: PartView, marks: list[Mark], filed: str, *, is_open: bool) -> PartNote:
    tries = tries_allowed(part, stage.built.policy.tries)
    left = max(0, tries - len(stage.work.served.tries_of(part.label)))
    if not marks:
        return PartNote(part.label, tries, left, is_open, None, None, Markup(), False, filed)
    message = part.message(without_the_key(part, marks[-1], may_try_again=left > 0))
    has_missed = any(mark.finding.verdict != "correct" for mark in marks)
    filed = filed if left else ""
    return PartNote(part.label, tries, left, is_open, marks[-1], best_of(marks), message, has_missed, filed)
