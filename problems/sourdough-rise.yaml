title: Rising times of bread
topics: [multiple-regression, residuals, variance-estimate]

values:
  n: integer(8, 10)
  warmth: sample(seq(64, 82), n)
  starter: 10 * integer(5, 15, size=n)
  minutes: round(normal(uniform(290, 340) - uniform(4, 7) * (warmth - 72) - uniform(0.5, 0.9) * (starter - 100), uniform(12, 20)))
  model: fit("minutes ~ warmth + starter", frame(minutes=minutes, warmth=warmth, starter=starter))
  b: {is: coef(model), decimals: 4}
  known: {is: 'sum(residuals(model)[1:]^2)', decimals: 1}
  tss: {is: 'sum((minutes - mean(minutes))^2)', decimals: 1}
  rss_more: round(rss(model) * pick(uniform(0.5, 0.7), uniform(0.92, 0.99)), 1)
  adjusted_more: 1 - (rss_more / (n - 4)) / (tss / (n - 1))

require:
  - abs(residual) > 6
  - 0.7 < explained < 0.94
  - b["starter"] < -0.2 and b["warmth"] < -2
  - abs(adjusted_more - adjusted) > 0.006

text: |
  A home baker writes down how many minutes each loaf takes to rise, with the temperature of the kitchen (`warmth`, in
  °F) and the grams of yeast mixture in the dough (`starter`). Here are $n = {{ n }}$ simulated loaves.

  {{ table(Loaf=seq(1, n), warmth=warmth, starter=starter, minutes=minutes, across=true) }}

  Least squares with these $p = 2$ predictors gives

  {{ equation(b, "minutes") }}

  The total sum of squares is $\text{SST} = \sum (y - \bar{y})^2 = {{ tss }}$. The squared residuals of loaves 2 to
  {{ n }} add up to {{ known }}, but the residual of loaf 1 is missing.

parts:
  residual:
    ask: Find the residual of loaf 1.
    answer: minutes[0] - (b["(Intercept)"] + b["warmth"] * warmth[0] + b["starter"] * starter[0])
    decimals: 2
    unit: minutes
    mistakes:
      - answer: b["(Intercept)"] + b["warmth"] * warmth[0] + b["starter"] * starter[0] - minutes[0]
        say: The sign is reversed. A residual is observed minus predicted.
      - answer: b["(Intercept)"] + b["warmth"] * warmth[0] + b["starter"] * starter[0]
        say: That is the predicted time. Subtract it from the observed time.
    solution: |
      $y - \hat{y} = {{ minutes[0] }} - ({{ b["(Intercept)"] }} + {{ b["warmth"] }} \cdot {{ warmth[0] }} +
      {{ b["starter"] }} \cdot {{ starter[0] }}) = {{ residual }}$
  squares:
    ask: Find SSE, the sum of the squared residuals of all {{ n }} loaves.
    answer: known + residual^2
    decimals: 1
    mistakes:
      - answer: known + residual
        say: Square the residual before you add it.
    solution: $\text{SSE} = {{ known }} + {{ residual }}^2 = {{ squares }}$
  variance:
    ask: Find the unbiased estimate of the error variance, $\sigma^2$.
    answer: squares / (n - 3)
    decimals: 1
    mistakes:
      - answer: squares / (n - 2)
        say: That divisor is for one predictor. Here three coefficients were estimated.
      - answer: squares / (n - 1)
        say: Each of the three coefficients uses a degree of freedom.
      - answer: sqrt(squares / (n - 3))
        say: That estimates $\sigma$. The variance is its square.
    solution: $\text{SSE}/(n - p - 1) = {{ squares }}/{{ n - 3 }} = {{ variance }}$
  explained:
    ask: Find $R^2$, as a proportion.
    answer: 1 - squares / tss
    decimals: 4
    mistakes:
      - answer: squares / tss
        say: That is the proportion of the variation that is not explained. Subtract it from 1.
    solution: $R^2 = 1 - \text{SSE}/\text{SST} = 1 - {{ squares }}/{{ tss }} = {{ explained }}$
  adjusted:
    ask: Find adjusted $R^2$, which is $1 - (1 - R^2)(n - 1)/(n - p - 1)$.
    answer: 1 - (1 - explained) * (n - 1) / (n - 3)
    decimals: 4
    mistakes:
      - answer: 1 - (1 - explained) * (n - 1) / (n - 2)
        say: There are two predictors, so $n - p - 1 = {{ n - 3 }}$.
    solution: $1 - (1 - {{ explained }}) \cdot {{ n - 1 }}/{{ n - 3 }} = {{ adjusted }}$
  humidity:
    kind: choice
    ask: >
      The baker adds humidity as a third predictor, and SSE for the same loaves becomes {{ rss_more }}. What happens to
      $R^2$ and to adjusted $R^2$?
    options:
      both_rise:
        text: $R^2$ rises, and adjusted $R^2$ rises.
        when: adjusted_more > adjusted
        say: Calculate adjusted $R^2$ with $p = 3$. The decrease in SSE is too small to raise it.
      split:
        text: $R^2$ rises, and adjusted $R^2$ falls.
        when: adjusted_more <= adjusted
        say: Calculate adjusted $R^2$ with $p = 3$. The decrease in SSE is large enough to raise it.
      both_fall:
        text: $R^2$ falls, and adjusted $R^2$ falls.
        say: SST stays the same and SSE is smaller, so $R^2$ cannot fall.
      reversed:
        text: $R^2$ falls, and adjusted $R^2$ rises.
        say: SST stays the same and SSE is smaller, so $R^2$ cannot fall.
    solution: |
      $R^2$ rises to $1 - {{ rss_more }}/{{ tss }} = {{ round(1 - rss_more / tss, 4) }}$. With $p = 3$, adjusted $R^2$
      goes from {{ adjusted }} to
      $1 - ({{ rss_more }}/{{ tss }}) \cdot {{ n - 1 }}/{{ n - 4 }} = {{ round(adjusted_more, 4) }}$.
