title: Potholes on a county road
values:
  rate: round(uniform(0.6, 2.4), 1)
  miles: integer(2, 5)
  k: round(rate * miles) + integer(-2, 2)
  limit: round(rate * miles) + integer(1, 3)
  walk: pick(0.25, 0.4, 0.5, 0.75)
require:
  - k >= 2 and rate != 1 and 2 < rate * miles < 10
text: |
  Potholes occur along a road as a Poisson process, at an average rate of {{ rate }} per mile. A repair crew is given a
  section that is {{ miles }} miles long.
parts:
  lam:
    ask: How many potholes should the crew expect in its section?
    answer: rate * miles
    decimals: 1
  exact:
    ask: What is the probability that the section has exactly {{ k }} potholes?
    answer: poisson_pmf(k, lam)
    digits: 3
  short:
    ask: The truck carries enough asphalt for {{ limit }} potholes. What is the probability that there are more than that?
    answer: 1 - poisson_cdf(limit, lam)
    decimals: 3
  spread:
    ask: What is the standard deviation of the number of potholes in the section?
    answer: sqrt(lam)
    decimals: 2
  some:
    ask: A cyclist rides {{ walk }} miles of the road. What is the probability that she passes at least one pothole?
    answer: 1 - exp(-rate * walk)
    decimals: 3
