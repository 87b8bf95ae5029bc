title: House prices in Levittown
topics: [multiple-regression, coefficient-table, t-test, coefficient-interval, prediction]

values:
  n: integer(62, 110)
  living_area: round(clip(exp(normal(7.32, 0.25, size=n)), 900, 3400))
  bedrooms: clip(round(normal(3.9 + 0.00065 * (living_area - 1560), 0.52)), 3, 5)
  bathrooms: clip(round(2 * normal(1.9 + 0.00045 * (living_area - 1560), 0.42)) / 2, 1, 3)
  lot_size: 6000 + integer(0, 1, size=n) * round(clip(abs(normal(0, 2100, size=n)), 0, 5400))
  year_built: 1948 + clip(round(abs(normal(0, 3.4, size=n))), 0, 14)
  property_tax: round(clip(normal(8400 + 2.3 * (living_area - 1560), 1800), 2400, 14500))
  sale_price: >
    round(normal(uniform(320000, 380000) + uniform(-18000, 4000) * (bedrooms - 4) + uniform(35000, 60000) * (bathrooms - 2)
    + uniform(50, 100) * (living_area - 1560) + uniform(0, 6000) * (year_built - 1950)
    + uniform(0, 5) * (property_tax - 8400), uniform(36000, 50000)), -3)
  model: >
    fit("sale_price ~ .", frame(bedrooms=bedrooms, bathrooms=bathrooms, living_area=living_area, lot_size=lot_size,
    year_built=year_built, property_tax=property_tax, sale_price=sale_price))
  b: {is: coef(model), decimals: 3}
  se: {is: std_error(model), decimals: 3}
  tested: pick("bedrooms", "year_built", "property_tax", "bathrooms")
  extra: 10 * integer(12, 60)
  beds: integer(3, 4)
  baths: pick(1, 1.5, 2, 2.5)
  area: 10 * integer(100, 220)
  lot: 100 * integer(60, 80)
  year: integer(1948, 1953)
  tax: integer(5800, 10500)

require:
  - min(sale_price) > 140000
  - b["living_area"] > 2.5 * se["living_area"]
  - abs(t) > 0.2
  - abs(abs(t) - 2) > 0.1

original:
  n: 85
  b: >
    named(names(coef(model)), [-7148818.957, -12291.011, 51699.236, 65.903, -0.897, 3760.898, 1.476])
  se: >
    named(names(coef(model)), [3820093.694, 9346.727, 13094.170, 15.979, 4.194, 1962.504, 2.832])
  tested: '"living_area"'
  extra: 100
  beds: 3
  baths: 1
  area: 1050
  lot: 6000
  year: 1948
  tax: 6306

text: |
  The houses of Levittown, New York, were almost identical when they were built, but their owners have since changed
  them. An analyst regresses the sale price, in dollars, of {{ n }} houses on six
  predictors. Areas are in square feet, and the tax is in dollars per year. The sales are simulated.

  {{ coef_table(b, se) }}

parts:
  gain:
    ask: >
      Two houses have the same values of the other five predictors, but one has {{ extra }} square feet more living
      area. How much higher is its predicted price?
    answer: extra * b["living_area"]
    decimals: 0
    unit: dollars
    mistakes:
      - answer: b["living_area"]
        say: That is the difference for one square foot.
      - answer: extra * b["lot_size"]
        say: You used the row for the lot. Use the row for the living area.
      - answer: b[0] + extra * b["living_area"]
        say: You added the intercept. Both houses have it, so it cancels in the difference.
    solution: |
      With the others held fixed, each square foot adds {{ b["living_area"] }} dollars to the predicted price:
      ${{ extra }} \cdot {{ b["living_area"] }} = {{ gain }}$.
  df:
    kind: integer
    ask: How many degrees of freedom do the $t$ tests of this model's coefficients have?
    answer: n - 6 - 1
    mistakes:
      - answer: n - 6
        say: The intercept also uses a degree of freedom.
      - answer: n - 2
        say: That is for one predictor. This model has six.
    solution: With $p = 6$ predictors, $n - p - 1 = {{ n }} - 6 - 1 = {{ df }}$.
  t:
    ask: Find the $t$ statistic for the null hypothesis that the coefficient of {{ tested }} is 0.
    answer: b[tested] / se[tested]
    decimals: 3
    mistakes:
      - answer: b[tested] / (se[tested] / sqrt(n))
        say: The table gives a standard error already. Do not divide it by $\sqrt{n}$.
    solution: $t = \text{estimate}/\text{SE} = {{ b[tested] }}/{{ se[tested] }} = {{ t }}$
  decision:
    kind: choice
    ask: What does a two-sided test at the 5% level conclude about {{ tested }}, given the other five predictors?
    options:
      evidence:
        text: Reject $H_0$. There is evidence that its coefficient is positive.
        when: t > t_critical(0.95, df)
        say: That answer needs a positive $t$ beyond the critical value.
      negative:
        text: Reject $H_0$. There is evidence that its coefficient is negative.
        when: t < -t_critical(0.95, df)
        say: That answer needs a negative $t$ beyond the critical value.
      no_evidence:
        text: Fail to reject $H_0$. There is not enough evidence that its coefficient differs from 0.
        when: abs(t) <= t_critical(0.95, df)
        say: Here $|t|$ is above the critical value.
    solution: |
      The critical value on {{ df }} degrees of freedom is $t^* = {{ round(t_critical(0.95, df), 3) }}$, and
      $|t| = {{ abs(t) }}$ is {{ "below" if decision == "no_evidence" else "above" }} it.
      {{ "This does not prove that the coefficient is 0." if decision == "no_evidence" else "" }}
  interval:
    kind: interval
    ask: Find a 95% confidence interval for the coefficient of living_area.
    center: b["living_area"]
    margin: t_critical(0.95, df) * se["living_area"]
    decimals: 2
    points: 2
    mistakes:
      - center: b["living_area"]
        margin: se["living_area"]
        say: You used one standard error as the margin. Multiply it by $t^*$ first.
      - center: b["living_area"]
        margin: t_critical(0.95, df) * se["living_area"] / sqrt(n)
        say: The table gives a standard error already. Do not divide it by $\sqrt{n}$.
    solution: |
      $\text{estimate} \pm t^* \cdot \text{SE} = {{ b["living_area"] }} \pm {{ round(t_critical(0.95, df), 4) }} \cdot
      {{ se["living_area"] }}$, which runs from {{ interval[0] }} to {{ interval[1] }} dollars per square foot. A nearby
      row of a $t$ table is fine.
  price:
    ask: >
      Predict the price of a house built in {{ year }} with {{ beds }} bedrooms, {{ baths }}
      {{ "bathroom" if baths == 1 else "bathrooms" }}, {{ area }} square feet of living area, a lot of {{ lot }} square
      feet, and a property tax of {{ money(tax) }}.
    answer: sum(b * [1, beds, baths, area, lot, year, tax])
    decimals: 0
    unit: dollars
    points: 2
    mistakes:
      - answer: sum(b * [0, beds, baths, area, lot, year, tax])
        say: You left out the intercept.
      - answer: sum(abs(b) * [1, beds, baths, area, lot, year, tax])
        say: You dropped the minus signs. A negative estimate lowers the price.
    solution: |
      Multiply each estimate by the house's value, and add the intercept:
      $\hat{y} = {{ b[0] }} + {{ b[1] }} \cdot {{ beds }} + {{ b[2] }} \cdot {{ baths }} + {{ b[3] }} \cdot {{ area }}
      + {{ b[4] }} \cdot {{ lot }} + {{ b[5] }} \cdot {{ year }} + {{ b[6] }} \cdot {{ tax }} = {{ price }}$ dollars.
