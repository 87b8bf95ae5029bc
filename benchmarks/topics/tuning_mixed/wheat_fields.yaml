title: Does the weather explain wheat yields
values:
  n: integer(24, 40)
  nitrogen: 5 * integer(8, 36, size=n)
  rain: round(uniform(28, 62, size=n) + nitrogen / 20)
  heat: round(uniform(15, 23, size=n), 1)
  crop: round(normal(uniform(36, 46) + uniform(0.1, 0.17) * nitrogen + uniform(0.1, 0.28) * rain - uniform(0.3, 0.9) * heat, uniform(4, 6)), 1)
  fields: frame(nitrogen=nitrogen, rain=rain, heat=heat, crop=crop)
  small: fit("crop ~ nitrogen", fields)
  full: fit("crop ~ nitrogen + rain + heat", fields)
  extra: pick(20, 25, 30, 40)
require:
  - 1.2 < f < 9
  - abs(p - 0.05) > 0.006
files:
  wheat.csv: fields
text: |
  For some wheat fields, your file gives the `nitrogen` applied in kilograms a hectare, the season's `rain` in centimeters,
  its mean temperature, `heat`, and the `crop` in quintals a hectare. The reduced model predicts the crop from nitrogen
  alone. The full model uses all three predictors.
parts:
  sse_small:
    ask: Find the residual sum of squares of the reduced model.
    answer: rss(small)
    decimals: 1
  sse_full:
    ask: Find the residual sum of squares of the full model.
    answer: rss(full)
    decimals: 1
  f:
    ask: Compute the partial $F$ statistic for the two weather variables.
    answer: ((sse_small - sse_full) / 2) / (sse_full / (n - 4))
    decimals: 2
    points: 2
  p:
    kind: p-value
    ask: Find the p-value.
    answer: f_p_value(f, 2, df_residual(full))
    decimals: 3
  decision:
    kind: choice
    ask: What do you conclude at the 5% level?
    options:
      reject: {text: The weather variables improve the model, when: p < 0.05}
      keep: {text: There is not enough evidence that they improve it, when: p >= 0.05}
  slope:
    ask: Report the coefficient of nitrogen in the full model.
    answer: coef(full)["nitrogen"]
    decimals: 4
  gain:
    kind: interval
    ask: >-
      From the full model, give a 95% confidence interval for the mean gain in crop from another {{ extra }} kilograms of
      nitrogen a hectare, in the same weather.
    answer: extra * confint(full, "nitrogen")
    decimals: 2
    points: 2
