"""The classic mistakes in summaries, regression, intervals and tests.

Numbers that would hide one of these are drawn again, so a change here changes the papers of new sets.
"""

from hwgen.expressions.mistake_rules.rule import MistakeRule

_BY_N = "You divided by n. A sample variance or standard deviation divides by n − 1."
_Z = "You used the normal (z) distribution. The standard deviation is estimated from the sample, so use t."
_ONE_TAIL = "You used a one-tail critical value. A two-sided interval puts half of the leftover area in each tail."
_DF = "You used the wrong degrees of freedom. From the sample size, subtract 1 for each coefficient or mean."
_DIVISOR = (
    "You used the wrong degrees of freedom as the divisor. For the error variance, start from n and subtract 1 for "
    "each coefficient, including the intercept."
)
_NO_INTERCEPT = "You left out the intercept."
_MEAN_FOR_ONE = (
    "That is the confidence interval for the mean response. One new observation also varies about that mean, so its "
    "prediction interval is wider."
)
_UPSIDE_DOWN = "A ratio is upside down: check which quantity goes on top."
_X_FOR_Y = "You put the given response into the line as if it were x. Set the line equal to it, and solve for x."
_UNEXPLAINED = "That is the share left unexplained. The share that is accounted for is R² itself."
_EXCHANGED = "You exchanged the constant term and the coefficient. Check which one multiplies."
_ENDS_SWAPPED = "You swapped two quantities: check which one is multiplied, and which one you subtract from."

_SLOPE_RULES = [
    MistakeRule(name, right, wrong, say, loose=True, whole=True)
    for right in ("r * a / b", "r * (a / b)", "a / b * r")
    for name, wrong, say in (
        ("correlation left out", "a / b", "You left out the correlation."),
        ("correlation for slope", "r", "That is the correlation. Scale it by the ratio of the standard deviations."),
        ("r squared for r", "r^2 * a / b", "You squared the correlation. Use r itself, with its sign."),
        ("variance for sd", "r * a^2 / b^2", "You used the variances. Use the standard deviations."),
    )
]

_INTERVAL_RULES = [
    MistakeRule(name, f"{function}(m, rest)", f"_rescale(same, m, {multiplier}, level)", say)
    for function in ("confint", "confidence_interval", "prediction_interval")
    for name, multiplier, say in (
        ("z for t", "2, 0", _Z),
        ("one tail", "1, df_residual(m)", _ONE_TAIL),
        ("wrong degrees of freedom", "2, nobs(m) - 1", _DF),
        ("no multiplier", "0, 0", "You went one standard error each way. Multiply it by the critical value first."),
    )
]

RULES = (
    MistakeRule("divided by n", "sd(x)", "same * sqrt(1 - 1 / len(x))", _BY_N),
    MistakeRule("divided by n", "var(x)", "same * (1 - 1 / len(x))", _BY_N),
    MistakeRule("divided by n", "cov(x, y)", "same * (1 - 1 / len(x))", _BY_N),
    MistakeRule("variance for sd", "sd(x)", "var(x)", "You used the variance. Take its square root."),
    MistakeRule("sd for variance", "var(x)", "sd(x)", "You used the standard deviation. The variance is its square."),
    MistakeRule(
        "r squared for r", "cor(x, y)", "same^2", "You used r². The correlation is its root, with the slope's sign."
    ),
    MistakeRule("r for R squared", "r_squared(m)", "sqrt(same)", "You used the correlation. R² is its square."),
    MistakeRule("adjusted R squared", "r_squared(m)", "adj_r_squared(m)", "You used adjusted R², not R² itself."),
    MistakeRule("unadjusted R squared", "adj_r_squared(m)", "r_squared(m)", "You used R² itself, not adjusted R²."),
    MistakeRule("unexplained share", "r_squared(m)", "1 - same", _UNEXPLAINED),
    MistakeRule("unexplained share", "r^2", "1 - same", _UNEXPLAINED, loose=True, whole=True),
    MistakeRule("unexplained share", "100 * r^2", "100 - same", _UNEXPLAINED, loose=True, whole=True),
    *_SLOPE_RULES,
    MistakeRule("z for t", "t_critical(level, df)", "z_critical(level)", _Z),
    MistakeRule("one tail", "t_critical(level, df)", "t_critical(1 - 2 * (1 - level), df)", _ONE_TAIL),
    MistakeRule("one tail", "z_critical(level)", "z_critical(1 - 2 * (1 - level))", _ONE_TAIL),
    *(
        MistakeRule("wrong degrees of freedom", f"{function}(a, df, rest)", f"{function}(a, df {step}, rest)", _DF)
        for function in ("t_critical", "t_p_value")
        for step in ("+ 1", "+ 2", "- 1")
    ),
    MistakeRule("one-sided p-value", "t_p_value(t, df)", "same / 2", "That is one tail. A two-sided test counts both."),
    MistakeRule("one-sided p-value", "p_value(m)", "same / 2", "That is one tail. A two-sided test counts both."),
    MistakeRule(
        "two-sided p-value", "t_p_value(t, df, side)", "t_p_value(t, df)", "That is both tails. This test has one."
    ),
    MistakeRule(
        "other tail", "t_p_value(t, df, side)", "1 - same", "That is the area on the other side of the statistic."
    ),
    MistakeRule("z for t", "t_p_value(t, df, rest)", "t_p_value(t, 1e12, rest)", _Z),
    *(
        MistakeRule("one-sided p-value", right, "same / 2", "That is one tail. A two-sided test counts both.")
        for right in ("z_p_value(z)", "2 * normal_cdf(rest)", "2 * (1 - normal_cdf(rest))")
    ),
    MistakeRule("two-sided p-value", "z_p_value(z, side)", "z_p_value(z)", "That is both tails. This test has one."),
    MistakeRule("other tail", "z_p_value(z, side)", "1 - same", "That is the area on the other side of the statistic."),
    MistakeRule(
        "other tail", "chisq_p_value(x, df)", "1 - same", "That is the area below. The p-value is the area above."
    ),
    MistakeRule("other tail", "normal_cdf(x, rest)", "1 - same", "That is the area on the other side."),
    MistakeRule(
        "other tail", "f_p_value(f, a, b)", "1 - same", "That is the area below F. The p-value is the area above."
    ),
    MistakeRule(
        "F's degrees swapped", "f_p_value(f, a, b)", "f_p_value(f, b, a)", "You swapped F's two degrees of freedom."
    ),
    MistakeRule("mean for individual", "prediction_interval(rest)", "confidence_interval(rest)", _MEAN_FOR_ONE),
    MistakeRule(
        "individual for mean",
        "confidence_interval(rest)",
        "prediction_interval(rest)",
        "That is the prediction interval for one observation. The interval for the mean response is narrower.",
    ),
    *_INTERVAL_RULES,
    MistakeRule(
        "x and y swapped", "fit(f, d)", "_fit_swapped(f, d)", "You swapped x and y. Regress the response on x."
    ),
    MistakeRule("x and y swapped", "fit_sums(k, a, b, c, d, e)", "fit_sums(k, b, a, e, d, c)", "You swapped x and y."),
    MistakeRule(
        "x and y swapped", "fit_summary(k, a, b, c, d, e)", "fit_summary(k, b, a, d, c, e)", "You swapped x and y."
    ),
    MistakeRule(
        "residual reversed", "residuals(m)", "-same", "The sign is reversed: a residual is observed minus predicted."
    ),
    *(
        MistakeRule("wrong divisor", "sigma(m)", f"sqrt(rss(m) / (nobs(m) - {lost}))", _DIVISOR)
        for lost in ("0", "1", "2", "len(coef(m)) + 1")
    ),
    *(MistakeRule("wrong degrees of freedom", "df_residual(m)", wrong, _DF) for wrong in ("nobs(m) - 1", "same + 1")),
    MistakeRule("variance for sd", "sigma(m)", "same^2", "You used the error variance. Take its square root."),
    MistakeRule("sd for variance", "sigma(m)^2", "sigma(m)", "You used the residual standard error. Square it."),
    MistakeRule("no intercept", "predict(m, rest)", 'same - coef(m)["(Intercept)"]', _NO_INTERCEPT),
    MistakeRule(
        "regressed x on y",
        "reverse_predict(m, y)",
        "_regress_back(m, y)",
        "You regressed x on y, which gives another line. Solve the fitted line for x.",
    ),
    MistakeRule("response put in as x", "reverse_predict(m, y)", "predict(m, y)", _X_FOR_Y),
    MistakeRule("base 10", "log(x)", "log10(x)", "You used the base-10 logarithm. This one is natural (ln)."),
    MistakeRule("base 10", "exp(x)", "10^x", "You raised 10 to the power. A natural log is undone with e."),
    MistakeRule("still on the log scale", "exp(x)", "x", "That is still on the log scale. Undo the log.", whole=True),
    MistakeRule(
        "square of the sum", "sum(x^2)", "sum(x)^2", "You squared the sum. Square each value first.", loose=True
    ),
    MistakeRule("not squared", "sum(x^2)", "sum(abs(x))", "You added the sizes without squaring them.", loose=True),
    MistakeRule("divided by n", "a / (n - 1)", "a / n", _BY_N, loose=True),
    *(MistakeRule("wrong divisor", "a / (n - 2)", f"a / ({wrong})", _DIVISOR, loose=True) for wrong in ("n", "n - 1")),
    *(
        MistakeRule("wrong divisor", "a / (n - p - 1)", f"a / ({wrong})", _DIVISOR, loose=True)
        for wrong in ("n", "n - 1", "n - 2", "n - p")
    ),
    *(
        MistakeRule("wrong degrees of freedom", right, wrong, _DF, loose=True, whole=True)
        for right, wrongs in (("n - 2", ("n", "n - 1")), ("n - p - 1", ("n - 1", "n - 2", "n - p")), ("n - 1", ("n",)))
        for wrong in wrongs
    ),
    MistakeRule("mean for individual", "sqrt(1 + a + b)", "sqrt(a + b)", _MEAN_FOR_ONE, loose=True),
    MistakeRule("no root of n", "s / sqrt(n)", "s", "You used the standard deviation. Divide it by √n.", loose=True),
    MistakeRule("no square root", "sqrt(x)", "x", "You left out a square root.", loose=True),
    MistakeRule("upside down", "a * b / c", "a * c / b", _UPSIDE_DOWN, loose=True, whole=True),
    MistakeRule("upside down", "a * (b / c)", "a * c / b", _UPSIDE_DOWN, loose=True, whole=True),
    MistakeRule("upside down", "a / b", "b / a", _UPSIDE_DOWN, loose=True, whole=True),
    MistakeRule(
        "added for subtracted", "a - b * c", "a + b * c", "You added a term that is subtracted.", loose=True, whole=True
    ),
    MistakeRule(
        "added for subtracted",
        "(a - b) / c",
        "(a + b) / c",
        "You added a term that is subtracted.",
        loose=True,
        whole=True,
    ),
    MistakeRule(
        "brackets dropped",
        "a - (b + c)",
        "a - b + c",
        "You dropped the parentheses (brackets): subtract both terms.",
        loose=True,
        whole=True,
    ),
    MistakeRule("quantities swapped", "a - b * c", "c - b * a", _ENDS_SWAPPED, loose=True, whole=True),
    MistakeRule("quantities swapped", "(a - b * c) / n", "(c - b * a) / n", _ENDS_SWAPPED, loose=True, whole=True),
    MistakeRule("coefficients exchanged", "a + b * c", "b + a * c", _EXCHANGED, loose=True, whole=True),
    MistakeRule("coefficients exchanged", "b * c + a", "b + a * c", _EXCHANGED, loose=True, whole=True),
    MistakeRule("constant left out", "a + b * c", "b * c", "You left out the constant term.", loose=True, whole=True),
    MistakeRule("constant left out", "b * c + a", "b * c", "You left out the constant term.", loose=True, whole=True),
)
