title: Watching for meteors
values:
  shower: integer(6, 15)
  stray: integer(2, 5)
  minutes: pick(12, 15, 20, 24, 30)
  low: integer(2, 3)
  high: low + integer(2, 3)
  nights: integer(20, 45)
require:
  - 2 <= mu <= 5.5
text: |
  At a dark site, meteors from a shower appear at an average rate of {{ shower }} an hour, and stray meteors appear
  independently at an average rate of {{ stray }} an hour. Both follow Poisson processes. An observer watches for
  {{ minutes }} minutes. Let $X$ be the total number of meteors that she sees.
parts:
  mu:
    ask: Find the mean of $X$.
    answer: (shower + stray) * minutes / 60
    decimals: 2
  nothing:
    ask: Find the probability that she sees no meteor.
    answer: exp(-mu)
    decimals: 4
  several:
    ask: Find the probability that she sees at least two.
    answer: 1 - nothing - poisson_pmf(1, mu)
    decimals: 4
  between:
    ask: Find the probability that she sees at least {{ low }} but no more than {{ high }} meteors.
    answer: poisson_cdf(high, mu) - poisson_cdf(low - 1, mu)
    decimals: 3
  given_one:
    ask: Given that she sees at least one meteor, find the probability that she sees at least two.
    answer: several / (1 - nothing)
    decimals: 3
  lucky:
    ask: Suppose that {{ nights }} observers at distant sites each watch for that long, at the same rates. How many of them are expected to see at least two meteors?
    answer: nights * several
    decimals: 1
