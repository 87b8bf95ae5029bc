title: Shifts and injuries
values:
  a: integer(14, 45)
  b: integer(60, 130)
  c: integer(22, 55)
  d: integer(50, 110)
  n: a + b + c + d
  observed: '[a, b, c, d]'
  expected: '[(a + b) * (a + c), (a + b) * (b + d), (c + d) * (a + c), (c + d) * (b + d)] / n'
require:
  - abs(p - 0.05) > 0.004
  - 0.8 < statistic < 11
text: |
  On a factory's day shift, {{ a }} workers were injured last year and {{ b }} were not. On the night shift, {{ c }} were
  injured and {{ d }} were not. Test whether injury is independent of shift, with no continuity correction.
parts:
  cell:
    ask: Find the expected number of injured day workers.
    answer: (a + b) * (a + c) / n
    decimals: 2
  statistic:
    ask: Find the chi-square statistic.
    answer: sum((observed - expected)^2 / expected)
    digits: 4
  p:
    kind: p-value
    ask: Find the p-value.
    answer: chisq_p_value(statistic, 1)
    decimals: 4
  decision:
    kind: choice
    ask: What do you decide at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Fail to reject the null hypothesis, when: p >= 0.05}
  phi:
    ask: Find the effect size $\phi = \sqrt{\chi^2 / n}$.
    answer: sqrt(statistic / n)
    decimals: 3
