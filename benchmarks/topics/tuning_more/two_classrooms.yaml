title: Two classrooms
values:
  n1: integer(10, 24)
  n2: integer(10, 24)
  s1: round(uniform(7, 13), 1)
  s2: round(uniform(7, 13), 1)
  m2: round(uniform(62, 76), 1)
  m1: round(m2 + uniform(3, 11), 1)
  df: n1 + n2 - 2
  se: sp * sqrt(1 / n1 + 1 / n2)
require:
  - abs(p - 0.05) > 0.004
text: |
  A flipped class of {{ n1 }} students has a mean score of {{ m1 }}, with standard deviation {{ s1 }}. A lecture class
  of {{ n2 }} has a mean of {{ m2 }}, with standard deviation {{ s2 }}. Take differences as flipped minus lecture.
parts:
  one:
    kind: interval
    ask: From the flipped class alone, give a 99% confidence interval for its population mean.
    center: m1
    margin: t_critical(0.99, n1 - 1) * s1 / sqrt(n1)
    decimals: 1
    points: 2
  sp:
    ask: Find the pooled standard deviation.
    answer: sqrt(((n1 - 1) * s1^2 + (n2 - 1) * s2^2) / df)
    decimals: 3
  t:
    ask: Find the pooled t statistic for equal means.
    answer: (m1 - m2) / se
    digits: 3
  p:
    kind: p-value
    ask: Find the two-sided p-value.
    answer: t_p_value(t, df)
    decimals: 3
  decision:
    kind: choice
    ask: What do you decide at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Fail to reject the null hypothesis, when: p >= 0.05}
  ci:
    kind: interval
    ask: Give the pooled 95% interval for the difference.
    center: m1 - m2
    margin: t_critical(0.95, df) * se
    decimals: 2
    points: 2
