title: At the foul line
values:
  percent: pick(35, 40, 45, 55, 60, 65, 70, 75)
  p: percent / 100
  n: integer(10, 20)
  k: round(n * p) + integer(-2, 2)
  poor: round(n * p) - integer(1, 3)
  good: round(n * p) + integer(1, 3)
require:
  - poor >= 2 and good < n - 1 and 2 * k != n
text: |
  A basketball player makes {{ percent }}% of her free throws. In practice she takes {{ n }} of them. Assume that the shots
  are independent, and let $X$ be the number that she makes.
parts:
  exact:
    ask: Find the probability that she makes exactly {{ k }} shots.
    answer: binomial_pmf(k, n, p)
    decimals: 4
  fewer:
    ask: Find the probability that she makes fewer than {{ poor }} shots.
    answer: binomial_cdf(poor - 1, n, p)
    decimals: 3
  at_least:
    ask: Find the probability that she makes at least {{ good }} shots.
    answer: binomial_at_least(good, n, p)
    decimals: 3
  mu:
    ask: Find the mean of $X$.
    answer: n * p
    decimals: 2
  spread:
    ask: Find the standard deviation of $X$.
    answer: sqrt(n * p * (1 - p))
    decimals: 2
  low:
    ask: A count more than two standard deviations below the mean is unusually low. Find that cutoff.
    answer: mu - 2 * spread
    decimals: 1
