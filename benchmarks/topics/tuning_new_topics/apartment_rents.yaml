title: Apartment rents
values:
  n: integer(25, 50)
  area: integer(30, 110, size=n)
  distance: round(uniform(0.5, 12, size=n), 1)
  level: integer(1, 12, size=n)
  rent: round(normal(500 + uniform(8, 13) * area - uniform(5, 20) * distance + uniform(3, 12) * level, uniform(70, 130)))
  homes: frame(area=area, distance=distance, level=level, rent=rent)
  small: fit("rent ~ area", homes)
  full: fit("rent ~ area + distance + level", homes)
  small_log_l: {is: log_likelihood(small), decimals: 2}
require:
  - abs(bic_full - bic_small) > 0.5
files:
  rents.csv: homes
text: |
  Your file has the `rent`, `area`, `distance` and `level` of a sample of {{ n }} homes. The small model regresses rent on
  area alone, and its log-likelihood is {{ small_log_l }}. The full model uses all three predictors. In AIC and BIC, count
  every coefficient and the error variance as parameters, as R does.
parts:
  log_l:
    ask: Fit the full model with software, and give its log-likelihood.
    answer: log_likelihood(full)
    decimals: 2
  aic_full:
    ask: Find the AIC of the full model.
    answer: aic(full)
    decimals: 1
  bic_full:
    ask: Find the BIC of the full model.
    answer: bic(full)
    decimals: 1
  aic_small:
    ask: Find the AIC of the small model.
    answer: aic(small)
    decimals: 1
  bic_small:
    ask: Find the BIC of the small model.
    answer: bic(small)
    decimals: 1
  best:
    kind: choice
    ask: Which model does BIC prefer?
    options:
      larger: {text: The full model, when: bic_full < bic_small}
      smaller: {text: The small model, when: bic_full >= bic_small}
