title: Travel to campus
values:
  observed: '[[integer(35, 70), integer(25, 55), integer(15, 40)], [integer(25, 55), integer(25, 55), integer(25, 55)]]'
  expected: expected_counts(observed)
  alpha: pick(0.1, 0.05, 0.01)
require:
  - abs(statistic - critical) > 0.2
  - 2 < statistic < 18
text: |
  A college asks a random sample of its students how they get to class. Test whether the way of traveling is independent
  of the year of study, at a significance level of {{ alpha }}.

  {{ two_way_table(observed, ["Freshmen", "Seniors"], ["Walk", "Bus", "Car"]) }}
parts:
  first_row:
    kind: table
    ask: Find the expected counts in the first row.
    table: |
      |          | Walk   | Bus   | Car   |
      |----------|--------|-------|-------|
      | Expected | [walk] | [bus] | [car] |
    boxes:
      walk: {answer: 'expected[0, 0]', decimals: 2}
      bus: {answer: 'expected[0, 1]', decimals: 2}
      car: {answer: 'expected[0, 2]', decimals: 2}
  statistic:
    ask: Find the chi-square statistic.
    answer: chisq_statistic(observed)
    decimals: 2
  df:
    kind: integer
    ask: Find the degrees of freedom.
    answer: (2 - 1) * (3 - 1)
  critical:
    ask: Find the critical value.
    answer: chisq_critical(1 - alpha, df)
    decimals: 2
  decision:
    kind: choice
    ask: What do you decide?
    options:
      reject: {text: Reject the null hypothesis, when: statistic > critical}
      keep: {text: Fail to reject the null hypothesis, when: statistic <= critical}
