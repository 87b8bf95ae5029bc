title: Renting kayaks
values:
  p0: integer(4, 16) / 100
  p1: integer(14, 34) / 100
  p2: integer(18, 36) / 100
  p4: integer(4, 18) / 100
  x: '[0, 1, 2, 3, 4]'
  probs: '[p0, p1, p2, missing, p4]'
  fee: integer(18, 45)
  cost: integer(11, 29)
require:
  - 0.08 < missing < 0.35
  - abs(mu - 2) > 0.05
text: |
  A boathouse owns four kayaks. Let $X$ be the number that it rents out on a weekday. Its records give this distribution.

  {{ table(Kayaks=x, Probability=[p0, p1, p2, blank("?"), p4], across=true) }}
parts:
  missing:
    ask: Find the missing probability.
    answer: 1 - (p0 + p1 + p2 + p4)
    decimals: 2
  busy:
    ask: Find the probability that at least two kayaks are rented.
    answer: p2 + missing + p4
    decimals: 2
  mu:
    ask: Find $E(X)$.
    answer: expected_value(x, probs)
    decimals: 2
  spread:
    ask: Find the standard deviation of $X$.
    answer: distribution_sd(x, probs)
    decimals: 3
  profit:
    ask: >-
      Each rental brings in {{ fee }} dollars, and opening for the day costs {{ cost }} dollars. Find the expected profit
      for a weekday.
    answer: fee * mu - cost
    decimals: 2
    unit: dollars
  profit_sd:
    ask: Find the standard deviation of that profit.
    answer: fee * spread
    decimals: 1
    unit: dollars
