title: An overbooked ferry
values:
  seats: integer(14, 24)
  n: seats + integer(2, 4)
  absent: integer(10, 22)
  p: 1 - absent / 100
  trips: integer(3, 7)
require:
  - 0.04 < over < 0.45
text: |
  A small island ferry has {{ seats }} seats, and the company takes {{ n }} reservations for each trip. Each person with a
  reservation fails to show up with probability {{ absent }}%, independently of the others. Let $X$ be the number who do
  show up for a trip.
parts:
  mu:
    ask: How many people are expected to show up?
    answer: n * p
    decimals: 2
  spread:
    ask: Find the standard deviation of $X$.
    answer: sqrt(mu * (1 - p))
    decimals: 2
  full:
    ask: Find the probability that exactly as many people show up as there are seats.
    answer: binomial_pmf(seats, n, p)
    decimals: 4
  over:
    ask: Find the probability that more people show up than there are seats.
    answer: 1 - binomial_cdf(seats, n, p)
    decimals: 4
  empty:
    ask: Find the probability that the ferry leaves with at least one empty seat.
    answer: 1 - full - over
    decimals: 4
  some_trip:
    ask: The ferry makes {{ trips }} independent trips a day. Find the probability that someone is turned away on at least one of them.
    answer: 1 - (1 - over)^trips
    decimals: 3
