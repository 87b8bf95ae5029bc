title: Servicing copiers
values:
  n: integer(8, 14)
  machines: integer(1, 9, size=n)
  taken: round(normal(uniform(14, 30) + uniform(9, 15) * machines, uniform(7, 13)))
  sum_x: sum(machines)
  sum_y: sum(taken)
  sum_xx: sum(machines^2)
  sum_yy: sum(taken^2)
  sum_xy: sum(machines * taken)
  office: integer(3, 8)
require:
  - sxx > 30
  - intercept > 5
text: |
  A firm recorded the number of copiers serviced, x, and the minutes taken, y, on a sample of {{ n }} calls. The sum of
  the x values is {{ sum_x }}, and the sum of the y values is {{ sum_y }}. The squares of the x values add
  to {{ sum_xx }}, the squares of the y values add to {{ sum_yy }}, and the products of x and y add to {{ sum_xy }}.
parts:
  sxx:
    ask: Find $S_{xx}$, the sum of the squared deviations of x.
    answer: sum_xx - sum_x^2 / n
    decimals: 2
  sxy:
    ask: Find $S_{xy}$, the sum of the products of the deviations.
    answer: sum_xy - sum_x * sum_y / n
    decimals: 2
  slope:
    ask: Find the slope of the least-squares line for predicting the minutes taken.
    answer: sxy / sxx
    decimals: 3
  intercept:
    ask: Find the intercept.
    answer: sum_y / n - slope * sum_x / n
    decimals: 2
  guess:
    ask: Predict the minutes taken on a call to an office that has {{ office }} copiers.
    answer: intercept + slope * office
    decimals: 1
  sse:
    ask: Find the error sum of squares.
    answer: sum_yy - sum_y^2 / n - slope * sxy
    decimals: 1
    points: 2
  s:
    ask: Estimate the standard deviation of the times about the line.
    answer: sqrt(sse / (n - 2))
    decimals: 2
