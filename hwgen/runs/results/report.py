"""report.html: how the class did, what to teach again, and what needs a person."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from markupsafe import Markup

from hwgen.expressions.library.exhibits.plots import box_plot, histogram
from hwgen.marking.copying import Flag
from hwgen.render.pages import page
from hwgen.render.prose import Writer
from hwgen.render.templates import render
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.result import PartResult, Result
from hwgen.runs.review.queue import Waiting

_LEAST_ATTEMPTS = 5
_MOST_MISTAKES = 12
_MOST_PLOTTED_SECTIONS = 8


@dataclass(frozen=True)
class PartFigures:
    label: str
    ask: str
    attempts: int
    earned: float
    """The mean share of the points."""
    discrimination: float | None
    """The correlation of this part's share with the rest of each student's score."""
    doubt: str
    """Why its key looks wrong, if it does."""


@dataclass(frozen=True)
class Commonly:
    label: str
    count: int
    share: float
    say: str


def _figures(lines: list[tuple[PartResult, float]]) -> PartFigures:
    """Each line comes with the rest of that student's score."""
    first = lines[0][0]
    shares = np.array(
        [float(line.points / line.out_of) if line.out_of else line.verdict == "correct" for line, _ in lines], float
    )
    rest = np.array([others for _, others in lines])
    varied = len(lines) >= _LEAST_ATTEMPTS and np.ptp(shares) > 0 and np.ptp(rest) > 1e-9
    discrimination = float(np.corrcoef(shares, rest)[0, 1]) if varied else None
    attempts = [line for line, _ in lines if line.verdict in ("correct", "carried", "imprecise", "wrong")]
    label = "/".join(sorted({line.label for line, _ in lines}))
    return PartFigures(
        label, first.ask, len(attempts), float(shares.mean()), discrimination, _doubt(attempts, discrimination)
    )


def _doubt(attempts: list[PartResult], discrimination: float | None) -> str:
    wrong = [line for line in attempts if line.verdict == "wrong"]
    if len(attempts) < _LEAST_ATTEMPTS or len(wrong) < len(attempts) / 2:
        return ""
    opening = f"{len(wrong)} of {len(attempts)} answers are marked wrong"
    ratios = np.array([line.numbers[0] / line.exact[0] for line in wrong if line.numbers and line.exact[0]])
    for name, count in Counter(name for line in wrong for name in line.mistakes).most_common(1):
        if count >= 0.6 * len(attempts):
            return f"{opening}, and {count} of them in the same way ({name})."
    if (
        len(ratios)
        and (np.abs(ratios - (middle := np.median(ratios))) <= 0.01 * abs(middle)).sum() >= len(attempts) / 2
    ):
        return f"{opening}, and most are {middle:.3g} times the key."
    if len(wrong) >= 0.85 * len(attempts):
        return f"{opening}."
    if discrimination is not None and discrimination < -0.2:
        return f"{opening}, and the stronger students did worse."
    return ""


def _mistakes(parts: Sequence[list[tuple[PartResult, float]]]) -> list[Commonly]:
    found = []
    for lines in parts:
        named: dict[tuple[str, ...], list[PartResult]] = defaultdict(list)
        for line, _ in lines:
            if line.mistakes:
                named[line.mistakes].append(line)
        found += [
            Commonly(s[0].label, len(s), len(s) / len(lines), s[0].message or ", ".join(names))
            for names, s in named.items()
        ]
    return sorted(found, key=lambda common: -common.count)[:_MOST_MISTAKES]


def report_html(built: BuiltSet, results: Sequence[Result], flags: Sequence[Flag], queue: Sequence[Waiting]) -> str:
    marked = [r for r in results if r.points is not None and r.status != "missing" and r.out_of]
    scores = np.array([float(100 * (r.points or 0) / r.out_of) for r in marked])
    sections = np.array([r.student.section or "(none)" for r in marked])
    names = sorted(set(sections.tolist()))
    by_part: dict[tuple[str, str], list[tuple[PartResult, float]]] = defaultdict(list)
    for result in marked:
        total = float(sum(line.points for line in result.lines.values()))
        for line in result.lines.values():
            if not line.waiting:
                by_part[line.problem, line.part].append((line, total - float(line.points)))
    order = [(key, part) for key, entry in built.record.homework.entries.items() for part in entry.parts]
    parts = [by_part[place] for place in order if place in by_part]
    writer, plots = Writer({}, templates=built.course.templates), []
    if marked:
        plots.append(
            histogram(scores, bins=np.arange(0.0, 101, 10), x_label="Score (%)", caption="The spread of scores")
        )
    if 1 < len(names) <= _MOST_PLOTTED_SECTIONS:
        numbers = np.array([str(names.index(name) + 1) for name in sections])
        short = max(map(len, names)) * len(names) <= 50
        plots.append(
            box_plot(
                scores,
                sections if short else numbers,
                x_label="Section",
                y_label="Score (%)",
                caption="Scores by section",
            )
        )
    body = render(
        built.course.templates,
        "report.html",
        heading=built.heading,
        statuses=Counter(result.status for result in results),
        mean=scores.mean() if marked else None,
        median=np.median(scores) if marked else None,
        plots=[Markup(writer.plot(plot)) for plot in plots],
        sections=[(n, len(s := scores[sections == n]), s.mean(), np.median(s)) for n in names]
        if len(names) > 1
        else [],
        parts=[_figures(lines) for lines in parts],
        mistakes=_mistakes(parts),
        missing=[result.student for result in results if result.status == "missing"],
        names={result.student.id: result.student.name for result in results},
        flags=flags,
        queue=queue,
    )
    return page(built.course.templates, f"{built.heading.title}: class report", body)
