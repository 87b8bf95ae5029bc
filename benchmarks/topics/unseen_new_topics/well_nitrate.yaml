title: Detecting nitrate in well water
values:
  limit: integer(40, 50)
  spread: round(uniform(4, 9), 1)
  n: integer(10, 30)
  truth: round(limit + uniform(1.5, 4), 1)
  level: pick(1, 5)
  goal: pick(90, 95)
require:
  - 0.25 < power < 0.85
  - abs(power - 0.5) > 0.04
text: |
  An agency will test whether the mean nitrate level of a district's wells exceeds {{ limit }} mg per liter. The levels are normal,
  with a known standard deviation of {{ spread }}. It plans to sample {{ n }} wells, and to test at the {{ level }}% level.
parts:
  se:
    ask: Find the standard error of the sample mean.
    answer: spread / sqrt(n)
    decimals: 3
  cutoff:
    ask: Above what sample mean will the null hypothesis be rejected?
    answer: limit + normal_quantile(1 - level / 100) * se
    decimals: 2
  beta:
    ask: Suppose that the true mean is {{ truth }}. Find the probability of a Type II error.
    answer: normal_cdf(cutoff, truth, se)
    decimals: 3
  power:
    ask: Find the power of the test at that mean.
    answer: 1 - beta
    decimals: 3
  needed:
    kind: integer
    ask: How many wells are needed for a power of {{ goal }}% at that mean?
    answer: ceil(((normal_quantile(1 - level / 100) + normal_quantile(goal / 100)) * spread / (truth - limit))^2)
