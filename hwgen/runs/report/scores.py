"""The class's scores: their mean, whom it counts, and each section's."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from statistics import fmean, median

from hwgen.marking.mark import points_text
from hwgen.runs.grading.result import Result

NO_SECTION = "(none)"


@dataclass(frozen=True)
class ScoreGroup:
    """The scores of the class or of one section, each as a share of the student's possible points."""

    name: str
    shares: tuple[float, ...]

    @property
    def mean(self) -> float:
        return fmean(self.shares)

    @property
    def median(self) -> float:
        return median(self.shares)


@dataclass(frozen=True)
class ClassScores:
    counted: ScoreGroup
    """Everyone who has a score, be it only so far."""
    sections: tuple[ScoreGroup, ...]
    missing: int
    excused: int
    without_score: int
    """Students whose only work is a file that waits for a person."""
    unmarked_answers: int
    unmarked_points: str
    """The most that those answers can still earn, in all."""
    highest_mean: float
    """The mean if they earn it."""


def has_score(result: Result) -> bool:
    return result.points is not None and result.status != "missing" and result.out_of > 0


def share_earned(result: Result) -> float:
    return float((result.points or 0) / result.out_of)


def class_scores(results: Sequence[Result]) -> ClassScores:
    scored = list(filter(has_score, results))
    by_section = defaultdict(list)
    for result in scored:
        by_section[result.student.section or NO_SECTION].append(share_earned(result))
    return ClassScores(
        counted=ScoreGroup("", tuple(map(share_earned, scored))),
        sections=tuple(ScoreGroup(name, tuple(shares)) for name, shares in sorted(by_section.items())),
        missing=sum(result.status == "missing" for result in results),
        excused=sum(result.status == "excused" for result in results),
        without_score=sum(result.status == "review" and result.points is None for result in results),
        unmarked_answers=sum(bool(line.waiting) for result in scored for line in result.lines.values()),
        unmarked_points=points_text(sum(map(_unmarked_points, scored), Decimal(0))),
        highest_mean=fmean(map(_highest_share, scored)) if scored else 0,
    )


def _unmarked_points(result: Result) -> Decimal:
    return sum((line.out_of - line.points for line in result.lines.values() if line.waiting), Decimal(0))


def _highest_share(result: Result) -> float:
    most = (result.earned + _unmarked_points(result)) * (1 - result.late.penalty)
    return max(share_earned(result), float(most / result.out_of)) if _unmarked_points(result) else share_earned(result)
