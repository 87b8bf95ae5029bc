title: How fast oak trunks thicken
values:
  n: integer(12, 24)
  age: integer(12, 70, size=n)
  book: pick(0.4, 0.45, 0.5, 0.55)
  diameter: round(normal(uniform(2, 7) + (book + pick(-1, 1) * uniform(0.04, 0.14)) * age, uniform(2.5, 4.5)), 1)
  oaks: frame(age=age, diameter=diameter)
  line: fit("diameter ~ age", oaks)
  stand: integer(22, 62)
require:
  - 0.6 < abs(t) < 3.8
  - abs(p - 0.05) > 0.006
files:
  oaks.csv: oaks
text: |
  Your file gives the `age`, in years, and the trunk `diameter`, in cm, of a random sample of oaks in a forest. Use
  software to regress diameter on age. A forestry handbook says that mean diameter rises by {{ book }} cm a year.
parts:
  slope:
    ask: Report the estimated slope.
    answer: coef(line)["age"]
    decimals: 4
  se:
    ask: Report the standard error of the slope.
    answer: std_error(line)["age"]
    decimals: 4
  ci:
    kind: interval
    ask: Give a 95% confidence interval for the true slope.
    answer: confint(line, "age")
    decimals: 3
    points: 2
  t:
    ask: Find the statistic for testing whether the true slope differs from the handbook's figure.
    answer: (slope - book) / se
    decimals: 2
  p:
    kind: p-value
    ask: Find the p-value.
    answer: t_p_value(t, n - 2)
    decimals: 3
  decision:
    kind: choice
    ask: What do you conclude at the 5% level?
    options:
      reject: {text: The slope in this forest differs from the handbook's figure, when: p < 0.05}
      keep: {text: The data are consistent with the handbook's figure, when: p >= 0.05}
  band:
    kind: interval
    ask: Give a 95% confidence interval for the mean diameter of the forest's oaks at an age of {{ stand }} years.
    answer: confidence_interval(line, age=stand)
    decimals: 1
    points: 2
