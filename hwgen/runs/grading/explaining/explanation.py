"""For an appeal: what was typed, how it was read, what was accepted and why."""

from collections.abc import Iterator

from hwgen.errors import HwgenError, suggest
from hwgen.marking.sheet import mark_sheet
from hwgen.reading.lines import find_label
from hwgen.reading.sheet import Sheet
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.assessment import assess_with_marks
from hwgen.runs.grading.explaining.part_facts import part_facts
from hwgen.runs.grading.work import student_work


def explain(built: BuiltSet, student: str, label: str | None) -> Iterator[str]:
    enrolled = built.record.find(student)
    work, view = student_work(built, enrolled), built.view(enrolled)
    labels = list(view.parts) if label is None else [find_label(label) or label]
    if labels[0] not in view.parts:
        raise HwgenError(f'the set has no part "{label}"', suggest(labels[0], view.parts))
    result, marks = assess_with_marks(built, view, work)
    marks = marks or mark_sheet(view.paper, view.boxes, Sheet(), built.policy.credit)
    yield f"{result.student.name} ({result.student.id}), variant {enrolled.code}: {result.score} ({result.status})"
    for sent in {fate.file.sent.source: fate.file.sent for fate in work.counted.fates}.values():
        if sent.source in result.sources:
            yield f"From {sent.source} {sent.time}".strip()
    if answering := work.served.answering:
        yield f"From the site, last changed {answering[-1].time.isoformat(timespec='seconds')}"
    yield from (f"Waiting: {fate.file.sent.source}: {fate.reason}" for fate in result.files)
    yield from result.notes
    for each in labels:
        yield f"\n{each}. {view.parts[each].box.ask} ({view.parts[each].instruction})"
        facts = part_facts(view.parts[each], marks[each], result.lines.get(each))
        if tries := work.served.tries_of(each):
            yield f"  {'Tries:':<10} {'; '.join(tries)}"
        yield from (f"  {name + ':':<10} {text}" for name, text in facts if text)
