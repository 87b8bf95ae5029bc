title: How long seals stay under
values:
  n: integer(14, 26)
  mass: round(uniform(55, 135, size=n))
  minutes: round(normal(uniform(3, 5) + uniform(0.02, 0.04) * mass, uniform(0.9, 1.5)), 1)
  seals: frame(mass=mass, minutes=minutes)
  model: fit("minutes ~ mass", seals)
  at: 5 * integer(22, 26)
require:
  - 1.2 < t < 4
  - abs(p - 0.05) > 0.005
files:
  seals.csv: seals
text: |
  Your file gives the `mass` in kilograms of some tagged seals, and each one's longest dive in `minutes`. Use software
  to regress the dive's length on mass.
parts:
  slope: {ask: Report the slope., answer: 'coef(model)["mass"]', decimals: 4}
  se: {ask: Report its standard error., answer: 'std_error(model)["mass"]', decimals: 4}
  t: {ask: Find the statistic for testing that the true slope is zero., answer: slope / se, decimals: 2}
  p: {kind: p-value, ask: Find the two-sided p-value., answer: 'p_value(model)["mass"]', decimals: 4}
  decision:
    kind: choice
    ask: What is the decision at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Do not reject the null hypothesis, when: p >= 0.05}
  ci: {kind: interval, ask: Give a 95% interval for the slope., answer: 'confint(model, "mass")', decimals: 4}
  mean_ci:
    kind: interval
    ask: Give a 95% confidence interval for the mean longest dive of seals that weigh {{ at }} kg.
    answer: confidence_interval(model, mass=at)
    decimals: 2
