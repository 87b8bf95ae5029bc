title: Cracked tiles from several suppliers
topics: [chi-square, homogeneity, conditions, software-output]

values:
  k: integer(3, 6)
  suppliers: '["Alder", "Birch", "Cedar", "Elm", "Maple", "Pine"][0:k]'
  sizes: 10 * shuffle(concat(integer(2, 14), integer(12, 24, size=k - 1)))
  cracked: binomial(sizes, uniform(0.06, 0.13) * exp(normal(0, 0.36, size=k)))
  observed: transpose([cracked, sizes - cracked])
  statistic: {is: chisq_statistic(observed), digits: 5}

require:
  - min(cracked) > 0
  - abs(smallest - 5) > 0.3
  - 0.001 < p < 0.7
  - abs(p - 0.05) > 0.012

text: |
  A builder takes a separate random sample of floor tiles from each of {{ k }} suppliers, and counts the cracked ones. The
  data are simulated.

  {{ two_way_table(observed, suppliers, ["Cracked", "Not cracked"], corner="Supplier") }}

  The null hypothesis is that all the suppliers have the same proportion of cracked tiles. R gives this output for the
  chi-square test of homogeneity, with two entries hidden.

  {{ r_chisq_test(observed, data_name="tiles", hide=["df", "p"]) }}

  The builder's rule is to trust this test only if every expected count is at least 5.

parts:
  overall:
    ask: If $H_0$ is true, all the suppliers share one proportion of cracked tiles. Estimate it.
    answer: sum(cracked) / sum(sizes)
    digits: 4
    mistakes:
      - answer: sum(cracked) / sum(sizes - cracked)
        say: Divide by all the tiles, not only by those that are not cracked.
    solution: ${{ sum(cracked) }}/{{ sum(sizes) }} = {{ overall }}$
  smallest:
    ask: Find the smallest expected count in the table.
    hint: It is in the row with the smallest total and the column with the smallest total.
    answer: min(sizes) * overall
    decimals: 2
    mistakes:
      - answer: min(cracked)
        say: That is the smallest observed count. The rule is about expected counts.
    solution: The smallest sample has {{ min(sizes) }} tiles, and we expect ${{ min(sizes) }} \cdot {{ overall }} = {{ smallest }}$ of them to be cracked.
  df:
    kind: integer
    ask: Find A, the degrees of freedom.
    answer: k - 1
    mistakes:
      - answer: 2 * k - 1
        say: That is the number of cells minus 1. Use (rows − 1) × (columns − 1).
    solution: Without the totals, the table has {{ k }} rows and 2 columns, so $({{ k }} - 1) \cdot (2 - 1) = {{ df }}$.
  p:
    kind: p-value
    ask: Find B, the $p$-value that R prints.
    answer: chisq_p_value(statistic, df)
    digits: 2
    solution: On {{ df }} degrees of freedom, the area above {{ statistic }} is {{ p }}.
  decision:
    kind: choice
    ask: The builder follows the rule and uses the 5% level. What should the builder report?
    options:
      reject:
        text: Reject $H_0$. There is evidence that the suppliers' proportions are not all equal.
        when: smallest >= 5 and p < 0.05
        say: That answer needs every expected count to be at least 5, and a $p$-value below 0.05.
      unclear:
        text: Fail to reject $H_0$. There is not enough evidence that the suppliers' proportions differ.
        when: smallest >= 5 and p >= 0.05
        say: That answer needs every expected count to be at least 5, and a $p$-value above 0.05.
      unsafe:
        text: An expected count is too small, so this $p$-value may not be accurate.
        when: smallest < 5
        say: Every expected count is at least 5. The rule is not about the observed counts.
    solution: |
      The smallest expected count, {{ smallest }}, is {{ "below" if smallest < 5 else "above" }} 5.
      {{ "The chi-square curve may be a poor approximation, so the builder should check more tiles or use an exact test." if smallest < 5 else "The rule is met, and the p-value is below 0.05, so we reject the null hypothesis. The test does not say which suppliers differ." if p < 0.05 else "The rule is met, and the p-value is above 0.05, so we fail to reject the null hypothesis. This does not prove that the proportions are equal." }}
