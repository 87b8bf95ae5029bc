title: Is the costly concrete worth it
values:
  n1: integer(8, 14)
  n2: integer(11, 17)
  mean2: round(uniform(27, 36), 1)
  mean1: round(mean2 + uniform(3.5, 7), 1)
  sd1: round(uniform(2.2, 3.6), 2)
  sd2: round(sd1 * uniform(0.7, 1.3), 2)
  claim: pick(2, 2.5, 3)
require:
  - abs(n1 - n2) > 2 and abs(sd1 - sd2) > 0.3
  - 0.6 < t < 3.6
  - abs(t - critical) > 0.08
text: |
  An engineer crushes {{ n1 }} cylinders of a costly concrete. Their mean strength is {{ mean1 }} MPa, with a standard
  deviation of {{ sd1 }}. She also crushes {{ n2 }} cylinders of plain concrete. Their mean strength is {{ mean2 }} MPa,
  with a standard deviation of {{ sd2 }}. The costly mix is worth buying only if its mean is higher by more
  than {{ claim }} MPa. Assume normal populations with equal variances.
parts:
  variance:
    ask: Find the pooled variance.
    answer: ((n1 - 1) * sd1^2 + (n2 - 1) * sd2^2) / (n1 + n2 - 2)
    decimals: 3
  se:
    ask: Find the standard error of the difference in sample means.
    answer: sqrt(variance * (1 / n1 + 1 / n2))
    decimals: 3
  t:
    ask: Compute the statistic for testing whether the costly mix is worth buying.
    answer: (mean1 - mean2 - claim) / se
    decimals: 2
  critical:
    ask: Find the critical value at the 5% level.
    answer: t_quantile(0.95, n1 + n2 - 2)
    decimals: 3
  decision:
    kind: choice
    ask: What do you conclude?
    options:
      reject: {text: The costly mix is worth buying, when: t > critical}
      keep: {text: There is not enough evidence that it is worth buying, when: t <= critical}
  ci:
    kind: interval
    ask: Give a two-sided 95% confidence interval for the costly mix's mean minus the plain mix's.
    center: mean1 - mean2
    margin: t_critical(0.95, n1 + n2 - 2) * se
    decimals: 2
    points: 2
