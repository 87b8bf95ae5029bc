title: Caffeine in cold brew
values:
  label: 5 * integer(36, 48)
  n: integer(10, 27)
  s2: round(uniform(60, 320), 1)
  xbar: round(label + pick(-1, 1) * uniform(0.9, 3.4) * sqrt(s2 / n), 1)
require:
  - abs(abs(t) - critical) > 0.08
text: |
  A coffee chain says that a cup of its cold brew has a mean of {{ label }} mg of caffeine. A laboratory tests a random
  sample of {{ n }} cups, and finds a sample mean of {{ xbar }} mg and a sample variance of {{ s2 }}. Assume that
  caffeine content is normal. Test at the 5% level whether the true mean differs from the claim.
parts:
  df:
    kind: integer
    ask: How many degrees of freedom does the test have?
    answer: n - 1
  critical:
    ask: Give the positive critical value.
    answer: t_critical(0.95, df)
    decimals: 3
  t:
    ask: Compute the test statistic.
    answer: (xbar - label) / sqrt(s2 / n)
    decimals: 2
    points: 2
  decision:
    kind: choice
    ask: Compare the statistic with the critical value. What do you conclude?
    options:
      reject: {text: The mean differs from the claim, when: abs(t) > critical}
      keep: {text: There is not enough evidence that the mean differs from the claim, when: abs(t) <= critical}
  p:
    kind: p-value
    ask: Use technology to find the p-value.
    answer: t_p_value(t, df)
    decimals: 4
  ci:
    kind: interval
    ask: Construct a 99% confidence interval for the mean caffeine content.
    center: xbar
    margin: t_critical(0.99, df) * sqrt(s2 / n)
    decimals: 1
    points: 2
  effect:
    ask: Find Cohen's $d$, the size of the gap from the claim in standard deviations, as a positive number.
    answer: abs(xbar - label) / sqrt(s2)
    decimals: 2
