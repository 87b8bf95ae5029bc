title: Lemonade sales
values:
  n: integer(9, 14)
  heat: round(uniform(17, 36, size=n), 1)
  cups: round(normal(uniform(10, 40) + uniform(2, 5) * heat, uniform(6, 12)))
  model: fit("cups ~ heat", frame(heat=heat, cups=cups))
  day: round(uniform(20, 33), 1)
  sold: round(predict(model, heat=day) + pick(-1, 1) * uniform(4, 15))
require:
  - t_value(model)["heat"] > 3
files:
  lemonade.csv: frame(heat=heat, cups=cups)
text: |
  A stand records each day's temperature and the cups that it sells. Regress cups on temperature.

  {{ table(heat=heat, cups=cups, across=true) }}
parts:
  slope:
    ask: Find the slope.
    answer: coef(model)["heat"]
    decimals: 3
  intercept:
    ask: Find the intercept.
    answer: coef(model)["(Intercept)"]
    decimals: 2
  prediction:
    ask: Predict the sales on a day of {{ day }} degrees.
    answer: intercept + slope * day
    decimals: 1
  residual:
    ask: On such a day the stand sells {{ sold }} cups. Find the residual.
    answer: sold - prediction
    decimals: 1
  s:
    ask: Find the residual standard error of the fit.
    answer: sigma(model)
    digits: 4
  ci:
    kind: interval
    ask: Give a 95% confidence interval for the slope.
    answer: confint(model, "heat")
    decimals: 2
    points: 2
  verdict:
    kind: choice
    ask: How did the line do on the day with that residual?
    options:
      above: {text: It predicted too few cups, when: residual > 0}
      below: {text: It predicted too many cups, when: residual <= 0}
