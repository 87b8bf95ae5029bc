title: Fewer missed appointments
values:
  p0: round(uniform(0.2, 0.34), 2)
  p1: round(p0 - uniform(0.05, 0.08), 2)
  n: 10 * integer(15, 40)
  alpha: pick(0.05, 0.1, 0.01)
  z_alpha: normal_quantile(1 - alpha)
require:
  - 0.3 < power < 0.86
  - abs(power - 0.5) > 0.04
text: |
  At a dental clinic, the proportion of appointments that are missed has been {{ p0 }}. After introducing a deposit, the
  clinic will sample {{ n }} appointments and test whether the proportion has fallen, at a significance level of
  {{ alpha }}. Use the normal approximation, without a continuity correction.
parts:
  se_null:
    ask: Find the standard deviation of the sample proportion if the null hypothesis is true.
    answer: sqrt(p0 * (1 - p0) / n)
    decimals: 4
  cutoff:
    ask: Below what sample proportion will the clinic reject the null hypothesis?
    answer: p0 - z_alpha * se_null
    decimals: 4
  se_true:
    ask: Suppose that the proportion has really fallen to {{ p1 }}. Find the standard deviation of the sample proportion then.
    answer: sqrt(p1 * (1 - p1) / n)
    decimals: 4
  power:
    ask: Find the power of the test against that alternative.
    answer: normal_cdf((cutoff - p1) / se_true)
    decimals: 3
    points: 2
  beta:
    ask: Find the probability of a Type II error.
    answer: 1 - power
    decimals: 3
  needed:
    kind: integer
    ask: How many appointments must be sampled for a power of 0.90 against that alternative?
    answer: ceil(((z_alpha * sqrt(p0 * (1 - p0)) + normal_quantile(0.9) * sqrt(p1 * (1 - p1))) / (p0 - p1))^2)
    points: 2
