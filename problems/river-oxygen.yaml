title: Choosing a curve for oxygen in a river
topics: [model-selection, polynomials, aic-bic, nested-f]

values:
  n: integer(32, 60)
  km: round(uniform(0, 20, size=n), 1)
  u: (km - 10) / 10
  oxygen: round(normal(7 + uniform(0.9, 1.5) * u + pick(0, 0.4, 0.8) * u^2 - pick(0, 0, 1) * u^3, 0.45), 2)
  river: frame(km=km, oxygen=oxygen)
  sse1: round(rss(fit("oxygen ~ km", river)), 3)
  sse2: round(rss(fit("oxygen ~ poly(km, 2)", river)), 3)
  sse3: round(rss(fit("oxygen ~ poly(km, 3)", river)), 3)
  cutoff: round(f_critical(0.95, 2, n - 4), 2)

require:
  - min(diff(sort([aic1, aic2, aic3]))) > 0.3
  - min(diff(sort([bic1, bic2, bic3]))) > 0.3
  - f > 0.4
  - abs(f - cutoff) > 0.25

text: |
  A biologist measures the oxygen in a river at {{ n }} places, after the river has passed a town. She fits three
  polynomials in the distance from the town, each with an intercept. The data are simulated, with independent normal
  errors.

  {{ scatter(km, oxygen, x_label="Distance (km)", y_label="Oxygen (mg per liter)") }}

  {{ table(Model=["Linear", "Quadratic", "Cubic"], Degree=[1, 2, 3], SSE=[sse1, sse2, sse3]) }}

  Books and programs add different constants to AIC and BIC, which does not change the order of the models. Use these forms,
  where $k$ is the number of coefficients, including the intercept:
  $$\text{AIC} = n \ln(\text{SSE}/n) + 2k \qquad \text{BIC} = n \ln(\text{SSE}/n) + k \ln n$$

parts:
  criteria:
    kind: table
    ask: Find AIC and BIC for each model.
    hint: A polynomial of degree 2 has 3 coefficients. The values may be negative.
    decimals: 2
    points: 3
    table: |
      | Model     | AIC    | BIC    |
      |-----------|--------|--------|
      | Linear    | [aic1] | [bic1] |
      | Quadratic | [aic2] | [bic2] |
      | Cubic     | [aic3] | [bic3] |
    boxes:
      aic1:
        answer: n * log(sse1 / n) + 2 * 2
        mistakes:
          - {answer: n * log(sse1 / n) + 2, say: Count the intercept too. A line has 2 coefficients.}
          - {answer: n * log10(sse1 / n) + 4, say: Use the natural logarithm.}
      bic1: n * log(sse1 / n) + 2 * log(n)
      aic2: n * log(sse2 / n) + 2 * 3
      bic2: n * log(sse2 / n) + 3 * log(n)
      aic3: n * log(sse3 / n) + 2 * 4
      bic3: n * log(sse3 / n) + 4 * log(n)
    solution: |
      For the line, $\text{AIC} = {{ n }} \cdot \ln({{ sse1 }}/{{ n }}) + 2 \cdot 2 = {{ aic1 }}$ and
      $\text{BIC} = {{ n }} \cdot \ln({{ sse1 }}/{{ n }}) + 2 \cdot \ln({{ n }}) = {{ bic1 }}$. With $k = 3$, the quadratic
      has {{ aic2 }} and {{ bic2 }}. With $k = 4$, the cubic has {{ aic3 }} and {{ bic3 }}.
  best:
    kind: match
    ask: Which model does each criterion prefer? A model may be used twice.
    shuffle: false
    options:
      linear: Linear
      quadratic: Quadratic
      cubic: Cubic
    rows:
      by_aic:
        text: AIC
        answer: '["linear", "quadratic", "cubic"][argmin([aic1, aic2, aic3])]'
        say: The lowest value is best. For example, −50 is lower than −40.
      by_bic:
        text: BIC
        answer: '["linear", "quadratic", "cubic"][argmin([bic1, bic2, bic3])]'
        say: The lowest value is best. For example, −50 is lower than −40.
    solution: |
      The lowest value is best, so AIC prefers the {{ by_aic }} model and BIC prefers the {{ by_bic }} model. BIC has the
      larger penalty per coefficient here, because $\ln n > 2$, so it never prefers a larger model than AIC does.
  f:
    ask: Find the nested $F$ statistic that compares the linear model with the cubic model.
    answer: (sse1 - sse3) / 2 / (sse3 / (n - 4))
    decimals: 2
    points: 2
    mistakes:
      - answer: (sse1 - sse3) / (sse3 / (n - 4))
        say: Divide the decrease in SSE by 2, the number of coefficients tested.
      - answer: (sse1 - sse3) / 2 / (sse1 / (n - 2))
        say: The larger model's residual mean square goes in the denominator.
    solution: |
      The cubic has 2 more coefficients, and ${{ n }} - 4 = {{ n - 4 }}$ residual degrees of freedom.
      $$F = \frac{({{ sse1 }} - {{ sse3 }})/2}{ {{ sse3 }}/{{ n - 4 }} } = {{ f }}$$
  decision:
    kind: choice
    ask: >
      The null hypothesis is that the squared term and the cubed term both have coefficient 0. She planned this test before
      she saw the data, and the 5% critical value of $F$ is {{ cutoff }}. What does the test conclude?
    options:
      curved:
        text: Reject $H_0$. There is evidence that the relationship is not a straight line.
        when: f > cutoff
        say: That answer needs $F$ to be above the critical value.
      unclear:
        text: Fail to reject $H_0$. The data are consistent with a straight line.
        when: f <= cutoff
        say: $F$ is above the critical value.
      cubic:
        text: Reject $H_0$. There is evidence that both the squared term and the cubed term are needed.
        say: Even a large $F$ says only that at least one of the two coefficients is not 0.
    solution: |
      $F = {{ f }}$ is {{ "above" if f > cutoff else "below" }} {{ cutoff }}, so we
      {{ "reject" if f > cutoff else "fail to reject" }} the null hypothesis that the squared and cubed terms both have
      coefficient 0.
  why:
    kind: text
    ask: A colleague says that she should simply choose the model with the smallest SSE. Explain why that is a poor rule.
    points: 2
    rubric: |
      One point for saying that adding a term never increases SSE, so the rule always chooses the largest model. One point for
      saying that extra terms may fit only noise and predict new data worse, or that AIC and BIC penalize them for this reason.
    solution: |
      Adding a term never increases SSE, so this rule always chooses the largest model. The extra terms may fit only the noise
      in this sample, and then they make predictions for new data worse. AIC and BIC add a penalty for each coefficient.
