title: Mislabeled fish in restaurants
values:
  n: integer(140, 380)
  rate: pick(0.2, 0.25, 0.3, 0.35)
  x: round(n * rate - uniform(0.9, 2.8) * sqrt(n * rate * (1 - rate)))
  goal: pick(0.02, 0.025, 0.03, 0.04)
require:
  - abs(p - 0.05) > 0.005
text: |
  Before a labeling law, the proportion of restaurant fish sold under a false name was {{ rate }}. Inspectors now test
  a random sample of {{ n }} dishes, and find a false name on {{ x }} of them. Has the proportion fallen?
parts:
  phat: {ask: Find the sample proportion., answer: x / n, decimals: 3}
  z: {ask: Find the test statistic., answer: (phat - rate) / sqrt(rate * (1 - rate) / n), decimals: 2}
  p: {kind: p-value, ask: Find the p-value., answer: normal_cdf(z), decimals: 4}
  decision:
    kind: choice
    ask: What is the decision at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Do not reject the null hypothesis, when: p >= 0.05}
  ci:
    kind: interval
    ask: Give the usual large-sample 95% confidence interval for the proportion today.
    center: phat
    margin: z_critical(0.95) * sqrt(phat * (1 - phat) / n)
    decimals: 3
  needed:
    kind: integer
    ask: With the sample proportion as a guess, how many dishes would give a 95% margin of {{ goal }}?
    answer: ceil(phat * (1 - phat) * (z_critical(0.95) / goal)^2)
