title: Two ways to graft a pear tree
values:
  n1: integer(70, 130)
  n2: integer(140, 220)
  x1: round(n1 * uniform(0.7, 0.84))
  x2: round(n2 * uniform(0.58, 0.69))
require:
  - 0.8 < z < 3.2
  - abs(p - 0.05) > 0.005
text: |
  A nursery makes whip grafts on {{ n1 }} pear trees, and the graft takes on {{ x1 }} of them. It makes cleft grafts
  on {{ n2 }} others, with success on {{ x2 }} of them. Do the success rates differ? Take whip minus cleft.
parts:
  gap: {ask: Find the difference between the sample proportions., answer: x1 / n1 - x2 / n2, decimals: 3}
  pool: {ask: Find the pooled proportion., answer: (x1 + x2) / (n1 + n2), decimals: 3}
  se: {ask: Find the standard error for the test., answer: sqrt(pool * (1 - pool) * (1 / n1 + 1 / n2)), decimals: 4}
  z: {ask: Find the test statistic., answer: gap / se, decimals: 2}
  p: {kind: p-value, ask: Find the p-value., answer: z_p_value(z), decimals: 4}
  decision:
    kind: choice
    ask: What is the decision at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Do not reject the null hypothesis, when: p >= 0.05}
  ci:
    kind: interval
    ask: Give a 90% confidence interval for the difference.
    center: gap
    margin: z_critical(0.9) * sqrt(x1 / n1 * (1 - x1 / n1) / n1 + x2 / n2 * (1 - x2 / n2) / n2)
    decimals: 3
