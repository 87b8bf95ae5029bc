title: Tire wear
values:
  n: integer(7, 12)
  old: round(normal(6, 1.1, size=n), 1)
  new: round(old - normal(uniform(0.4, 0.9), 0.55, size=n), 1)
  d: old - new
  claim: pick(0.15, 0.2, 0.25, 0.3)
  goal: round(uniform(0.08, 0.18), 2)
require:
  - abs(p - 0.05) > 0.004
  - 0.3 < t < 4
files:
  tires.csv: frame(old=old, new=new)
text: |
  Each van in a test has one tire of an old make and one of a new. Here is the wear, in millimeters. The saving is old
  minus new. Test a mean saving of {{ claim }} mm against the alternative that it is greater.

  {{ table(old=old, new=new, across=true) }}
parts:
  saving:
    ask: Find the mean saving.
    answer: mean(d)
    decimals: 3
  se:
    ask: Find its standard error.
    answer: sd(d) / sqrt(n)
    digits: 3
  t:
    ask: Find the test statistic.
    answer: (saving - claim) / se
    decimals: 2
  p:
    kind: p-value
    ask: Find the p-value.
    answer: t_p_value(t, n - 1, "upper")
    decimals: 4
  decision:
    kind: choice
    ask: What do you decide at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Fail to reject the null hypothesis, when: p >= 0.05}
  ci:
    kind: interval
    ask: Give a 95% confidence interval for the mean saving.
    center: saving
    margin: t_critical(0.95, n - 1) * se
    decimals: 2
    points: 2
  size:
    kind: integer
    ask: Taking the savings' standard deviation as known, how many vans give a 90% margin of {{ goal }} mm?
    answer: ceil((z_critical(0.9) * sd(d) / goal)^2)
