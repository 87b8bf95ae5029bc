title: Flaws in woven tweed
values:
  rate: integer(4, 9)
  length: pick(20, 30, 40, 50)
  k: integer(2, 3)
  limit: integer(3, 5)
  bolts: integer(3, 6)
require:
  - limit > rate * length / 100
text: |
  Flaws occur at random along the cloth from a loom, at an average of {{ rate }} in every 100 meters. The cloth is cut into
  bolts of {{ length }} meters.
parts:
  mu:
    ask: Find the mean number of flaws in a bolt.
    answer: rate * length / 100
    decimals: 1
  spread:
    ask: Find the standard deviation of that number.
    answer: sqrt(mu)
    decimals: 3
  exact:
    ask: Find the probability that a bolt has exactly {{ k }} flaws.
    answer: exp(-mu) * mu^k / factorial(k)
    decimals: 4
  second:
    ask: A bolt is sold as a second if it has at least {{ limit }} flaws. Find the probability of this.
    answer: poisson_at_least(limit, mu)
    decimals: 4
  clean_order:
    ask: A tailor orders {{ bolts }} bolts. Find the probability that none of them is a second.
    answer: (1 - second)^bolts
    decimals: 3
