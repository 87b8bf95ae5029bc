title: Planning a trial of an app for smokers
values:
  usual: integer(16, 28)
  hoped: usual + integer(6, 10)
  n: 10 * integer(10, 26)
  goal: pick(80, 90)
  p0: usual / 100
  p1: hoped / 100
require:
  - 0.45 < power < 0.95
  - abs(power - goal / 100) > 0.02
text: |
  With standard advice, the share of smokers who quit is {{ usual }}%. The makers of an app hope that it raises this
  to {{ hoped }}%. They will give the app to {{ n }} smokers and run a one-sided z test at the 5% level, with no
  continuity correction.
parts:
  cutoff:
    ask: Above what sample proportion will they reject the null hypothesis?
    answer: p0 + normal_quantile(0.95) * sqrt(p0 * (1 - p0) / n)
    decimals: 4
  z:
    ask: Find the z-score of that cutoff if the app works as hoped.
    answer: (cutoff - p1) / sqrt(p1 * (1 - p1) / n)
    decimals: 2
  power:
    ask: Find the power of the test.
    answer: 1 - normal_cdf(z)
    decimals: 3
  verdict:
    kind: choice
    ask: The funder asks for a power of at least {{ goal }}%. Is the trial large enough?
    options:
      enough: {text: It is large enough, when: power >= goal / 100}
      small: {text: It is too small, when: power < goal / 100}
  needed:
    kind: integer
    ask: Find the smallest sample size that gives the power that the funder asks for.
    answer: ceil(((normal_quantile(0.95) * sqrt(p0 * (1 - p0)) + normal_quantile(goal / 100) * sqrt(p1 * (1 - p1))) / (p1 - p0))^2)
    points: 2
