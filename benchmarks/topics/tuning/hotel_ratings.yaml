title: Explaining hotel ratings
values:
  n: integer(22, 40)
  k: integer(3, 5)
  sst: round(uniform(900, 2600), 1)
  ssr: round(sst * uniform(0.2, 0.55), 1)
  b_se: round(uniform(0.25, 0.7), 3)
  b: round(b_se * uniform(1.2, 2.6), 3)
require:
  - abs(p - 0.05) > 0.006
  - p > 0.002
text: |
  A travel site regressed the guest ratings of a sample of {{ n }} hotels on a set of {{ k }} predictors, with an
  intercept. The regression sum of squares is {{ ssr }}, and the total sum of squares is {{ sst }}. One predictor is the
  number of staff per ten rooms. Its estimated coefficient is {{ b }}, with a standard error of {{ b_se }}.
parts:
  df:
    kind: integer
    ask: Find the degrees of freedom for error.
    answer: n - k - 1
  mse:
    ask: Find the mean square for error.
    answer: (sst - ssr) / df
    decimals: 2
  f:
    ask: Find the $F$ statistic for the whole model.
    answer: ssr / k / mse
    decimals: 2
  p:
    kind: p-value
    ask: Find its p-value.
    answer: f_p_value(f, k, df)
    decimals: 4
  decision:
    kind: choice
    ask: What do you conclude at the 5% level?
    options:
      reject: {text: At least one predictor is related to the ratings, when: p < 0.05}
      keep: {text: The data do not show that any predictor is related to the ratings, when: p >= 0.05}
  r2:
    ask: Find $R^2$.
    answer: ssr / sst
    decimals: 3
  adjusted:
    ask: Find the adjusted $R^2$.
    answer: 1 - (1 - r2) * (n - 1) / df
    decimals: 3
  ci:
    kind: interval
    ask: Give a 95% confidence interval for the coefficient of staff per ten rooms.
    center: b
    margin: t_critical(0.95, df) * b_se
    decimals: 2
    points: 2
