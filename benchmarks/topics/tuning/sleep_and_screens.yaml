title: Sleep and screens
values:
  n: integer(18, 45)
  xbar: round(uniform(3, 6.5), 2)
  sx: round(uniform(1.1, 2.2), 2)
  ybar: round(uniform(390, 470), 1)
  sy: round(uniform(30, 60), 1)
  r: round(-uniform(0.2, 0.55), 2)
  hours: round(xbar + pick(-1, 1) * uniform(1, 2.4), 1)
require:
  - abs(p - 0.05) > 0.004
text: |
  In a survey of {{ n }} teenagers, daily screen time has mean {{ xbar }} hours and standard deviation {{ sx }}. Sleep has
  mean {{ ybar }} minutes and standard deviation {{ sy }}. The correlation is {{ r }}. Predict sleep from screen time.
parts:
  slope:
    ask: Find the slope of the least-squares line.
    answer: r * sy / sx
    digits: 4
  intercept:
    ask: Find its intercept.
    answer: ybar - slope * xbar
    decimals: 1
  prediction:
    ask: Predict the sleep of a teenager with {{ hours }} hours of screen time.
    answer: intercept + slope * hours
    decimals: 1
  explained:
    ask: What proportion of the variation in sleep does the line explain?
    answer: r^2
    decimals: 3
  t:
    ask: Find the t statistic for a correlation of zero.
    answer: r * sqrt(n - 2) / sqrt(1 - r^2)
    decimals: 2
  p:
    kind: p-value
    ask: Find the two-sided p-value.
    answer: t_p_value(t, n - 2)
    decimals: 3
  decision:
    kind: choice
    ask: What do you decide at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Fail to reject the null hypothesis, when: p >= 0.05}
