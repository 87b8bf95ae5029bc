title: A walking program
values:
  n: integer(8, 12)
  before: round(normal(145, 11, size=n))
  after: round(before - normal(uniform(1.5, 6), 6, size=n))
  d: before - after
  m: integer(14, 25)
  control_mean: round(uniform(0.3, 2.5), 2)
  control_sd: round(uniform(3, 9), 2)
require:
  - abs(p - 0.05) > 0.004
  - 0.4 < t < 4
files:
  walkers.csv: frame(before=before, after=after)
text: |
  Some volunteers have their blood pressure taken before and after a month of daily walks. A drop is before minus after.

  {{ table(before=before, after=after, across=true) }}

  A control group of {{ m }} others had a mean drop of {{ control_mean }}, with standard deviation {{ control_sd }}.
parts:
  drop:
    ask: Find the walkers' mean drop.
    answer: mean(d)
    decimals: 2
  spread:
    ask: Find the standard deviation of their drops.
    answer: sd(d)
    digits: 4
  t:
    ask: Find the paired t statistic for a mean drop of zero.
    answer: drop / (spread / sqrt(n))
    decimals: 3
  p:
    kind: p-value
    ask: Find the p-value, for the alternative that pressure falls.
    answer: t_p_value(t, n - 1, "upper")
    digits: 3
  decision:
    kind: choice
    ask: What do you decide at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Fail to reject the null hypothesis, when: p >= 0.05}
  se:
    ask: Find the standard error of the difference in mean drop between the groups, without pooling.
    answer: sqrt(spread^2 / n + control_sd^2 / m)
    decimals: 3
  ci:
    kind: interval
    ask: Give a 90% interval for that difference, walkers minus controls. Use the smaller sample size less one as the degrees of freedom.
    center: drop - control_mean
    margin: t_critical(0.9, n - 1) * se
    decimals: 2
    points: 2
