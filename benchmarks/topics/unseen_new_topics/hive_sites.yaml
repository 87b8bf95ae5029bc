title: Honey from hives at several sites
values:
  k: integer(4, 5)
  total: integer(32, 46)
  n1: integer(6, 8)
  n2: integer(9, 11)
  m1: round(uniform(29, 32), 1)
  m2: round(m1 - uniform(3, 7), 1)
  ssb: round(uniform(230, 420), 1)
  sst: round(ssb + uniform(400, 800), 1)
require:
  - abs(adjusted - 0.05) > 0.008
  - 0.004 < adjusted < 0.9
text: |
  A beekeeper weighs the honey, in kilograms, from {{ total }} hives spread over {{ k }} sites. The sum of squares between sites
  is {{ ssb }}, and the total sum of squares is {{ sst }}. The meadow has {{ n1 }} hives, with a mean of {{ m1 }}. The forest
  has {{ n2 }} hives, with a mean of {{ m2 }}.
parts:
  mse:
    ask: Find the mean square for error.
    answer: (sst - ssb) / (total - k)
    decimals: 2
  f:
    ask: Find the F statistic for equal means.
    answer: ssb / (k - 1) / mse
    decimals: 2
  pairs:
    kind: integer
    ask: How many pairs of sites can be compared?
    answer: choose(k, 2)
  se:
    ask: Using the mean square for error, find the standard error of the meadow's mean minus the forest's.
    answer: sqrt(mse * (1 / n1 + 1 / n2))
    decimals: 3
  t:
    ask: Find the t statistic for that difference.
    answer: (m1 - m2) / se
    decimals: 2
  adjusted:
    kind: p-value
    ask: Find its two-sided p-value, adjusted by Bonferroni's method for all the pairs.
    answer: min(1, pairs * t_p_value(t, total - k))
    decimals: 3
  decision:
    kind: choice
    ask: At a family error rate of 5%, what do you conclude?
    options:
      reject: {text: The meadow and the forest differ, when: adjusted < 0.05}
      keep: {text: They are not shown to differ, when: adjusted >= 0.05}
