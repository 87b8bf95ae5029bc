title: Attendance at a regional theater
values:
  n: integer(24, 48)
  k: integer(3, 5)
  ssr: round(uniform(2400, 5200))
  sse: round(uniform(2600, 6000))
  b: round(uniform(1.2, 4.8), 2)
  se: round(b / uniform(1.2, 3.2), 2)
require:
  - abs(p - 0.05) > 0.005
text: |
  A theater regresses the percentage of seats sold for {{ n }} productions on a set of {{ k }} predictors. The regression
  sum of squares is {{ ssr }}, and the error sum of squares is {{ sse }}. The number of good reviews has a coefficient
  of {{ b }}, with a standard error of {{ se }}.
parts:
  df: {kind: integer, ask: Find the error degrees of freedom., answer: n - k - 1}
  mse: {ask: Find the mean square error., answer: sse / df, decimals: 2}
  f: {ask: Find the $F$ statistic for the whole model., answer: ssr / k / mse, decimals: 2}
  r2: {ask: Find $R^2$., answer: ssr / (ssr + sse), decimals: 3}
  adjusted: {ask: Find the adjusted $R^2$., answer: 1 - (1 - r2) * (n - 1) / df, decimals: 3}
  t: {ask: Find the statistic for testing that the coefficient of good reviews is zero., answer: b / se, decimals: 2}
  p: {kind: p-value, ask: Find its two-sided p-value., answer: 't_p_value(t, df)', decimals: 4}
  decision:
    kind: choice
    ask: What is the decision at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Do not reject the null hypothesis, when: p >= 0.05}
