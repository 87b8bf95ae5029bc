title: Loaves from several flours
values:
  k: integer(4, 6)
  n: integer(4, 7)
  ss_flour: round(uniform(3500, 9500))
  ss_total: round(ss_flour * (1 + (k * n - k) / (k - 1) / uniform(3.5, 8)))
  first: round(uniform(470, 530), 1)
  second: round(first - uniform(18, 48), 1)
require:
  - n * (first - second)^2 / 2 < 0.9 * ss_flour
  - abs(first - second - hsd) > 1.5
text: |
  A baker tries {{ k }} flours and bakes {{ n }} loaves with each. In a one-way analysis of variance of the loaves' volumes,
  the sum of squares for flour is {{ ss_flour }} and the total sum of squares is {{ ss_total }}. The mean volume is
  {{ first }} ml with the first flour and {{ second }} ml with the second.
parts:
  df_error:
    kind: integer
    ask: Find the degrees of freedom for error.
    answer: k * (n - 1)
  mse:
    ask: Find the mean square for error.
    answer: (ss_total - ss_flour) / df_error
    decimals: 1
  f:
    ask: Find the $F$ statistic.
    answer: ss_flour / (k - 1) / mse
    decimals: 2
  eta:
    ask: What proportion of the variation in volume is explained by the flour ($\eta^2$)?
    answer: ss_flour / ss_total
    decimals: 3
  lsd:
    ask: Find Fisher's least significant difference at the 5% level.
    answer: t_critical(0.95, df_error) * sqrt(2 * mse / n)
    decimals: 1
    unit: ml
  hsd:
    ask: Find the smallest difference that Tukey's method calls significant at the 5% level.
    answer: tukey_critical(0.95, k, df_error) * sqrt(mse / n)
    decimals: 1
    unit: ml
  verdict:
    kind: choice
    ask: Which methods find a difference between the first two flours?
    options:
      both: {text: Both methods, when: first - second > lsd and first - second > hsd}
      one: {text: Just one of the methods, when: (first - second > lsd) != (first - second > hsd)}
      neither: {text: Neither method, when: first - second <= lsd and first - second <= hsd}
