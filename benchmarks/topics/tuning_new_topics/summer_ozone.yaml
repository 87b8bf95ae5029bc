title: Two models for ozone
values:
  n: integer(28, 75)
  extra: integer(2, 4)
  sse_full: round(uniform(900, 4800), 1)
  sse_reduced: round(sse_full * (1 + extra * uniform(0.7, 5.5) / (n - 3 - extra)), 1)
require:
  - abs(p - 0.05) > 0.005
  - abs(aic_full - aic_reduced) > 0.6
text: |
  An analyst has ozone readings for {{ n }} summer days. The reduced model has an intercept, temperature and wind speed,
  and its error sum of squares is {{ sse_reduced }}. The full model adds {{ extra }} more predictors, and its error sum of
  squares is {{ sse_full }}.

  Use $\text{AIC} = n \ln(\text{SSE}/n) + 2k$, where $k$ counts the coefficients, including the intercept.
parts:
  df:
    kind: integer
    ask: Find the error degrees of freedom of the full model.
    answer: n - (3 + extra)
  f:
    ask: Find the partial $F$ statistic for the added predictors.
    answer: ((sse_reduced - sse_full) / extra) / (sse_full / df)
    decimals: 2
    points: 2
  p:
    kind: p-value
    ask: Find its p-value.
    answer: f_p_value(f, extra, df)
    decimals: 3
  aic_reduced:
    ask: Find the AIC of the reduced model.
    answer: n * log(sse_reduced / n) + 2 * 3
    decimals: 1
  aic_full:
    ask: Find the AIC of the full model.
    answer: n * log(sse_full / n) + 2 * (3 + extra)
    decimals: 1
  better:
    kind: choice
    ask: Which model does AIC prefer?
    options:
      full: {text: The full model, when: aic_full < aic_reduced}
      reduced: {text: The reduced model, when: aic_full >= aic_reduced}
