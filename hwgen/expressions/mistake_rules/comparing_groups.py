"""The classic mistakes in chi-square tests, two-sample tests and Tukey's comparisons."""

from hwgen.expressions.mistake_rules.rule import MistakeRule

_BY_OBSERVED = "You divided by the observed counts. Divide each squared difference by the expected count."
_F_DEGREES = "Check both degrees of freedom of F. With k groups and n observations, they are k − 1 and n − k."
_TABLE_DEGREES = "You counted the cells. The degrees of freedom are (rows − 1)(columns − 1)."
_OTHER_TAIL = "You used the critical value for the other tail."
_TWO_TAILS = "You split the significance level between two tails. This test uses only the upper tail."

RULES = (
    MistakeRule("divided by observed", "chisq_statistic(o, e)", "sum((o - e)^2 / o)", _BY_OBSERVED),
    MistakeRule("divided by observed", "chisq_statistic(o)", "sum((o - expected_counts(o))^2 / o)", _BY_OBSERVED),
    MistakeRule(
        "equal shares assumed",
        "chisq_statistic(o, e)",
        "chisq_statistic(reshape(o))",
        "You expected the same count in every category. Use the expected counts from the null hypothesis.",
    ),
    MistakeRule(
        "equal shares assumed",
        "expected_counts(o)",
        "0 * same + mean(o)",
        "You expected the same count in every cell. Use row total times column total, divided by the grand total.",
    ),
    *(
        MistakeRule(
            f"{line} total split equally",
            "expected_counts(o)",
            wrong,
            f"You split each {line}'s total equally. An expected count is row total times column total, divided by the "
            "grand total.",
        )
        for line, wrong in (("row", "_even_rows(o)"), ("column", "transpose(_even_rows(transpose(o)))"))
    ),
    *(
        MistakeRule("wrong degrees of freedom", "(a - 1) * (b - 1)", wrong, _TABLE_DEGREES, loose=True, whole=True)
        for wrong in ("a * b - 1", "a * b")
    ),
    *(
        MistakeRule(name, f"{function}(area, rest)", f"{function}({wrong}, rest)", say)
        for function in ("chisq_critical", "f_critical")
        for name, wrong, say in (("other tail", "1 - area", _OTHER_TAIL), ("two tails", "(1 + area) / 2", _TWO_TAILS))
    ),
    *(
        MistakeRule(
            "wrong degrees of freedom",
            f"{function}(a, df)",
            f"{function}(a, df + {extra})",
            "Check the degrees of freedom. Use categories − 1, or (rows − 1)(columns − 1) for a two-way table.",
        )
        for function in ("chisq_critical", "chisq_p_value")
        for extra in range(1, 6)  # Counting the cells, or one fewer, of a table up to 3 by 3.
    ),
    *(
        MistakeRule(
            "wrong degrees of freedom", f"{function}(x, a, b)", f"{function}(x, {wrong})", _F_DEGREES, loose=True
        )
        for function in ("f_critical", "f_p_value")
        for wrong in ("a + 1, b", "a, a + b", "a + 1, a + b", "a + 1, a + b + 1")
    ),
    MistakeRule(
        "F's degrees swapped", "f_critical(c, a, b)", "f_critical(c, b, a)", "You swapped F's two degrees of freedom."
    ),
    MistakeRule(
        "z for t",
        "t_quantile(area, df)",
        "normal_quantile(area)",
        "You used the normal (z) distribution. The standard deviation is estimated from the sample, so use t.",
    ),
    MistakeRule("variance for sd", "pooled_sd(rest)", "same^2", "You used the pooled variance. Take its square root."),
    MistakeRule(
        "sds averaged",
        "pooled_sd(s, a, t, b)",
        "(s + t) / 2",
        "You averaged the standard deviations. Average the variances, weighted by their degrees of freedom.",
    ),
    MistakeRule(
        "t for q",
        "tukey_critical(c, k, df)",
        "t_critical(c, df)",
        "You used a t critical value. Tukey's method uses q, from the studentized range table.",
    ),
    MistakeRule(
        "wrong number of groups",
        "tukey_critical(c, k, df)",
        "tukey_critical(c, k - 1, df)",
        "You used the number of groups minus 1. The studentized range table uses the number of groups itself.",
    ),
    MistakeRule(
        "weights ignored",
        "weighted_mean(x, w)",
        "mean(x)",
        "You gave every value the same weight. Multiply each value by its weight, and divide by the total weight.",
    ),
    MistakeRule(
        "range for IQR",
        "iqr(x, rest)",
        "max(x) - min(x)",
        "You used the range. The interquartile range is the third quartile minus the first.",
    ),
)
