"""The classic mistakes in counting, and with the binomial, Poisson and other distributions."""

from hwgen.expressions.mistake_rules.rule import MistakeRule

_ORDER_COUNTED = "You counted each order separately. Here the order does not matter, so use combinations."
_ORDER_IGNORED = "You counted combinations. Here the order matters, so use permutations."
_EXACTLY = "You used the probability of exactly that number. Add the probabilities of all the numbers in the event."
_EXACTLY_ONE = "You found the probability of exactly one. For at least one, subtract the probability of none from 1."
_CUMULATIVE = "You used a cumulative probability. Use the probability of exactly that number."
_COMPLEMENT = "You found the probability of the opposite event. Subtract it from 1."
_FAILURE = "You swapped the probabilities of success and failure."
_RATE = "You mixed up the mean and the rate. The rate is 1 divided by the mean."
_OTHER_SIDE = "You used the area on the other side. Check whether you need the area below the value or above it."
_UNWEIGHTED = "You gave every value the same weight. Multiply each value by its probability."

_COUNT_RULES = [
    MistakeRule(name, right.replace("LAW", law), wrong.replace("LAW", law), say)
    for law in ("binomial", "poisson")
    for name, right, wrong, say in (
        ("cumulative for exact", "LAW_pmf(k, rest)", "LAW_cdf(k, rest)", _CUMULATIVE),
        ("exact for cumulative", "LAW_cdf(k, rest)", "LAW_pmf(k, rest)", _EXACTLY),
        ("exact for cumulative", "LAW_at_least(k, rest)", "LAW_pmf(k, rest)", _EXACTLY),
        ("exactly one", "1 - LAW_pmf(0, rest)", "LAW_pmf(1, rest)", _EXACTLY_ONE),
        ("opposite event", "LAW_cdf(rest)", "1 - same", _COMPLEMENT),
        ("opposite event", "LAW_at_least(rest)", "1 - same", _COMPLEMENT),
    )
]

# An author may subtract a cumulative probability from 1, so the message can't say which way the count is off.
OFF_BY_ONE = "Your range of numbers is off by one. Check whether the event includes the number at its end."

RULES = (
    MistakeRule("order counted", "choose(a, k)", "permutations(a, k)", _ORDER_COUNTED),
    MistakeRule("order ignored", "permutations(a, k)", "choose(a, k)", _ORDER_IGNORED),
    *(
        MistakeRule("repeats allowed", f"{name}(a, k)", "a^k", "You allowed repeats. Use each item only once.")
        for name in ("permutations", "choose")
    ),
    *_COUNT_RULES,
    *(
        MistakeRule("off by one", f"{name}(k, rest)", f"{name}(k {step}, rest)", OFF_BY_ONE)
        for name in ("binomial_cdf", "binomial_at_least", "poisson_cdf", "poisson_at_least", "geometric_cdf")
        for step in ("- 1", "+ 1")
    ),
    MistakeRule(
        "one order only",
        "binomial_pmf(k, a, p)",
        "p^k * (1 - p)^(a - k)",
        "That is the probability of one particular order. Multiply it by the number of possible orders.",
    ),
    *(
        MistakeRule("success and failure swapped", f"{name}(k, a, p)", f"{name}(k, a, 1 - p)", _FAILURE)
        for name in ("binomial_pmf", "binomial_cdf", "binomial_at_least")
    ),
    MistakeRule("success and failure swapped", "geometric_pmf(k, p)", "geometric_pmf(k, 1 - p)", _FAILURE),
    MistakeRule(
        "one failure too many",
        "geometric_pmf(k, p)",
        "geometric_pmf(k + 1, p)",
        "You counted one failure too many. The last trial is the success.",
    ),
    MistakeRule("opposite event", "geometric_cdf(rest)", "1 - same", _COMPLEMENT),
    MistakeRule(
        "with replacement",
        "hypergeometric_pmf(k, a, s, total)",
        "binomial_pmf(k, a, s / total)",
        "You used the binomial distribution. These draws are without replacement, so they are not independent.",
    ),
    *(
        MistakeRule("rate for mean", f"{name}(x, m)", f"{name}(x, 1 / m)", _RATE)
        for name in ("exponential_cdf", "exponential_quantile")
    ),
    *(
        MistakeRule("other tail", f"{name}(rest)", "1 - same", _OTHER_SIDE)
        for name in ("exponential_cdf", "uniform_cdf", "t_cdf", "chisq_cdf")
    ),
    *(
        MistakeRule("other tail", f"{name}(area, rest)", f"{name}(1 - area, rest)", _OTHER_SIDE)
        for name in ("normal_quantile", "t_quantile", "exponential_quantile", "uniform_quantile")
    ),
    MistakeRule(
        "z for the value",
        "normal_quantile(area, m, s)",
        "normal_quantile(area)",
        "That is the z-score. Multiply it by the standard deviation, and add the mean.",
    ),
    MistakeRule("probabilities ignored", "expected_value(x, p)", "mean(x)", _UNWEIGHTED),
    MistakeRule(
        "mean not subtracted",
        "distribution_var(x, p)",
        "expected_value(x^2, p)",
        "That is the expected value of the square. Subtract the square of the mean.",
    ),
    MistakeRule(
        "mean not squared",
        "distribution_var(x, p)",
        "expected_value(x^2, p) - expected_value(x, p)",
        "You subtracted the mean itself. Subtract the square of the mean.",
    ),
    MistakeRule(
        "sd for variance", "distribution_var(x, p)", "sqrt(same)", "You used the standard deviation. Square it."
    ),
    MistakeRule("variance for sd", "distribution_sd(x, p)", "same^2", "You used the variance. Take its square root."),
)
