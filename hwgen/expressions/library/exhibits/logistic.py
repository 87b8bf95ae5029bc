"""A logistic curve with its data."""

import numpy as np

from hwgen.errors import HwgenError
from hwgen.expressions.exhibits import Chart, Plot, Series
from hwgen.expressions.library.exhibits.plots import plot, say
from hwgen.expressions.models.logistic_model import LogisticModel
from hwgen.expressions.values import Value, Vector, is_text, numbers

# Enough points for a steep curve to look smooth, and every tenth of them is one of seven for the alt text.
_POINTS = 61


def _describe_outcomes(x: Vector, y: Vector) -> str:
    if not np.isin(y, (0, 1)).all():
        return "The points are near " + ", ".join(f"({say(a)}, {b:.2f})" for a, b in sorted(zip(x, y, strict=True)))
    rows = {height: x[y == height] for height in (0, 1)}
    return "; ".join(
        f"{len(own)} points at height {height} lie from {say(own.min())} to {say(own.max())}"
        for height, own in rows.items()
    )


@plot
def logistic_curve(
    model: Value, *, x_label: str = "", y_label: str = "Probability", title: str = "", caption: str = "", alt: str = ""
) -> Plot:
    """The data and the fitted curve of a `fit_logistic` model with one predictor."""
    if not isinstance(model, LogisticModel):
        raise HwgenError("logistic_curve needs a logistic model", 'make one with fit_logistic("y ~ x", data)')
    columns = list(model.design.formula.columns)
    if len(columns) != 1 or is_text(model.data.column(columns[0])):
        raise HwgenError("a plotted model needs one number as its predictor")
    x, x_label = numbers(model.data.column(columns[0])), x_label or columns[0]
    grid = np.linspace(x.min(), x.max(), _POINTS)
    curve = Series("line", grid, model.predict({columns[0]: grid}))
    passes = ", ".join(f"({say(a)}, {b:.2f})" for a, b in zip(grid[::10], curve.y[::10], strict=True))
    words = f"{y_label} against {x_label}. {_describe_outcomes(x, model.response)}. The curve passes near {passes}."
    chart = Chart((curve, Series("points", x, model.response)), x_label, y_label, title=title)
    return Plot((chart,), alt or f"Logistic curve of {words}", caption)
