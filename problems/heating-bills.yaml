title: Heat pump or furnace?
topics: [multiple-regression, interactions, indicators, interpretation]

values:
  each: integer(16, 24)
  pump: repeat([0, 1], each)
  cold: integer(5, 45, size=2 * each)
  tilt: pick(-1, 1) * pick(uniform(0.3, 0.6), uniform(0.3, 0.6), uniform(1.2, 2))
  cost: round(normal(uniform(55, 80) + uniform(3.2, 4.4) * cold + pump * tilt * (cold - uniform(16, 32)), uniform(10, 14)))
  model: fit("cost ~ cold * pump", frame(cost=cost, cold=cold, pump=pump))
  b: round(coef(model), 3)
  se: round(std_error(model), 3)
  cold_new: pick(integer(8, 14), integer(35, 42))

require:
  - abs(b["cold:pump"]) > 0.25
  - abs(abs(b["cold:pump"] / se["cold:pump"]) - 2.03) > 0.3
  - 10 < crossing < 40
  - abs(gap) > 3

text: |
  Two neighbors want to know whether a heat pump or a gas furnace is cheaper to run. They collect
  one monthly bill from each of
  {{ 2 * each }} similar houses. They regress the bill, in dollars, on three terms; the data are simulated.
  The term `cold` is how many degrees the month's mean temperature fell below 65°F. The indicator `pump` is 1 for a
  heat pump and 0 for a gas furnace, so **the furnace is the baseline**. The term `cold:pump` is the product of the two.

  {{ scatter(cold, cost, groups=where(pump == 1, "Heat pump", "Furnace"), line=true, x_label="Degrees below 65°F", y_label="Bill (dollars)") }}

  {{ coef_table(b, se) }}

parts:
  slope:
    ask: Find the slope of the fitted line for houses with a heat pump.
    answer: b["cold"] + b["cold:pump"]
    decimals: 3
    unit: dollars per degree
    mistakes:
      - answer: b["cold:pump"]
        say: That is the difference between the slopes. Add it to the furnace's slope.
      - answer: b["cold"]
        say: That is the slope for the baseline, the furnace.
    solution: When `pump` is 1, two terms multiply `cold`, and ${{ b["cold"] }} + {{ b["cold:pump"] }} = {{ slope }}$.
  bill:
    ask: Predict the bill of a house with a heat pump when `cold` is {{ cold_new }}.
    answer: b["(Intercept)"] + b["pump"] + slope * cold_new
    decimals: 2
    unit: dollars
    mistakes:
      - answer: b["(Intercept)"] + slope * cold_new
        say: The heat pump's line has its own intercept. Add the coefficient of `pump`.
      - answer: b["(Intercept)"] + b["pump"] + b["cold"] * cold_new
        say: You left out the interaction. Use the heat pump's own slope.
    solution: $\hat{y} = ({{ b["(Intercept)"] }} + {{ b["pump"] }}) + {{ slope }} \cdot {{ cold_new }} = {{ bill }}$
  gap:
    ask: When `cold` is {{ cold_new }}, find the predicted bill with a heat pump minus the predicted bill with a furnace.
    answer: bill - (b["(Intercept)"] + b["cold"] * cold_new)
    decimals: 2
    unit: dollars
    mistakes:
      - answer: b["pump"]
        say: That is the difference when `cold` is 0. With an interaction, the difference depends on `cold`.
      - answer: b["(Intercept)"] + b["cold"] * cold_new - bill
        say: You subtracted in the other order.
    solution: ${{ bill }} - ({{ b["(Intercept)"] }} + {{ b["cold"] }} \cdot {{ cold_new }}) = {{ gap }}$
  crossing:
    ask: At what value of `cold` do the two fitted lines cross?
    answer: -b["pump"] / b["cold:pump"]
    decimals: 1
    mistakes:
      - answer: b["pump"] / b["cold:pump"]
        say: The sign is wrong. Set the difference between the lines to 0, and solve.
    solution: |
      The difference between the lines is ${{ b["pump"] }} + {{ b["cold:pump"] }} \cdot \text{cold}$. It is 0 when
      $\text{cold} = -{{ b["pump"] }}/{{ b["cold:pump"] }} = {{ crossing }}$.
  t:
    ask: Find the $t$ statistic for the null hypothesis that the two true lines are parallel.
    answer: b["cold:pump"] / se["cold:pump"]
    decimals: 2
    mistakes:
      - answer: b["pump"] / se["pump"]
        say: That tests for equal intercepts. Parallel lines have equal slopes, so test the interaction.
      - answer: b["cold"] / se["cold"]
        say: That tests whether the furnace's line is flat.
    solution: Parallel lines have no interaction, so $t = {{ b["cold:pump"] }}/{{ se["cold:pump"] }} = {{ t }}$.
  verdict:
    kind: choice
    ask: What does a two-sided test at the 5% level conclude from your $t$?
    options:
      steeper:
        text: Reject $H_0$. There is evidence that the true slope is larger for heat pumps than for furnaces.
        when: t > t_critical(0.95, 2 * each - 4)
        say: That answer needs a positive $t$ beyond the critical value.
      flatter:
        text: Reject $H_0$. There is evidence that the true slope is larger for furnaces than for heat pumps.
        when: t < -t_critical(0.95, 2 * each - 4)
        say: That answer needs a negative $t$ beyond the critical value.
      unclear:
        text: Fail to reject $H_0$. There is not enough evidence that the two true slopes differ.
        when: abs(t) <= t_critical(0.95, 2 * each - 4)
        say: Here $|t|$ is above the critical value.
    solution: |
      On {{ 2 * each - 4 }} degrees of freedom $t^* = {{ round(t_critical(0.95, 2 * each - 4), 3) }}$, and $t = {{ t }}$
      is {{ "nearer to 0 than that" if verdict == "unclear" else "farther from 0 than that" }}.
      {{ "This does not prove that the slopes are equal." if verdict == "unclear" else "The heat pump’s line is steeper." if t > 0 else "The furnace’s line is steeper." }}
