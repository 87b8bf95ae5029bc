title: Who defaults on a loan
values:
  debt: round(uniform(5, 55, 240))
  renter: binomial(1, 0.45, 240)
  defaulted: binomial(1, 1 / (1 + exp(uniform(2.6, 3.6) - uniform(0.05, 0.09) * debt - uniform(0.5, 1.1) * renter)))
  model: fit_logistic("defaulted ~ debt + renter", frame(defaulted=defaulted, debt=debt, renter=renter))
  b: coef(model)
  rise: pick(5, 10, 15)
  share: integer(12, 48)
require:
  - b["renter"] > 0.3 and b["debt"] > 0.03
  - abs(logit) > 0.2
text: |
  A bank fitted a logistic regression for whether a borrower defaults. The predictor `debt` is the percentage of income
  that goes to paying debts, and `renter` is one for a renter and zero for a homeowner.

  {{ coef_table(model, columns=["estimate", "std_error"]) }}
parts:
  z:
    ask: Find the Wald statistic $z$ for renting.
    answer: b["renter"] / std_error(model)["renter"]
    decimals: 2
  ratio:
    ask: Estimate the odds ratio of default for renters compared with homeowners who have the same debt.
    answer: exp(b["renter"])
    decimals: 2
  ci:
    kind: interval
    ask: Give a 95% confidence interval for that odds ratio.
    answer: exp(confint(model, "renter"))
    decimals: 2
    points: 2
  growth:
    ask: By what factor are the odds of default multiplied when debt rises by {{ rise }} percentage points?
    answer: exp(rise * b["debt"])
    decimals: 2
  logit:
    ask: Find the log-odds of default for a renter whose debt payments take {{ share }} percent of income.
    answer: log_odds(model, debt=share, renter=1)
    decimals: 2
  chance:
    ask: Find that renter's probability of default.
    answer: exp(logit) / (1 + exp(logit))
    decimals: 3
