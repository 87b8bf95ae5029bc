"""A plot to the coordinates that plot.svg draws. Marks differ by shape and dash, so that they read in grey."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

import numpy as np

from hwgen.expressions.exhibits import Chart, Plot, Series
from hwgen.expressions.library.plots import round_step
from hwgen.expressions.precision import magnitude
from hwgen.render.fonts import text_width

_SIZES = {1: (400, 215), 2: (310, 205), 3: (208, 165)}
"""The width and height of a chart, in pixels, by how many stand in a row."""
_FONT_SIZE = 11
_LINE = 15
_SHAPES = ("dot", "triangle", "square", "diamond")


@dataclass(frozen=True)
class Label:
    x: float
    y: float
    text: str
    anchor: float = 0.5
    """The share of the text that lies before x."""

    @property
    def start(self) -> float:
        """Worked out here because SVG's own anchoring doubles WeasyPrint's time for a text."""
        return round(self.x - self.anchor * _width(self.text), 1)


@dataclass(frozen=True)
class Shape:
    kind: str
    style: int
    path: str


@dataclass
class Drawing:
    width: int
    height: int
    y_label: Label | None = None
    title: Label | None = None
    radius: float = 0
    axes: str = ""
    grid: str = ""
    labels: list[Label] = field(default_factory=list)
    marks: list[Shape] = field(default_factory=list)


@dataclass(frozen=True)
class _Scale:
    low: float
    high: float
    ticks: list[tuple[float, str]]

    def place(self, values: np.ndarray | float, start: float, end: float) -> np.ndarray:
        return np.asarray(start + (values - self.low) * ((end - start) / (self.high - self.low)))


def _scale(values: np.ndarray, count: float, mark: str, *, from_zero: bool = False) -> _Scale:
    low, high = float(values.min()), float(values.max())
    pad = 0.06 * (high - low) if high - low > 1e-12 * abs(high) else abs(high) * 0.1 or 1.0
    low, high = 0.0 if from_zero else low - pad, high + pad
    step = max(round_step((high - low) / count), float(from_zero))
    if math.floor(high / step) - math.ceil(low / step) < 1 and not from_zero:
        step = round_step(step / 2)
    places = max(0, -magnitude(step))
    ticks = [step * i for i in range(math.ceil(low / step), math.floor(high / step) + 1)]
    texts = [f"{t:.{places}f}" if places < 7 and step < 1e9 else f"{t:g}" for t in ticks]
    return _Scale(low, high, [(t, s.replace("-", "−").replace(".", mark)) for t, s in zip(ticks, texts, strict=True)])


def _width(text: str) -> float:
    return _FONT_SIZE * text_width(text)


def drawings(plot: Plot, mark: str) -> list[Drawing]:
    count = len(plot.charts)
    return [_draw(chart, *_SIZES[2 if count == 4 else min(count, 3)], mark) for chart in plot.charts]


def _draw(chart: Chart, width: int, height: int, mark: str) -> Drawing:
    legend = [series for series in chart.series if series.name]
    spots = _legend_spots([series.name for series in legend], width)
    top = 5 + _LINE * bool(chart.title) + (spots[-1][1] + _LINE if spots else 0)
    drawing = Drawing(width, height + top - 5)
    ys = _scale(np.concatenate([s.y for s in chart.series]), height / 42, mark, from_zero=chart.from_zero)
    left = round(24 + max((_width(text) for _, text in ys.ticks), default=0))
    right, bottom = width - 12, drawing.height - 35
    if chart.categories:
        xs = _Scale(-0.6, len(chart.categories) - 0.4, list(enumerate(chart.categories)))
    else:
        across = np.concatenate([s.x for s in chart.series])
        xs = _scale(across, (right - left) / (70 + 20 * (np.abs(across).max() > 1e5)), mark)
    x_ticks = [(round(float(xs.place(t, left, right)), 1), text) for t, text in xs.ticks]
    y_ticks = [(round(float(ys.place(t, bottom, top)), 1), text) for t, text in ys.ticks]
    drawing.axes = f"M{left} {top}V{bottom}H{right}" + "".join(f"M{x} {bottom}v4" for x, _ in x_ticks)
    drawing.grid = "".join(f"M{left} {y}H{right}" for y, _ in y_ticks)
    drawing.labels += [Label(x, bottom + 15, text) for x, text in x_ticks]
    drawing.labels += [Label(left - 4, y + 3.5, text, anchor=1) for y, text in y_ticks]
    drawing.labels.append(Label((left + right) / 2, bottom + 30, chart.x_label))
    drawing.y_label = Label(-(top + bottom) / 2, 11, chart.y_label)
    drawing.title = Label((left + right) / 2, 12, chart.title) if chart.title else None
    drawing.radius = 2.8 if sum(len(s.x) for s in chart.series if s.kind == "points") <= 40 else 2.0
    for series in chart.series:
        x, y = (np.round(p, 1).tolist() for p in (xs.place(series.x, left, right), ys.place(series.y, bottom, top)))
        if series.kind == "labels":
            drawing.labels += [
                Label(a + 5, b - 3, text, anchor=0) for a, b, text in zip(x, y, series.texts, strict=True)
            ]
        elif x:
            drawing.marks.append(Shape(series.kind, series.style % 4, _path(series, x, y, drawing.radius)))
    for series, (x, y) in zip(legend, spots, strict=True):
        y += 9 + _LINE * bool(chart.title)
        sample = [x + 12.0] if series.kind == "points" else [x - 2.0, x + 17.0]
        drawing.marks.append(Shape(series.kind, series.style % 4, _path(series, sample, [y] * len(sample), 3.0)))
        drawing.labels.append(Label(x + 20, y + 3.5, series.name, anchor=0))
    return drawing


def _legend_spots(names: list[str], width: int) -> list[tuple[int, int]]:
    spots, x, y = [], 40, 0
    for name in names:
        length = round(32 + _width(name))
        if x + length > width and x > 40:
            x, y = 40, y + _LINE
        spots.append((x, y))
        x += length
    return spots


def _path(series: Series, x: list[float], y: list[float], r: float) -> str:
    points = zip(x, y, strict=True)
    if series.kind != "points":
        return "M" + "L".join(f"{a} {b}" for a, b in points) + "Z" * (series.kind != "line")
    # A dot is a round-capped stroke of no length: one segment, where a circle is four curves.
    shape = {
        "dot": "h0.01",
        "triangle": f"m0 {-1.2 * r:.1f}l{1.1 * r:.1f} {2 * r:.1f}h{-2.2 * r:.1f}z",
        "square": f"m{-0.8 * r:.1f} {-0.8 * r:.1f}h{1.6 * r:.1f}v{1.6 * r:.1f}h{-1.6 * r:.1f}z",
        "diamond": f"m0 {-r - 1}l{r + 1} {r + 1}l{-r - 1} {r + 1}l{-r - 1} {-r - 1}z",
    }[_SHAPES[series.style % 4]]
    return "".join(f"M{a} {b}{shape}" for a, b in points)
