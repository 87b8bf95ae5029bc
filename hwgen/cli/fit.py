"""`hwgen fit`: a regression on a data file, printed as a table."""

import json
from pathlib import Path
from typing import Any

import click

from hwgen.cli.common import count, json_option, path_type, say
from hwgen.stats.p_values import SMALL_P
lazy from hwgen.api import fit, fit_logistic, summary
lazy from hwgen.errors import HwgenError, Where


@click.command()
@click.argument("data", type=path_type)
@click.argument("formula")
@click.option("--logistic", is_flag=True, help="Fit a logistic model to a response with two outcomes.")
@click.option("--weights", metavar="COLUMN", help="The column that holds each row's weight, or its number of trials.")
@click.option("--at", metavar='"x=1,z=2"', help="Predict here, with intervals.")
@click.option("--reverse", type=float, metavar="Y", help="Solve a fitted line for the x that gives this response.")
@click.option("--level", type=float, default=0.95, help="Of the intervals; by default 0.95.")
@json_option
def command(
    data: Path,
    formula: str,
    *,
    logistic: bool,
    weights: str | None,
    at: str | None,
    reverse: float | None,
    level: float,
    as_json: bool,
) -> None:
    """Fit an R-style formula, such as "y ~ x + log(z)", to a CSV or workbook."""
    try:
        model = (fit_logistic if logistic else fit)(formula, data, weights)
    except HwgenError as error:
        raise HwgenError(error.cause, error.mend, error.where or Where(str(data))) from None
    figures = summary(model, at=at, reverse=reverse, level=level)
    if as_json:
        click.echo(json.dumps(figures, indent=1))
    else:
        _print(formula, figures, level, weighted=weights is not None)


def _figure(x: float | None) -> str:
    return "-" if x is None else f"{x:.3f}" if 1e4 <= abs(x) < 1e12 else f"{x:.7g}"


def _statistic(x: float | None) -> str:
    return "-" if x is None else f"{x:.3f}" if abs(x) < 1e6 else f"{x:.3g}"


def _p_value(p: float | None) -> str:
    return "-" if p is None else f"< {SMALL_P}" if p < SMALL_P else f"{p:.4f}"


def _print(formula: str, figures: dict[str, Any], level: float, *, weighted: bool) -> None:
    percent, logistic = f"{100 * level:g}%", "deviance" in figures
    statistic = "z" if logistic else "t"
    rows = [["Term", "Estimate", "Std. error", statistic, "p-value", f"{percent} low", f"{percent} high"]]
    for c in figures["coefficients"]:
        estimate, error, low, high = (_figure(c[name]) for name in ("estimate", "std_error", "low", "high"))
        rows.append([c["term"], estimate, error, _statistic(c[statistic]), _p_value(c["p_value"]), low, high])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    reason = "a missing value or a weight of 0" if weighted else "a missing value"
    dropped = f"; {count(figures['dropped'], 'row')} with {reason} left out" if figures["dropped"] else ""
    say(f"{formula}\n{count(figures['n'], 'row')}{dropped}\n")
    for note in figures["notes"]:
        say(f"Note: {note}.\n")
    for name, *cells in rows:
        say("  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:], strict=False)]))
    _print_overall(figures)
    if prediction := figures.get("prediction"):
        say(f"\n{'Probability' if logistic else 'Prediction'} {_figure(prediction['fit'])}")
        mean = "the probability" if logistic else "the mean response"
        for name, what in (("confidence", mean), ("prediction", "one observation")):
            if name in prediction:
                say(f"{percent} interval for {what}: {' to '.join(map(_figure, prediction[name]))}")
    if "reverse" in figures:
        reaches = "curve reaches that probability" if logistic else "line reaches that response"
        say(f"\nThe {reaches} at {rows[-1][0]} = {_figure(figures['reverse'])}")


def _print_overall(figures: dict[str, Any]) -> None:
    if "deviance" in figures:
        say(f"\nResidual deviance {_figure(figures['deviance'])} on {figures['df']} degrees of freedom")
        say(f"Null deviance {_figure(figures['null_deviance'])}, AIC {_figure(figures['aic'])}")
        return
    say(f"\nResidual standard error {_figure(figures['sigma'])} on {figures['df']} degrees of freedom")
    say(f"R² {_figure(figures['r_squared'])}, adjusted {_figure(figures['adj_r_squared'])}")
    if figures["f"] is not None:
        say(f"F {_figure(figures['f'])}, p-value {_p_value(figures['f_p_value'])}")
