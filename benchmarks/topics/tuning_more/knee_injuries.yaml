title: A warm-up and knee injuries
values:
  n_usual: integer(180, 340)
  n_new: integer(120, 260)
  hurt_usual: round(n_usual * uniform(0.2, 0.32))
  hurt_new: round(n_new * uniform(0.1, 0.2))
  p1: hurt_usual / n_usual
  p2: hurt_new / n_new
  overall: (hurt_usual + hurt_new) / (n_usual + n_new)
require:
  - 0.9 < z < 3.3
  - abs(p - 0.01) > 0.002
text: |
  Soccer players were assigned at random to one of two warm-ups for a season. The usual warm-up was given
  to {{ n_usual }} players, of whom {{ hurt_usual }} had a knee injury. A new warm-up was given to {{ n_new }} players,
  of whom {{ hurt_new }} had one. Take differences as usual minus new.
parts:
  reduction:
    ask: Estimate the difference between the two injury rates, as a proportion.
    answer: p1 - p2
    decimals: 4
  ci:
    kind: interval
    ask: Find a 95% confidence interval for the difference.
    center: reduction
    margin: z_critical(0.95) * sqrt(p1 * (1 - p1) / n_usual + p2 * (1 - p2) / n_new)
    decimals: 3
    points: 2
  z:
    ask: Find the pooled $z$ statistic for the hypothesis that the rates are equal.
    answer: reduction / sqrt(overall * (1 - overall) * (1 / n_usual + 1 / n_new))
    decimals: 2
    points: 2
  p:
    kind: p-value
    ask: Find the two-sided p-value.
    answer: 2 * (1 - normal_cdf(abs(z)))
    decimals: 4
  decision:
    kind: choice
    ask: Is the difference significant at the 1% level?
    options:
      reject: {text: It is significant, when: p < 0.01}
      keep: {text: It is not significant, when: p >= 0.01}
  risk:
    ask: Find the relative risk of injury with the new warm-up, compared with the usual one.
    answer: p2 / p1
    decimals: 2
  treat:
    ask: On average, how many players must switch to the new warm-up to prevent one injury?
    answer: 1 / reduction
    decimals: 1
