title: Online orders
values:
  n: integer(10, 20)
  p: pick(0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.6, 0.7)
  k: round(n * p) + pick(-1, 0, 1)
  many: k + integer(2, 3)
require:
  - many < n
text: |
  At a bakery, each order is placed online with probability {{ p }}, independently of the others. Let $X$ be the number
  of online orders among the next {{ n }} orders.
parts:
  exactly:
    ask: Find the probability of exactly {{ k }} online orders.
    answer: binomial_pmf(k, n, p)
    decimals: 4
  at_most:
    ask: Find the probability of that many or fewer.
    answer: binomial_cdf(k, n, p)
    decimals: 4
  at_least:
    ask: Find the probability of at least {{ many }} online orders.
    answer: 1 - binomial_cdf(many - 1, n, p)
    decimals: 4
  mu:
    ask: Find the mean of $X$.
    answer: n * p
    decimals: 2
  spread:
    ask: Find the standard deviation of $X$.
    answer: sqrt(n * p * (1 - p))
    decimals: 3
  high:
    ask: A count more than two standard deviations above the mean is unusually high. Find that limit.
    answer: mu + 2 * spread
    decimals: 2
