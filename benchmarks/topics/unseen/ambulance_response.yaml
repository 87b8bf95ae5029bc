title: An ambulance service's target
values:
  n: integer(14, 45)
  target: pick(8, 9, 10, 12)
  s: round(uniform(1.6, 3.4), 2)
  xbar: round(target + uniform(0.8, 3) * s / sqrt(n), 2)
  goal: pick(0.25, 0.3, 0.4)
require:
  - abs(p - 0.05) > 0.005
text: |
  An ambulance service says that its mean response time is {{ target }} minutes. An auditor suspects that it is longer.
  Her random sample of {{ n }} calls has a mean of {{ xbar }} minutes and a standard deviation of {{ s }} minutes.
parts:
  se: {ask: Find the standard error of the mean., answer: s / sqrt(n), decimals: 3}
  t: {ask: Find the test statistic., answer: (xbar - target) / se, decimals: 2}
  p: {kind: p-value, ask: Find the p-value., answer: 't_p_value(t, n - 1, "upper")', decimals: 4}
  decision:
    kind: choice
    ask: What is the decision at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Do not reject the null hypothesis, when: p >= 0.05}
  margin: {ask: Find the margin of error of a 90% interval for the mean., answer: 't_critical(0.9, n - 1) * se', decimals: 3}
  ci: {kind: interval, ask: Give that interval., center: xbar, margin: margin, decimals: 2}
  needed:
    kind: integer
    ask: Taking the sample's standard deviation as the true one, how many calls give a 95% margin of {{ goal }} minutes?
    answer: ceil((z_critical(0.95) * s / goal)^2)
