title: Rain, nitrogen and barley
values:
  n: integer(18, 32)
  rain: round(uniform(8, 24, size=n), 1)
  nitrogen: round(30 + 2 * rain + uniform(0, 60, size=n))
  bushels: round(normal(uniform(18, 32) + uniform(1.1, 2) * rain + uniform(0.06, 0.2) * nitrogen, uniform(4, 7)), 1)
  fields: frame(rain=rain, nitrogen=nitrogen, bushels=bushels)
  model: fit("bushels ~ rain + nitrogen", fields)
  wet: round(uniform(11, 21), 1)
  fed: 5 * integer(15, 22)
require:
  - 0.8 < t < 3.8
  - abs(p - 0.05) > 0.006
files:
  barley.csv: fields
text: |
  For a sample of barley fields, your file gives the season's `rain` in inches, the `nitrogen` applied in pounds per
  acre, and the yield in `bushels` per acre. Use software to regress yield on both rain and nitrogen.
parts:
  b_nitrogen:
    ask: Estimate the change in mean yield for one more pound of nitrogen per acre, with rain held fixed.
    answer: coef(model)["nitrogen"]
    decimals: 4
  t:
    ask: Find the t statistic for that coefficient.
    answer: t_value(model)["nitrogen"]
    decimals: 2
  p:
    kind: p-value
    ask: Find the p-value for the claim that, with rain held fixed, more nitrogen goes with a higher yield.
    answer: t_p_value(t, n - 3, "upper")
    decimals: 4
  decision:
    kind: choice
    ask: Do the data support that claim at the 5% level?
    options:
      reject: {text: They support the claim, when: p < 0.05}
      keep: {text: They give too little evidence for the claim, when: p >= 0.05}
  s:
    ask: Report the residual standard error.
    answer: sigma(model)
    decimals: 2
  adjusted:
    ask: Report the adjusted $R^2$.
    answer: adj_r_squared(model)
    decimals: 3
  guess:
    ask: Predict the yield of a field whose rain is {{ wet }} inches and whose nitrogen is {{ fed }} pounds per acre.
    answer: predict(model, rain=wet, nitrogen=fed)
    decimals: 1
  range:
    kind: interval
    ask: Give a 95% prediction interval for that field's yield.
    answer: prediction_interval(model, rain=wet, nitrogen=fed)
    decimals: 1
    points: 2
