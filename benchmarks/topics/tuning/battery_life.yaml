title: Battery life
values:
  n: integer(12, 38)
  claim: 10 * integer(20, 48)
  s: round(uniform(12, 35), 1)
  xbar: round(claim - uniform(0.8, 3.3) * s / sqrt(n), 1)
  se: s / sqrt(n)
  goal: round(uniform(2, 5), 1)
require:
  - abs(p - 0.05) > 0.004
text: |
  A maker claims that its batteries last {{ claim }} minutes on average. A random sample of {{ n }} has a mean of
  {{ xbar }} minutes and a standard deviation of {{ s }}. Test the claim against a two-sided alternative.
parts:
  t:
    ask: Find the test statistic.
    answer: (xbar - claim) / se
    decimals: 2
  p:
    kind: p-value
    ask: Find the p-value.
    answer: t_p_value(t, n - 1)
    decimals: 4
  decision:
    kind: choice
    ask: What do you decide at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Fail to reject the null hypothesis, when: p >= 0.05}
  margin:
    ask: Find the margin of error of a 95% confidence interval for the mean.
    answer: t_critical(0.95, n - 1) * se
    digits: 3
  ci:
    kind: interval
    ask: Give that interval.
    center: xbar
    margin: margin
    decimals: 1
    points: 2
  size:
    kind: integer
    ask: Taking the sample's standard deviation as the population's, how many batteries give a 95% margin of {{ goal }} minutes?
    answer: ceil((z_critical(0.95) * s / goal)^2)
