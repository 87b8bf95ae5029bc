title: An ANOVA table with missing entries
topics: [multiple-regression, anova, nested-f]

values:
  n: integer(28, 66)
  altitude: 10 * integer(110, 210, size=n)
  moisture: round(normal(11, 0.7, size=n), 1)
  defects: integer(0, 9, size=n)
  minutes: round(uniform(9, 14, size=n), 1)
  heat: integer(200, 225, size=n)
  roast: pick(0, 0, 1)
  score: >
    round(4 * normal(83 + uniform(0.003, 0.005) * (altitude - 1600) - 0.5 * (moisture - 11) - uniform(0.2, 0.45) * (defects - 4)
    - roast * (0.45 * (minutes - 11.5) + 0.09 * (heat - 212)), uniform(1.3, 2.1))) / 4
  lots: frame(score=score, altitude=altitude, moisture=moisture, defects=defects, minutes=minutes, heat=heat)
  full: fit("score ~ .", lots)
  ss_total: round(anova(full).ss["Total"], 2)
  ss_model: round(anova(full).ss["Regression"], 2)
  rss_small: round(rss(fit("score ~ altitude + moisture + defects", lots)), 2)
  cutoff: {is: 'f_critical(0.95, 2, n - 6)', decimals: 2}

require:
  - overall > 3
  - 0.5 < partial < 25
  - abs(partial - cutoff) > 0.5

text: |
  A coffee importer regresses the tasting score of {{ n }} simulated batches on five predictors, with an intercept.
  Three describe the beans (altitude, moisture and defects), and two describe the roasting (time and temperature).
  Someone spills coffee on the printed ANOVA table, and some entries cannot be read.

  {{ table(Source=["Regression", "Residuals", "Total"], df=[blank(), blank("A"), n - 1], ss=[ss_model, blank("B"), ss_total], ms=[blank(), blank("C"), ""], F=[blank("D"), "", ""], labels=["Source", "df", "Sum of squares", "Mean square", "$F$"]) }}

  A reduced model, fitted to the same batches with only the three bean predictors, has a residual sum of squares (SSE)
  of {{ rss_small }}.

parts:
  df:
    kind: integer
    ask: Find A, the residual degrees of freedom.
    answer: n - 5 - 1
    mistakes:
      - answer: n - 5
        say: The intercept also uses a degree of freedom.
      - answer: n - 2
        say: That is for one predictor. This model has five.
    solution: The regression has one degree of freedom per predictor, which leaves ${{ n - 1 }} - 5 = {{ df }}$.
  squares:
    ask: Find B, the residual sum of squares (SSE).
    answer: ss_total - ss_model
    decimals: 2
    mistakes:
      - answer: ss_total + ss_model
        say: The first two rows add up to the total, so subtract.
    solution: $\text{SSE} = \text{SST} - \text{SSR} = {{ ss_total }} - {{ ss_model }} = {{ squares }}$
  mean_square:
    ask: Find C, the residual mean square.
    answer: squares / df
    digits: 4
    mistakes:
      - answer: squares / (n - 1)
        say: Divide by the degrees of freedom in the same row, not by the total.
      - answer: sqrt(squares / df)
        say: That is the residual standard error. The mean square is its square.
    solution: ${{ squares }}/{{ df }} = {{ mean_square }}$
  overall:
    ask: Find D, the $F$ statistic for the null hypothesis that all five slopes are 0.
    answer: ss_model / 5 / mean_square
    decimals: 2
    mistakes:
      - answer: ss_model / squares
        say: $F$ compares mean squares. Divide each sum by its degrees of freedom first.
      - answer: ss_model / 6 / mean_square
        say: The regression has five degrees of freedom. The intercept does not count here.
    solution: $F = ({{ ss_model }}/5)/{{ mean_square }} = {{ overall }}$
  partial:
    ask: >
      Find the nested $F$ statistic for the null hypothesis that both roasting coefficients are 0, given the three bean
      predictors.
    answer: (rss_small - squares) / 2 / mean_square
    decimals: 2
    points: 2
    mistakes:
      - answer: (rss_small - squares) / mean_square
        say: Divide the decrease in SSE by 2, the number of coefficients tested.
      - answer: (rss_small - squares) / 2 / (rss_small / (n - 4))
        say: The full model's residual mean square goes in the denominator, not the reduced model's.
      - answer: (rss_small - squares) / 5 / mean_square
        say: Only two coefficients are tested, so divide the decrease in SSE by 2.
    solution: |
      Divide the decrease in SSE per added coefficient by the full model's residual mean square:
      $$F = \frac{({{ rss_small }} - {{ squares }})/2}{{ mean_square }} = {{ partial }}$$
  verdict:
    kind: choice
    ask: The 5% critical value for that nested test is {{ cutoff }}. What does the test conclude?
    options:
      some:
        text: Reject $H_0$. There is evidence that at least one roasting coefficient differs from 0.
        when: partial > cutoff
        say: That answer needs the nested $F$ to be above the critical value.
      unclear:
        text: Fail to reject $H_0$. There is not enough evidence that the roasting coefficients differ from 0.
        when: partial <= cutoff
        say: The nested $F$ is above the critical value.
      both:
        text: Reject $H_0$. There is evidence that each of the two roasting coefficients differs from 0.
        say: Even a large $F$ says only that at least one of them differs from 0.
    solution: |
      $F = {{ partial }}$ is {{ "above" if partial > cutoff else "below" }} {{ cutoff }}, so there is
      {{ "evidence" if partial > cutoff else "not enough evidence" }} that roasting helps to predict the score when the
      bean predictors are already in the model.
      {{ "" if partial > cutoff else "This does not prove that both coefficients are 0." }}
