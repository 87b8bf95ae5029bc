"""Mistakes in the formulas that a first course works by hand, which an author writes out without a function."""

from hwgen.expressions.mistake_rules.rule import MistakeRule

_POOLED = "You pooled the two samples. Here each sample keeps its own variance in the standard error."
UNPAIRED = "You treated the two samples as independent. The data are paired, so work with the differences."
_DOUBLED = "You doubled the tail area. This test uses only the upper tail."
_OTHER_SIDE = "That is the area on the other side of the statistic."
_UNSORTED = "You counted along the data in the order given. Sort the values from smallest to largest first."
_PERCENTILES = "You used the percentiles for another level. Each tail holds half of the leftover area."
_AVERAGED = "You took the plain average of the two groups. Weight each group by its size."

RULES = (
    MistakeRule(
        "pooled for unpooled",
        "s^2 / a + t^2 / b",
        "((a - 1) * s^2 + (b - 1) * t^2) / (a + b - 2) * (1 / a + 1 / b)",
        _POOLED,
    ),
    MistakeRule(
        "pooled for unpooled",
        "p * (1 - p) / a + q * (1 - q) / b",
        "(a * p + b * q) / (a + b) * (1 - (a * p + b * q) / (a + b)) * (1 / a + 1 / b)",
        _POOLED,
    ),
    MistakeRule("weights ignored", "(a * s + b * t) / (a + b)", "(s + t) / 2", _AVERAGED),
    MistakeRule("weights ignored", "((a - 1) * s + (b - 1) * t) / (a + b - 2)", "(s + t) / 2", _AVERAGED),
    MistakeRule("weights ignored", "(x + y) / (a + b)", "(x / a + y / b) / 2", _AVERAGED, loose=True),
    MistakeRule(
        "weights ignored",
        "sum(x * p)",
        "mean(x)",
        "You took the plain average. Multiply each value by its weight or probability, and then add.",
        loose=True,
    ),
    MistakeRule(
        "standard deviations added",
        "sqrt(a + b)",
        "sqrt(a) + sqrt(b)",
        "You added the standard deviations or standard errors. Add the variances, and then take the square root.",
        loose=True,
    ),
    MistakeRule(
        "sds averaged",
        "sqrt(((a - 1) * s^2 + (b - 1) * t^2) / c)",
        "(s + t) / 2",
        "You averaged the standard deviations. Average the variances, weighted by their degrees of freedom.",
    ),
    MistakeRule(
        "one tail",
        "normal_quantile(area, rest)",
        "normal_quantile(2 * area - 1, rest)",
        "You looked up the middle area as if it were all the area below z. Add the lower tail to it first.",
        loose=True,
    ),
    MistakeRule(
        "two tails",
        "normal_quantile(area, rest)",
        "normal_quantile((1 + area) / 2 if area > 0.5 else area / 2, rest)",
        "You split the tail area between two tails. Here all of it belongs in one tail.",
        loose=True,
    ),
    *(
        MistakeRule("wrong level", right, wrong, _PERCENTILES, loose=True, whole=True)
        for right, wrong in (
            ("[quantile(x, a), quantile(x, b)]", "[quantile(x, a / 2), quantile(x, (1 + b) / 2)]"),
            ("[quantile(x, a), quantile(x, b)]", "[quantile(x, 2 * a), quantile(x, 2 * b - 1)]"),
            ("[x[i], x[j]]", "[x[i - 1], x[j + 1]]"),
            ("[x[i], x[j]]", "[x[i + 1], x[j - 1]]"),
        )
    ),
    MistakeRule("pairs ignored", "sd(a - b)", "sqrt(var(a) + var(b))", UNPAIRED),
    MistakeRule("pairs ignored", "var(a - b)", "var(a) + var(b)", UNPAIRED),
    MistakeRule("median for mean", "mean(x)", "median(x)", "You used the median instead of the mean.", loose=True),
    MistakeRule("mean for median", "median(x)", "mean(x)", "You used the mean instead of the median."),
    MistakeRule("data not sorted", "median(x)", "(x[(len(x) - 1) // 2] + x[len(x) // 2]) / 2", _UNSORTED, loose=True),
    MistakeRule(
        "data not sorted",
        "quantile(x, p, rest)",
        "x[floor(len(x) * p) if p < 0.5 else ceil(len(x) * p) - 1]",
        _UNSORTED,
        loose=True,
    ),
    MistakeRule("rounded down", "ceil(x)", "floor(x)", "You rounded down. Here you must round up to a whole number."),
    MistakeRule("two-sided p-value", "chisq_p_value(rest)", "2 * same", _DOUBLED),
    MistakeRule("two-sided p-value", "f_p_value(rest)", "2 * same", _DOUBLED),
    *(
        MistakeRule("other tail", right, wrong, _OTHER_SIDE)
        for right in ("t_p_value(t, df)", "z_p_value(z)")
        for wrong in ("1 - same / 2", "2 - same", "1 - same")
    ),
    MistakeRule(
        "divided by observed",
        "(o - e)^2 / e",
        "(o - e)^2 / o",
        "You divided by the observed count. Divide the squared difference by the expected count.",
    ),
    MistakeRule(
        "added the probabilities",
        "1 - (1 - p)^k",
        "k * p",
        "You added the probabilities, but the events overlap. Find the probability of none, and subtract it from 1.",
    ),
    *(
        MistakeRule("log scale as percent", right, "x", "You used the change on the log scale. Undo the log first.")
        for right in ("exp(x) - 1", "10^x - 1")
    ),
    MistakeRule(
        "rough critical value",
        "z_critical(level)",
        "2",
        "You used 2 as the critical value. Look up the exact z value for this level.",
        loose=True,
    ),
)
