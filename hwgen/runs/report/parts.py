"""How the class did on each part, and which keys look wrong."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hwgen.runs.grading.result import PartResult, Result
from hwgen.runs.report.scores import has_score
from hwgen.spec.homework import Homework

_LEAST_ATTEMPTS = 5
"""Fewer answers than this say nothing of a part."""
_SAME_MISTAKE_SHARE = 0.6
"""When a clear majority go wrong in one way, that way may be the right one."""
_NEARLY_ALL = 0.85
"""Even a hard part is seldom missed by more."""
_SAME_RATIO = 0.01
"""Rounding moves an answer of three figures by less than this share of itself."""
_CLEARLY_NEGATIVE = -0.2
"""The mirror of 0.2, the usual least discrimination of a sound test item."""


@dataclass(frozen=True)
class PartFigures:
    label: str
    """Several, such as 2a/3a, where students have the problem in different places."""
    problem_title: str
    ask: str
    """As one student was asked it."""
    marked: int
    blank: int
    waiting: int
    earned: float | None
    """The mean share of the points, among the marked; None if all still wait."""
    discrimination: float | None
    """The correlation of this part's share with the rest of each student's score."""
    doubt: str
    """Why its key looks wrong, if it does."""


def hardest_first(homework: Homework, results: Sequence[Result]) -> tuple[PartFigures, ...]:
    """Sum up each part. Equally hard parts keep the set's order, and those with nothing marked come last."""
    by_part = defaultdict(list)
    for result in filter(has_score, results):
        earned = result.earned
        for line in result.lines.values():
            by_part[line.problem, line.part].append((line, float(earned - line.points)))
    parts = (
        _figures(entry.problem.title, by_part[key, name])
        for key, entry in homework.entries.items()
        for name in entry.parts
        if (key, name) in by_part
    )
    return tuple(sorted(parts, key=lambda part: (part.earned is None, part.earned or 0)))


def _figures(title: str, answers: list[tuple[PartResult, float]]) -> PartFigures:
    """Sum up one part from its answers, each of which comes with the rest of that student's score."""
    lines = [line for line, _ in answers if not line.waiting]
    shares = np.array([_share(line) for line in lines])
    rest = np.array([others for line, others in answers if not line.waiting])
    is_varied = len(lines) >= _LEAST_ATTEMPTS and np.ptp(shares) > 0 and np.ptp(rest) > 0
    discrimination = float(np.corrcoef(shares, rest)[0, 1]) if is_varied else None
    attempts = [line for line in lines if line.verdict in ("correct", "carried", "imprecise", "wrong")]
    return PartFigures(
        label="/".join(sorted({line.label for line, _ in answers})),
        problem_title=title,
        ask=answers[0][0].ask,
        marked=len(lines),
        blank=sum(line.verdict == "blank" for line in lines),
        waiting=len(answers) - len(lines),
        earned=float(shares.mean()) if lines else None,
        discrimination=discrimination,
        doubt=_doubt(attempts, discrimination),
    )


def _share(line: PartResult) -> float:
    return float(line.points / line.out_of) if line.out_of else float(line.verdict == "correct")


def _doubt(attempts: list[PartResult], discrimination: float | None) -> str:
    """Say why the key looks wrong, which it can only if at least half of the answers are marked wrong."""
    wrong = [line for line in attempts if line.verdict == "wrong" and _share(line) < 1]
    if len(attempts) < _LEAST_ATTEMPTS or len(wrong) < len(attempts) / 2:
        return ""
    opening = f"{len(wrong)} of {len(attempts)} answers are marked wrong"
    for name, count in Counter(name for line in wrong for name in line.mistakes).most_common(1):
        if count >= _SAME_MISTAKE_SHARE * len(attempts):
            return f"{opening}, and {count} of them in the same way ({name})."
    ratios = [line.numbers[0] / line.exact[0] for line in wrong if line.numbers and line.exact and line.exact[0]]
    middle = float(np.median(ratios)) if ratios else 0
    if sum(abs(ratio - middle) <= _SAME_RATIO * abs(middle) for ratio in ratios) >= len(attempts) / 2:
        return f"{opening}, and most are {middle:.3g} times the key."
    if len(wrong) >= _NEARLY_ALL * len(attempts):
        return f"{opening}."
    if discrimination is not None and discrimination < _CLEARLY_NEGATIVE:
        return f"{opening}, and the stronger students did worse."
    return ""
