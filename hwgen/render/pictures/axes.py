"""A chart's axes: their range, their ticks, and the room that the ticks' labels need."""

import math
from dataclasses import dataclass

import numpy as np

from hwgen.expressions.library.exhibits.plots import round_step
from hwgen.expressions.precision import magnitude
from hwgen.render.numerals import in_chart
from hwgen.render.pictures.drawing import FONT_SIZE, Label, width_of

# The share of the data's range that is left clear at each end, so that no mark touches an axis.
_PADDING = 0.06
# Labels that are closer than this many pixels read as one.
_GAP = 4


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    ticks: list[tuple[float, str]]

    def place(self, values: np.ndarray | float, start: float, end: float) -> np.ndarray:
        """Turn values into pixels along an axis that runs from `start` to `end`."""
        return np.asarray(start + (values - self.low) * ((end - start) / (self.high - self.low)))


def scale_for(values: np.ndarray, count: float, mark: str, *, from_zero: bool = False, whole: bool = False) -> Scale:
    """Make an axis that holds the values, with about `count` round ticks. Counts from zero get whole ticks."""
    low, high = float(values.min()), float(values.max())
    pad = _PADDING * (high - low) if high - low > 1e-12 * abs(high) else abs(high) * 0.1 or 1.0
    low, high = 0.0 if from_zero else low - pad, high + pad
    step = round_step((high - low) / count)
    if whole or (from_zero and not (values % 1).any()):
        step = max(step, 1.0)
    elif math.floor(high / step) - math.ceil(low / step) < 1:
        step = round_step(step / 2)
    places = max(0, -magnitude(step))
    ticks = [step * i for i in range(math.ceil(low / step), math.floor(high / step) + 1)]
    # Very small or very large numbers are shorter with a power of ten.
    style = f".{places}f" if places < 7 and step < 1e9 else "g"
    return Scale(low, high, [(tick, in_chart(format(tick, style), mark)) for tick in ticks])


def tick_labels(ticks: list[tuple[float, str]], y: float, width: float) -> list[Label]:
    """Set the labels under an x axis. A long one wraps, and one that would still touch another drops below it."""
    room = ticks[1][0] - ticks[0][0] if len(ticks) > 1 else width
    labels: list[Label] = []
    ends: dict[int, float] = {}  # For each line of labels, the x that it has been filled to.
    for tick, text in ticks:
        lines = _wrapped(text, room - _GAP)
        half = max(map(width_of, lines)) / 2
        x, first = max(half, min(tick, width - half)), 0
        while any(ends.get(first + i, -_GAP) + _GAP > x - half for i in range(len(lines))):
            first += 1
        for row, line in enumerate(lines, first):
            labels.append(Label(x, y + row * (FONT_SIZE + 1), line))
            ends[row] = x + half
    return labels


def _wrapped(text: str, room: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines or [""]
