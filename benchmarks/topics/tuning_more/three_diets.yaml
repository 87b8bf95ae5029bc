title: Three diets
values:
  n: integer(6, 14)
  m1: round(uniform(3, 6), 1)
  m2: round(m1 + uniform(0.3, 2), 1)
  m3: round(m1 + uniform(1, 3.6), 1)
  s1: round(uniform(1.4, 2.8), 2)
  s2: round(uniform(1.4, 2.8), 2)
  s3: round(uniform(1.4, 2.8), 2)
  grand: (m1 + m2 + m3) / 3
  df: 3 * n - 3
require:
  - abs(p - 0.05) > 0.004
text: |
  Each of three diets is followed by {{ n }} people. The mean losses are {{ m1 }} kg on diet A, {{ m2 }} on B and {{ m3 }}
  on C. The standard deviations are {{ s1 }} on A, {{ s2 }} on B and {{ s3 }} on C.
parts:
  ssb:
    ask: Find the sum of squares between diets.
    answer: n * ((m1 - grand)^2 + (m2 - grand)^2 + (m3 - grand)^2)
    decimals: 2
  mse:
    ask: Find the mean square within diets.
    answer: (s1^2 + s2^2 + s3^2) / 3
    decimals: 3
  f:
    ask: Find the F statistic.
    answer: ssb / 2 / mse
    digits: 3
  p:
    kind: p-value
    ask: Find the p-value.
    answer: f_p_value(f, 2, df)
    decimals: 3
  decision:
    kind: choice
    ask: What do you decide at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Fail to reject the null hypothesis, when: p >= 0.05}
  ci:
    kind: interval
    ask: Using the mean square within diets, give an unadjusted 95% interval for C minus A.
    center: m3 - m1
    margin: t_critical(0.95, df) * sqrt(2 * mse / n)
    decimals: 2
    points: 2
