title: Labor for a house move
values:
  n: integer(18, 30)
  volume: round(uniform(3, 14, size=n), 1)
  bulky: round(0.4 * volume + uniform(0, 6, size=n))
  hours: round(normal(uniform(2, 5) + uniform(1.4, 2.4) * volume + uniform(0.5, 1.2) * bulky, uniform(2, 3.5)), 1)
  moves: frame(volume=volume, bulky=bulky, hours=hours)
  model: fit("hours ~ volume + bulky", moves)
  load: round(uniform(5, 12), 1)
  items: integer(4, 8)
  extra: integer(2, 4)
require:
  - coef(model)["bulky"] > 0.2
files:
  moves.csv: moves
text: |
  A moving company records the `volume` of each move in hundreds of cubic feet, the number of `bulky` items, and the
  `hours` of labor. Use software to regress hours on both predictors.
parts:
  b0: {ask: Report the intercept., answer: 'coef(model)["(Intercept)"]', decimals: 3}
  b_volume: {ask: Report the coefficient of volume., answer: 'coef(model)["volume"]', decimals: 3}
  guess:
    ask: Predict the hours for a move whose volume is {{ load }} and whose number of bulky items is {{ items }}.
    answer: predict(model, volume=load, bulky=items)
    decimals: 1
  change:
    ask: With the bulky items held fixed, how many hours are added if the volume rises by {{ extra }} hundred cubic feet?
    answer: extra * b_volume
    decimals: 2
  r2: {ask: Report $R^2$., answer: r_squared(model), decimals: 3}
  f: {ask: Find the $F$ statistic for the whole model., answer: f_statistic(model), decimals: 1}
  ci:
    kind: interval
    ask: Give a 90% confidence interval for the coefficient of volume.
    answer: confint(model, "volume", level=0.9)
    decimals: 2
