title: Reminder texts
values:
  n1: integer(140, 380)
  n2: integer(140, 380)
  rate: uniform(0.5, 0.68)
  x1: round(n1 * (rate + uniform(0.04, 0.15)))
  x2: round(n2 * rate)
require:
  - abs(p - 0.05) > 0.004
  - z < 3.1
text: |
  A dentist sends a reminder to {{ n1 }} patients, of whom {{ x1 }} come on time. She sends none to another {{ n2 }},
  of whom {{ x2 }} come on time.
parts:
  share:
    ask: Find the proportion of reminded patients who come on time.
    answer: x1 / n1
    decimals: 3
  ci:
    kind: interval
    ask: Give a 95% confidence interval for that proportion.
    center: share
    margin: z_critical(0.95) * sqrt(share * (1 - share) / n1)
    decimals: 3
    points: 2
  pool:
    ask: Find the pooled proportion of the two groups.
    answer: (x1 + x2) / (n1 + n2)
    decimals: 4
  z:
    ask: Find the z statistic for equal proportions, reminded minus not reminded.
    answer: (share - x2 / n2) / sqrt(pool * (1 - pool) * (1 / n1 + 1 / n2))
    decimals: 2
  p:
    kind: p-value
    ask: Find the two-sided p-value.
    answer: z_p_value(z)
    decimals: 4
  decision:
    kind: choice
    ask: What do you decide at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Fail to reject the null hypothesis, when: p >= 0.05}
