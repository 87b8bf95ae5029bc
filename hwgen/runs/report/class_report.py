"""The whole report on a set, and the HTML that shows it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from markupsafe import Markup

from hwgen.expressions.library.exhibits.plots import box_plot, histogram
from hwgen.marking.copying import Flag
from hwgen.render.prose import Writer
from hwgen.render.templates import render
from hwgen.render.view import Heading
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.result import Result
from hwgen.runs.report.comparison import Comparison, compare
from hwgen.runs.report.misconceptions import Misconception, commonest_first
from hwgen.runs.report.parts import PartFigures, hardest_first
from hwgen.runs.report.scores import ClassScores, class_scores
from hwgen.runs.report.students import StudentRow, student_rows
from hwgen.runs.review.queue import Waiting

Destination = Literal["work", "solutions", "review"]
Link = Callable[[Destination, str, str], str]
"""Given where to go, a student's id and a part's label, gives the address, or "" if there is no such page.

The label may be empty. For "review", the place where a person decides what waits, both are.
"""

_MOST_PLOTTED_SECTIONS = 8
"""More boxes than this are too narrow to read; the table has every section."""
_AXIS_LETTERS = 50
"""About as many as fit along a plot's axis. Longer names give way to the sections' numbers in the table."""


@dataclass(frozen=True)
class WaitingGroup:
    label: str
    """Empty for files."""
    items: tuple[Waiting, ...]

    @property
    def count(self) -> int:
        """The number of answers or files, of which one item may hold several that are alike."""
        return sum(len(item.students) or 1 for item in self.items)


@dataclass(frozen=True)
class ClassReport:
    heading: Heading
    waiting: tuple[WaitingGroup, ...]
    flags: tuple[Comparison, ...]
    scores: ClassScores
    plots: tuple[Markup, ...]
    parts: tuple[PartFigures, ...]
    misconceptions: tuple[Misconception, ...]
    students: tuple[StudentRow, ...]


def class_report(
    built: BuiltSet, results: Sequence[Result], flags: Sequence[Flag], queue: Sequence[Waiting]
) -> ClassReport:
    homework, scores = built.record.homework, class_scores(results)
    by_id = {result.student.id: result for result in results}
    return ClassReport(
        heading=built.heading,
        waiting=waiting_groups(queue),
        flags=tuple(compare(built, flag, by_id[flag.student_id], by_id.get(flag.other_id)) for flag in flags),
        scores=scores,
        plots=_plots(scores, Writer({}, templates=built.course.templates)),
        parts=hardest_first(homework, results),
        misconceptions=commonest_first({key: entry.problem.title for key, entry in homework.entries.items()}, results),
        students=student_rows(results, flags),
    )


def report_body(report: ClassReport, link: Link) -> Markup:
    """Give the report's HTML, without a page around it. It goes with styles/report.css and scripts/report.js."""
    return Markup(render(report.heading.templates, "report.html", report=report, link=link))


def waiting_groups(queue: Sequence[Waiting]) -> tuple[WaitingGroup, ...]:
    by_label = defaultdict(list)
    for item in queue:
        by_label[item.label].append(item)
    return tuple(WaitingGroup(label, tuple(items)) for label, items in by_label.items())


def _plots(scores: ClassScores, writer: Writer) -> tuple[Markup, ...]:
    if not scores.counted.shares:
        return ()
    sections = scores.sections
    percents = 100 * np.array([share for section in sections for share in section.shares])
    plots = [histogram(percents, bins=np.arange(0.0, 101, 10), x_label="Score (%)", caption="The spread of scores")]
    if 1 < len(sections) <= _MOST_PLOTTED_SECTIONS:
        names = [section.name for section in sections]
        if max(map(len, names)) * len(names) > _AXIS_LETTERS:
            names = [str(number) for number in range(1, len(names) + 1)]
        groups = np.repeat(names, [len(section.shares) for section in sections])
        plots.append(box_plot(percents, groups, x_label="Section", y_label="Score (%)", caption="Scores by section"))
    return tuple(Markup(writer.plot(plot)) for plot in plots)
