"""Plots. Their alt text says what a sighted student can see, so that a screen reader's user can answer too."""

import math
from dataclasses import replace

import numpy as np

from hwgen.errors import HwgenError
from hwgen.expressions.exhibits import Chart, Plot, Series
from hwgen.expressions.function import function
from hwgen.expressions.library.data import as_frame
from hwgen.expressions.library.models import as_model
from hwgen.expressions.models.model import Model
from hwgen.expressions.precision import Precision
from hwgen.expressions.values import Frame, Value, Vector, as_factor, bare, is_text, level_name, numbers, whole
from hwgen.stats.distributions import normal_quantile

# More points are a solid blot, and slow every student's PDF.
MOST_POINTS = 20_000
# A listener can follow this many pairs. More are described in strips, from left to right.
_MOST_SPOKEN, _STRIPS = 15, 5
# Enough points for a fitted curve to look smooth.
_CURVE_POINTS = 33
# More bins would be too thin to see, and more plots would not fit on a page.
_MOST_BINS, _MOST_PLOTS = 100, 12

plot = function("Plots")
say = Precision(digits=3).text
"""Write a number for alt text, about as closely as the eye can read it from an axis."""


def complete_pairs(x: Value, y: Value) -> tuple[Vector, Vector, Vector]:
    """Give the x and y of the complete pairs, and which rows they are."""
    xs, ys = numbers(x), numbers(y)
    if xs.shape != ys.shape or xs.ndim != 1 or len(xs) > MOST_POINTS:
        raise HwgenError(f"a plot needs two vectors of one length, with at most {MOST_POINTS:,} entries")
    kept = np.isfinite(xs) & np.isfinite(ys)
    if not kept.any():
        raise HwgenError("there is nothing to plot")
    return xs[kept], ys[kept], kept


def describe_points(x: Vector, y: Vector, x_label: str, y_label: str) -> str:
    """Say where the points lie: one by one if they are few, or else strip by strip."""
    order = np.argsort(x, kind="stable")
    opening = f"{y_label} against {x_label}, {len(x)} points"
    if len(x) <= _MOST_SPOKEN:
        pairs = zip(x[order].tolist(), y[order].tolist(), strict=True)
        return f"{opening}, near " + ", ".join(f"({say(a)}, {say(b)})" for a, b in pairs) + "."
    strips = [
        f"from {say(x[rows[0]])} to {say(x[rows[-1]])} they lie between {say(y[rows].min())} and "
        f"{say(y[rows].max())}, around {say(y[rows].sum() / len(rows))}"
        for rows in np.array_split(order, _STRIPS)
    ]
    return f"{opening}. Left to right: {'; '.join(strips)}."


def _curves(line: Value, x: Vector, bands: list[str], level: float, group: str, style: int) -> list[Series]:
    """Give the line of a model or of [intercept, slope] across `x`, and the model's bands."""
    if not isinstance(line, Model):
        (intercept, slope), ends = numbers(line), np.array([x.min(), x.max()])
        return [Series("line", ends, intercept + slope * ends, style)]
    columns = line.design.formula.columns
    along = [name for name in columns if not is_text(line.data.columns.get(name, 0.0))]
    if len(along) != 1 or len(columns) > (2 if group else 1):
        raise HwgenError("a plotted model needs one number as its predictor, and at most the plot's groups beside it")
    straight = not bands and all(variable.node.op == "name" for variable in line.design.variables)
    grid = np.linspace(x.min(), x.max(), 2 if straight else _CURVE_POINTS)
    point = {name: grid if name in along else group for name in columns}
    series = []
    if "confidence" in bands:
        low, high = line.interval(point, level, individual=False).T
        series.append(Series("band", np.append(grid, grid[::-1]), np.append(low, high[::-1])))
    if "prediction" in bands:
        series += [Series("line", grid, edge, style=2) for edge in line.interval(point, level, individual=True).T]
    return [*series, Series("line", grid, line.predict(point), style)]


@plot
def scatter(
    x: Value,
    y: Value,
    *,
    x_label: str = "x",
    y_label: str = "y",
    groups: Value = None,
    line: Value = None,
    bands: Value = None,
    level: Value = 0.95,
    labels: Value = None,
    line_labels: Value = None,
    title: str = "",
    caption: str = "",
    alt: str = "",
) -> Plot:
    """A scatter plot. `line` is true, a model, `[intercept, slope]` or a list of those pairs, named by `line_labels`.
    `bands` is "confidence" (shaded), "prediction" (dotted) or "both". `labels` has a text, or "", for each point."""
    xs, ys, kept = complete_pairs(x, y)
    wanted = {None: [], "both": ["confidence", "prediction"]}.get(bands, [bands])
    if {*wanted} - {"confidence", "prediction"}:
        raise HwgenError(f'no bands named "{bands}"', 'choose from "confidence", "prediction", "both"')
    sets: dict[str, Vector] = {"": np.ones(len(xs), dtype=bool)}
    if groups is not None:
        factor = as_factor(groups)
        sets = {name: rows for name in factor.levels if (rows := factor.array[kept] == name).any()}
    series, words = [], []
    for style, (name, rows) in enumerate(sets.items()):
        own = line
        if line is True or (wanted and line is None):
            own = Model.fit("y ~ x", Frame({"x": xs[rows], "y": ys[rows]}))
        lines = [] if own is None or own is False else list(own) if np.ndim(own) == 2 else [own]
        words.append((f"{name}: " if name else "") + describe_points(xs[rows], ys[rows], x_label, y_label))
        for i, one in enumerate(lines):
            curves = _curves(one, xs[rows], wanted, level, name, style + i)
            numbered = f"Line {i + 1}" if len(lines) > 1 else ""
            label = numbered if line_labels is None else str(line_labels[i])
            last = curves[-1] = replace(curves[-1], name=label)
            words.append(f"{last.name or 'A line'} runs from {say(last.y[0])} to {say(last.y[-1])}.")
            series += curves
        series.append(Series("points", xs[rows], ys[rows], style, name))
    if labels is not None:
        texts = np.array([level_name(item) for item in bare(labels).tolist()])[kept]
        marked = texts != ""
        series.append(Series("labels", xs[marked], ys[marked], texts=tuple(texts[marked].tolist())))
        spots = zip(texts[marked], xs[marked], ys[marked], strict=True)
        words += [f"Point {text} is near ({say(a)}, {say(b)})." for text, a, b in spots]
    words += [f"A {'dotted, wider' if band == 'prediction' else 'shaded'} band surrounds the line." for band in wanted]
    chart = Chart(tuple(series), x_label, y_label, title=title)
    return Plot((chart,), alt or "Scatter plot. " + " ".join(words), caption)


@plot
def residual_plot(
    model: Value, x: Value = None, *, x_label: str = "", title: str = "", caption: str = "", alt: str = ""
) -> Plot:
    """Residuals against the fitted values, or against `x`."""
    across, residuals, _ = complete_pairs(as_model(model).fitted if x is None else x, model.residuals)
    x_label = x_label or ("Fitted value" if x is None else "x")
    zero = Series("line", np.array([across.min(), across.max()]), np.zeros(2), style=1)
    chart = Chart((zero, Series("points", across, residuals)), x_label, "Residual", title=title)
    return Plot((chart,), alt or "Residual plot. " + describe_points(across, residuals, x_label, "Residual"), caption)


@plot
def qq_plot(x: Value, *, y_label: str = "", title: str = "", caption: str = "", alt: str = "") -> Plot:
    """A normal quantile plot of a vector or of a model's residuals, with a line through the quartiles."""
    y_label = y_label or ("Residual" if isinstance(x, Model) else "Sample quantile")
    data = x.residuals if isinstance(x, Model) else x
    ys = np.sort(complete_pairs(data, data)[0])
    # These are the plotting positions of R's qqnorm.
    offset = 0.375 if len(ys) <= 10 else 0.5
    zs = np.array([normal_quantile((i + 1 - offset) / (len(ys) + 1 - 2 * offset)) for i in range(len(ys))])
    low, high = np.quantile(ys, [0.25, 0.75])
    ends = zs[[0, -1]]
    line = Series("line", ends, (low + high) / 2 + (high - low) / (2 * normal_quantile(0.75)) * ends, style=1)
    words = (
        describe_points(zs, ys, "normal quantile", y_label) + f" A line runs from {say(line.y[0])} to {say(line.y[1])}."
    )
    chart = Chart((line, Series("points", zs, ys)), "Normal quantile", y_label, title=title)
    return Plot((chart,), alt or "Normal quantile plot. " + words, caption)


def rectangle(left: float, right: float, bottom: float, top: float, style: int = 0, name: str = "") -> Series:
    return Series("bars", np.array([left, left, right, right]), np.array([bottom, top, top, bottom]), style, name)


@plot
def histogram(
    x: Value, *, bins: Value = None, x_label: str = "x", title: str = "", caption: str = "", alt: str = ""
) -> Plot:
    """Counts in about `bins` bins with round edges, or between the edges given as `bins`."""
    xs = complete_pairs(x, x)[0]
    if np.ndim(bins):
        edges = numbers(bins)[: 2 * _MOST_BINS + 1]
    else:
        count = math.ceil(math.log2(len(xs)) + 1) if bins is None else min(max(whole(bins), 1), _MOST_BINS)
        step = round_step(float(np.ptp(xs) or 1) / count)
        edges = step * np.arange(math.floor(xs.min() / step), math.floor(xs.max() / step) + 2)
    bars = list(zip(edges.tolist(), edges[1:].tolist(), np.histogram(xs, edges)[0].tolist(), strict=False))
    words = "; ".join(f"{count} from {left:g} to {right:g}" for left, right, count in bars)
    series = tuple(rectangle(left, right, 0, count) for left, right, count in bars)
    chart = Chart(series, x_label, "Count", from_zero=True, title=title)
    return Plot((chart,), alt or f"Histogram of {x_label}: {words}.", caption)


def round_step(rough: float) -> float:
    """Give the nearest of 1, 2 and 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(rough))
    return power * min((1, 2, 5, 10), key=lambda size: abs(math.log(size * power / rough)))


@plot
def box_plot(
    y: Value,
    groups: Value = None,
    *,
    x_label: str = "",
    y_label: str = "y",
    title: str = "",
    caption: str = "",
    alt: str = "",
) -> Plot:
    """A box for each group, with whiskers to the last point within 1.5 box lengths."""
    ys, _, kept = complete_pairs(y, y)
    factor = as_factor(np.full(len(kept), " ") if groups is None else groups)
    samples = {name: data for name in factor.levels if len(data := ys[factor.array[kept] == name])}
    series, words = [], []
    for at, (name, data) in enumerate(samples.items()):
        low, middle, high = np.quantile(data, [0.25, 0.5, 0.75]).tolist()
        near = (data >= low - 1.5 * (high - low)) & (data <= high + 1.5 * (high - low))
        ends = np.array([data[near].min(), data[near].max()])
        series += [
            Series("line", np.full(2, at), ends),
            rectangle(at - 0.25, at + 0.25, low, high),
            Series("line", np.array([at - 0.25, at + 0.25]), np.full(2, middle)),
            Series("points", np.full((~near).sum(), at), data[~near]),
        ]
        words.append(
            f"{name.strip() or y_label}: median {say(middle)}, box from {say(low)} to {say(high)}, "
            f"whiskers to {say(ends[0])} and {say(ends[1])}, {(~near).sum()} points beyond."
        )
    chart = Chart(tuple(series), x_label, y_label, categories=tuple(samples), title=title)
    return Plot((chart,), alt or f"Box plot of {y_label}. " + " ".join(words), caption)


@plot
def side_by_side(*plots: Value, caption: str = "", alt: str = "") -> Plot:
    """Several plots as one figure, up to three to a row. Give each a `title`."""
    if not 0 < sum(len(one.charts) for one in plots) <= _MOST_PLOTS:
        raise HwgenError(f"a figure holds from 1 to {_MOST_PLOTS} plots")
    words = " ".join(f"{one.charts[0].title or f'Plot {i + 1}'}: {one.alt}" for i, one in enumerate(plots))
    return Plot(tuple(chart for one in plots for chart in one.charts), alt or words, caption)


@plot
def panel(data: Value, response: str, predictors: Value = None, *, caption: str = "", alt: str = "") -> Plot:
    """The column named `response` against each other column, or against those listed."""
    y = as_frame(data).column(response)
    columns = [c for c in data.columns if c != response] if predictors is None else bare(predictors).tolist()
    plots = [
        box_plot(y, data.column(name), x_label=name, y_label=response)
        if is_text(data.column(name))
        else scatter(data.column(name), y, x_label=name, y_label=response)
        for name in columns
    ]
    return side_by_side(*plots, caption=caption, alt=alt)
