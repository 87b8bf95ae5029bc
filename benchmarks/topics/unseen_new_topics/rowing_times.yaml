title: Predicting a rower's time
values:
  n: integer(24, 45)
  height: integer(165, 198, size=n)
  hours: round(uniform(4, 16, size=n), 1)
  age: integer(18, 40, size=n)
  squat: integer(70, 150, size=n)
  seconds: round(normal(690 - uniform(1, 1.5) * height - uniform(1.5, 3) * hours + uniform(0.1, 0.5) * age - uniform(0.03, 0.16) * squat, uniform(7, 11)), 1)
  crew: frame(height=height, hours=hours, age=age, squat=squat, seconds=seconds)
  reduced: fit("seconds ~ height + hours", crew)
  full: fit("seconds ~ height + hours + age + squat", crew)
require:
  - 0.002 < p < 0.5
  - abs(p - 0.05) > 0.008
files:
  rowers.csv: crew
text: |
  Your file describes a squad of {{ n }} rowers. The response is `seconds`, the time on a rowing machine. The reduced model
  uses `height` and weekly training `hours`. The full model adds `age` and the best `squat`.
parts:
  sse_reduced:
    ask: Fit the reduced model, and give its residual sum of squares.
    answer: rss(reduced)
    decimals: 1
  sse_full:
    ask: Fit the full model, and give its residual sum of squares.
    answer: rss(full)
    decimals: 1
  df:
    kind: integer
    ask: How many residual degrees of freedom does the full model have?
    answer: df_residual(full)
  f:
    ask: Find the partial F statistic for the two added predictors.
    answer: (sse_reduced - sse_full) / 2 / (sse_full / df)
    decimals: 2
  p:
    kind: p-value
    ask: Find its p-value.
    answer: f_p_value(f, 2, df)
    decimals: 4
  decision:
    kind: choice
    ask: Which model should the coach keep, at the 5% level?
    options:
      reject: {text: The full model, when: p < 0.05}
      keep: {text: The reduced model, when: p >= 0.05}
