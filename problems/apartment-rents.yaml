title: Apartment rents in three neighborhoods
topics: [multiple-regression, interpretation, indicators, coefficient-interval]

values:
  n: integer(76, 104)
  places: sample(["Harbor", "Midtown", "Orchard"], 3)
  base: places[0]
  one: places[1]
  other: places[2]
  place: pick(places, size=n)
  area: 10 * integer(45, 125, size=n)
  walk: integer(2, 25, size=n)
  rent: >
    5 * round(normal(uniform(550, 850) + uniform(0.8, 1.5) * area - pick(0, 9) * walk
    + pick(-1, 1) * uniform(90, 260) * (place == one) + uniform(-220, 220) * (place == other), uniform(100, 150)) / 5)
  model: fit("rent ~ area + walk + place", frame(rent=rent, area=area, walk=walk, place=factor(place, places)))
  terms: concat("(Intercept)", "area", "walk", one, other)
  b: round(named(terms, coef(model)), 3)
  se: round(named(terms, std_error(model)), 3)
  amount: round(abs(b[one]))
  area_new: 10 * integer(55, 115)
  walk_new: integer(4, 22)

require:
  - min(rent) > 600
  - abs(b[other]) > 30
  - abs(gap) > 30
  - abs(abs(b["walk"] / se["walk"]) - 2) > 0.4
  - b["walk"] / se["walk"] < 1.6
  - abs(b["walk"]) > 0.5

text: |
  A tenants' union wants to know whether rents differ between neighborhoods. It collects {{ n }} simulated listings from
  the town's three neighborhoods, and regresses the monthly rent in dollars on the floor area in square feet (`area`),
  the walking time in minutes to the nearest train station (`walk`), and the neighborhood.
  **{{ base }} is the baseline.** The terms {{ one }} and {{ other }} are indicators: 1 for an apartment in that
  neighborhood, and 0 otherwise.

  {{ coef_table(b, se) }}

  The residuals have {{ n - 5 }} degrees of freedom.

parts:
  meaning:
    kind: choice
    ask: Which statement interprets the estimated coefficient of {{ one }} correctly?
    options:
      above:
        text: >
          Mean rent is {{ money(amount) }} higher in {{ one }} than in {{ base }}, at the same floor area and walking
          time.
        when: b[one] > 0
        say: The comparison is the right one, but the coefficient is negative.
      below:
        text: >
          Mean rent is {{ money(amount) }} lower in {{ one }} than in {{ base }}, at the same floor area and walking
          time.
        when: b[one] < 0
        say: The comparison is the right one, but the coefficient is positive.
      town:
        text: >
          Mean rent is {{ money(amount) }} {{ "higher" if b[one] > 0 else "lower" }} in {{ one }} than in
          the whole town, at the same floor area and walking time.
        say: An indicator compares its group with the baseline, not with the whole town.
      raw:
        text: >
          Mean rent is {{ money(amount) }} {{ "higher" if b[one] > 0 else "lower" }} in {{ one }} than in
          {{ base }}, ignoring floor area and walking time.
        say: Floor area and walking time are in the model, so the comparison holds them fixed.
    solution: |
      An indicator's coefficient, here {{ b[one] }}, is its group's mean minus the baseline's mean, with the other
      predictors held fixed.
  gap:
    ask: >
      Two apartments have the same floor area and walking time. Find the predicted rent of the one in {{ one }} minus
      that of the one in {{ other }}.
    answer: b[one] - b[other]
    decimals: 2
    unit: dollars
    mistakes:
      - answer: b[other] - b[one]
        say: You subtracted in the other order.
      - answer: b[one]
        say: That compares {{ one }} with the baseline, {{ base }}.
      - answer: b[one] + b[other]
        say: Both coefficients are measured from the baseline, so subtract them.
    solution: Everything else cancels, which leaves ${{ b[one] }} - {{ b[other] }} = {{ gap }}$.
  at_base:
    ask: >
      Predict the rent of an apartment of {{ area_new }} square feet in {{ base }}, {{ walk_new }} minutes from a
      station.
    answer: b["(Intercept)"] + b["area"] * area_new + b["walk"] * walk_new
    decimals: 1
    unit: dollars
    mistakes:
      - answer: b["area"] * area_new + b["walk"] * walk_new
        say: You left out the intercept.
      - answer: b["(Intercept)"] + b["area"] * area_new + b["walk"] * walk_new + b[one] + b[other]
        say: In the baseline neighborhood both indicators are 0.
    solution: |
      Both indicators are 0, so $\hat{y} = {{ b["(Intercept)"] }} + {{ b["area"] }} \cdot {{ area_new }} +
      {{ b["walk"] }} \cdot {{ walk_new }} = {{ at_base }}$.
  elsewhere:
    ask: Predict the rent of an apartment with that same floor area and walking time in {{ other }}.
    answer: at_base + b[other]
    decimals: 1
    unit: dollars
    mistakes:
      - answer: at_base + b[one]
        say: You used the row for {{ one }}.
      - answer: at_base + b[one] + b[other]
        say: An apartment is in one neighborhood, so only one indicator is 1.
    solution: The indicator for {{ other }} becomes 1, so $\hat{y} = {{ at_base }} + {{ b[other] }} = {{ elsewhere }}$.
  interval:
    kind: interval
    ask: Find a 95% confidence interval for the coefficient of `walk`.
    center: b["walk"]
    margin: t_critical(0.95, n - 5) * se["walk"]
    decimals: 2
    points: 2
    mistakes:
      - center: b["walk"]
        margin: se["walk"]
        say: You used one standard error as the margin. Multiply it by $t^*$ first.
    solution: |
      $\text{estimate} \pm t^* \cdot \text{SE} = {{ b["walk"] }} \pm {{ round(t_critical(0.95, n - 5), 4) }} \cdot
      {{ se["walk"] }}$, which runs from {{ interval[0] }} to {{ interval[1] }} dollars per minute.
  reading:
    kind: select-all
    ask: Which statements does your interval support? Each holds the floor area and the neighborhood fixed.
    options:
      plausible:
        text: The interval gives the plausible values for the change in mean rent per extra minute of walking.
        when: true
        say: A coefficient is the change in the mean response for one more unit, and the interval estimates it.
      falls:
        text: At the 5% level, there is evidence that mean rent falls as the walking time increases.
        when: interval[1] < 0
        say: This is true only when the whole interval is below 0.
      zero:
        text: At the 5% level, the data are consistent with no association between rent and walking time.
        when: interval[0] < 0 < interval[1]
        say: This is true only when the interval contains 0.
      pairs:
        text: >
          For 95% of pairs of apartments whose walking times differ by a minute, the difference in rent is in the
          interval.
        say: The interval is for a difference of means. Single apartments vary far more.
    solution: |
      The interval estimates a change in the mean, and says nothing about single apartments. It
      {{ "lies entirely below 0, so there is evidence of a decrease" if interval[1] < 0 else "contains 0, so the data are consistent with a coefficient of 0" }}.
