title: Bus commutes
values:
  n: integer(9, 14)
  minutes: round(normal(uniform(28, 55), uniform(5, 10), size=n), 1)
  late: round(max(minutes) + uniform(1, 12), 1)
  q3: quantile(minutes, 0.75)
require:
  - abs(z - 2.5) > 0.05
files:
  commutes.csv: frame(minutes=minutes)
text: |
  A student times her bus ride on some mornings, in minutes. The times are also in your file.

  {{ table(minutes=minutes, across=true) }}
parts:
  average:
    ask: Find the mean.
    answer: mean(minutes)
    decimals: 2
  spread:
    ask: Find the sample standard deviation.
    answer: sd(minutes)
    decimals: 2
  z:
    ask: On a snowy day the ride takes {{ late }} minutes. Find its z-score.
    answer: (late - average) / spread
    decimals: 2
  q1:
    ask: Find the first quartile of the times in the table.
    answer: quantile(minutes, 0.25)
    decimals: 2
  iqr:
    ask: Find their interquartile range.
    answer: q3 - q1
    decimals: 2
  fence:
    ask: Find the upper fence for outliers, by the 1.5 IQR rule.
    answer: q3 + 1.5 * iqr
    decimals: 1
  verdict:
    kind: choice
    ask: The bus company refunds a ride whose z-score is above 2.5. Is the snowy ride refunded?
    options:
      above: {text: It is refunded, when: z > 2.5}
      below: {text: It is not refunded, when: z <= 2.5}
