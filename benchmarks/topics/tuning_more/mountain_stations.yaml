title: Mountain stations
values:
  n: integer(12, 22)
  height: round(uniform(2, 28, size=n), 1)
  degrees: round(normal(uniform(19, 27) - uniform(0.4, 0.7) * height, uniform(1.5, 3)), 1)
  model: fit("degrees ~ height", frame(height=height, degrees=degrees))
  hut: round(uniform(6, 24), 1)
files:
  stations.csv: frame(height=height, degrees=degrees)
text: |
  Your file has the `height` of some weather stations, in hundreds of meters, and their July temperature in `degrees`.
  Fit the line that predicts temperature from height.
parts:
  slope:
    ask: Give the slope.
    answer: coef(model)["height"]
    digits: 3
  se:
    ask: Give its standard error.
    answer: std_error(model)["height"]
    digits: 3
  t:
    ask: Find the t statistic for a slope of zero.
    answer: slope / se
    decimals: 2
  r2:
    ask: Give $R^2$.
    answer: r_squared(model)
    decimals: 3
  prediction:
    ask: Predict the temperature at a hut whose height is {{ hut }}.
    answer: predict(model, height=hut)
    decimals: 2
  pi:
    kind: interval
    ask: Give a 90% prediction interval for that temperature.
    answer: prediction_interval(model, height=hut, level=0.9)
    decimals: 1
    points: 2
