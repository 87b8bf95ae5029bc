"""Mistakes in reading a fitted model's output."""

from hwgen.expressions.mistake_rules.rule import MistakeRule

_INTERCEPT_ROW = "You read the intercept's row of the output. Check which term the question is about."

RULES = (
    *(
        MistakeRule("wrong row", f"{column}(m)[k]", f'{column}(m)["(Intercept)"]', _INTERCEPT_ROW, loose=True)
        for column in ("coef", "std_error", "t_value", "p_value")
    ),
    MistakeRule(
        "sigma for standard error",
        "std_error(m)[k]",
        "sigma(m)",
        "You used the residual standard error. Each coefficient has a standard error of its own, in its row.",
    ),
    MistakeRule(
        "divided by the root of n again",
        "std_error(m)[k]",
        "same / sqrt(nobs(m))",
        "You divided the standard error by √n. It already allows for the sample size.",
    ),
)
