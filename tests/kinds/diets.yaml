title: Three diets
values:
  n: 3 * integer(6, 15)
  ss_groups: round(uniform(90, 300), 1)
  ss_error: round(uniform(400, 900), 1)
  scale: pick("grams", "ounces")
  animal: pick("mice", "rats")
text: A study gives three diets to {{ n }} {{ animal }}, and weighs each animal in {{ scale }}.
parts:
  anova:
    kind: table
    ask: Complete the ANOVA table.
    hint: The total has {{ n - 1 }} degrees of freedom.
    decimals: 2
    table: |
      | Source | df          | Sum of squares  | Mean square | $F$ | $P(F > |f|)$ |
      |--------|-------------|-----------------|-------------|-----|--------------|
      | Diets  | 2           | {{ ss_groups }} | [ms_groups] | [f] | [p]          |
      | Error  | [df_error]  | {{ ss_error }}  | [ms_error]  |
    boxes:
      df_error: {kind: integer, answer: n - 3}
      ms_groups: ss_groups / 2
      ms_error:
        answer: ss_error / df_error
        mistakes: [{answer: ss_error / (n - 1), say: Use the degrees of freedom in the same row.}]
        solution: ${{ ss_error }}/{{ df_error }} = {{ ms_error }}$
      f: ms_groups / ms_error
      p: {kind: p-value, answer: 'f_p_value(f, 2, df_error)', decimals: 4}
    solution: $F = {{ ms_groups }}/{{ ms_error }} = {{ f }}$
  spread:
    ask: Find the pooled standard deviation.
    hint: Take the square root of one *mean square*.
    answer: sqrt(ms_error)
    decimals: 2
    unit: '{{ scale }}'
  decision:
    kind: word
    ask: Is $F$ above or below 4?
    accept:
      - {words: [above, over, above 4], when: f > 4, say: Compare your $F$ with 4 again.}
      - {words: [below, under, below 4], when: f <= 4, say: Compare your $F$ with 4 again.}
  terms:
    kind: match
    ask: Match each thing with its role.
    points: 1
    options:
      response: The response
      factor: The factor
      unit: The experimental units
      large: A large $F$
      small: A small $F$
    rows:
      weight: {text: 'The weight in {{ scale }}', answer: response, say: The response is what is measured.}
      animals: {text: 'The {{ animal }}', answer: unit}
      result: {text: 'Your statistic, if 4 counts as large', answer: '"large" if f > 4 else "small"'}
