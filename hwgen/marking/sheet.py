"""Marking one sheet against one student's paper."""

from __future__ import annotations

from collections.abc import Mapping

from hwgen.marking.mark import Finding, Mark
from hwgen.marking.numeric import numbers_in
from hwgen.marking.working import Working
from hwgen.reading.answer import Blank, Box, Unreadable
from hwgen.reading.sheet import Sheet
from hwgen.reading.typed.reader import describe, read_label
from hwgen.spec.policy import Credit
from hwgen.variants.paper import Paper


def mark_sheet(paper: Paper, boxes: Mapping[str, Box], sheet: Sheet, credit: Credit) -> dict[str, Mark]:
    marks = {}
    for section in paper.sections:
        working = Working(section[0].variant)
        for item in section:
            box, typed = boxes[item.label], sheet.typed(item.label)
            answer = read_label(sheet, item.label, box)
            if isinstance(answer, Blank | Unreadable):
                finding = Finding("blank" if isinstance(answer, Blank) else "unreadable")
            else:
                finding = item.part.kind.mark(item, answer, working, paper, credit)
            points = item.part.points
            read_as = describe(answer, box)
            marks[item.label] = Mark(
                item.label, typed, read_as, numbers_in(answer), finding, finding.share * points, points
            )
    return marks
