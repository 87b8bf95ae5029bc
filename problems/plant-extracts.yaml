title: Testing thousands of plant extracts
topics: [error-types, power, multiple-comparisons]

values:
  total: 1000 * integer(2, 9)
  percent: pick(2, 4, 6, 8, 10, 12, 16, 20)
  alpha: pick(0.05, 0.05, 0.1)
  power: pick(0.5, 0.6, 0.7, 0.75, 0.8, 0.9)
  batch: integer(6, 30)
  false_alarm: pick(true, false)

require:
  - abs(share - 0.5) > 0.03
  - abs(share - alpha) > 0.05

text: |
  A laboratory tests {{ total }} plant extracts to see whether they slow the growth of bacteria. For each extract it runs a
  separate, independent test of the null hypothesis that the extract has no effect. Each test uses $\alpha = {{ alpha }}$.

  Suppose that {{ percent }}% of the extracts really work, and that the test has a power of {{ power }} for each of these.
  The other extracts have no effect.

parts:
  error:
    kind: word
    ask: >
      {{ "An extract has no effect, but the laboratory reports that it works." if false_alarm else "An extract really works, but the laboratory does not find enough evidence of this." }}
      Is this a *Type I* error or a *Type II* error?
    accept:
      - words: [Type I, Type 1, Type one, Type I error, Type 1 error, Type one error, a Type I error, a Type 1 error, I, '1', one, false positive]
        when: false_alarm
        say: A Type I error is rejecting a null hypothesis that is true.
      - words: [Type II, Type 2, Type two, Type II error, Type 2 error, Type two error, a Type II error, a Type 2 error, II, '2', two, false negative]
        when: not false_alarm
        say: A Type II error is failing to reject a null hypothesis that is false.
    solution: |
      {{ "The laboratory rejects a true null hypothesis, which is a Type I error." if false_alarm else "The laboratory fails to reject a false null hypothesis, which is a Type II error." }}
  outcomes:
    kind: table
    ask: Find the expected number of extracts with each result.
    hint: First find how many extracts work, and how many have no effect.
    points: 2
    table: |
      | The extract   | Reject $H_0$ | Fail to reject $H_0$ |
      |---------------|--------------|----------------------|
      | Works         | [found]      | [missed]             |
      | Has no effect | [alarms]     | [cleared]            |
    boxes:
      found: {kind: integer, answer: total * percent / 100 * power}
      missed: {kind: integer, answer: total * percent / 100 - found}
      alarms:
        kind: integer
        answer: total * (1 - percent / 100) * alpha
        mistakes:
          - {answer: total * alpha, say: A Type I error can happen only for an extract that has no effect.}
      cleared: {kind: integer, answer: total * (1 - percent / 100) - alarms}
    solution: |
      Of the {{ total * percent / 100 }} extracts that work, we expect to reject $H_0$ for
      ${{ total * percent / 100 }} \cdot {{ power }} = {{ found }}$, which leaves {{ missed }}. Of the
      {{ total * (100 - percent) / 100 }} with no effect, we expect to reject $H_0$ for
      ${{ total * (100 - percent) / 100 }} \cdot {{ alpha }} = {{ alarms }}$, which leaves {{ cleared }}.
  share:
    ask: Use your table. Among the extracts for which $H_0$ is rejected, what proportion have no effect?
    answer: alarms / (alarms + found)
    decimals: 3
    mistakes:
      - answer: alarms / total
        say: Divide by the number of extracts for which $H_0$ is rejected, not by all the extracts.
      - answer: alpha
        say: $\alpha$ is a proportion of the extracts with no effect. This question is about the extracts for which $H_0$ is rejected.
    solution: ${{ alarms }}/({{ alarms }} + {{ found }}) = {{ share }}$
  any_error:
    ask: One box holds {{ batch }} extracts, and none of them has any effect. Find the probability of at least one Type I error in these {{ batch }} tests.
    hint: First find the probability of no Type I errors.
    answer: 1 - (1 - alpha)^batch
    decimals: 3
    mistakes:
      - answer: (1 - alpha)^batch
        say: That is the probability of no Type I errors. Subtract it from 1.
      - answer: alpha * batch
        say: That is the expected number of Type I errors, not a probability.
    solution: The tests are independent, so the probability is $1 - {{ 1 - alpha }}^{ {{ batch }} } = {{ any_error }}$.
  meaning:
    kind: choice
    ask: The laboratory publishes a list of all the extracts for which it rejected $H_0$. What should a reader expect?
    options:
      mostly_false:
        text: More than half of the extracts on the list have no effect.
        when: share > 0.5
        say: Compare the two numbers in the "Reject" column.
      mostly_true:
        text: More than half work, but far more than {{ 100 * alpha }}% have no effect.
        when: share <= 0.5
        say: Compare the two numbers in the "Reject" column.
      level:
        text: About {{ 100 * alpha }}% have no effect, because that is the level of each test.
        say: $\alpha$ is the probability of rejecting $H_0$ when it is true. It is not the probability that $H_0$ is true when it is rejected.
    solution: |
      About {{ round(100 * share) }}% of the list has no effect. This depends on the power and on how many extracts really
      work, as well as on $\alpha$. The laboratory should test the extracts on the list again.
