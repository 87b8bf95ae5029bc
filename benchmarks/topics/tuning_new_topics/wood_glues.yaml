title: Three wood glues
values:
  n: integer(5, 12)
  base: uniform(40, 70)
  mean_a: round(base + uniform(-1, 1), 1)
  mean_b: round(base + uniform(2, 7), 1)
  mean_c: round(base + uniform(6, 11), 1)
  sd_a: round(uniform(3, 5.5), 1)
  sd_b: round(uniform(3, 5.5), 1)
  sd_c: round(uniform(3, 5.5), 1)
  means: '[mean_a, mean_b, mean_c]'
  sds: '[sd_a, sd_b, sd_c]'
  q: tukey_critical(0.95, 3, 3 * n - 3)
require:
  - f > f_critical(0.95, 2, 3 * n - 3)
  - abs(mean_b - mean_a - hsd) > 0.25
text: |
  An engineer makes {{ n }} joints with each of three glues, and measures the force that breaks each joint.

  {{ table(Glue=["Epoxy", "Hide", "Resin"], Mean=means, SD=sds) }}
parts:
  mstr:
    ask: Compute the mean square for treatments.
    answer: n * sum((means - mean(means))^2) / 2
    decimals: 1
  mse:
    ask: Compute the mean square for error.
    answer: mean(sds^2)
    decimals: 2
  f:
    ask: Compute the $F$ ratio.
    answer: mstr / mse
    digits: 3
  hsd:
    ask: Compute Tukey's honestly significant difference, for a family confidence level of 95%.
    answer: q * sqrt(mse / n)
    decimals: 2
  pair:
    kind: interval
    ask: Give Tukey's interval for the mean of hide glue minus the mean of epoxy.
    center: mean_b - mean_a
    margin: hsd
    decimals: 1
  decision:
    kind: choice
    ask: By Tukey's method, do those two glues differ?
    options:
      reject: {text: They differ significantly, when: abs(mean_b - mean_a) > hsd}
      keep: {text: They do not differ significantly, when: abs(mean_b - mean_a) <= hsd}
