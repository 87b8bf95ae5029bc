title: Ages in a jury pool
values:
  s1: integer(16, 22)
  s2: integer(24, 29)
  s3: integer(30, 35)
  s4: 100 - s1 - s2 - s3
  shares: '[s1, s2, s3, s4]'
  n: integer(160, 380)
  seen: multinomial(n, shares * uniform(0.78, 1.22, 4))
  o1: seen[0]
  o2: seen[1]
  o3: seen[2]
  o4: seen[3]
require:
  - 2 < chi2 < 15
  - abs(p - 0.05) > 0.008
  - term > 0.3
text: |
  By the census, the share of a county's adults who are under thirty is {{ s1 }}%, in early middle age {{ s2 }}%, in late
  middle age {{ s3 }}%, and of retirement age {{ s4 }}%. A court summons {{ n }} people for jury duty. In the same order,
  the four groups have {{ o1 }} people, then {{ o2 }}, then {{ o3 }}, and lastly {{ o4 }}. Test whether the court draws fairly by age.
parts:
  expected:
    ask: If it does, how many people under thirty are expected?
    answer: n * s1 / 100
    decimals: 2
  term:
    ask: Find that group's contribution to the chi-square statistic.
    answer: (o1 - expected)^2 / expected
    decimals: 3
  chi2:
    ask: Find the statistic.
    answer: chisq_statistic(seen, n * shares / 100)
    decimals: 2
  p:
    kind: p-value
    ask: Find the p-value.
    answer: chisq_p_value(chi2, 3)
    decimals: 4
  decision:
    kind: choice
    ask: What do you conclude at the 5% level?
    options:
      reject: {text: The ages of those summoned differ from the county's, when: p < 0.05}
      keep: {text: There is too little evidence of a difference, when: p >= 0.05}
