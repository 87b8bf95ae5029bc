title: Repair visits
values:
  p0: round(uniform(0.25, 0.45), 2)
  p1: round(uniform(0.18, 0.3), 2)
  p2: round(uniform(0.08, 0.2), 2)
  visits: '[0, 1, 2, 3]'
  chances: '[p0, p1, p2, 1 - p0 - p1 - p2]'
  fee: 10 * integer(4, 15)
  charge: 5 * integer(7, 19)
text: |
  Let $X$ be the number of repair visits that a copier needs in a year. It needs none with probability {{ p0 }}, one with
  probability {{ p1 }} and two with probability {{ p2 }}. Otherwise it needs three.
parts:
  p3:
    ask: Find the probability of three visits.
    answer: 1 - p0 - p1 - p2
    decimals: 2
  mu:
    ask: Find the expected value of $X$.
    answer: expected_value(visits, chances)
    decimals: 2
  variance:
    ask: Find the variance of $X$.
    answer: distribution_var(visits, chances)
    decimals: 3
  spread:
    ask: Find the standard deviation of $X$.
    answer: distribution_sd(visits, chances)
    decimals: 3
  cost:
    ask: A service plan costs {{ fee }} dollars per year plus {{ charge }} dollars per visit. Find the expected yearly cost.
    answer: fee + charge * mu
    decimals: 2
  cost_sd:
    ask: Find the standard deviation of the yearly cost.
    answer: charge * spread
    decimals: 1
