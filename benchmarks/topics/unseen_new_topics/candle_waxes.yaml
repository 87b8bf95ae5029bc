title: How long candles burn
values:
  n: integer(5, 12)
  m1: round(uniform(38, 42), 1)
  m2: round(uniform(41, 45), 1)
  m3: round(uniform(43, 48), 1)
  s1: round(uniform(2.2, 4.2), 1)
  s2: round(uniform(2.2, 4.2), 1)
  s3: round(uniform(2.2, 4.2), 1)
require:
  - 4.2 < f < 14
  - m2 - m1 > 0.5
  - abs(m2 - m1 - hsd) > 0.3
text: |
  A maker burns {{ n }} candles of each of three waxes, and times them in hours. For paraffin the mean is {{ m1 }} and the
  standard deviation {{ s1 }}. For soy the mean is {{ m2 }} and the standard deviation {{ s2 }}. For beeswax the mean is {{ m3 }}
  and the standard deviation {{ s3 }}.
parts:
  msb:
    ask: Find the mean square between the waxes.
    answer: n * var([m1, m2, m3])
    decimals: 2
  mse:
    ask: Find the mean square for error.
    answer: (s1^2 + s2^2 + s3^2) / 3
    decimals: 2
  f:
    ask: Find the F statistic.
    answer: msb / mse
    decimals: 2
  p:
    kind: p-value
    ask: Find its p-value.
    answer: f_p_value(f, 2, 3 * n - 3)
    decimals: 4
  hsd:
    ask: Find Tukey's honestly significant difference, for a family error rate of 5%.
    answer: tukey_critical(0.95, 3, 3 * n - 3) * sqrt(mse / n)
    decimals: 2
  pair:
    kind: choice
    ask: By Tukey's method, do soy and paraffin differ?
    options:
      reject: {text: They differ significantly, when: m2 - m1 > hsd}
      keep: {text: They do not differ significantly, when: m2 - m1 <= hsd}
