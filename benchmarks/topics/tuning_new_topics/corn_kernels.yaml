title: Kernels on an ear of corn
values:
  ratio: '[9, 3, 3, 1]'
  seen: multinomial(integer(180, 420), ratio * uniform(0.78, 1.22, 4))
  kinds: '["Purple smooth", "Purple wrinkled", "Yellow smooth", "Yellow wrinkled"]'
  expected: sum(seen) * ratio / 16
  level: pick(1, 5, 10)
require:
  - 1.5 < chi2 < 17
  - abs(chi2 - critical) > 0.4
text: |
  In a cross of two corn plants, genetic theory predicts four kinds of kernel in the ratio 9:3:3:1, in the order below.
  A biology class counts the kernels on one ear.

  {{ table(Kernel=kinds, Count=seen) }}

  Test the theory at the {{ level }}% significance level.
parts:
  smallest:
    ask: How many yellow wrinkled kernels does the theory lead you to expect?
    answer: expected[3]
    decimals: 2
  chi2:
    ask: Calculate the test statistic.
    answer: chisq_statistic(seen, expected)
    decimals: 2
    points: 2
  df:
    kind: integer
    ask: How many degrees of freedom does it have?
    answer: len(seen) - 1
  critical:
    ask: Find the critical value.
    answer: chisq_critical(1 - level / 100, df)
    decimals: 2
  decision:
    kind: choice
    ask: State your conclusion.
    options:
      reject: {text: The counts do not fit the theory, when: chi2 > critical}
      keep: {text: The counts are consistent with the theory, when: chi2 <= critical}
