"""The classic mistakes with logistic and weighted models, and in choosing between models."""

from hwgen.expressions.mistake_rules.rule import MistakeRule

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
    *(
        MistakeRule("no penalty", f"{name}(m)", "-2 * log_likelihood(m)", "You left out the penalty for parameters.")
        for name in ("aic", "bic")
    ),
    MistakeRule("BIC for AIC", "aic(m)", "bic(m)", "You used BIC. The penalty in AIC is 2 per parameter."),
    MistakeRule("AIC for BIC", "bic(m)", "aic(m)", "You used AIC. The penalty in BIC is ln(n) per parameter."),
)
