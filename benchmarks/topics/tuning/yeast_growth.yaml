title: Yeast growth
values:
  hour: seq(1, integer(8, 12))
  cells: round(exp(normal(uniform(3, 5) + uniform(0.15, 0.4) * hour, 0.12)))
  model: fit("log(cells) ~ hour", frame(hour=hour, cells=cells))
  later: round(uniform(3.2, 7.8), 1)
require:
  - abs(doubling - 2.5) > 0.05
files:
  yeast.csv: frame(hour=hour, cells=cells)
text: |
  A lab counts yeast cells every hour. Regress the natural logarithm of the count on the hour.

  {{ table(hour=hour, cells=cells, across=true) }}
parts:
  slope:
    ask: Find the slope.
    answer: coef(model)["hour"]
    decimals: 4
  intercept:
    ask: Find the intercept.
    answer: coef(model)["(Intercept)"]
    decimals: 3
  count:
    ask: Predict the number of cells after {{ later }} hours.
    answer: exp(intercept + slope * later)
    digits: 3
  growth:
    ask: By what percentage does the fitted count grow each hour?
    answer: 100 * (exp(slope) - 1)
    decimals: 1
    unit: percent
  doubling:
    ask: How many hours does it take to double?
    answer: log(2) / slope
    decimals: 2
  verdict:
    kind: choice
    ask: The lab calls a strain slow if it takes over 2.5 hours to double. What is this one?
    options:
      above: {text: A slow strain, when: doubling > 2.5}
      below: {text: A fast strain, when: doubling <= 2.5}
