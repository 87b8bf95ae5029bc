"""Marking one sheet against one student's paper."""

from collections.abc import Mapping, Sequence

from hwgen.marking.carrying.own_work import shows_own_work, without_credit
from hwgen.marking.mark import Finding, Mark
from hwgen.marking.numeric import numbers_in
from hwgen.marking.working import Working
from hwgen.reading.answer import Answer, Blank, Box, Unreadable
from hwgen.reading.sheet import Sheet
from hwgen.reading.typed.reader import describe, read_label
from hwgen.spec.policy import Credit
from hwgen.variants.paper import Item, Paper


def mark_sheet(paper: Paper, boxes: Mapping[str, Box], sheet: Sheet, credit: Credit) -> dict[str, Mark]:
    marks: dict[str, Mark] = {}
    for section in paper.sections:
        marks |= mark_problem(paper, section, boxes, sheet, credit)
    return marks


def mark_problem(
    paper: Paper, section: Sequence[Item], boxes: Mapping[str, Box], sheet: Sheet, credit: Credit
) -> dict[str, Mark]:
    """Mark one of `paper.sections`, just as `mark_sheet` does. The answers to other problems play no part."""
    working = Working(section[0].variant, {item.part.name: item.label for item in section})
    answers = {item: read_label(sheet, item.label, boxes[item.label]) for item in section}
    findings = {item: _finding(item, answer, working, paper, credit) for item, answer in answers.items()}
    if any(finding.rests_on_own_work for finding in findings.values()) and not shows_own_work(working, section):
        findings = {item: without_credit(finding, credit) for item, finding in findings.items()}
    return {
        item.label: Mark(
            item.label,
            sheet.typed(item.label),
            describe(answers[item], boxes[item.label]),
            numbers_in(answers[item]),
            finding,
            finding.share * item.part.points,
            item.part.points,
        )
        for item, finding in findings.items()
    }


def _finding(item: Item, answer: Answer, working: Working, paper: Paper, credit: Credit) -> Finding:
    if isinstance(answer, Blank):
        return Finding("blank")
    if isinstance(answer, Unreadable):  # The person who reads it needs to know what would be carried.
        routes = [route for route in working.routes(item.part) if route.faulty] if item.part.number_count else []
        return Finding("unreadable", followed=routes[0].key.ranges if routes else ())
    return item.part.kind.mark(item, answer, working, paper, credit)
