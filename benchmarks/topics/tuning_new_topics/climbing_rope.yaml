title: A stronger rope
values:
  mu0: 10 * integer(18, 32)
  spread: integer(12, 28)
  n: integer(15, 60)
  mu1: mu0 + round(spread / sqrt(n) * uniform(1.2, 3))
  level: pick(1, 5)
  goal: pick(80, 90, 95)
  alpha: level / 100
  se: spread / sqrt(n)
  z_alpha: normal_quantile(1 - alpha)
  z_beta: normal_quantile(goal / 100)
require:
  - 0.2 < power < goal / 100 - 0.05
  - abs(power - 0.5) > 0.04
text: |
  The rope that a factory makes has a mean breaking strength of {{ mu0 }} kg. To test whether a new fiber raises the mean,
  the factory will break {{ n }} pieces and use a one-sided z test at the {{ level }}% level. The standard deviation is
  known to be {{ spread }} kg.
parts:
  cutoff:
    ask: Above what value of the sample mean will the null hypothesis be rejected?
    answer: mu0 + z_alpha * se
    decimals: 2
    unit: kg
  beta:
    ask: Suppose that the true mean with the new fiber is {{ mu1 }} kg. Find the probability of a Type II error.
    answer: normal_cdf(cutoff, mu1, se)
    decimals: 3
  power:
    ask: Find the power of the test at that mean.
    answer: 1 - beta
    decimals: 3
  needed:
    kind: integer
    ask: What is the smallest sample that gives a power of {{ goal }}% at that mean?
    answer: ceil(((z_alpha + z_beta) * spread / (mu1 - mu0))^2)
    points: 2
