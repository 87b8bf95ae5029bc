title: Trout from two lakes
values:
  n1: integer(9, 16)
  n2: integer(18, 30)
  s1: round(uniform(4.5, 7.5), 2)
  s2: round(uniform(2.2, 4), 2)
  m2: round(uniform(31, 44), 1)
  m1: round(m2 - uniform(1.5, 6), 1)
  v1: s1^2 / n1
  v2: s2^2 / n2
  satterthwaite: (v1 + v2)^2 / (v1^2 / (n1 - 1) + v2^2 / (n2 - 1))
require:
  - 0.1 < satterthwaite % 1 < 0.9
  - abs(p - 0.05) > 0.005
text: |
  A biologist suspects that trout are shorter, on average, in an acidic lake than in a clear one. From the acidic lake
  she nets {{ n1 }} trout, with a mean length of {{ m1 }} cm and a standard deviation of {{ s1 }} cm. From the clear
  lake she nets {{ n2 }} trout, with a mean length of {{ m2 }} cm and a standard deviation of {{ s2 }} cm.
  Do not assume equal variances. Take differences as acidic minus clear.
parts:
  t:
    ask: Calculate the two-sample $t$ statistic.
    answer: (m1 - m2) / sqrt(s1^2 / n1 + s2^2 / n2)
    decimals: 3
    points: 2
  df:
    kind: integer
    ask: Calculate the degrees of freedom by the Welch-Satterthwaite formula, and round down.
    answer: floor(satterthwaite)
  p:
    kind: p-value
    ask: With those degrees of freedom, find the p-value for her suspicion.
    answer: t_p_value(t, df, "lower")
    decimals: 4
  decision:
    kind: choice
    ask: State the conclusion at $\alpha = 0.05$.
    options:
      reject: {text: The data show that trout in the acidic lake are shorter on average, when: p < 0.05}
      keep: {text: The data do not show that trout in the acidic lake are shorter on average, when: p >= 0.05}
  ci:
    kind: interval
    ask: With the same degrees of freedom, give a 98% confidence interval for the difference in mean length.
    answer: '[m1 - m2 - t_quantile(0.99, df) * sqrt(v1 + v2), m1 - m2 + t_quantile(0.99, df) * sqrt(v1 + v2)]'
    decimals: 2
    points: 2
