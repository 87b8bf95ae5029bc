title: Radio ads
values:
  n: integer(10, 26)
  x: round(uniform(4, 30, size=n))
  y: round(normal(uniform(40, 90) + uniform(0.3, 1.2) * x, uniform(9, 16)), 1)
  xbar: round(mean(x), 2)
  ybar: round(mean(y), 2)
  sxx: round((n - 1) * var(x), 1)
  syy: round((n - 1) * var(y), 1)
  sxy: round((n - 1) * cov(x, y), 1)
  ads: round(xbar + pick(-1, 1) * uniform(3, 9))
  se: s / sqrt(sxx)
require:
  - 0.7 < slope / se < 5
  - abs(slope / se - t_critical(0.95, n - 2)) > 0.1
text: |
  A shop records its radio ads and its sales for {{ n }} weeks. The ads have mean {{ xbar }}, and their squared deviations
  sum to {{ sxx }}. The sales have mean {{ ybar }}, and their squared deviations sum to {{ syy }}. The products of the
  deviations sum to {{ sxy }}. Regress sales on ads.
parts:
  r:
    ask: Find the correlation.
    answer: sxy / sqrt(sxx * syy)
    decimals: 3
  slope:
    ask: Find the slope.
    answer: sxy / sxx
    decimals: 3
  prediction:
    ask: Predict the sales in a week with {{ ads }} ads.
    answer: ybar + slope * (ads - xbar)
    digits: 4
  s:
    ask: Find the residual standard error.
    answer: sqrt((syy - slope * sxy) / (n - 2))
    decimals: 2
  ci:
    kind: interval
    ask: Give a 95% confidence interval for the slope.
    center: slope
    margin: t_critical(0.95, n - 2) * se
    decimals: 2
    points: 2
  decision:
    kind: choice
    ask: From your interval, what do you decide at the 5% level about a slope of zero?
    options:
      reject: {text: Reject the null hypothesis, when: 'ci[0] > 0 or ci[1] < 0'}
      keep: {text: Fail to reject the null hypothesis, when: 'ci[0] <= 0 <= ci[1]'}
