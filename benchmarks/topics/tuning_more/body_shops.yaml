title: Estimates from two body shops
values:
  n: integer(7, 12)
  damage: uniform(9, 38, size=n)
  allowed: pick(0.25, 0.5, 0.75)
  local: round(damage, 1)
  dealer: round(damage + normal(allowed + uniform(0.3, 1.3), uniform(0.8, 1.5), size=n), 1)
  extra: dealer - local
require:
  - 0.5 < t < 4.5
  - abs(p - 0.05) > 0.005
files:
  estimates.csv: frame(dealer=dealer, local=local)
text: |
  An insurer takes each of several damaged cars to both a dealer and a local shop. The repair estimates, in hundreds of
  dollars, are below and in your file. Take differences as dealer minus local, and assume that they are normal.

  {{ table(Car=seq(1, n), Dealer=dealer, Local=local, across=true) }}
parts:
  se:
    ask: Find the standard error of the mean difference.
    answer: sd(extra) / sqrt(n)
    decimals: 4
  margin:
    ask: Find the margin of error for estimating the mean difference with 95% confidence.
    answer: t_critical(0.95, n - 1) * se
    decimals: 3
  ci:
    kind: interval
    ask: Give the 95% confidence interval.
    center: mean(extra)
    margin: margin
    decimals: 2
  t:
    ask: >-
      The insurer will drop the dealer if the true mean difference is more than {{ allowed }} hundred dollars. Find the
      statistic for testing whether it is.
    answer: (mean(extra) - allowed) / se
    decimals: 2
    points: 2
  p:
    kind: p-value
    ask: Find the p-value of that test.
    answer: 1 - t_cdf(t, n - 1)
    decimals: 3
  decision:
    kind: choice
    ask: At the 5% level, what should the insurer do?
    options:
      reject: {text: Drop the dealer, when: p < 0.05}
      keep: {text: Keep the dealer for now, when: p >= 0.05}
