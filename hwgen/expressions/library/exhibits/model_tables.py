"""A fitted model in a problem's text: its coefficients, its ANOVA table and its equation."""

from hwgen.expressions.exhibits import Cell, Equation, Printed, PrintedTable, numeral
from hwgen.expressions.function import Trait, function
from hwgen.expressions.library.exhibits.tables import in_text, table_with_gaps, texts_of, unwrapped
from hwgen.expressions.library.models import as_model
from hwgen.expressions.models.model import Model
from hwgen.expressions.precision import Precision
from hwgen.expressions.values import Value, bare
from hwgen.stats.regression import INTERCEPT, Regression, nested_f

_P_VALUE = Printed(None, Precision(decimals=4), p_value=True)
_STATISTIC = Printed(None, Precision(decimals=3))
# A student subtracts two of these that may agree in their first three figures, and still needs four.
_SUM_OF_SQUARES = Printed(None, Precision(digits=7))


def _each(values: Value, style: Printed) -> tuple[Cell, ...]:
    return tuple(numeral(x, style) for x in bare(values).tolist())


@function("In text", traits=Trait.BLOCK)
def coef_table(
    model: Printed,
    std_errors: Printed | None = None,
    *,
    columns: Printed | None = None,
    hide: Printed | None = None,
    caption: Printed | None = None,
) -> PrintedTable:
    """Of a model, or of estimates and standard errors. `columns` from estimate, std_error, t, p, low and high (95%);
    `hide=["x.t"]` blanks cells. A logistic model has z in place of t."""
    if std_errors is not None:
        names, estimates, errors = model.value.names, _each(model.value, model), _each(std_errors.value, std_errors)
        more = {}
    else:
        fit = as_model(model.value).regression
        names, estimates, errors = fit.terms, _each(fit.coefficients, model), _each(fit.std_errors, model)
        low, high = fit.confint().T
        more = {
            fit.statistic_name: (f"${fit.statistic_name}$", _each(fit.t_values, _STATISTIC)),
            "p": ("$p$-value", _each(fit.p_values, _P_VALUE)),
            "low": ("2.5%", _each(low, model)),
            "high": ("97.5%", _each(high, model)),
        }
    figures = {"estimate": ("Estimate", estimates), "std_error": ("Std. error", errors), **more}
    return table_with_gaps("Term", names, figures, texts_of(columns) or list(figures)[:4], hide, caption)


@function("In text", traits=Trait.BLOCK)
def anova_table(
    model: Printed,
    full: Printed | None = None,
    *,
    by_term: Printed | None = None,
    columns: Printed | None = None,
    hide: Printed | None = None,
    caption: Printed | None = None,
) -> PrintedTable:
    """Regression, Residuals and Total, or with `by_term=true` each term. `columns` from df, ss, ms, f and p;
    `hide=["Residuals.ms"]` blanks cells. Given a `full` model too, it compares the two, as R's `anova` does: rows
    Reduced and Full, and columns df_residual, rss, df, ss, f and p."""
    if full is not None:
        compared = _nested_figures(as_model(model.value).regression, as_model(full.value).regression)
        return table_with_gaps(
            "Model", ("Reduced", "Full"), compared, texts_of(columns) or list(compared), hide, caption
        )
    anova = as_model(model.value).anova
    count = len(anova.row_names)
    rows = [*(range(count - 3) if unwrapped(by_term) else [count - 3]), count - 2, count - 1]
    styles = {"df": ("df", Printed(None)), "ss": ("Sum of squares", model), "ms": ("Mean square", model)}
    styles |= {"f": ("$F$", model), "p": ("$p$-value", _P_VALUE)}
    figures = {key: (title, _each(bare(anova.columns[key])[rows], style)) for key, (title, style) in styles.items()}
    figures["ms"] = (figures["ms"][0], (*figures["ms"][1][:-1], ""))
    names = tuple(anova.row_names[row] for row in rows)
    return table_with_gaps("Source", names, figures, texts_of(columns) or list(figures), hide, caption)


def _nested_figures(reduced: Regression, full: Regression) -> dict[str, tuple[str, tuple[Cell, ...]]]:
    """Give the title and the two cells of each column of a nested F test."""
    f, p = nested_f(reduced, full)
    whole = Printed(None)
    return {
        "df_residual": ("Residual df", (numeral(float(reduced.df), whole), numeral(float(full.df), whole))),
        "rss": ("SSE", (numeral(reduced.rss, _SUM_OF_SQUARES), numeral(full.rss, _SUM_OF_SQUARES))),
        "df": ("df", ("", numeral(float(reduced.df - full.df), whole))),
        "ss": ("Sum of squares", ("", numeral(reduced.rss - full.rss, _SUM_OF_SQUARES))),
        "f": ("$F$", ("", numeral(f, _STATISTIC))),
        "p": ("$p$-value", ("", numeral(p, _P_VALUE))),
    }


@in_text
def equation(model: Printed, response: Printed | None = None) -> Equation:
    """The fitted equation of a model, or of named coefficients and a response's name."""
    if isinstance(model.value, Model):
        name, found = model.value.design.formula.response.name, model.value.named(model.value.coefficients)
    else:
        name, found = "y", model.value
    terms = zip(found.array.tolist(), found.names, strict=True)
    return Equation(
        unwrapped(response, name), tuple((numeral(b, model), "" if t == INTERCEPT else t) for b, t in terms)
    )
