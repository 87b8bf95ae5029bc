"""Adding a student's sets up to a term. It reads no file and no clock."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from typing import Literal

from hwgen.marking.mark import points_text
from hwgen.spec.term import GradebookRules

ScoreState = Literal["graded", "missing", "waiting", "excused", "not due", "not graded", "no paper"]
_COUNTED = ("graded", "missing", "waiting")


def percent_text(share: Fraction) -> str:
    exact = Decimal(100 * share.numerator) / share.denominator
    return points_text(exact.quantize(Decimal("0.01"), ROUND_HALF_UP))


def _range_text(least: Fraction, most: Fraction) -> str:
    return " to ".join(dict.fromkeys(map(percent_text, (least, most)))) + " (waiting)"


@dataclass(frozen=True)
class Score:
    """One student's share of one set's points."""

    state: ScoreState
    share: Fraction = Fraction(0)
    undecided: Fraction = Fraction(0)
    """The further share that a person could still give."""

    @property
    def text(self) -> str:
        if self.state == "waiting":
            return _range_text(self.share, self.share + self.undecided)
        return percent_text(self.share) if self.state in _COUNTED else self.state


@dataclass(frozen=True)
class TermTotal:
    share: Fraction | None
    """With the points given so far; None if no set counts."""
    most: Fraction | None
    """If all that waits for a person got full points."""
    is_waiting: bool
    left_out: tuple[str, ...]
    """The sets that `drop_lowest` took out. None is named while some work waits."""

    @property
    def text(self) -> str:
        if self.share is None or self.most is None:
            return ""
        return _range_text(self.share, self.most) if self.is_waiting else percent_text(self.share)


def term_total(scores: Mapping[str, Score], rules: GradebookRules) -> TermTotal:
    """Take the weighted mean of the sets that count, without those whose dropping helps the student most."""
    weights = {name: Fraction(rules.weights.get(name, 1)) for name in scores}
    counted = {name: score for name, score in scores.items() if score.state in _COUNTED and weights[name]}
    if not counted:
        return TermTotal(None, None, False, ())
    keep = max(1, len(counted) - rules.drop_lowest)
    share, kept = _best_mean({name: score.share for name, score in counted.items()}, weights, keep)
    if any(score.state == "waiting" for score in counted.values()):
        most, _ = _best_mean({name: score.share + score.undecided for name, score in counted.items()}, weights, keep)
        return TermTotal(share, most, True, ())
    return TermTotal(share, share, False, tuple(name for name in counted if name not in kept))


def _best_mean(
    shares: Mapping[str, Fraction], weights: Mapping[str, Fraction], keep: int
) -> tuple[Fraction, list[str]]:
    """Choose the `keep` sets with the highest weighted mean, without trying every choice.

    The sets that lift a mean most are those with the largest weight * (share - mean). Keeping them gives a mean at
    least as high, and when it is no higher, no other choice can be (Dinkelbach's method).
    """
    mean = Fraction(0)
    while True:
        lifts = {name: weights[name] * (share - mean) for name, share in shares.items()}
        kept = sorted(lifts, key=lifts.__getitem__)[-keep:]
        better = sum((weights[name] * shares[name] for name in kept), Fraction(0)) / sum(weights[name] for name in kept)
        if better == mean:
            return mean, kept
        mean = better
