title: Where the elk graze
values:
  forest: integer(38, 48)
  meadow: integer(14, 22)
  burn: integer(10, 16)
  shares: '[forest, meadow, burn, 100 - forest - meadow - burn]'
  seen: multinomial(integer(120, 240), [forest * 0.87, meadow * 1.35, burn * 1.1, shares[3] * 0.95])
  o1: seen[0]
  o2: seen[1]
  o3: seen[2]
  o4: seen[3]
  n: o1 + o2 + o3 + o4
require:
  - 2.5 < chi2 < 15
  - abs(p - 0.05) > 0.006
  - abs(residual) > 0.6
text: |
  In a wildlife reserve, forest covers {{ forest }}% of the land, meadow covers {{ meadow }}%, and burned ground
  covers {{ burn }}%. The rest is scrub. A survey of independent elk sightings counts {{ o1 }} in forest,
  then {{ o2 }} in meadow, then {{ o3 }} on burned ground and {{ o4 }} in scrub. Do elk use the habitats in proportion to
  their areas?
parts:
  expected:
    ask: If they do, how many sightings would you expect in meadow?
    answer: n * meadow / 100
    decimals: 2
  residual:
    ask: Find the Pearson residual for meadow.
    answer: (o2 - expected) / sqrt(expected)
    decimals: 2
  chi2:
    ask: Compute the goodness-of-fit statistic.
    answer: chisq_statistic([o1, o2, o3, o4], n * shares / 100)
    decimals: 2
    points: 2
  df:
    kind: integer
    ask: Give its degrees of freedom.
    answer: len(shares) - 1
  p:
    kind: p-value
    ask: Find the p-value.
    answer: chisq_p_value(chi2, df)
    decimals: 3
  decision:
    kind: choice
    ask: What do you conclude at the 5% level?
    options:
      reject: {text: Elk favor some habitats, when: p < 0.05}
      keep: {text: There is not enough evidence that they favor any, when: p >= 0.05}
