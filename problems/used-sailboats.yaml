title: Used sailboats, on the log scale
topics: [multiple-regression, logs, interpretation, prediction]

values:
  n: integer(55, 95)
  age: integer(1, 25, size=n)
  length: integer(20, 44, size=n)
  price: round(exp(normal(uniform(10.9, 11.5) - uniform(0.04, 0.085) * age + uniform(2.1, 3.2) * log(length / 32), 0.22)), -2)
  model: fit("log(price) ~ age + log(length)", frame(price=price, age=age, length=length))
  b: round(coef(model), 4)
  se: round(std_error(model), 4)
  years: integer(4, 12)
  longer: 5 * integer(2, 8)
  age_new: integer(4, 20)
  length_new: integer(24, 40)
  # The last part's model logs the price alone (0), the length alone (1), or neither (2).
  rival: pick(0, 1, 2)

text: |
  A sailor collects {{ n }} simulated listings of used sailboats. Prices run from {{ money(min(price)) }} to
  {{ money(max(price)) }}, and vary more among the expensive boats, so he takes logs. He regresses the log of the price
  in dollars on the age in years and the log of the length in feet. **All logs are natural logs.**

  {{ coef_table(b, se) }}

  Below, a *predicted price* is $e$ raised to the predicted log price, with no further correction. It estimates the
  median price of such boats.

parts:
  logged:
    ask: Predict the log price of a boat that is {{ age_new }} years old and {{ length_new }} feet long.
    answer: b["(Intercept)"] + b["age"] * age_new + b["log(length)"] * log(length_new)
    decimals: 3
    mistakes:
      - answer: b["(Intercept)"] + b["age"] * age_new + b["log(length)"] * length_new
        say: Take the log of the length before you multiply.
      - answer: b["(Intercept)"] + b["age"] * log(age_new) + b["log(length)"] * log(length_new)
        say: The model uses the age itself. Take the log of the length only.
    solution: |
      ${{ b["(Intercept)"] }} + {{ b["age"] }} \cdot {{ age_new }} + {{ b["log(length)"] }} \cdot \ln {{ length_new }} =
      {{ logged }}$
  dollars:
    ask: Find that boat's predicted price.
    answer: exp(logged)
    digits: 3
    unit: dollars
    mistakes:
      - answer: 10^logged
        say: A natural log is undone with $e$, not with 10.
    solution: $e^{ {{ logged }} }$ is about {{ money(dollars) }}.
  older:
    ask: >
      Of two boats of the same length, one is {{ years }} years older. By what percentage is its predicted price lower?
      Give a positive number, and use the exact formula, not the approximation for small changes.
    answer: 100 * (1 - exp(years * b["age"]))
    decimals: 1
    unit: percent
    mistakes:
      - answer: -100 * years * b["age"]
        say: That is 100 times the decrease in the log, which is near the percentage only for small changes.
      - answer: 100 * exp(years * b["age"])
        say: That is the percentage that remains. Subtract it from 100.
      - answer: 100 * years * (1 - exp(b["age"]))
        say: >
          Each year's decrease applies to the price of the year before. Multiply the yearly factors; do not add the
          percentages.
    solution: |
      The price is multiplied by $e^{ {{ years }} \cdot {{ b["age"] }} }$, so the percentage decrease is
      $100(1 - e^{ {{ years }} \cdot {{ b["age"] }} }) = {{ older }}$.
  bigger:
    ask: >
      Of two boats of the same age, one is {{ longer }}% longer. By what percentage is its predicted price higher? Use
      the exact formula, not the approximation for small changes.
    answer: 100 * ((1 + longer / 100)^b["log(length)"] - 1)
    decimals: 1
    unit: percent
    mistakes:
      - answer: longer * b["log(length)"]
        say: >
          That approximation is good only for small changes. Raise the ratio of the lengths to the power of the
          coefficient.
      - answer: 100 * (1 + longer / 100)^b["log(length)"]
        say: That is the new price as a percentage of the old. Subtract 100.
    solution: |
      The model uses the logs of both price and length, so the percentage increase is
      $100({{ 1 + longer / 100 }}^{ {{ b["log(length)"] }} } - 1) = {{ bigger }}$.
  factor_interval:
    kind: interval
    ask: >
      Find a 95% confidence interval for the factor by which one more year of age multiplies the median price, at a
      fixed length.
    answer: exp(b["age"] + [-1, 1] * t_critical(0.95, n - 3) * se["age"])
    decimals: 4
    points: 2
    mistakes:
      - answer: b["age"] + [-1, 1] * t_critical(0.95, n - 3) * se["age"]
        say: That is the interval for the coefficient. Find $e^x$ for each end $x$.
    solution: |
      Find the interval for the coefficient, on {{ n - 3 }} degrees of freedom, and then $e^x$ for each end $x$:
      $e^{ {{ b["age"] }} \pm {{ round(t_critical(0.95, n - 3), 4) }} \cdot {{ se["age"] }} }$ runs from
      {{ factor_interval[0] }} to {{ factor_interval[1] }}.
  shape:
    kind: choice
    ask: >
      Suppose that he had instead regressed {{ "the log of the price" if rival == 0 else "the price itself" }} on the
      age and {{ "the log of the length" if rival == 1 else "the length itself" }}. At a fixed age, how would that
      model's predicted price respond to the length?
    options:
      exponential:
        text: Each added foot would change it by the same percentage.
        when: rival == 0
        say: That is true when the model uses the log of the price and the length itself.
      power:
        text: Each doubling of the length would change it by the same percentage.
        say: That is true when the model uses the logs of both, as in the model that he did fit.
      linear:
        text: Each added foot would change it by the same number of dollars.
        when: rival == 2
        say: That is true when the model uses no logs.
      logarithmic:
        text: Each doubling of the length would change it by the same number of dollars.
        when: rival == 1
        say: That is true when the model uses the price itself and the log of the length.
    solution: |
      Adding a constant to a log multiplies the original value by a constant. In that model, each
      {{ "doubling of the length" if rival == 1 else "added foot" }} adds the same amount to the
      {{ "log of the price" if rival == 0 else "price" }}. So it changes the price by the same
      {{ "percentage" if rival == 0 else "number of dollars" }}.
