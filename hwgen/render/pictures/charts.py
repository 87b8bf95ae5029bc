"""A plot to the coordinates that plot.svg draws. Marks differ by shape, dash and shade, so that they read in grey."""

import numpy as np

from hwgen.expressions.exhibits import Chart, OwnPicture, Plot, Series, Tree
from hwgen.expressions.precision import NATURAL
from hwgen.render.numerals import in_chart
from hwgen.render.pictures.axes import Scale, scale_for, tick_labels
from hwgen.render.pictures.drawing import LINE, TO_BASELINE, Drawing, Label, Shape, width_of
from hwgen.render.pictures.trees import draw_tree

_SIZES = {1: (400, 215), 2: (310, 205), 3: (208, 165)}
"""The width and height of a chart, in pixels, by how many stand in a row."""
_SHAPES = ("dot", "triangle", "square", "diamond")
# Margins in pixels. The left one holds the y label, and the bottom one a line of ticks and the x label.
_TOP, _RIGHT, _LEFT, _BOTTOM = 5, 12, 24, 35
# Pixels from one tick to the next that leave their numbers well apart. Numbers of six digits need more.
_Y_TICK_ROOM, _X_TICK_ROOM, _LONG_TICK_ROOM = 42, 70, 90
# More points than this are drawn smaller, so that fewer overlap.
_FEW_POINTS = 40
# The radius of a dot plot's dots where there is room, and the least that still prints.
_LARGEST_DOT, _SMALLEST_DOT = 5.0, 1.5
# The styles of bar that plot.svg fills so darkly that they need white text.
_DARK_BARS = (1, 4)


def drawings(plot: Plot, mark: str) -> list[Drawing]:
    """Lay out each chart of a figure, with `mark` as the decimal mark."""
    count = len(plot.charts)
    width, height = _SIZES[2 if count == 4 else min(count, 3)]
    found = []
    for chart in plot.charts:
        if isinstance(chart, Tree):
            drawing = draw_tree(chart, mark)
        elif isinstance(chart, OwnPicture):
            drawing = _draw_picture(chart, width if count > 1 else chart.width)
        else:
            drawing = _draw(chart, width, height, mark)
        if chart.title and not drawing.title:
            drawing.title = Label(drawing.width / 2, 12, chart.title)
        found.append(drawing)
    return found


def _draw_picture(picture: OwnPicture, widest: int) -> Drawing:
    width = min(picture.width, widest)
    height = max(1, round(picture.height * width / picture.width))
    return Drawing(width, height + (LINE + 3 if picture.title else 0), picture=picture.address)


def _draw(chart: Chart, width: int, height: int, mark: str) -> Drawing:
    legend = [series for series in chart.series if series.name]
    spots = _legend_spots([series.name for series in legend], width)
    title_room = LINE if chart.title else 0
    top = _TOP + title_room + (spots[-1][1] + LINE if spots else 0)
    if any(series.kind == "above" for series in chart.series):
        top += LINE // 2
    heights = np.concatenate([series.y for series in chart.series])
    ys = scale_for(heights, height / _Y_TICK_ROOM, mark, from_zero=chart.from_zero)
    left = round(_LEFT + max((width_of(text) for _, text in ys.ticks), default=0)) if chart.has_y_axis else _RIGHT
    right, bottom = width - _RIGHT, top + height - _TOP - _BOTTOM
    xs = _x_scale(chart, right - left, mark)
    radius = 2.8 if sum(len(s.x) for s in chart.series if s.kind == "points") <= _FEW_POINTS else 2.0
    if chart.series[0].kind == "dots":
        # The dots of a stack touch, so the chart is only as tall as its tallest stack.
        nearest = np.diff(np.unique(xs.place(chart.series[0].x, left, right))).min(initial=width)
        radius = round(max(_SMALLEST_DOT, min(_LARGEST_DOT, nearest / 2, (bottom - top) / heights.max() / 2 - 0.5)), 1)
        ys, bottom = Scale(0.3, heights.max() + 1.3, []), round(top + (2 * radius + 1) * (heights.max() + 1))
    x_ticks = [(round(float(xs.place(t, left, right)), 1), text) for t, text in xs.ticks]
    labels = tick_labels(x_ticks, bottom + LINE, width)
    last_line = max((label.y for label in labels), default=bottom + LINE)
    drawing = Drawing(width, round(last_line + _BOTTOM - LINE), radius=radius, labels=labels)
    drawing.axes = f"M{left} {top}V{bottom}H{right}" if chart.has_y_axis else f"M{left} {bottom}H{right}"
    drawing.axes += "".join(f"M{x} {bottom}v4" for x, _ in x_ticks)
    if chart.has_y_axis:
        y_ticks = [(round(float(ys.place(t, bottom, top)), 1), text) for t, text in ys.ticks]
        drawing.grid = "".join(f"M{left} {y}H{right}" for y, _ in y_ticks)
        drawing.labels += [Label(left - 4, y + TO_BASELINE, text, anchor=1) for y, text in y_ticks]
        drawing.y_label = Label(-(top + bottom) / 2, 11, chart.y_label)
    drawing.labels.append(Label((left + right) / 2, last_line + LINE, chart.x_label))
    drawing.title = Label((left + right) / 2, 12, chart.title) if chart.title else None
    for series in chart.series:
        x, y = (np.round(p, 1).tolist() for p in (xs.place(series.x, left, right), ys.place(series.y, bottom, top)))
        if series.texts:
            drawing.labels += _texts(series, x, y, mark)
        elif x:
            drawing.marks.append(_shape(series, x, y, radius))
    for series, (x, y) in zip(legend, spots, strict=True):
        _add_to_legend(drawing, series, x, y + 9 + title_room)
    return drawing


def _x_scale(chart: Chart, length: float, mark: str) -> Scale:
    if chart.categories:
        return Scale(-0.6, len(chart.categories) - 0.4, list(enumerate(chart.categories)))
    across = np.concatenate([series.x for series in chart.series])
    room = _LONG_TICK_ROOM if np.abs(across).max() > 1e5 else _X_TICK_ROOM
    is_dot_plot = chart.series[0].kind == "dots"
    if is_dot_plot:
        room //= 2  # A dot's value is read from the axis.
    scale = scale_for(across, length / room, mark, whole=is_dot_plot and not (across % 1).any())
    ticks = [(tick, in_chart(NATURAL.text(round(tick, 12)), mark)) for tick in chart.ticks]
    gap = np.diff(scale.place(np.array(chart.ticks), 0, length)).min(initial=length)
    if ticks and max(width_of(text) for _, text in ticks) + 3 < gap:
        return Scale(scale.low, scale.high, ticks)
    return scale


def _texts(series: Series, x: list[float], y: list[float], mark: str) -> list[Label]:
    spots = zip(x, y, series.texts, strict=True)
    if series.kind == "labels":
        return [Label(a + 5, b - 3, text, anchor=0) for a, b, text in spots]
    if series.kind == "inside":
        is_white = series.style in _DARK_BARS
        return [Label(a, b + TO_BASELINE, in_chart(text, mark), is_white=is_white) for a, b, text in spots]
    labels = [Label(a, b - 4.5, in_chart(text, mark)) for a, b, text in spots]
    if len(labels) == 2 and labels[0].start + width_of(labels[0].text) + 3 > labels[1].start:
        # Two close cuts of a curve have their numbers on their outer sides.
        return [Label(label.x, label.y, label.text, anchor) for label, anchor in zip(labels, (1.1, -0.1), strict=True)]
    return labels


def _add_to_legend(drawing: Drawing, series: Series, x: float, y: float) -> None:
    if series.kind == "bars":
        xs, ys = [x + 6, x + 6, x + 16, x + 16], [y - 5, y + 5, y + 5, y - 5]
    elif series.kind == "points":
        xs, ys = [x + 12.0], [y]
    else:
        xs, ys = [x - 2.0, x + 17.0], [y, y]
    drawing.marks.append(_shape(series, xs, ys, 3.0))
    drawing.labels.append(Label(x + 20, y + TO_BASELINE, series.name, anchor=0))


def _shape(series: Series, x: list[float], y: list[float], radius: float) -> Shape:
    if series.kind in ("points", "dots"):
        style = series.style % len(_SHAPES)
        return Shape("points", style, _points_path(_SHAPES[style], x, y, radius))
    path = "M" + "L".join(f"{a} {b}" for a, b in zip(x, y, strict=True))
    if series.kind == "line":
        return Shape("line", series.style % len(_SHAPES), path)
    return Shape(series.kind, series.style, path + "Z")


def _legend_spots(names: list[str], width: int) -> list[tuple[int, int]]:
    """Place the entries of a legend from left to right, starting a new line where one is full."""
    spots, x, y = [], 40, 0
    for name in names:
        length = round(32 + width_of(name))
        if x + length > width and x > 40:
            x, y = 40, y + LINE
        spots.append((x, y))
        x += length
    return spots


def _points_path(name: str, x: list[float], y: list[float], r: float) -> str:
    # A dot is a round-capped stroke of no length: one segment, where a circle is four curves.
    shape = {
        "dot": "h0.01",
        "triangle": f"m0 {-1.2 * r:.1f}l{1.1 * r:.1f} {2 * r:.1f}h{-2.2 * r:.1f}z",
        "square": f"m{-0.8 * r:.1f} {-0.8 * r:.1f}h{1.6 * r:.1f}v{1.6 * r:.1f}h{-1.6 * r:.1f}z",
        "diamond": f"m0 {-r - 1}l{r + 1} {r + 1}l{-r - 1} {r + 1}l{-r - 1} {-r - 1}z",
    }[name]
    return "".join(f"M{a} {b}{shape}" for a, b in zip(x, y, strict=True))
