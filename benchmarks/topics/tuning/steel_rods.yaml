title: Cutting steel rods to length
values:
  mu: round(uniform(148, 152), 1)
  sigma: round(uniform(0.6, 1.6), 2)
  low: round(mu - uniform(1.1, 2.3) * sigma, 1)
  high: round(mu + uniform(0.9, 2.1) * sigma, 1)
  batch: 100 * integer(4, 15)
  goal: pick(1, 2, 3)
  k: integer(4, 9)
  alarm: round(mu + uniform(1.2, 2.4) * sigma / sqrt(k), 2)
require:
  - abs(high + low - 2 * mu) > 0.15
text: |
  A saw cuts rods whose lengths are normally distributed, with a mean of {{ mu }} mm and a standard deviation
  of {{ sigma }} mm. A rod is usable if it is no shorter than {{ low }} mm and no longer than {{ high }} mm.
parts:
  z_low:
    ask: Find the z-score of the lower limit.
    answer: (low - mu) / sigma
    decimals: 2
  short:
    ask: What proportion of the rods are too short?
    answer: normal_cdf(z_low)
    decimals: 4
  usable:
    ask: What proportion of the rods are usable?
    answer: normal_cdf(high, mu, sigma) - short
    decimals: 4
    points: 2
  rejects:
    ask: How many unusable rods would you expect in a batch of {{ batch }}?
    answer: batch * (1 - usable)
    decimals: 1
  setting:
    ask: >-
      The mean can be adjusted without changing the standard deviation. At what mean would only {{ goal }}% of the rods
      be too short?
    answer: low - normal_quantile(goal / 100) * sigma
    decimals: 2
    points: 2
  stop:
    ask: >-
      With the saw at its original setting, an inspector measures a random sample of {{ k }} rods. Find the probability
      that their mean length exceeds {{ alarm }} mm.
    answer: 1 - normal_cdf(alarm, mu, sigma / sqrt(k))
    decimals: 4
    points: 2
