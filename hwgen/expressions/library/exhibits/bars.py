"""Bar charts and dot plots."""

import numpy as np

from hwgen.errors import HwgenError
from hwgen.expressions.exhibits import Chart, Plot, Series
from hwgen.expressions.function import Trait, function
from hwgen.expressions.library.exhibits.hiding import names_in
from hwgen.expressions.library.exhibits.plots import complete_pairs, rectangle, say
from hwgen.expressions.precision import NATURAL
from hwgen.expressions.values import Named, Value, Vector, numbers

# Five shades can still be told apart in grey.
_MOST_GROUPS = 5
# The names of more categories would not fit under a chart.
_MOST_CATEGORIES = 24
# The share of its category's room that a bar, or a cluster of bars, takes up.
_BAR_WIDTH = 0.72
# A taller or wider dot plot has dots that run together.
_TALLEST_STACK, _MOST_STACKS = 30, 80


def _named_heights(heights: Value, categories: Value, groups: Value) -> tuple[Vector, list[str], list[str]]:
    """Give the heights with a row for each category and a column for each group, and the names of both."""
    array = numbers(heights)
    rows, columns = names_in(categories), names_in(groups)
    if isinstance(heights, Named):
        rows, columns = rows or list(heights.names), columns or list(heights.column_names)
    if array.ndim == 1:
        array, columns = array[:, None], [""]
    if array.shape != (len(rows), len(columns)) or not array.size:
        mend = "give categories= a name for each entry or row, and groups= a name for each column of a matrix"
        raise HwgenError("a bar chart needs a name for each bar", mend)
    if len(rows) > _MOST_CATEGORIES or len(columns) > _MOST_GROUPS:
        raise HwgenError(f"a bar chart holds up to {_MOST_CATEGORIES} categories and {_MOST_GROUPS} groups")
    if not (np.isfinite(array) & (array >= 0)).all():
        raise HwgenError("a bar's height is negative or missing", "give counts, shares or amounts of 0 or more")
    return array, rows, columns


def _describe_bars(category: str, heights: list[float], groups: list[str], *, exact: bool) -> str:
    """Say how tall a category's bars are: as printed if they are `exact`, or else as closely as the eye can tell."""
    spoken = [NATURAL.text(x if exact else float(say(x))) for x in heights]
    bars = (f"{height} for {group}" if group else height for height, group in zip(spoken, groups, strict=True))
    return f"{category}: {', '.join(bars)}."


@function("Plots", traits=Trait.PRINTS_NUMBERS, elsewhere="barplot geom_bar")
def bar_chart(
    heights: Value,
    categories: Value = None,
    *,
    groups: Value = None,
    stacked: Value = False,
    values: Value = False,
    x_label: str = "",
    y_label: str = "Count",
    title: str = "",
    caption: str = "",
    alt: str = "",
) -> Plot:
    """A bar for each category. A matrix has a row for each category and a column for each of the `groups`, which stand
    side by side or `stacked`. `values=true` prints the heights."""
    array, rows, columns = _named_heights(heights, categories, groups)
    bottoms = array.cumsum(axis=1) - array if stacked else np.zeros_like(array)
    width = _BAR_WIDTH if stacked else _BAR_WIDTH / len(columns)
    bars, labels = [], []
    for j, group in enumerate(columns):
        middles = np.arange(len(rows)) + (0 if stacked else (j + 0.5) * width - _BAR_WIDTH / 2)
        tops = bottoms[:, j] + array[:, j]
        for i, middle in enumerate(middles):
            in_legend = "" if i else group
            bars.append(rectangle(middle - width / 2, middle + width / 2, bottoms[i, j], tops[i], j, in_legend))
        texts = tuple(NATURAL.text(height) if height or not stacked else "" for height in array[:, j].tolist())
        if values and stacked:
            labels.append(Series("inside", middles, tops - array[:, j] / 2, j, texts=texts))
        elif values:
            labels.append(Series("above", middles, tops, texts=texts))
    words = [_describe_bars(row, own, columns, exact=values) for row, own in zip(rows, array.tolist(), strict=True)]
    kind = "Stacked bar chart" if stacked else "Bar chart"
    chart = Chart((*bars, *labels), x_label, y_label, tuple(rows), from_zero=True, title=title)
    return Plot((chart,), alt or f"{kind} of {y_label} by {x_label or 'category'}. {' '.join(words)}", caption)


@function("Plots", elsewhere="stripchart dotplot geom_dotplot")
def dot_plot(
    x: Value, *, step: Value = None, x_label: str = "x", title: str = "", caption: str = "", alt: str = ""
) -> Plot:
    """A dot for each value, with equal values stacked. `step` first rounds each to a multiple of it."""
    xs = complete_pairs(x, x)[0]
    if step is not None:
        xs = np.floor(xs / step + 0.5) * step
    # Twelve figures make 0.1 + 0.2 and 0.3 one stack.
    places, counts = np.unique([float(f"{value:.12g}") for value in xs], return_counts=True)
    if counts.max() > _TALLEST_STACK or len(places) > _MOST_STACKS:
        cause = f"a dot plot holds up to {_MOST_STACKS} stacks of {_TALLEST_STACK} dots"
        raise HwgenError(cause, "choose another step=, or use histogram()")
    dots = Series("dots", np.repeat(places, counts), np.concatenate([np.arange(count) + 1.0 for count in counts]))
    words = "; ".join(f"{count} at {NATURAL.text(at)}" for at, count in zip(places.tolist(), counts, strict=True))
    chart = Chart((dots,), x_label, "", from_zero=True, title=title, has_y_axis=False)
    return Plot((chart,), alt or f"Dot plot of {x_label}. Number of dots: {words}.", caption)
