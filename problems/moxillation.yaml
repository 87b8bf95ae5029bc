title: Moxillation
topics: [simple-regression, line-from-sums, residuals, prediction, variance-estimate]

values:
  n: integer(6, 8)
  x: sort(sample(seq(20, 90), n))
  y: round(normal(uniform(-12, 22) + uniform(0.5, 1.5) * x, uniform(3, 6)))
  sum_x: sum(x)
  sum_y: sum(y)
  sum_xx: sum(x^2)
  sum_xy: sum(x * y)
  x_new: integer(min(x) + 1, max(x) - 1)
  row: integer(0, n - 1)
  errors: y - (intercept + slope * x)

require:
  - min(y) > 0
  - max(x) - min(x) > 40
  - x_new not in x
  - abs(intercept) > 2
  - abs(residual) > 1

# The lecture's table is lost. These rows are made to match its plot and its answer of about 56.
original:
  n: 7
  x: [20, 34, 45, 52, 63, 78, 87]
  y: [19, 25, 40, 38, 53, 60, 71]
  x_new: 70
  row: 2

text: |
  Moxillation and traxolline are made-up names for two laboratory measurements. You do not need to know what they mean
  to fit a line. A technician measured both in {{ n }} batches. The data are simulated.

  {{ table(x=x, y=y, labels=["Traxolline, $x$", "Moxillation, $y$"], across=true) }}

  {{ scatter(x, y, x_label="Traxolline", y_label="Moxillation") }}

  The sums are $\sum x = {{ sum_x }}$, $\sum y = {{ sum_y }}$, $\sum x^2 = {{ sum_xx }}$ and
  $\sum xy = {{ sum_xy }}$.

parts:
  slope:
    ask: Find the slope of the least-squares line that predicts moxillation from traxolline.
    answer: (n * sum_xy - sum_x * sum_y) / (n * sum_xx - sum_x^2)
    digits: 4
    mistakes:
      - answer: sum_xy / sum_xx
        say: That is the slope of a line forced through the origin. Use the formula that subtracts the means.
      - answer: (n * sum_xy - sum_x * sum_y) / (n * sum(y^2) - sum_y^2)
        say: You swapped the variables. The spread of the predictor, traxolline, goes in the denominator.
    solution: |
      $$\text{slope} = \frac{n\sum xy - \sum x \sum y}{n\sum x^2 - (\sum x)^2}
      = \frac{{{ n }} \cdot {{ sum_xy }} - {{ sum_x }} \cdot {{ sum_y }}}{{{ n }} \cdot {{ sum_xx }} - {{ sum_x }}^2}
      = {{ slope }}$$
  intercept:
    ask: Find the intercept of that line.
    answer: (sum_y - slope * sum_x) / n
    decimals: 2
    mistakes:
      - answer: (sum_y + slope * sum_x) / n
        say: Subtract the slope's term. The line passes through $(\bar{x}, \bar{y})$.
      - answer: sum_y - slope * sum_x
        say: You used the sums. Divide by $n$ to get the means.
    solution: |
      The line passes through the point of means, so
      $$\text{intercept} = \frac{\sum y - \text{slope} \cdot \sum x}{n}
      = \frac{{{ sum_y }} - {{ slope }} \cdot {{ sum_x }}}{{ n }} = {{ intercept }}$$
  prediction:
    ask: Predict the moxillation of a batch with {{ x_new }} units of traxolline.
    answer: intercept + slope * x_new
    decimals: 2
    mistakes:
      - answer: slope + intercept * x_new
        say: You exchanged the slope and the intercept. It is the slope that multiplies $x$.
    solution: $\hat{y} = {{ intercept }} + {{ slope }} \cdot {{ x_new }} = {{ prediction }}$
  residual:
    ask: Find the residual of the batch with {{ x[row] }} units of traxolline.
    answer: y[row] - (intercept + slope * x[row])
    decimals: 2
    mistakes:
      - answer: (intercept + slope * x[row]) - y[row]
        say: The sign is reversed. A residual is observed minus predicted.
      - answer: intercept + slope * x[row]
        say: That is the fitted value. Subtract it from the observed one.
    solution: $y - \hat{y} = {{ y[row] }} - ({{ intercept }} + {{ slope }} \cdot {{ x[row] }}) = {{ residual }}$
  sse:
    ask: Find SSE, the sum of the squared residuals of all {{ n }} batches.
    answer: sum(errors^2)
    also: sum(round(errors, 2)^2)
    decimals: 1
    mistakes:
      - answer: sum((y - mean(y))^2)
        say: That is the total sum of squares. Measure each batch from the line, not from $\bar{y}$.
    solution: |
      The residuals are {{ round(errors, 2) }}. Their squares add up to {{ sse }}. No other line has a smaller sum.
  variance:
    ask: Find the unbiased estimate of the error variance, $\sigma^2$.
    answer: sse / (n - 2)
    decimals: 2
    mistakes:
      - answer: sqrt(sse / (n - 2))
        say: That estimates $\sigma$. The variance is its square.
    solution: |
      Fitting the slope and the intercept used two degrees of freedom, so
      $s^2 = \text{SSE}/(n - 2) = {{ sse }}/{{ n - 2 }} = {{ variance }}$.
