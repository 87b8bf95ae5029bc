title: What drives a heating bill
values:
  n: integer(26, 45)
  area: round(uniform(9, 32, size=n), 1)
  insulation: integer(3, 14, size=n)
  pump: shuffle(concat(repeat(1, 11), repeat(0, n - 11)))
  bill: round(normal(uniform(90, 130) + uniform(4, 7) * area - uniform(2.5, 6) * insulation - uniform(12, 35) * pump, uniform(16, 26)))
  homes: frame(area=area, insulation=insulation, pump=pump, bill=bill)
  full: fit("bill ~ area + insulation + pump", homes)
  b: coef(full)
  size: round(uniform(13, 28), 1)
  inches: integer(5, 9)
  paid: round(guess + pick(-1, 1) * uniform(8, 35))
  added: integer(2, 5)
files:
  bills.csv: homes
text: |
  A utility sampled some homes. Your file gives each one's January heating `bill` in dollars, its floor `area` in
  hundreds of square feet, its attic `insulation` in inches, and `pump`, which is 1 if it has a heat pump and 0 if not.
  Use software to fit the model that predicts the bill from the other three variables.
parts:
  pump_effect:
    ask: Report the coefficient of the heat pump indicator.
    answer: b["pump"]
    decimals: 2
  explained:
    ask: What percentage of the variation in bills does the model explain?
    answer: 100 * r_squared(full)
    decimals: 2
    unit: percent
  f:
    ask: Find the $F$ statistic for the usefulness of the whole model.
    answer: f_statistic(full)
    decimals: 1
  guess:
    ask: >-
      The Okafors have a heat pump, a floor area of {{ size }} hundred square feet and insulation that
      measures {{ inches }} inches. Predict their bill.
    answer: b["(Intercept)"] + b["area"] * size + b["insulation"] * inches + pump_effect
    decimals: 1
    points: 2
  residual:
    ask: Their actual bill in dollars was {{ paid }}. Find the residual.
    answer: paid - guess
    decimals: 1
  change:
    ask: Estimate the change in their bill if they add another {{ added }} inches of insulation. A fall is negative.
    answer: added * b["insulation"]
    decimals: 2
  mean_bill:
    kind: interval
    ask: Give a 95% confidence interval for the mean bill of all homes like theirs, before the extra insulation.
    answer: confidence_interval(full, area=size, insulation=inches, pump=1)
    decimals: 1
    points: 2
