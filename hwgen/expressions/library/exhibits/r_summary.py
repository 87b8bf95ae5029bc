"""What R's summary prints for a linear or a logistic model."""

import numpy as np

from hwgen.expressions.exhibits import Printout
from hwgen.expressions.function import Trait, function
from hwgen.expressions.library.exhibits.hiding import letters
from hwgen.expressions.library.exhibits.r_tests import named_row
from hwgen.expressions.library.models import as_model
from hwgen.expressions.precision import magnitude
from hwgen.expressions.r_format import r_estimates, r_format, r_number, r_p_values
from hwgen.expressions.values import Value
from hwgen.stats.logistic import LogisticRegression
from hwgen.stats.regression import Regression

_STARS = {0.001: "***", 0.01: "**", 0.05: "*", 0.1: "."}
_LEGEND = "Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1"
# With no more residual degrees of freedom than this, R lists the residuals in place of their quartiles.
_FEW_DF = 5


def _coefficient_entries(fit: Regression) -> dict[str, str]:
    estimates, count = r_estimates(fit), len(fit.terms)
    columns = {
        "estimate": estimates[:count],
        "std_error": estimates[count:],
        fit.statistic_name: r_format(np.round(fit.t_values, 3).tolist(), 4),
        "p": r_p_values(fit.p_values.tolist(), 3),
    }
    return {f"{term}.{key}": column[i] for key, column in columns.items() for i, term in enumerate(fit.terms)}


def _fit_entries(fit: Regression) -> dict[str, str]:
    """Write the figures that stand under the table of coefficients."""
    if isinstance(fit, LogisticRegression):
        null, residual = r_format([fit.null_deviance, fit.deviance], 5)
        deviances = {"null_deviance": null, "deviance": residual, "aic": r_number(fit.aic, 5)}
        return deviances | {"null_df": str(fit.n - fit.has_intercept), "df": str(fit.df)}
    entries = {"sigma": r_number(float(f"{fit.sigma:.4g}")), "df": str(fit.df)}
    if fit.model_df:
        figures = {"r_squared": fit.r_squared, "adj_r_squared": fit.adj_r_squared, "f": fit.f}
        entries |= {name: f"{x:.4g}".rjust(5) for name, x in figures.items()}
        entries |= {"model_df": str(fit.model_df), "p": r_p_values([fit.f_p_value], 4)[0]}
    return entries


def _coefficient_lines(fit: Regression, entries: dict[str, str], hidden: dict[str, str]) -> list[str]:
    name = fit.statistic_name
    titles = {"estimate": "Estimate", "std_error": "Std. Error", name: f"{name} value", "p": f"Pr(>|{name}|)"}
    columns = [[title, *(entries[f"{term}.{key}"] for term in fit.terms)] for key, title in titles.items()]
    # Stars would give a hidden p-value away.
    stars = [
        "" if f"{term}.p" in hidden else next((sign for bound, sign in _STARS.items() if p <= bound), "")
        for term, p in zip(fit.terms, fit.p_values, strict=True)
    ]
    lines = [term.ljust(max(map(len, fit.terms))) for term in ("", *fit.terms)]
    for column in columns:
        lines = [f"{line} {text:>{max(map(len, column))}}" for line, text in zip(lines, column, strict=True)]
    lines = [f"{line} {sign}".rstrip() for line, sign in zip(lines, ["", *stars], strict=True)]
    return ["Coefficients:", *lines, *(["---", _LEGEND] if any(stars) else [])]


def _residual_lines(fit: Regression) -> list[str]:
    if fit.design is None:
        return []
    residuals = fit.solution.residuals[: fit.n]
    if fit.df > _FEW_DF:
        names, shown = ["Min", "1Q", "Median", "3Q", "Max"], np.quantile(residuals, [0, 0.25, 0.5, 0.75, 1])
        # R keeps five figures of the largest, counted by its logarithm rounded to the nearest whole number.
        shown = np.round(shown, max(0, 5 - magnitude(float(np.abs(shown).max()) * 10**0.5)))
    else:
        names, shown = [str(i + 1) for i in range(fit.n)], np.round(residuals, 12)
    heading = "Residuals:" if fit.weights is None or not np.ptp(fit.weights) else "Weighted Residuals:"
    return [heading, *named_row(dict(zip(names, r_format(shown.tolist(), 4), strict=True))), ""]


def _linear_footer(entries: dict[str, str]) -> list[str]:
    lines = ["Residual standard error: {sigma} on {df} degrees of freedom"]
    if "f" in entries:
        lines.append("Multiple R-squared:  {r_squared},\tAdjusted R-squared:  {adj_r_squared}")
        lines.append("F-statistic: {f} on {model_df} and {df} DF,  p-value: {p}")
    return [line.format_map(entries) for line in lines]


def _logistic_footer(entries: dict[str, str]) -> list[str]:
    width = max(len(entries["null_deviance"]), len(entries["deviance"]))
    df_width = max(len(entries["null_df"]), len(entries["df"]))
    rows = (("    Null", "null_deviance", "null_df"), ("Residual", "deviance", "df"))
    deviances = [
        f"{name} deviance: {entries[deviance]:>{width}}  on {entries[df]:>{df_width}}  degrees of freedom"
        for name, deviance, df in rows
    ]
    return ["(Dispersion parameter for binomial family taken to be 1)", "", *deviances, f"AIC: {entries['aic']}"]


@function("Plots", traits=Trait.PRINTS_SUMMARY, elsewhere="summary")
def r_summary(model: Value, *, hide: Value = None) -> Printout:
    """What R's `summary` prints for a `fit` or a `fit_logistic`. `hide` takes entries such as "x.estimate",
    "x.std_error", "x.t", "x.p", "sigma", "df", "r_squared", "f" and "deviance"."""
    fit, formula = as_model(model).regression, " ".join(model.design.formula.source.replace("~", " ~ ").split())
    entries = _coefficient_entries(fit) | _fit_entries(fit)
    hidden = {place: f"[{letter}]" for place, letter in letters(hide, entries, "this output has no entry").items()}
    entries |= hidden
    table = _coefficient_lines(fit, entries, hidden)
    if isinstance(fit, LogisticRegression):
        lines = [f"glm(formula = {formula}, family = binomial)", "", *table, "", *_logistic_footer(entries)]
    else:
        lines = [f"lm(formula = {formula})", "", *_residual_lines(fit), *table, "", *_linear_footer(entries)]
    return Printout("\n".join(["Call:", *lines]))
