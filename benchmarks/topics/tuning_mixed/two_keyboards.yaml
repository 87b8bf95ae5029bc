title: Typing on two keyboards
values:
  n: integer(8, 12)
  old: round(normal(uniform(52, 70), 9, size=n))
  new: old + round(normal(uniform(1.5, 4.5), uniform(3, 5), size=n))
  gain: new - old
  level: pick(90, 95, 99)
require:
  - 0.8 < t < 3.6
  - abs(p - 0.05) > 0.006
files:
  keyboards.csv: frame(old=old, new=new)
text: |
  Some typists each took a speed test on an old keyboard and on a new one, in random order. Their speeds in words a minute
  are below and in your file. Is typing faster, on average, on the new keyboard? Take differences as new minus old.

  {{ table(old=old, new=new, across=true) }}
parts:
  average:
    ask: Find the mean difference.
    answer: mean(gain)
    decimals: 2
  se:
    ask: Find its standard error.
    answer: sd(gain) / sqrt(n)
    decimals: 3
  t:
    ask: Compute the test statistic.
    answer: average / se
    decimals: 2
  p:
    kind: p-value
    ask: Find the p-value.
    answer: t_p_value(t, n - 1, tail="upper")
    decimals: 3
  decision:
    kind: choice
    ask: What do you conclude at the 5% level?
    options:
      reject: {text: Typing is faster on the new keyboard, when: p < 0.05}
      keep: {text: There is not enough evidence that it is faster, when: p >= 0.05}
  ci:
    kind: interval
    ask: Give a two-sided interval for the mean difference, with a confidence level of {{ level }}%.
    center: average
    margin: t_critical(level / 100, n - 1) * se
    decimals: 2
    points: 2
