"""The classic mistakes with logistic and weighted models, and in choosing between models."""

from hwgen.expressions.mistake_rules.rule import MistakeRule

_CRITERION_RULES = [
    MistakeRule(name, f"{criterion}(m)", wrong.replace("EACH", each), say)
    for criterion, each in (("aic", "2"), ("bic", "log(nobs(m))"))
    for name, wrong, say in (
        ("penalty left out", "-2 * log_likelihood(m)", "You left out the penalty for the number of parameters."),
        (
            "log-likelihood's sign lost",
            "same + 4 * log_likelihood(m)",
            "You lost a minus sign. Multiply the log-likelihood by −2, and then add the penalty.",
        ),
        ("log-likelihood not doubled", "same + log_likelihood(m)", "You did not double the log-likelihood."),
        (
            "predictors for parameters",
            "EACH * (len(coef(m)) - 1) - 2 * log_likelihood(m)",
            "You counted only the slopes in the penalty. Count all the parameters, including the intercept.",
        ),
    )
]

# `log_odds` refuses a least-squares model, so the rules that call it fit only logistic ones.
RULES = (
    MistakeRule(
        "log-odds for probability",
        "predict(m, rest)",
        "log_odds(m, rest)",
        "You used the log-odds. Turn them into odds with e, and then the probability is odds / (1 + odds).",
    ),
    MistakeRule(
        "odds for probability",
        "predict(m, rest)",
        "exp(log_odds(m, rest))",
        "You used the odds. The probability is odds / (1 + odds).",
    ),
    MistakeRule(
        "other outcome",
        "predict(m, rest)",
        "1 / (1 + exp(log_odds(m, rest)))",
        "You used the probability of the other outcome. Subtract it from 1.",
    ),
    MistakeRule(
        "probability for log-odds",
        "log_odds(m, rest)",
        "predict(m, rest)",
        "You used the probability. The log-odds are the value of the fitted equation itself.",
    ),
    MistakeRule(
        "least squares for logistic",
        "fit_logistic(f, d)",
        "fit(f, d)",
        "You fitted a least-squares line. The response has two outcomes, so fit a logistic model.",
    ),
    MistakeRule("weights ignored", "fit(f, d, w)", "fit(f, d)", "You fitted the model without the weights."),
    MistakeRule(
        "null deviance", "deviance(m)", "null_deviance(m)", "You used the null deviance. Use the residual deviance."
    ),
    *_CRITERION_RULES,
    MistakeRule("BIC for AIC", "aic(m)", "bic(m)", "You used BIC. The penalty in AIC is 2 per parameter."),
    MistakeRule("AIC for BIC", "bic(m)", "aic(m)", "You used AIC. The penalty in BIC is ln(n) per parameter."),
)
