title: Where people get their news
values:
  young: multinomial(integer(90, 170), [uniform(0.42, 0.58), 0.3, 0.2])
  old: multinomial(integer(110, 220), [uniform(0.28, 0.42), 0.38, 0.25])
  survey: '[young, old]'
  expect: expected_counts(survey)
require:
  - 1.5 < chi2 < 13
  - abs(p - 0.05) > 0.005
  - abs(sum(young) - sum(old)) > 10
text: |
  A random sample of adults were asked for their main source of news. Is the source independent of age?

  {{ two_way_table(survey, ["Younger", "Older"], ["Online", "Television", "Radio"], margins=false) }}
parts:
  expected:
    kind: table
    ask: Fill in the counts that you would expect if it were.
    table: |
      | Age group | Online | Television | Radio |
      |-----------|--------|------------|-------|
      | Younger   | [e11]  | [e12]      | [e13] |
      | Older     | [e21]  | [e22]      | [e23] |
    boxes:
      e11: {answer: 'expect[0, 0]', decimals: 2}
      e12: {answer: 'expect[0, 1]', decimals: 2}
      e13: {answer: 'expect[0, 2]', decimals: 2}
      e21: {answer: 'expect[1, 0]', decimals: 2}
      e22: {answer: 'expect[1, 1]', decimals: 2}
      e23: {answer: 'expect[1, 2]', decimals: 2}
  chi2:
    ask: Compute $\chi^2$.
    answer: chisq_statistic(survey, [[e11, e12, e13], [e21, e22, e23]])
    decimals: 2
    points: 2
  df:
    kind: integer
    ask: Give the degrees of freedom.
    answer: (2 - 1) * (3 - 1)
  p:
    kind: p-value
    ask: Give the p-value.
    answer: chisq_p_value(chi2, df)
    decimals: 3
  decision:
    kind: choice
    ask: At the 5% level, what do you conclude?
    options:
      reject: {text: The source of news is associated with age, when: p < 0.05}
      keep: {text: There is not enough evidence of an association, when: p >= 0.05}
