"""For an appeal: what was typed, how it was read, what was accepted and why."""

from __future__ import annotations

from collections.abc import Iterator

from hwgen.errors import HwgenError, suggest
from hwgen.marking.sheet import mark_sheet
from hwgen.reading.lines import find_label
from hwgen.reading.sheet import Sheet
from hwgen.records.grading import GradingRecord
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.assessment import assess
from hwgen.runs.grading.class_work import class_work
from hwgen.runs.grading.part_facts import part_facts


def explain(built: BuiltSet, student: str, label: str | None) -> Iterator[str]:
    enrolled = built.record.find(student)
    cases, view = class_work(built, GradingRecord.open(built.record.folder)), built.view(enrolled)
    labels = list(view.parts) if label is None else [find_label(label) or label]
    if labels[0] not in view.parts:
        raise HwgenError(f'the set has no part "{label}"', suggest(labels[0], view.parts))
    case, credit = cases.cases[enrolled.student.id], built.policy.credit
    result, marks = assess(view, case, credit), mark_sheet(view.paper, view.boxes, case.sheet or Sheet(), credit)
    yield f"{enrolled.student.name} ({enrolled.student.id}), variant {enrolled.code}: {result.score} ({result.status})"
    hand_in = cases.matching.handed_in.get(enrolled.student.id)
    yield from (f"From {sent.source} {sent.time}".strip() for sent in (hand_in.submissions if hand_in else ()))
    yield from result.notes
    for each in labels:
        yield f"\n{each}. {view.parts[each].box.ask} ({view.parts[each].instruction})"
        facts = part_facts(view.parts[each], marks[each], result.lines.get(each))
        yield from (f"  {name + ':':<10} {text}" for name, text in facts if text)
