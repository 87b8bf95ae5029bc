title: Eggs from barn and pasture hens
values:
  n1: integer(8, 14)
  n2: integer(16, 24)
  s1: round(uniform(3.8, 5), 2)
  s2: round(uniform(2.9, 3.7), 2)
  m2: round(uniform(55, 62), 1)
  m1: round(m2 + uniform(1.5, 5), 1)
require:
  - abs(p - 0.05) > 0.005
text: |
  A farmer asks whether mean egg weight differs between pasture and barn hens. One egg from each of {{ n1 }} pasture
  hens gives a mean of {{ m1 }} g and a standard deviation of {{ s1 }} g. One egg from each of {{ n2 }} barn hens gives
  a mean of {{ m2 }} g and a standard deviation of {{ s2 }} g. Assume equal variances, and take pasture minus barn.
parts:
  sp: {ask: Find the pooled standard deviation., answer: 'pooled_sd(s1, n1, s2, n2)', decimals: 3}
  se: {ask: Find the standard error of the difference., answer: sp * sqrt(1 / n1 + 1 / n2), decimals: 3}
  ci:
    kind: interval
    ask: Give a 95% confidence interval for the difference in means.
    center: m1 - m2
    margin: t_critical(0.95, n1 + n2 - 2) * se
    decimals: 2
  t: {ask: Find the test statistic., answer: (m1 - m2) / se, decimals: 2}
  p: {kind: p-value, ask: Find the p-value., answer: 't_p_value(t, n1 + n2 - 2)', decimals: 4}
  decision:
    kind: choice
    ask: What is the decision at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Do not reject the null hypothesis, when: p >= 0.05}
  effect: {ask: Find Cohen's effect size with the pooled standard deviation., answer: (m1 - m2) / sp, decimals: 2}
