title: Paint drying
values:
  n: integer(5, 10)
  mean_a: round(uniform(50, 58), 1)
  mean_b: round(mean_a - uniform(2, 9), 1)
  mean_c: round(uniform(46, 56), 1)
  mean_d: round(uniform(46, 56), 1)
  means: '[mean_a, mean_b, mean_c, mean_d]'
  between: round(n * sum((means - mean(means))^2), 1)
  within: round(4 * (n - 1) * uniform(8, 22), 1)
require:
  - abs(mean_a - mean_b - margin) > 0.2
text: |
  A lab tests four paints, each on its own set of {{ n }} boards. The mean drying times in minutes are {{ mean_a }} for
  paint A, {{ mean_b }} for paint B, {{ mean_c }} for paint C and {{ mean_d }} for paint D. The sum of squares between
  paints is {{ between }} and the error sum of squares is {{ within }}.
parts:
  anova:
    kind: table
    ask: Complete the ANOVA table.
    table: |
      | Source | df   | Mean square | $F$ |
      |--------|------|-------------|-----|
      | Paints | 3    | [msb]       | [f] |
      | Error  | [df] | [mse]       |     |
    boxes:
      df: {kind: integer, answer: 4 * n - 4}
      msb: {answer: between / 3, decimals: 2}
      mse: {answer: within / df, decimals: 2}
      f: {answer: msb / mse, decimals: 2}
  q:
    ask: Find the critical value of the studentized range for Tukey's method, at a family confidence level of 95%.
    answer: tukey_critical(0.95, 4, df)
    decimals: 2
  margin:
    ask: Find Tukey's honestly significant difference.
    answer: q * sqrt(mse / n)
    decimals: 2
  ci:
    kind: interval
    ask: Give Tukey's interval for the mean of paint A minus the mean of paint B.
    center: mean_a - mean_b
    margin: margin
    decimals: 1
    points: 2
  verdict:
    kind: choice
    ask: By Tukey's method, do paints A and B differ significantly?
    options:
      reject: {text: They do, when: abs(mean_a - mean_b) > margin}
      keep: {text: They do not, when: abs(mean_a - mean_b) <= margin}
