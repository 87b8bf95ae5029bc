title: Snowpack and summer runoff
values:
  n: integer(15, 32)
  mx: round(uniform(22, 38), 1)
  sx: round(uniform(5, 9), 2)
  my: round(uniform(58, 90), 1)
  sy: round(uniform(11, 18), 2)
  r: round(uniform(0.55, 0.88), 2)
  at: round(mx + uniform(0.6, 1.6) * sx)
text: |
  A water district has records for {{ n }} years. The spring snowpack has a mean of {{ mx }} inches and a standard
  deviation of {{ sx }}. The summer runoff has a mean of {{ my }} thousand acre-feet and a standard deviation
  of {{ sy }}. Their correlation is {{ r }}.
parts:
  slope: {ask: Find the slope of the line that predicts runoff from snowpack., answer: r * sy / sx, decimals: 3}
  intercept: {ask: Find the intercept., answer: my - slope * mx, decimals: 2}
  guess: {ask: 'Predict the runoff from a snowpack of {{ at }} inches.', answer: intercept + slope * at, decimals: 1}
  explained: {ask: 'What percentage of the variation in runoff is explained?', answer: 100 * r^2, decimals: 1, unit: percent}
  s: {ask: Find the residual standard error., answer: sy * sqrt((1 - r^2) * (n - 1) / (n - 2)), decimals: 2}
  se: {ask: Find the standard error of the slope., answer: s / (sx * sqrt(n - 1)), decimals: 3}
