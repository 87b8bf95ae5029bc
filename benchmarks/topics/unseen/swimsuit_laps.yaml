title: A new racing swimsuit
values:
  n: integer(8, 15)
  old: round(normal(64, 2.5, size=n), 1)
  new: round(old - normal(uniform(0.2, 0.8), uniform(0.6, 1.1), size=n), 1)
  d: old - new
  swimmers: frame(old=old, new=new)
require:
  - 0.8 < t < 3.8
  - abs(p - 0.05) > 0.005
files:
  swimsuits.csv: swimmers
text: |
  Each swimmer on a team races once in the `old` suit and once in the `new` suit, in random order. Your file has the
  times in seconds. Take differences as old minus new, and test whether the mean time differs between the suits.
parts:
  dbar: {ask: Find the mean difference., answer: mean(d), decimals: 3}
  s: {ask: Find the standard deviation of the differences., answer: sd(d), decimals: 3}
  t: {ask: Find the test statistic., answer: dbar / (s / sqrt(n)), decimals: 2}
  df: {kind: integer, ask: Give its degrees of freedom., answer: n - 1}
  p: {kind: p-value, ask: Find the p-value., answer: 't_p_value(t, df)', decimals: 4}
  decision:
    kind: choice
    ask: What is the decision at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Do not reject the null hypothesis, when: p >= 0.05}
  ci:
    kind: interval
    ask: Give a 99% confidence interval for the mean difference.
    center: dbar
    margin: t_critical(0.99, df) * s / sqrt(n)
    decimals: 2
