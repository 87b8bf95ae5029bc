title: A help desk
values:
  rate: round(uniform(1.2, 3.4), 1)
  hours: integer(2, 4)
  k: round(rate * hours) + pick(-1, 0, 1)
  limit: k + integer(1, 3)
  minutes: 5 * integer(2, 9)
text: |
  Calls reach a technician at random, at an average rate of {{ rate }} per hour. Her shift lasts {{ hours }} hours. Use the
  Poisson distribution.
parts:
  mu:
    ask: Find the expected number of calls in a shift.
    answer: rate * hours
    decimals: 1
  spread:
    ask: Find the standard deviation of the number of calls in a shift.
    answer: sqrt(mu)
    decimals: 3
  exactly:
    ask: Find the probability that a shift has exactly {{ k }} calls.
    answer: poisson_pmf(k, mu)
    decimals: 4
  busy:
    ask: Find the probability that a shift has more than {{ limit }} calls.
    answer: 1 - poisson_cdf(limit, mu)
    decimals: 4
  missed:
    ask: She takes a break of {{ minutes }} minutes. Find the probability that at least one call comes during it.
    answer: 1 - poisson_pmf(0, rate * minutes / 60)
    decimals: 3
