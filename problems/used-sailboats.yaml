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
  A sailor who has promised his family that he is "only looking" copies {{ n }} simulated listings of used sailboats.
  Prices run from {{ money(min(price)) }} to {{ money(max(price)) }}, and vary more among the expensive boats, so he
  takes logs. He regresses the log of the price in dollars on the age in years and the log of the length in feet.
  **All logs are natural logs.**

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
        say: The age enters as it is. Only the length is logged.
    solution: |
      ${{ b["(Intercept)"] }} + {{ b["age"] }} \cdot {{ age_new }} + {{ b["log(length)"] }} \cdot \ln {{ length_new }} = {{ logged }}$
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
      Give a positive number, and use no small-change approximation.
    answer: 100 * (1 - exp(years * b["age"]))
    decimals: 1
    unit: percent
    mistakes:
      - answer: -100 * years * b["age"]
        say: That is 100 times the fall in the log, which is near the percentage only for small changes.
      - answer: 100 * exp(years * b["age"])
        say: That is the percentage that remains. Take it from 100.
      - answer: 100 * years * (1 - exp(b["age"]))
        say: The yearly losses compound. Multiply the yearly factors; do not add the percentages.
    solution: |
      The price is multiplied by $e^{ {{ years }} \cdot {{ b["age"] }} } = {{ round(exp(years * b["age"]), 4) }}$, a fall
      of {{ older }}%.
  bigger:
    ask: >
      Of two boats of the same age, one is {{ longer }}% longer. By what percentage is its predicted price higher? Use
      no small-change approximation.
    answer: 100 * ((1 + longer / 100)^b["log(length)"] - 1)
    decimals: 1
    unit: percent
    mistakes:
      - answer: longer * b["log(length)"]
        say: That rule is close only for changes of a percent or so. Raise the ratio of the lengths to the coefficient.
      - answer: 100 * (1 + longer / 100)^b["log(length)"]
        say: That is the new price as a percentage of the old. Take away 100.
    solution: |
      With both sides logged, the price is multiplied by
      ${{ 1 + longer / 100 }}^{ {{ b["log(length)"] }} } = {{ round((1 + longer / 100)^b["log(length)"], 4) }}$, a rise of
      {{ bigger }}%.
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
        say: That is the interval for the coefficient. Raise $e$ to each end.
    solution: |
      On {{ n - 3 }} degrees of freedom, the coefficient's interval is
      ${{ b["age"] }} \pm {{ round(t_critical(0.95, n - 3), 4) }} \cdot {{ se["age"] }}$. Raising $e$ to each end gives
      {{ factor_interval[0] }} to {{ factor_interval[1] }}.
  shape:
    kind: choice
    ask: >
      Suppose that he had instead regressed {{ "the log of the price" if rival == 0 else "the price itself" }} on the age
      and {{ "the log of the length" if rival == 1 else "the length itself" }}. At a fixed age, how would that model's
      predicted price respond to the length?
    options:
      exponential:
        text: Each added foot would change it by the same percentage.
        when: rival == 0
        say: That holds when the price is logged and the length is not.
      power:
        text: Each doubling of the length would change it by the same percentage.
        say: That holds when both are logged, as in the model that he did fit.
      linear:
        text: Each added foot would change it by the same number of dollars.
        when: rival == 2
        say: That holds when neither the price nor the length is logged.
      logarithmic:
        text: Each doubling of the length would change it by the same number of dollars.
        when: rival == 1
        say: That holds when the length is logged and the price is not.
    solution: |
      Equal steps in a log are equal ratios. The length would {{ "be" if rival == 1 else "not be" }} logged, so its equal
      steps are {{ "doublings" if rival == 1 else "added feet" }}. The price would {{ "be" if rival == 0 else "not be" }}
      logged, so each step changes it by the same {{ "percentage" if rival == 0 else "number of dollars" }}.
