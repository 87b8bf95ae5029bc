title: Sodium in canned soup
values:
  n: integer(9, 18)
  label: 10 * integer(42, 78)
  scatter_mg: uniform(14, 34)
  sodium: round(normal(label + uniform(0.2, 0.8) * scatter_mg, scatter_mg, size=n))
require:
  - 0.6 < t < 3.6
  - abs(p - 0.05) > 0.006
files:
  soup.csv: frame(sodium=sodium)
text: |
  A soup's label puts the sodium in a serving at {{ label }} mg. A consumer group suspects that the true mean is higher.
  Your file gives the `sodium`, in mg per serving, of a random sample of cans. Assume a normal population.
parts:
  average:
    ask: Find the sample mean.
    answer: mean(sodium)
    decimals: 2
  s:
    ask: Find the sample standard deviation.
    answer: sd(sodium)
    decimals: 2
  t:
    ask: Find the test statistic.
    answer: (average - label) / (s / sqrt(n))
    decimals: 2
    points: 2
  p:
    kind: p-value
    ask: Find the p-value for the group's suspicion.
    answer: 1 - t_cdf(t, n - 1)
    decimals: 3
  decision:
    kind: choice
    ask: What do you conclude at the 5% level?
    options:
      reject: {text: There is evidence that the mean is above the label's figure, when: p < 0.05}
      keep: {text: There is too little evidence that the mean is above the label's figure, when: p >= 0.05}
  ci:
    kind: interval
    ask: Give a 90% confidence interval for the mean sodium in a serving.
    center: average
    margin: t_critical(0.9, n - 1) * s / sqrt(n)
    decimals: 1
    points: 2
