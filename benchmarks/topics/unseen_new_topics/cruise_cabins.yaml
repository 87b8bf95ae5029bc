title: Seasickness and cabin position
values:
  a1: integer(24, 48)
  a2: integer(45, 80)
  b1: integer(18, 40)
  b2: integer(80, 130)
  c1: integer(16, 38)
  c2: integer(45, 85)
  seen: '[[a1, a2], [b1, b2], [c1, c2]]'
  n: a1 + a2 + b1 + b2 + c1 + c2
  level: pick(1, 5, 10)
require:
  - 1.5 < chi2 < 18
  - abs(chi2 - critical) > 0.4
text: |
  A cruise line asks a random sample of passengers whether they were seasick. In forward cabins, {{ a1 }} were and {{ a2 }} were
  not. In cabins amidships, {{ b1 }} were and {{ b2 }} were not. In cabins at the stern, {{ c1 }} were and {{ c2 }} were not.
  Test for independence at the {{ level }}% level.
parts:
  rate:
    ask: What proportion of the passengers in forward cabins were seasick?
    answer: a1 / (a1 + a2)
    decimals: 3
  expected:
    ask: Under independence, how many seasick passengers are expected in forward cabins?
    answer: (a1 + a2) * (a1 + b1 + c1) / n
    decimals: 2
  chi2:
    ask: Find the chi-square statistic.
    answer: chisq_statistic(seen)
    decimals: 2
    points: 2
  df:
    kind: integer
    ask: Give its degrees of freedom.
    answer: (3 - 1) * (2 - 1)
  critical:
    ask: Find the critical value.
    answer: chisq_critical(1 - level / 100, df)
    decimals: 2
  decision:
    kind: choice
    ask: What do you conclude?
    options:
      reject: {text: Seasickness is associated with position, when: chi2 > critical}
      keep: {text: The data do not show an association, when: chi2 <= critical}
