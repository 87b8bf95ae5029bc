"""A distribution's curve or bars, with a shaded part. Neither the picture nor its alt text gives the shaded area."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from hwgen.errors import HwgenError, suggest
from hwgen.expressions.exhibits import Chart, Plot, Series
from hwgen.expressions.function import Trait, function
from hwgen.expressions.library.exhibits.plots import plot, rectangle
from hwgen.expressions.precision import NATURAL, Precision
from hwgen.expressions.values import Value, Vector, number, numbers
from hwgen.stats.distributions import chisq_critical, f_critical, t_critical

# Enough straight pieces for a curve to look smooth at the width of a chart.
_PIECES = 120
# More bars would be too thin to see.
_MOST_BARS = 101
# The styles of a white bar and a dark one.
_UNSHADED, _SHADED = 3, 1

_Span = tuple[float, float]


@dataclass(frozen=True)
class _Curve:
    words: str
    symbol: str
    log_height: Callable[[Vector], Vector]
    """The logarithm of the density, but for a constant. The picture has no vertical scale."""
    span: _Span
    least: float = -math.inf
    ticks: tuple[float, ...] = ()


def _normal(mean: float, sd: float) -> _Curve:
    ticks = tuple(mean + k * sd for k in range(-3, 4))
    words = f"A normal curve with its peak at {NATURAL.text(mean)}. The axis is marked at "
    words += ", ".join(map(NATURAL.text, ticks))
    symbol = "z" if (mean, sd) == (0, 1) else "x"
    return _Curve(
        words, symbol, lambda x: -(((x - mean) / sd) ** 2) / 2, (mean - 3.6 * sd, mean + 3.6 * sd), ticks=ticks
    )


def _t(df: float) -> _Curve:
    # With few degrees of freedom the tails are so long that the bell would become a spike.
    reach = min(t_critical(0.999, df), 5.0)
    words = "A bell-shaped curve with its peak at 0"
    return _Curve(words, "t", lambda x: -(df + 1) / 2 * np.log1p(x * x / df), (-reach, reach))


def _skewed(peak: float, symbol: str, log_height: Callable[[Vector], Vector], end: float) -> _Curve:
    highest = Precision(digits=2).round(max(peak, 0))
    words = f"A curve that starts at 0, is highest near {highest:g} and has a long right tail"
    return _Curve(words, symbol, log_height, (0.0, end), least=0.0)


def _chisq(df: float) -> _Curve:
    return _skewed(df - 2, "Chi-square", lambda x: (df / 2 - 1) * np.log(x) - x / 2, chisq_critical(0.998, df))


def _f(df1: float, df2: float) -> _Curve:
    def log_height(x: Vector) -> Vector:
        return np.asarray((df1 / 2 - 1) * np.log(x) - (df1 + df2) / 2 * np.log1p(df1 * x / df2))

    # As for t, a very long tail is cut short.
    return _skewed((df1 - 2) / df1 * df2 / (df2 + 2), "F", log_height, min(f_critical(0.995, df1, df2), 10.0))


def _curve(name: str, mean: Value, sd: Value, df: Value) -> _Curve:
    examples = {"normal": "mean=100, sd=15", "t": "df=8", "chisq": "df=4", "f": "df=[3, 20]"}
    if name not in examples:
        raise HwgenError(f'no curve named "{name}"', suggest(name, examples))
    dfs = [] if df is None else numbers(df).ravel().tolist()
    if name == "normal" and not dfs and number(sd) > 0:
        return _normal(number(mean), number(sd))
    is_standard = (mean, sd) == (0, 1)
    if name == "f" and len(dfs) == 2 and is_standard:
        return _f(*dfs)
    if name in ("t", "chisq") and len(dfs) == 1 and is_standard:
        return _t(*dfs) if name == "t" else _chisq(*dfs)
    raise HwgenError(f'these are not the settings of a "{name}" curve', f"give settings such as {examples[name]}")


def _shaded_spans(below: Value, between: Value, above: Value) -> dict[str, _Span]:
    """Give each shaded stretch, under the words that describe it."""
    spans = {}
    if below is not None:
        spans[f"to the left of {NATURAL.text(number(below))}"] = (-math.inf, below)
    if between is not None:
        if numbers(between).shape != (2,):
            raise HwgenError("between needs two ends", "write between=[low, high]")
        low, high = sorted(numbers(between).tolist())
        spans[f"between {NATURAL.text(low)} and {NATURAL.text(high)}"] = (low, high)
    if above is not None:
        spans[f"to the right of {NATURAL.text(number(above))}"] = (above, math.inf)
    return spans


@function("Plots", traits=Trait.PRINTS_NUMBERS, elsewhere="curve")
def density_curve(
    name: str = "normal",
    *,
    mean: Value = 0,
    sd: Value = 1,
    df: Value = None,
    below: Value = None,
    above: Value = None,
    between: Value = None,
    x_label: str = "",
    title: str = "",
    caption: str = "",
    alt: str = "",
) -> Plot:
    """A "normal", "t", "chisq" or "f" curve, shaded `below` a value, `above` one or `between=[low, high]`. F takes
    `df=[3, 20]`."""
    curve, spans = _curve(name.lower(), mean, sd, df), _shaded_spans(below, between, above)
    cuts = np.array(sorted({end for span in spans.values() for end in span if math.isfinite(end)}))
    if (cuts < curve.least).any():
        raise HwgenError("this curve starts at 0, so no shading can end below 0")
    # A cut far out in a tail gets a little curve beyond it.
    room = (curve.span[1] - curve.span[0]) / 12
    first, last = max(curve.least, min([curve.span[0], *cuts - room])), max([curve.span[1], *cuts + room])
    x = np.unique([*np.linspace(first, last, _PIECES + 1), *cuts])
    logs = curve.log_height(np.maximum(x, curve.least + 1e-12))
    # A density may be infinite at 0, so it is cut off a little above its height one piece further on.
    logs = np.minimum(logs, logs[x >= first + (last - first) / _PIECES].max() + 0.3)
    y = np.exp(logs - logs.max())
    series = []
    for low, high in spans.values():
        xs, ys = x[(x >= low) & (x <= high)], y[(x >= low) & (x <= high)]
        series.append(Series("area", np.array([xs[0], *xs, xs[-1]]), np.array([0, *ys, 0])))
    series.append(Series("line", x, y))
    # Each cut has a line that rises clear of the curve, with its value on top.
    tops = np.array([max(0.25, y[np.abs(x - cut) <= (last - first) / 16].max() + 0.05) for cut in cuts])
    series += [Series("line", np.full(2, cut), np.array([0, top]), 2) for cut, top in zip(cuts, tops, strict=True)]
    series.append(Series("above", cuts, tops, texts=tuple(map(NATURAL.text, cuts.tolist()))))
    label = x_label or curve.symbol
    chart = Chart(tuple(series), label, "", from_zero=True, title=title, has_y_axis=False, ticks=curve.ticks)
    shading = f" The area {' and '.join(spans)} is shaded." if spans else ""
    return Plot((chart,), alt or f"Distribution of {label}. {curve.words}.{shading}", caption)


@plot
def distribution_bars(
    x: Value,
    probabilities: Value,
    *,
    shade: Value = None,
    x_label: str = "x",
    title: str = "",
    caption: str = "",
    alt: str = "",
) -> Plot:
    """A discrete distribution, with a bar at each value. `shade=x >= 7` darkens the bars where that holds."""
    xs, heights = numbers(x), numbers(probabilities)
    shaded = np.zeros(xs.shape, dtype=bool) if shade is None else numbers(shade) != 0
    if xs.ndim != 1 or not xs.shape == heights.shape == shaded.shape or not 0 < len(np.unique(xs)) == len(xs):
        raise HwgenError("each different value needs one probability", "write shade as a condition, such as x >= 7")
    if len(xs) > _MOST_BARS or not ((heights >= 0) & (heights <= 1)).all():
        raise HwgenError(f"a distribution has up to {_MOST_BARS} bars, each with a probability from 0 to 1")
    half = np.diff(np.sort(xs)).min() / 2 if len(xs) > 1 else 0.5
    bars = list(zip(xs.tolist(), heights.tolist(), shaded.tolist(), strict=True))
    series = tuple(rectangle(at - half, at + half, 0, p, _SHADED if dark else _UNSHADED) for at, p, dark in bars)
    # The eye reads a bar to about two figures of the tallest, so the words give no more.
    places = max(2, 1 - math.floor(math.log10(heights.max() or 1)))
    words = "; ".join(f"{p:.{places}f} at {NATURAL.text(at)}{' (shaded)' if dark else ''}" for at, p, dark in bars)
    chart = Chart(series, x_label, "Probability", from_zero=True, title=title, ticks=tuple(np.sort(xs).tolist()))
    return Plot((chart,), alt or f"Distribution of {x_label}. The heights of the bars are about: {words}.", caption)
