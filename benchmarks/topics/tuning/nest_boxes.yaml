title: Guards on nest boxes
values:
  n1: integer(70, 130)
  n2: integer(140, 220)
  base: uniform(0.28, 0.44)
  x1: round(n1 * (base - uniform(0.05, 0.17)))
  x2: round(n2 * base)
  p1: x1 / n1
  p2: x2 / n2
require:
  - abs(p - 0.05) > 0.006
  - z > -3.1
text: |
  A wildlife trust fitted predator guards to nest boxes chosen at random. The boxes with guards held {{ n1 }} nests, and
  predators raided {{ x1 }} of them. The boxes without guards held {{ n2 }} nests, and predators raided {{ x2 }} of them.
  Take differences as guarded minus unguarded.
parts:
  gap:
    ask: Find the difference between the sample proportions of nests raided.
    answer: p1 - p2
    decimals: 3
  combined:
    ask: Find the pooled proportion of nests raided.
    answer: (x1 + x2) / (n1 + n2)
    decimals: 3
  se:
    ask: Find the standard error of the difference under the hypothesis that guards have no effect.
    answer: sqrt(combined * (1 - combined) * (1 / n1 + 1 / n2))
    decimals: 4
  z:
    ask: Find the test statistic.
    answer: gap / se
    decimals: 2
  p:
    kind: p-value
    ask: Find the p-value for the claim that guards reduce raids.
    answer: normal_cdf(z)
    decimals: 4
  decision:
    kind: choice
    ask: What do you conclude at the 5% level?
    options:
      reject: {text: The data show that guards reduce raids, when: p < 0.05}
      keep: {text: The data do not show that guards reduce raids, when: p >= 0.05}
  ci:
    kind: interval
    ask: Give a 90% confidence interval for the difference between the population proportions.
    center: gap
    margin: z_critical(0.9) * sqrt(p1 * (1 - p1) / n1 + p2 * (1 - p2) / n2)
    decimals: 3
    points: 2
