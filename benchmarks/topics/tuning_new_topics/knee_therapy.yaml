title: Three kinds of physical therapy
values:
  n1: integer(7, 11)
  n2: integer(12, 16)
  n3: integer(8, 14)
  m1: round(uniform(40, 44), 1)
  m2: round(uniform(35, 40), 1)
  m3: round(uniform(32, 37), 1)
  sse: round((n1 + n2 + n3 - 3) * uniform(24, 52), 1)
  sizes: '[n1, n2, n3]'
  means: '[m1, m2, m3]'
  df: n1 + n2 + n3 - 3
  half_width: t_critical(1 - 0.05 / 3, df) * sqrt(sse / df * (1 / n1 + 1 / n3))
require:
  - 0.002 < p < 0.045
  - abs(m1 - m3 - half_width) > 0.3
text: |
  After knee surgery, patients are assigned at random to one of three kinds of therapy. The {{ n1 }} patients who exercise
  at home recover in a mean of {{ m1 }} days, the {{ n2 }} who go to a clinic in a mean of {{ m2 }} days, and the {{ n3 }}
  who exercise in a pool in a mean of {{ m3 }} days. The within-groups sum of squares is {{ sse }}.
parts:
  grand:
    ask: Find the mean recovery time of all the patients.
    answer: weighted_mean(means, sizes)
    decimals: 2
  ssb:
    ask: Find the between-groups sum of squares.
    answer: sum(sizes * (means - grand)^2)
    decimals: 1
  mse:
    ask: Find the within-groups mean square.
    answer: sse / df
    decimals: 2
  f:
    ask: Find the $F$ statistic.
    answer: ssb / 2 / mse
    decimals: 2
  p:
    kind: p-value
    ask: Find the p-value.
    answer: f_p_value(f, 2, df)
    decimals: 3
  pair:
    kind: interval
    ask: All the pairs of therapies are to be compared by Bonferroni's method, with 95% confidence for the whole family. Give the interval for the mean at home minus the mean in the pool.
    center: m1 - m3
    margin: t_critical(1 - 0.05 / 3, df) * sqrt(mse * (1 / n1 + 1 / n3))
    decimals: 1
    points: 2
  decision:
    kind: choice
    ask: By that interval, do those two therapies differ?
    options:
      reject: {text: Their means differ significantly, when: 'pair[0] > 0 or pair[1] < 0'}
      keep: {text: Their means do not differ significantly, when: 'pair[0] <= 0 and pair[1] >= 0'}
