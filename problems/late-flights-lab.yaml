title: Late flights, with software
topics: [lab, logistic-regression, odds, deviance, prediction]

values:
  n: 10 * integer(22, 34)
  wind: round(clip(normal(22, 10, size=n), 0, 55))
  hour: integer(6, 22, size=n)
  airline: pick("Aero", "Breeze", "Comet", size=n)
  effect: uniform(0.1, 0.6)
  late: >
    binomial(1, 1 / (1 + exp(0.8 - uniform(0.045, 0.075) * (wind - 22) - uniform(0.06, 0.12) * (hour - 14)
    - effect * ((airline == "Breeze") - (airline == "Comet")))))
  flights: frame(late=late, wind=wind, hour=hour, airline=airline)
  small: fit_logistic("late ~ wind + hour", flights)
  full: fit_logistic("late ~ wind + hour + airline", flights)
  wind_new: integer(15, 40)
  hour_new: integer(8, 20)

require:
  - slope > 0.025
  - 0.001 < p < 0.7
  - abs(p - 0.05) > 0.015

files:
  flights.csv: flights

text: |
  An airport wants to know which flights leave late. Your file has {{ n }} simulated flights, each from a different day. The
  response `late` is 1 if the flight left late, and 0 if not. The other columns are the `wind` speed in km/h, the planned
  `hour` of departure (a number from 6 to 22), and the `airline` (Aero, Breeze or Comet).

  With software, fit two logistic regressions for `late`.

  - The *small model* has `wind` and `hour`.
  - The *full model* has `wind`, `hour` and `airline`.

solution: |
  In R:

  ```r
  flights <- read.csv("flights.csv")
  small <- glm(late ~ wind + hour, binomial, flights)
  full <- glm(late ~ wind + hour + airline, binomial, flights)
  coef(small)
  exp(10 * confint.default(small)["wind", ])
  new <- data.frame(wind = {{ wind_new }}, hour = {{ hour_new }})
  predict(small, new, type = "response")
  anova(small, full, test = "Chisq")
  ```

  In Python:

  ```python
  import numpy as np
  import pandas as pd
  import statsmodels.formula.api as smf
  from scipy.stats import chi2

  flights = pd.read_csv("flights.csv")
  small = smf.logit("late ~ wind + hour", flights).fit()
  full = smf.logit("late ~ wind + hour + airline", flights).fit()
  print(small.params)
  print(np.exp(10 * small.conf_int().loc["wind"]))
  print(small.predict(pd.DataFrame({"wind": [{{ wind_new }}], "hour": [{{ hour_new }}]})))
  drop = 2 * (full.llf - small.llf)
  print(drop, chi2.sf(drop, 2))
  ```

  {{ coef_table(small, caption="The small model") }}

parts:
  slope:
    ask: In the small model, give the coefficient of `wind`.
    answer: coef(small)["wind"]
    digits: 4
    mistakes:
      - answer: coef(fit("late ~ wind + hour", flights))["wind"]
        say: That is from least squares. Fit a logistic regression; in R, give `glm` the family `binomial`.
    solution: It is {{ slope }}. At the same hour, the log-odds of leaving late rise by this much per km/h of wind.
  interval:
    kind: interval
    ask: >
      In the small model, find a 95% confidence interval for the odds ratio for 10 km/h more wind. Start from the
      coefficient plus or minus 1.96 standard errors (the Wald interval).
    hint: Multiply each end of the coefficient's interval by 10. Then raise $e$ to the power of each result.
    answer: exp(10 * confint(small, "wind"))
    decimals: 2
    points: 2
    mistakes:
      - answer: exp(confint(small, "wind"))
        say: That is for 1 km/h more wind.
    solution: |
      The coefficient's interval runs from {{ round(confint(small, "wind")[0], 5) }} to {{ round(confint(small, "wind")[1], 5) }}.
      So the ends are $e^{10 \cdot {{ round(confint(small, "wind")[0], 5) }} } = {{ interval[0] }}$ and
      $e^{10 \cdot {{ round(confint(small, "wind")[1], 5) }} } = {{ interval[1] }}$.
  chance:
    ask: Use the small model to predict the probability of leaving late when `wind` is {{ wind_new }} and `hour` is {{ hour_new }}.
    answer: predict(small, wind=wind_new, hour=hour_new)
    decimals: 3
    mistakes:
      - answer: log_odds(small, wind=wind_new, hour=hour_new)
        say: Those are the log-odds. In R, give `predict` the argument `type = "response"`.
    solution: The log-odds are {{ round(log_odds(small, wind=wind_new, hour=hour_new), 4) }}, which give a probability of {{ chance }}.
  drop:
    ask: Find the drop-in-deviance (likelihood ratio) statistic for adding `airline` to the small model.
    answer: nested_chisq(small, full).chisq
    decimals: 2
    mistakes:
      - answer: null_deviance(full) - deviance(full)
        say: That compares the full model with a model that has no predictors. Compare it with the small model.
    solution: Subtract the residual deviances. ${{ round(deviance(small), 3) }} - {{ round(deviance(full), 3) }} = {{ drop }}$
  p:
    kind: p-value
    ask: Find the $p$-value of that test.
    answer: chisq_p_value(drop, 2)
    digits: 2
    mistakes:
      - answer: chisq_p_value(drop, 1)
        say: Three airlines need two indicators, so the test has 2 degrees of freedom.
    solution: The full model has 2 more coefficients. On 2 degrees of freedom, the chi-square area above the statistic is {{ p }}.
  decision:
    kind: choice
    ask: For flights with the same wind and hour, what does that test conclude at the 5% level?
    options:
      reject:
        text: Reject $H_0$. There is evidence that the odds of leaving late are not the same for all airlines.
        when: p < 0.05
        say: That answer needs a $p$-value below 0.05.
      unclear:
        text: Fail to reject $H_0$. There is not enough evidence that the odds depend on the airline.
        when: p >= 0.05
        say: The $p$-value is below 0.05.
      smaller:
        text: Reject $H_0$. The full model has the smaller deviance, and any decrease shows that the airlines differ.
        say: Adding a predictor almost always lowers the deviance. The test asks whether the drop is more than chance would give.
    solution: |
      The $p$-value, {{ p }}, is {{ "below" if p < 0.05 else "above" }} 0.05, so we
      {{ "reject" if p < 0.05 else "fail to reject" }} $H_0$.
      {{ "Keep the airline in the model." if p < 0.05 else "The small model is reasonable, but this does not prove that the airlines are the same." }}
