title: A fertilizer trial
values:
  k: integer(3, 6)
  n: k * integer(5, 12)
  within: round(uniform(150, 900), 1)
  between: round(within * (k - 1) / (n - k) * uniform(1, 5), 1)
  total: round(between + within, 1)
  mse: (total - between) / (n - k)
require:
  - abs(p - 0.05) > 0.004
text: |
  A grower compares {{ k }} fertilizers on a total of {{ n }} plots. In a one-way ANOVA of the yields, the sum of squares
  between fertilizers is {{ between }} and the total sum of squares is {{ total }}.
parts:
  df:
    kind: integer
    ask: Find the error degrees of freedom.
    answer: n - k
  msb:
    ask: Find the mean square between fertilizers.
    answer: between / (k - 1)
    decimals: 2
  f:
    ask: Find the F statistic.
    answer: msb / mse
    decimals: 2
  p:
    kind: p-value
    ask: Find the p-value.
    answer: f_p_value(f, k - 1, df)
    decimals: 4
  decision:
    kind: choice
    ask: What do you decide at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Fail to reject the null hypothesis, when: p >= 0.05}
  pooled_sd:
    ask: Estimate the common standard deviation of the yields.
    answer: sqrt(mse)
    digits: 3
