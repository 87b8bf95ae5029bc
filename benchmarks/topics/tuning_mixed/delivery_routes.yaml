title: Hours on a delivery route
values:
  n: integer(20, 34)
  miles: round(uniform(30, 120, size=n))
  stops: round(miles / 12 + uniform(2, 14, size=n))
  hours: round(normal(uniform(0.6, 1.4) + uniform(0.025, 0.04) * miles + uniform(0.06, 0.14) * stops, uniform(0.5, 0.8)), 1)
  routes: frame(miles=miles, stops=stops, hours=hours)
  model: fit("hours ~ miles + stops", routes)
  distance: 5 * integer(9, 22)
  calls: integer(10, 18)
require:
  - 1 < t < 4
  - abs(p - 0.05) > 0.006
files:
  routes.csv: routes
text: |
  For some of a courier's routes, your file gives the `miles` driven, the number of `stops` and the `hours` taken. Use
  software to regress the time taken on the other two variables.
parts:
  per_stop:
    ask: Estimate the hours that one more stop adds to a route of a fixed distance.
    answer: coef(model)["stops"]
    decimals: 4
  se:
    ask: Report the standard error of that estimate.
    answer: std_error(model)["stops"]
    decimals: 4
  t:
    ask: Compute the statistic for testing whether that coefficient is zero.
    answer: per_stop / se
    decimals: 2
  p:
    kind: p-value
    ask: Find the two-sided p-value.
    answer: t_p_value(t, n - 3)
    decimals: 4
  decision:
    kind: choice
    ask: At the 5% level, do the stops help to predict the time once the distance is known?
    options:
      reject: {text: They help, when: p < 0.05}
      keep: {text: There is not enough evidence that they help, when: p >= 0.05}
  adjusted:
    ask: Report the adjusted $R^2$, as a proportion.
    answer: adj_r_squared(model)
    decimals: 3
  band:
    kind: interval
    ask: >-
      Tomorrow's route covers {{ distance }} miles and its number of stops is {{ calls }}. Give a 95% prediction interval
      for its time.
    answer: prediction_interval(model, miles=distance, stops=calls)
    decimals: 2
    points: 2
