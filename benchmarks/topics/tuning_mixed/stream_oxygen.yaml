title: Oxygen in a warming stream
values:
  n: integer(10, 18)
  x: round(uniform(6, 26, size=n))
  y: round(normal(uniform(12.5, 14) - uniform(0.16, 0.26) * x, uniform(0.6, 1)), 1)
  sum_x: sum(x)
  sum_y: round(sum(y), 1)
  sxx: round((n - 1) * var(x), 1)
  syy: round((n - 1) * var(y), 2)
  sxy: round((n - 1) * cov(x, y), 1)
  at: integer(19, 24)
require:
  - -0.95 < r < -0.6
text: |
  An ecologist measures water temperature, $x$, in degrees Celsius and dissolved oxygen, $y$, in mg/L. The number of sites
  is {{ n }}. The temperatures add up to {{ sum_x }} and the oxygen levels add up to {{ sum_y }}. About the means, the sum
  of squares for temperature is {{ sxx }}, the sum of squares for oxygen is {{ syy }}, and the sum of products
  is {{ sxy }}.
parts:
  r:
    ask: Find the correlation.
    answer: sxy / sqrt(sxx * syy)
    decimals: 3
  slope:
    ask: Find the slope of the least-squares line for predicting oxygen from temperature.
    answer: sxy / sxx
    decimals: 4
  intercept:
    ask: Find its intercept.
    answer: sum_y / n - slope * sum_x / n
    decimals: 2
  sse:
    ask: Find the sum of squared residuals.
    answer: syy - slope * sxy
    decimals: 2
  s:
    ask: Estimate the standard deviation of the errors.
    answer: sqrt(sse / (n - 2))
    decimals: 3
  guess:
    ask: Predict the oxygen level at a new site where the water is at {{ at }} degrees.
    answer: intercept + slope * at
    decimals: 2
  band:
    kind: interval
    ask: Give a 95% prediction interval for the oxygen level at that site.
    center: guess
    margin: t_critical(0.95, n - 2) * s * sqrt(1 + 1 / n + (at - sum_x / n)^2 / sxx)
    decimals: 2
    points: 2
