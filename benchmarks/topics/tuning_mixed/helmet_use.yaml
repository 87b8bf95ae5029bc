title: Helmets before and after a campaign
values:
  n1: integer(140, 260)
  n2: integer(280, 420)
  x1: round(n1 * uniform(0.28, 0.4))
  x2: round(n2 * (x1 / n1 + uniform(0.04, 0.13)))
  p1: x1 / n1
  p2: x2 / n2
  pool: (x1 + x2) / (n1 + n2)
  level: pick(90, 98, 99)
require:
  - abs(p - 0.05) > 0.006
text: |
  Before a safety campaign, observers watched {{ n1 }} cyclists and found helmets on {{ x1 }}. A year later they
  watched {{ n2 }} other cyclists and found helmets on {{ x2 }}. Has the proportion who wear a helmet risen?
parts:
  rise:
    ask: Estimate the rise in the proportion.
    answer: p2 - p1
    decimals: 4
  se:
    ask: Find the standard error of that estimate under the null hypothesis of no change.
    answer: sqrt(pool * (1 - pool) * (1 / n1 + 1 / n2))
    decimals: 4
  z:
    ask: Compute the test statistic.
    answer: rise / se
    decimals: 2
  p:
    kind: p-value
    ask: Find the p-value.
    answer: z_p_value(z, tail="upper")
    decimals: 4
  decision:
    kind: choice
    ask: What do you conclude at the 5% level?
    options:
      reject: {text: Helmet use has risen, when: p < 0.05}
      keep: {text: There is not enough evidence of a rise, when: p >= 0.05}
  margin:
    ask: Find the margin of error of an interval for the rise, at a confidence level of {{ level }}%.
    answer: z_critical(level / 100) * sqrt(p1 * (1 - p1) / n1 + p2 * (1 - p2) / n2)
    decimals: 4
  ci:
    kind: interval
    ask: Give that interval.
    center: rise
    margin: margin
    decimals: 3
