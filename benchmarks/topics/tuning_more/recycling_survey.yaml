title: A recycling survey
values:
  target: round(uniform(0.25, 0.45), 2)
  n1: integer(150, 480)
  x1: round(n1 * target + uniform(0.5, 2.8) * sqrt(n1 * target * (1 - target)))
  n2: integer(150, 480)
  x2: round(n2 * (x1 / n1 - uniform(0.02, 0.14)))
  p2: x2 / n2
require:
  - abs(p - 0.05) > 0.004
text: |
  A town hopes that the proportion of homes that compost is above {{ target }}. In a random sample of {{ n1 }} homes, it
  finds {{ x1 }} that do. The next town samples {{ n2 }} homes and finds {{ x2 }}.
parts:
  p1:
    ask: Find the first town's sample proportion.
    answer: x1 / n1
    decimals: 4
  z:
    ask: Find the z statistic for the test of its hope.
    answer: (p1 - target) / sqrt(target * (1 - target) / n1)
    decimals: 2
  p:
    kind: p-value
    ask: Find the p-value.
    answer: z_p_value(z, "upper")
    decimals: 4
  decision:
    kind: choice
    ask: What do you decide at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Fail to reject the null hypothesis, when: p >= 0.05}
  se:
    ask: Find the standard error for an interval for the difference between the towns.
    answer: sqrt(p1 * (1 - p1) / n1 + p2 * (1 - p2) / n2)
    digits: 3
  ci:
    kind: interval
    ask: Give a 90% interval for the difference, first town minus second.
    center: p1 - p2
    margin: z_critical(0.9) * se
    decimals: 3
    points: 2
