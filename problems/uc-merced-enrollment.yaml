title: Enrollment and drug violations at UC Merced
topics: [simple-regression, line-from-summaries, prediction, reverse-prediction, extrapolation]

values:
  enrollment: sort(round(normal(uniform(5600, 7000), uniform(550, 950), size=6)))
  violations: round(normal(uniform(20, 40) + pick(0, 0.012) * (enrollment - mean(enrollment)), uniform(4, 9)))
  xbar: {is: mean(enrollment), decimals: 1}
  ybar: {is: mean(violations), decimals: 4}
  sx: {is: sd(enrollment), decimals: 4}
  sy: {is: sd(violations), decimals: 4}
  r: {is: 'cor(enrollment, violations)', decimals: 4}
  x_new: round(xbar + uniform(2.2, 3.2) * sx)
  y_goal: round(ybar + uniform(0.6, 1.4) * sy)

require:
  - min(violations) > 2
  - 0.04 < abs(r) < 0.4 or r > 0.85
  - abs(intercept) > 1
  - reverse > 1000

original:
  xbar: 6240.5
  ybar: 22.5
  sx: 737.3091
  sy: 9.7108
  r: 0.0471
  x_new: 7967
  y_goal: 36

text: |
  A campus safety office compares six years of enrollment ($x$) with the number of drug abuse violations recorded in
  each year ($y$). Your numbers are simulated; they are not the university's record.

  {{ table(Variable=["Enrollment, $x$", "Violations, $y$"], Mean=[xbar, ybar], Standard_deviation=[sx, sy]) }}

  The correlation between the two is $r = {{ r }}$.

parts:
  slope:
    ask: Find the slope of the least-squares line that predicts violations from enrollment.
    answer: r * sy / sx
    digits: 4
    mistakes:
      - answer: r * sx / sy
        say: The ratio is upside down. The standard deviation of the response, violations, goes in the numerator.
      - answer: sy / sx
        say: You left out the correlation.
    solution: $\text{slope} = r\,s_y/s_x = {{ r }} \cdot {{ sy }}/{{ sx }} = {{ slope }}$
  intercept:
    ask: Find the intercept of that line.
    answer: ybar - slope * xbar
    decimals: 3
    mistakes:
      - answer: xbar - slope * ybar
        say: You swapped the two means. Start from the mean of the response.
    solution: |
      $\text{intercept} = \bar{y} - \text{slope} \cdot \bar{x} = {{ ybar }} - {{ slope }} \cdot {{ xbar }} =
      {{ intercept }}$
  prediction:
    ask: Use the line to predict the violations in a year with {{ x_new }} students. Do not round to a whole number.
    answer: intercept + slope * x_new
    decimals: 2
    solution: |
      $\hat{y} = {{ intercept }} + {{ slope }} \cdot {{ x_new }} = {{ prediction }}$. This enrollment is
      {{ round((x_new - xbar) / sx, 1) }} standard deviations above the mean, beyond any of the six years, so the
      prediction is an extrapolation.
  reverse:
    ask: Solve the same line for $x$ to find the enrollment at which it predicts {{ y_goal }} violations.
    answer: (y_goal - intercept) / slope
    decimals: 0
    unit: students
    mistakes:
      - answer: xbar + r * sx / sy * (y_goal - ybar)
        say: You regressed enrollment on violations, which gives another line. Here, solve the first line for $x$.
      - answer: intercept + slope * y_goal
        say: You put the number of violations in as $x$. Set $\hat{y}$ equal to it, and solve.
      - answer: y_goal / slope
        say: You left out the intercept. Subtract it before you divide.
    solution: |
      $$x = \frac{\hat{y} - \text{intercept}}{\text{slope}} = \frac{{{ y_goal }} - {{ intercept }}}{{ slope }} = {{ reverse }}$$
  trust:
    kind: choice
    ask: How much would you trust that enrollment as an estimate?
    options:
      hardly:
        text: Hardly at all. The correlation is weak, so a small change in the data could change the answer a lot.
        when: abs(r) < 0.5
        say: Look at $r$ again. A correlation of {{ r }} is strong.
      roughly:
        text: As a rough guide. The correlation is strong, but six years is a small sample.
        when: abs(r) >= 0.5
        say: Look at $r$ again. A correlation of {{ r }} is weak.
      fully:
        text: Fully. The equation was solved exactly, so the answer has no error.
        say: The algebra is exact, but the line is only an estimate.
    solution: |
      The line accounts for $r^2 = {{ r }}^2 = {{ round(100 * r^2, 1) }}\%$ of the variation in violations. Solving for
      $x$ divides by the slope, so the answer is only as reliable as the slope.
      {{ "With such a weak correlation and only six years, even the sign of the slope is uncertain." if abs(r) < 0.5 else "With such a strong correlation the slope is clearly positive, but six years give only a rough estimate of its size." }}
