title: Walk-ins at a dog groomer
values:
  p0: integer(8, 22) / 100
  p1: integer(22, 36) / 100
  p2: integer(18, 30) / 100
  fee: 5 * integer(7, 14)
  cost: 5 * integer(4, 9)
  days: integer(4, 6)
  x: '[0, 1, 2, 3]'
  chances: '[p0, p1, p2, 1 - p0 - p1 - p2]'
require:
  - abs(mu - 1.5) > 0.05
text: |
  A groomer takes at most three walk-in dogs a day. Let X be the number on one day. The probability of no dogs is {{ p0 }},
  that of one dog is {{ p1 }}, and that of two dogs is {{ p2 }}. Each walk-in pays {{ fee }} dollars, and keeping a table
  free for them costs {{ cost }} dollars a day.
parts:
  p3:
    ask: Find the probability of three dogs.
    answer: 1 - p0 - p1 - p2
    decimals: 2
  mu:
    ask: Find the mean of X.
    answer: p1 + 2 * p2 + 3 * p3
    decimals: 2
  spread:
    ask: Find the standard deviation of X.
    answer: distribution_sd(x, chances)
    decimals: 3
  profit:
    ask: Find the expected daily profit from walk-ins, in dollars.
    answer: fee * mu - cost
    decimals: 2
  profit_sd:
    ask: Find the standard deviation of the daily profit.
    answer: fee * spread
    decimals: 2
  week_sd:
    ask: The shop is open for {{ days }} days a week, and days are independent. Find the standard deviation of a week's profit.
    answer: sqrt(days) * profit_sd
    decimals: 1
