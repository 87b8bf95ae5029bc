from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import click

from hwgen.cli.common import count, json_option, path_type, say
from hwgen.stats.p_values import SMALL_P


@click.command()
@click.argument("data", type=path_type)
@click.argument("formula")
@click.option("--at", metavar='"x=1,z=2"', help="Predict here, with both intervals.")
@click.option("--reverse", type=float, metavar="Y", help="Solve a fitted line for the x that gives this response.")
@click.option("--level", type=float, default=0.95, help="Of the intervals; by default 0.95.")
@json_option
def command(data: Path, formula: str, at: str | None, reverse: float | None, level: float, as_json: bool) -> None:
    """Fit an R-style formula, such as "y ~ x + log(z)", to a CSV or workbook."""
    from hwgen.api import fit, summary
    from hwgen.errors import HwgenError, Where

    try:
        model = fit(formula, data)
    except HwgenError as error:
        raise HwgenError(error.cause, error.mend, error.where or Where(str(data))) from None
    figures = summary(model, at=at, reverse=reverse, level=level)
    if as_json:
        click.echo(json.dumps(figures, indent=1))
    else:
        _print(formula, figures, level)


def _figure(x: float | None) -> str:
    return "-" if x is None else f"{x:.3f}" if 1e4 <= abs(x) < 1e12 else f"{x:.7g}"


def _p_value(p: float | None) -> str:
    return "-" if p is None else f"< {SMALL_P}" if p < SMALL_P else f"{p:.4f}"


def _print(formula: str, figures: dict[str, Any], level: float) -> None:
    percent = f"{100 * level:g}%"
    rows = [["Term", "Estimate", "Std. error", "t", "p-value", f"{percent} low", f"{percent} high"]]
    for c in figures["coefficients"]:
        t = "-" if c["t"] is None else f"{c['t']:.3f}" if abs(c["t"]) < 1e6 else f"{c['t']:.3g}"
        estimate, error, low, high = (_figure(c[name]) for name in ("estimate", "std_error", "low", "high"))
        rows.append([c["term"], estimate, error, t, _p_value(c["p_value"]), low, high])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    dropped = f"; {count(figures['dropped'], 'row')} with a missing value left out" * bool(figures["dropped"])
    say(f"{formula}\n{count(figures['n'], 'row')}{dropped}\n")
    for note in figures["notes"]:
        say(f"Note: {note}.\n")
    for name, *cells in rows:
        say("  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]))
    say(f"\nResidual standard error {_figure(figures['sigma'])} on {figures['df']} degrees of freedom")
    say(f"R² {_figure(figures['r_squared'])}, adjusted {_figure(figures['adj_r_squared'])}")
    if figures["f"] is not None:
        say(f"F {_figure(figures['f'])}, p-value {_p_value(figures['f_p_value'])}")
    if prediction := figures.get("prediction"):
        say(f"\nPrediction {_figure(prediction['fit'])}")
        for name, what in (("confidence", "the mean response"), ("prediction", "one observation")):
            say(f"{percent} interval for {what}: {' to '.join(map(_figure, prediction[name]))}")
    if "reverse" in figures:
        say(f"\nThe line reaches that response at {rows[-1][0]} = {_figure(figures['reverse'])}")
