title: Pets and kinds of home
values:
  observed: '[[integer(45, 85), integer(30, 60)], [integer(22, 48), integer(22, 48)], [integer(22, 50), integer(35, 70)]]'
  n: sum(observed)
require:
  - 2.5 < statistic < 15
  - abs(p - 0.05) > 0.006
  - abs(residual) > 0.4
text: |
  A survey of randomly chosen households records the kind of home and whether the household keeps a pet.

  {{ two_way_table(observed, ["Detached", "Townhouse", "Apartment"], ["Pet", "No pet"]) }}
parts:
  expected:
    ask: If keeping a pet is independent of the kind of home, how many of these households are expected to live in an apartment and keep a pet?
    answer: row_sums(observed)[2] * column_sums(observed)[0] / n
    decimals: 2
  residual:
    ask: Find the Pearson residual for that cell.
    answer: (observed[2, 0] - expected) / sqrt(expected)
    decimals: 2
  statistic:
    ask: Find the chi-square statistic for the test of independence.
    answer: chisq_statistic(observed, expected_counts(observed))
    decimals: 2
    points: 2
  p:
    kind: p-value
    ask: Find the p-value.
    answer: 1 - chisq_cdf(statistic, 2)
    decimals: 4
  decision:
    kind: choice
    ask: What do you conclude at the 5% level?
    options:
      reject: {text: Keeping a pet is associated with the kind of home, when: p < 0.05}
      keep: {text: There is not enough evidence of an association, when: p >= 0.05}
  strength:
    ask: Measure the strength of the association by Cramér's $V$.
    answer: sqrt(statistic / (n * (2 - 1)))
    decimals: 3
