title: Do the seeds sprout as promised
values:
  promised: integer(72, 88)
  n: 10 * integer(14, 42)
  p0: promised / 100
  failed: round(n * (1 - p0) + uniform(0.6, 2.9) * sqrt(n * p0 * (1 - p0)))
  phat: (n - failed) / n
  points_wanted: pick(2, 2.5, 3, 3.5)
require:
  - abs(p - 0.05) > 0.005
text: |
  A seed company promises a germination rate of {{ promised }}%. A garden club thinks that the true rate is lower. Its
  members plant a random sample of {{ n }} seeds, and find that {{ failed }} of them fail to germinate.
parts:
  expected:
    ask: If the promise is true, how many of these seeds are expected to fail? (The test needs at least 10.)
    answer: n * (1 - p0)
    decimals: 1
  z:
    ask: Find the $z$ statistic for the germination rate, with no continuity correction.
    answer: (phat - p0) / sqrt(p0 * (1 - p0) / n)
    decimals: 2
    points: 2
  p:
    kind: p-value
    ask: Find the p-value.
    answer: normal_cdf(z)
    decimals: 4
  decision:
    kind: choice
    ask: Is there evidence at the 5% level that the rate is lower than promised?
    options:
      reject: {text: There is, when: p < 0.05}
      keep: {text: There is not, when: p >= 0.05}
  ci:
    kind: interval
    ask: Give the large-sample 90% confidence interval for the germination rate, as proportions.
    center: phat
    margin: z_critical(0.9) * sqrt(phat * (1 - phat) / n)
    decimals: 3
    points: 2
  needed:
    kind: integer
    ask: >-
      Next year the club wants a 95% interval with a margin of error of {{ points_wanted }} percentage points. Using
      this year's sample rate as a guess, how many seeds must it plant?
    answer: ceil(phat * (1 - phat) * (z_critical(0.95) / (points_wanted / 100))^2)
