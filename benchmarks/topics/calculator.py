"""The calculator on which each problem's working is written once, for every kind of student."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import special

from .answers import Answer, Part
from .rounding import to_places
from .software import studentized_range

T_TABLE_ROWS = (*range(1, 31), 40, 50, 60, 80, 100, 120, 1000)
Q_TABLE_ROWS = (*range(1, 21), 24, 30, 40, 60, 120)
Z_TABLE_EDGE = 3.49


@dataclass(frozen=True)
class Habits:
    """How one student works. The default keeps every digit and uses software."""

    rounding: Callable[[float], float] = float  # applied to the result of each line of working
    reuses: bool = False  # goes on from each answer as typed
    t_places: int | None = None  # of a printed t, chi-square or studentized range table
    nearest_row: bool = False  # where that table lacks a row; otherwise the row below
    z_table: bool = False  # and the binomial and Poisson tables, which also have four decimals
    quartiles: str = "software"  # or "halves", "hinges" or "n + 1"
    mistake: str = ""
    forced: dict[str, tuple[float, ...]] = field(default_factory=dict)  # results that replace the working's, by part


class Calculator:
    """Works with a student's habits, and collects the answers.

    A keyword argument names a mistake, and gives what a student who makes it gets on that line. A name that stands on
    several lines is one misconception, repeated.
    """

    def __init__(self, parts: dict[str, Part], habits: Habits) -> None:
        self.parts = parts
        self.habits = habits
        self.answers: dict[str, Answer] = {}
        self.possible_mistakes: set[str] = set()

    def makes(self, mistake: str) -> bool:
        """Say whether this student makes a mistake."""
        self.possible_mistakes.add(mistake)
        return mistake == self.habits.mistake

    def either(self, right: Any, **mistakes: Any) -> Any:
        """Give the right thing, or what this student's mistake puts in its place, unrounded."""
        self.possible_mistakes.update(mistakes)
        return mistakes.get(self.habits.mistake, right)

    def step(self, right: float, **mistakes: float) -> float:
        """Write down a line of working that is not asked for."""
        return np.float64(self.habits.rounding(self.either(right, **mistakes)))

    def answer(self, name: str, right: float, **mistakes: float) -> float:
        """Answer a part with a number, and return the number that the student goes on with."""
        return self._record(name, (self.either(right, **mistakes),))[0]

    def interval(self, name: str, center: float, margin: float, **mistakes: float) -> tuple[float, ...]:
        """Answer a part with center ± margin. The mistakes are wrong margins."""
        margin = self.step(margin, **mistakes)
        return self.ends(name, (center - margin, center + margin))

    def ends(self, name: str, right: tuple[float, float], **mistakes: tuple[float, float]) -> tuple[float, ...]:
        """Answer a part with an interval's two ends."""
        return self._record(name, tuple(sorted(self.either(right, **mistakes))))

    def choose(self, name: str, option: str) -> None:
        """Answer a choice."""
        self.answers[name] = Answer(self.parts[name], option=option)

    def decide(self, name: str, p: float, alpha: float = 0.05) -> None:
        """Answer a choice between the options `reject` and `keep`."""
        self.choose(name, "reject" if p < alpha else "keep")

    def _record(self, name: str, values: tuple[float, ...]) -> tuple[float, ...]:
        part = self.parts[name]
        values = self.habits.forced.get(name, values)
        self.answers[name] = Answer(part, values)
        keep = part.rounded if self.habits.reuses or part.kind == "integer" else self.habits.rounding
        return tuple(np.float64(keep(value)) for value in values)

    def t_star(self, level: float, df: float) -> float:
        """Look up t* for a two-sided interval."""
        return self._critical(lambda row: special.stdtrit(row, (1 + level) / 2), df, T_TABLE_ROWS)

    def chi_square_star(self, area_above: float, df: float) -> float:
        """Look up the chi-square value with this area above it."""
        return self._critical(lambda row: special.chdtri(row, area_above), df, T_TABLE_ROWS)

    def q_star(self, level: float, groups: float, df: float) -> float:
        """Look up the studentized range for Tukey's method."""
        return self._critical(lambda row: studentized_range(level, groups, row), df, Q_TABLE_ROWS)

    def _critical(self, value_at: Callable[[float], float], df: float, rows: tuple[int, ...]) -> float:
        """Get a critical value from software, or from a printed table that has these degrees of freedom as rows."""
        if self.habits.t_places is None:
            return self.step(value_at(df))
        if self.habits.nearest_row:
            row = min(rows, key=lambda row: abs(row - df))
        else:
            row = max(row for row in rows if row <= df)
        return to_places(value_at(row), self.habits.t_places)

    def cumulative(self, probability: float) -> float:
        """Look up a cumulative binomial or Poisson probability."""
        return to_places(probability, 4) if self.habits.z_table else probability

    def z_star(self, level: float) -> float:
        """Look up z* for a two-sided interval."""
        return self.z_with_area((1 + level) / 2)

    def z_with_area(self, area: float) -> float:
        """Look up the z with this area below it. In a table, 0.05 and 0.95 fall halfway between two entries."""
        z = special.ndtri(area)
        if not self.habits.z_table:
            return self.step(z)
        return to_places(z, 3 if round(area, 6) in (0.05, 0.95) else 2)

    def area_below(self, z: float) -> float:
        """Look up the normal area below z."""
        if not self.habits.z_table:
            return np.float64(special.ndtr(z))
        return to_places(special.ndtr(np.clip(to_places(z, 2), -Z_TABLE_EDGE, Z_TABLE_EDGE)), 4)

    def quartiles(self, data: NDArray[np.float64]) -> tuple[float, float]:
        """Find the first and third quartiles by this student's textbook."""
        rule, ordered = self.habits.quartiles, np.sort(data)
        if rule in ("halves", "hinges"):
            # Tukey's hinges count an odd sample's median in both halves.
            size = (len(data) + 1) // 2 if rule == "hinges" else len(data) // 2
            return np.median(ordered[:size]), np.median(ordered[-size:])
        first, third = np.quantile(data, [0.25, 0.75], method="weibull" if rule == "n + 1" else "linear")
        return first, third
