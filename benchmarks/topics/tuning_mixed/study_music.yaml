title: Music while memorizing
values:
  n1: integer(6, 9)
  n2: integer(10, 13)
  n3: integer(8, 16)
  mean1: round(uniform(22, 26), 1)
  mean2: round(mean1 - uniform(0.3, 3), 1)
  mean3: round(mean1 - uniform(2, 5.5), 1)
  sd1: round(uniform(2.4, 4.6), 1)
  sd2: round(uniform(2.4, 4.6), 1)
  sd3: round(uniform(2.4, 4.6), 1)
  sizes: '[n1, n2, n3]'
  means: '[mean1, mean2, mean3]'
  n: n1 + n2 + n3
require:
  - 1.2 < f < 8
  - abs(p - 0.05) > 0.006
text: |
  Students memorized a list of words under one of three conditions, assigned at random. In silence, a group
  of {{ n1 }} recalled a mean of {{ mean1 }} words, with a standard deviation of {{ sd1 }}. With piano music, a group
  of {{ n2 }} recalled a mean of {{ mean2 }}, with a standard deviation of {{ sd2 }}. With pop songs, a group
  of {{ n3 }} recalled a mean of {{ mean3 }}, with a standard deviation of {{ sd3 }}.
parts:
  grand:
    ask: Find the mean of all the students together.
    answer: weighted_mean(means, sizes)
    decimals: 3
  between:
    ask: Find the sum of squares between groups.
    answer: sum(sizes * (means - grand)^2)
    decimals: 1
  within:
    ask: Find the sum of squares within groups.
    answer: (n1 - 1) * sd1^2 + (n2 - 1) * sd2^2 + (n3 - 1) * sd3^2
    decimals: 1
  f:
    ask: Compute the $F$ statistic.
    answer: (between / 2) / (within / (n - 3))
    decimals: 2
  p:
    kind: p-value
    ask: Find the p-value.
    answer: f_p_value(f, 2, n - 3)
    decimals: 3
  decision:
    kind: choice
    ask: What do you conclude at the 5% level?
    options:
      reject: {text: Mean recall differs among the conditions, when: p < 0.05}
      keep: {text: There is not enough evidence of a difference, when: p >= 0.05}
  eta:
    ask: Find $\eta^2$, the proportion of the variation that the conditions explain.
    answer: between / (between + within)
    decimals: 3
