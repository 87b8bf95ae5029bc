title: Comparing two lines for a rolling marble
topics: [simple-regression, least-squares, residuals]

values:
  x: sort(sample(seq(4, 24, 2), 5))
  y: round(normal(uniform(15, 35) + uniform(2.5, 4.5) * x, 8))
  best: fit("y ~ x", frame(x=x, y=y))
  b1: round(coef(best)["x"] + uniform(0.6, 1.6), 1)
  a1: round(mean(y) - b1 * mean(x) + uniform(-4, 4))
  b2: round(coef(best)["x"] - uniform(0.6, 1.6), 1)
  a2: round(mean(y) - b2 * mean(x) + uniform(-4, 4))
  e1: y - (a1 + b1 * x)
  e2: y - (a2 + b2 * x)
  sxx: {is: 4 * var(x), decimals: 1}
  syy: {is: 4 * var(y), decimals: 1}
  sxy: {is: '4 * cov(x, y)', decimals: 1}
  claim: round(rss(best) * pick(uniform(0.6, 0.85), uniform(1.1, 1.3)))

require:
  - max(x) - min(x) >= 14
  - a1 > 0
  - rss(best) > 60
  - abs(first - second) > 20
  - claim < min(first, second)

text: |
  A science club releases a marble from five heights on a ramp ($x$) and measures how far it rolls across the carpet
  ($y$), both in centimeters. The rolls are simulated. Ada and Ben each draw a line on the plot by eye, and they want to
  know which line fits better. Ada's is $\hat{y} = {{ a1 }} + {{ b1 }}x$, and Ben's is
  $\hat{y} = {{ a2 }} + {{ b2 }}x$.

  {{ table(x=x, y=y, labels=["Height, $x$", "Distance, $y$"], across=true) }}

  {{ scatter(x, y, line=[[a1, b1], [a2, b2]], line_labels=["Ada", "Ben"], x_label="Height (cm)", y_label="Distance (cm)") }}

  They agree to judge a line by its sum of squared residuals, $\text{SSE} = \sum (y - \hat{y})^2$.

parts:
  first:
    ask: Find the SSE of Ada's line.
    answer: sum((y - (a1 + b1 * x))^2)
    decimals: 2
    mistakes:
      - answer: sum(abs(e1))
        say: You added the absolute values of the residuals. Square each one first.
      - answer: sum(e1^2) / 5
        say: That is the mean of the squared residuals. SSE is their sum.
    solution: Her residuals, $y - \hat{y}$, are {{ round(e1, 1) }}. Their squares add up to {{ first }}.
  second:
    ask: Find the SSE of Ben's line.
    answer: sum((y - (a2 + b2 * x))^2)
    decimals: 2
    mistakes:
      - answer: sum(e2)^2
        say: You added the residuals and then squared, which lets them cancel. Square each one first.
    solution: His residuals are {{ round(e2, 1) }}. Their squares add up to {{ second }}.
  winner:
    kind: choice
    ask: By the rule that they agreed on, whose line fits better?
    options:
      ada:
        text: Ada's, because its SSE is smaller
        when: first < second
        say: Compare your two sums again. Ada's is larger.
      ben:
        text: Ben's, because its SSE is smaller
        when: second < first
        say: Compare your two sums again. Ben's is larger.
      larger_ada:
        text: Ada's, because its SSE is larger
        say: SSE measures how far the points are from a line, so smaller is better.
      larger_ben:
        text: Ben's, because its SSE is larger
        say: SSE measures how far the points are from a line, so smaller is better.
    solution: |
      Smaller is better, and {{ "Ada" if first < second else "Ben" }} has the smaller of {{ first }} and {{ second }}.
  least:
    ask: >
      The sums of squares and products about the means are $S_{xx} = {{ sxx }}$, $S_{yy} = {{ syy }}$ and
      $S_{xy} = {{ sxy }}$. Find the SSE of the least-squares line, which is $S_{yy} - S_{xy}^2/S_{xx}$.
    answer: syy - sxy^2 / sxx
    decimals: 1
    mistakes:
      - answer: sxy^2 / sxx
        say: That is the variation that the line accounts for. SSE is what remains of $S_{yy}$.
      - answer: syy - sxy / sxx
        say: Square $S_{xy}$ before you divide.
    solution: |
      ${{ syy }} - {{ sxy }}^2/{{ sxx }} = {{ least }}$, which is smaller than the SSE of both Ada's line and Ben's.

      {{ scatter(x, y, line=[[a1, b1], [a2, b2], [coef(best)[0], coef(best)[1]]], line_labels=["Ada", "Ben", "Least squares"], x_label="Height (cm)", y_label="Distance (cm)") }}
  possible:
    kind: choice
    ask: Cleo says that she has a straight line whose SSE on these five points is {{ claim }}. Is there such a line?
    options:
      exists:
        text: Yes, because that is above the SSE of the least-squares line.
        when: claim > least
        say: Her value is below the SSE of the least-squares line.
      impossible:
        text: No, because that is below the SSE of the least-squares line.
        when: claim < least
        say: Her value is above the SSE of the least-squares line.
      always:
        text: Yes, because a well-placed line can have any positive SSE at all.
        say: No line has a smaller SSE than the least-squares line.
      unique:
        text: No, because only the least-squares line can fit better than both of theirs.
        say: Any line close enough to the least-squares line also fits better than both of theirs.
    solution: |
      No line has an SSE below {{ least }}, and moving the least-squares line gives every value above it. So an SSE of
      {{ claim }} is {{ "possible" if claim > least else "impossible" }}.
  cancel:
    kind: text
    ask: >
      Ben proposes a simpler rule, that the best line is the one whose residuals (not squared) add up to 0. Explain why
      this rule cannot identify one best line.
    points: 2
    rubric: |
      One point for saying that positive and negative residuals cancel. One point for the consequence: many lines, some
      of them very poor, have a sum of 0 (any line through the point of means, or one such example).
    solution: |
      Residuals above and below a line cancel. Every line through the point of means, ({{ mean(x) }}, {{ mean(y) }}),
      has residuals that add up to 0, even one that slopes the wrong way. Squares cannot cancel.
