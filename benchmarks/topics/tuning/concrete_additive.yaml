title: An additive for concrete
values:
  n1: integer(7, 12)
  n2: integer(13, 19)
  s1: round(uniform(1.8, 3.4), 2)
  s2: round(s1 * pick(uniform(0.7, 0.9), uniform(1.1, 1.35)), 2)
  needed: pick(1.5, 2, 2.5, 3)
  m2: round(uniform(27, 36), 1)
  m1: round(m2 + needed + uniform(0.8, 3.4), 1)
require:
  - t < 3.5
  - abs(p - 0.05) > 0.006
text: |
  A builder tests concrete with and without an additive. With it, a sample of {{ n1 }} cylinders has a mean strength
  of {{ m1 }} MPa and a standard deviation of {{ s1 }} MPa. Without it, a sample of {{ n2 }} cylinders has a mean strength
  of {{ m2 }} MPa and a standard deviation of {{ s2 }} MPa. The additive is worth its price only if it raises the mean
  strength by more than {{ needed }} MPa. Assume normal populations with equal variances.
parts:
  pooled_variance:
    ask: Find the pooled estimate of the variance.
    answer: ((n1 - 1) * s1^2 + (n2 - 1) * s2^2) / (n1 + n2 - 2)
    decimals: 3
  se:
    ask: Find the standard error of the difference between the sample means.
    answer: sqrt(pooled_variance * (1 / n1 + 1 / n2))
    decimals: 3
  ci:
    kind: interval
    ask: Give a 99% confidence interval for the rise in mean strength.
    center: m1 - m2
    margin: t_critical(0.99, n1 + n2 - 2) * se
    decimals: 2
    points: 2
  t:
    ask: Find the statistic for testing whether the additive is worth its price.
    answer: (m1 - m2 - needed) / se
    decimals: 2
  p:
    kind: p-value
    ask: Find the p-value.
    answer: t_p_value(t, n1 + n2 - 2, "upper")
    decimals: 4
  decision:
    kind: choice
    ask: What should the builder conclude at the 5% level?
    options:
      reject: {text: The data show that the additive is worth its price, when: p < 0.05}
      keep: {text: The data do not show that the additive is worth its price, when: p >= 0.05}
