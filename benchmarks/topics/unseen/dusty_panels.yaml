title: Dust on solar panels
values:
  n: integer(12, 22)
  days: integer(2, 60, size=n)
  output: round(normal(uniform(38, 48) - uniform(0.1, 0.2) * days, uniform(1.5, 2.8)), 1)
  roofs: frame(days=days, output=output)
  model: fit("output ~ days", roofs)
  at: integer(35, 52)
  seen: round(predict(model, days=at) + pick(-1, 1) * uniform(1, 4), 1)
require:
  - 0.3 < r2 < 0.92
files:
  solar.csv: roofs
text: |
  For a sample of identical solar arrays, your file gives the `days` since the last cleaning and the day's `output` in
  kWh. Fit the least-squares line that predicts output from days.
parts:
  slope: {ask: Find the slope., answer: 'coef(model)["days"]', decimals: 4}
  intercept: {ask: Find the intercept., answer: 'coef(model)["(Intercept)"]', decimals: 2}
  r2: {ask: 'What proportion of the variation in output does the line explain?', answer: r_squared(model), decimals: 3}
  r: {ask: Find the correlation., answer: 'cor(days, output)', decimals: 3}
  guess: {ask: 'Predict the output after {{ at }} days.', answer: intercept + slope * at, decimals: 2}
  residual: {ask: 'One such array gave an output of {{ seen }} kWh. Find its residual.', answer: seen - guess, decimals: 2}
  side:
    kind: choice
    ask: How did the line do for that array?
    options:
      under: {text: It predicted too little, when: residual > 0}
      over: {text: It predicted too much, when: residual <= 0}
