title: Typing on a split keyboard
values:
  n: integer(8, 14)
  standard: round(normal(uniform(52, 68), 10, size=n))
  split: round(standard + normal(uniform(1, 4.5), uniform(3, 5.5), size=n))
  gains: split - standard
require:
  - 0.7 < t < 4.2
  - abs(t - critical) > 0.1
files:
  typing.csv: frame(standard=standard, split=split)
text: |
  Some office workers each typed a passage on a `standard` keyboard and on a `split` one, in random order. Your file has
  one row for each worker, with the speeds in words per minute. Take differences as split minus standard, and test
  whether the mean speeds differ.
parts:
  gain:
    ask: Find the mean difference.
    answer: mean(gains)
    decimals: 2
  se:
    ask: Find the standard error of the mean difference.
    answer: sd(gains) / sqrt(n)
    decimals: 3
    points: 2
  t:
    ask: Find the test statistic.
    answer: gain / se
    decimals: 2
  critical:
    ask: Find the positive critical value for a two-sided test at the 5% level.
    answer: t_critical(0.95, n - 1)
    decimals: 3
  decision:
    kind: choice
    ask: State your decision.
    options:
      reject: {text: Reject the hypothesis that the mean speeds are equal, when: abs(t) > critical}
      keep: {text: Do not reject the hypothesis that the mean speeds are equal, when: abs(t) <= critical}
  ci:
    kind: interval
    ask: Give a 95% confidence interval for the mean difference.
    center: gain
    margin: critical * se
    decimals: 2
    points: 2
