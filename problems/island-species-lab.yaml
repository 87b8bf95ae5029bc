title: Counting plants on islands
topics: [lab, logs, nested-f, prediction]

values:
  n: integer(45, 70)
  area: signif(exp(uniform(0, 7, size=n)), 3)
  distance: integer(10, 400, size=n)
  bend: pick(0, uniform(0.024, 0.034))
  species: >
    round(exp(normal(uniform(4.6, 5.4) + uniform(0.2, 0.38) * (log(area) - 3.5) - bend * (log(area) - 3.5)^2
    - uniform(0.001, 0.0025) * (distance - 200), uniform(0.18, 0.26))))
  islands: frame(area=area, distance=distance, species=species)
  model: fit("log(species) ~ log(area) + distance", islands)
  curved: fit("log(species) ~ log(area) + distance + I(log(area)^2) + I(distance^2)", islands)
  lost: 10 * integer(3, 9)
  area_new: 10 * integer(2, 50)
  distance_new: 10 * integer(5, 35)
  cutoff: f_critical(0.95, 2, n - 5)

require:
  - lost != 50
  - 0.3 < f < 20
  - abs(f - cutoff) > 0.4

files:
  islands.csv: islands

text: |
  Large islands have more species than small ones, but the number of species grows more slowly than the area.
  Your file is a simulated survey of {{ n }} islands: the `area` in square km, the `distance` from the mainland in km,
  and the number of plant `species`.

  With software, regress log(`species`) on log(`area`) and `distance`, and call this Model 1. **Use natural logs**, and
  do not take the log of the distance. A *predicted number of species* is $e$ raised to the predicted log, with no
  further correction.

solution: |
  In R:

  ```r
  islands <- read.csv("islands.csv")
  model <- lm(log(species) ~ log(area) + distance, data = islands)
  power <- coef(model)[["log(area)"]]
  power
  100 * (1 - (1 - {{ lost }} / 100)^power)
  new <- data.frame(area = {{ area_new }}, distance = {{ distance_new }})
  exp(predict(model, new, interval = "prediction"))
  curved <- update(model, . ~ . + I(log(area)^2) + I(distance^2))
  anova(model, curved)
  ```

  In Python:

  ```python
  import numpy as np
  import pandas as pd
  import statsmodels.formula.api as smf

  islands = pd.read_csv("islands.csv")
  formula = "np.log(species) ~ np.log(area) + distance"
  model = smf.ols(formula, islands).fit()
  power = model.params["np.log(area)"]
  print(power, 100 * (1 - (1 - {{ lost }} / 100) ** power))
  new = pd.DataFrame({"area": [{{ area_new }}], "distance": [{{ distance_new }}]})
  print(np.exp(model.get_prediction(new).conf_int(obs=True)))
  squares = " + I(np.log(area) ** 2) + I(distance ** 2)"
  curved = smf.ols(formula + squares, islands).fit()
  print(curved.compare_f_test(model))  # F, p-value, terms tested
  ```

  {{ coef_table(model, caption="Model 1") }}

parts:
  power:
    ask: Give the coefficient of log(`area`) in Model 1.
    answer: coef(model)["log(area)"]
    decimals: 4
    mistakes:
      - answer: coef(fit("log(species) ~ log(area)", islands))["log(area)"]
        say: You left the distance out of the model.
      - answer: coef(fit("species ~ log(area) + distance", islands))["log(area)"]
        say: Take the log of the response too.
    solution: |
      It is {{ power }}, so at a fixed distance the predicted number is proportional to $\text{area}^{ {{ power }} }$.
  fewer:
    ask: >
      Two islands are equally far from the mainland, but one has {{ lost }}% less area. By what percentage is its
      predicted number of species lower, under Model 1? Give a positive number, and use the exact formula, not the
      approximation for small changes.
    answer: 100 * (1 - (1 - lost / 100)^power)
    decimals: 1
    unit: percent
    mistakes:
      - answer: lost * power
        say: >
          That approximation is good only for small changes. Raise the ratio of the areas to the power of the
          coefficient.
      - answer: 100 * (1 - lost / 100)^power
        say: That is the percentage that remains. Subtract it from 100.
      - answer: 100 * (1 - (lost / 100)^power)
        say: The ratio of the areas is the proportion that remains, {{ 1 - lost / 100 }}.
    solution: |
      The number is multiplied by ${{ 1 - lost / 100 }}^{ {{ power }} }$, so the percentage decrease is
      $100(1 - {{ 1 - lost / 100 }}^{ {{ power }} }) = {{ fewer }}$.
  one:
    kind: interval
    ask: >
      Use Model 1 to give a 95% prediction interval for the number of species (not its log) on one island of
      {{ area_new }} square km, {{ distance_new }} km from the mainland.
    answer: exp(prediction_interval(model, area=area_new, distance=distance_new))
    decimals: 1
    points: 2
    mistakes:
      - answer: prediction_interval(model, area=area_new, distance=distance_new)
        say: That is still on the log scale. Find $e^x$ for each end $x$.
    solution: |
      Software gives the interval for the log. Its ends become $e^{
      {{ round(prediction_interval(model, area=area_new, distance=distance_new)[0], 4) }} } = {{ one[0] }}$ and $e^{
      {{ round(prediction_interval(model, area=area_new, distance=distance_new)[1], 4) }} } = {{ one[1] }}$ species.
  f:
    ask: >
      Model 2 adds two terms to Model 1: $(\log \text{area})^2$ and $\text{distance}^2$. Give the nested $F$ statistic
      that compares the two models.
    answer: nested_f(model, curved).f
    digits: 3
    points: 2
    mistakes:
      - answer: f_statistic(curved)
        say: That tests Model 2 against a model with no predictors. Test it against Model 1.
    solution: |
      SSE decreases from {{ round(rss(model), 4) }} to {{ round(rss(curved), 4) }}, so
      $$F = \frac{({{ round(rss(model), 4) }} - {{ round(rss(curved), 4) }})/2}{ {{ round(rss(curved), 4) }}/{{ n - 5 }} } = {{ f }}$$
  verdict:
    kind: choice
    ask: At the 5% level, what does that test conclude?
    options:
      bends:
        text: Reject $H_0$. There is evidence that at least one squared term improves on Model 1.
        when: f > cutoff
        say: That answer needs a $p$-value below 0.05.
      unclear:
        text: Fail to reject $H_0$. There is not enough evidence that the squared terms improve on Model 1.
        when: f <= cutoff
        say: The $p$-value is below 0.05.
      smaller:
        text: Reject $H_0$. Model 2 has the smaller SSE, and that is enough to show that it is better.
        say: Adding terms never increases SSE. The test asks whether the decrease is too large to be due to chance.
    solution: |
      On 2 and {{ n - 5 }} degrees of freedom, $F = {{ f }}$ is {{ "above" if f > cutoff else "below" }} the critical
      value of {{ round(cutoff, 2) }}, and $p = {{ f_p_value(f, 2, n - 5) }}$.
