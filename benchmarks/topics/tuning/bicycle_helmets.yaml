title: Counting bicycle helmets
values:
  n: integer(160, 420)
  before: integer(24, 40)
  worn: round(n * (before / 100 + uniform(0.02, 0.08)))
  points_wanted: pick(2, 2.5, 3, 4)
require:
  - abs(p - 0.05) > 0.006
  - z < 3.1
text: |
  Observers watched a random sample of {{ n }} cyclists in a city, and saw helmets on {{ worn }} of them. Five years
  ago, the share of the city's cyclists who wore one was {{ before }}%.
parts:
  share:
    ask: Find the sample proportion who wore a helmet.
    answer: worn / n
    decimals: 3
  margin:
    ask: Find the margin of error for 95% confidence.
    answer: z_critical(0.95) * sqrt(share * (1 - share) / n)
    decimals: 3
  ci:
    kind: interval
    ask: Give the 95% confidence interval for the proportion of the city's cyclists who wear one.
    center: share
    margin: margin
    decimals: 3
  z:
    ask: Find the statistic for testing whether the proportion has changed in the five years.
    answer: (share - before / 100) / sqrt(before / 100 * (1 - before / 100) / n)
    decimals: 2
    points: 2
  p:
    kind: p-value
    ask: Find the p-value.
    answer: z_p_value(z)
    decimals: 4
  decision:
    kind: choice
    ask: What do you conclude at the 5% level?
    options:
      reject: {text: There is evidence that helmet use has changed, when: p < 0.05}
      keep: {text: There is too little evidence that helmet use has changed, when: p >= 0.05}
  size:
    kind: integer
    ask: >-
      Next year the city wants a 95% margin of error of at most {{ points_wanted }} percentage points. With this year's
      sample proportion as the planning value, how many cyclists must be watched?
    answer: ceil(share * (1 - share) * (z_critical(0.95) / (points_wanted / 100))^2)
    points: 2
