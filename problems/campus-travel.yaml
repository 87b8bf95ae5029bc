title: How students travel to campus
topics: [chi-square, independence, two-way-tables]

values:
  shift: uniform(0, 0.5)
  early: multinomial(integer(90, 160), [3 * (1 + shift), 4, 3 * (1 - shift)])
  later: multinomial(integer(90, 160), [3, 4, 3])
  observed: '[early, later]'
  n_early: sum(early)
  n: sum(early) + sum(later)
  totals: early + later
  percent: pick(1, 5, 10)

require:
  - 1.5 < statistic < 25
  - abs(statistic - critical) > 0.4

text: |
  A university takes one random sample of {{ n }} students. It records each student's year of study and usual way of
  traveling to campus. The data are simulated.

  {{ two_way_table(observed, ["First year", "Later years"], ["Walk", "Bus", "Car"], corner="Year") }}

  The null hypothesis is that year of study and way of traveling are independent.

parts:
  walkers:
    ask: What proportion of the first-year students in the sample walk?
    answer: early[0] / n_early
    decimals: 3
    mistakes:
      - answer: early[0] / totals[0]
        say: That is the proportion of the walkers who are in their first year.
      - answer: early[0] / n
        say: Divide by the number of first-year students, not by the whole sample.
    solution: |
      ${{ early[0] }}/{{ n_early }} = {{ walkers }}$. In the later years, the proportion is {{ round(later[0] / sum(later), 3) }}.
  expected:
    kind: table
    ask: Find the expected counts if $H_0$ is true.
    hint: Multiply the row total by the column total, and divide by the sample size.
    decimals: 2
    points: 3
    table: |
      | Year        | Walk         | Bus         | Car         |
      |-------------|--------------|-------------|-------------|
      | First year  | [first_walk] | [first_bus] | [first_car] |
      | Later years | [later_walk] | [later_bus] | [later_car] |
    boxes:
      first_walk: n_early * totals[0] / n
      first_bus: n_early * totals[1] / n
      first_car: n_early * totals[2] / n
      later_walk: (n - n_early) * totals[0] / n
      later_bus: (n - n_early) * totals[1] / n
      later_car: (n - n_early) * totals[2] / n
    solution: |
      For first-year students who walk, ${{ n_early }} \cdot {{ totals[0] }}/{{ n }} = {{ first_walk }}$. The rest of that row
      is {{ first_bus }} and {{ first_car }}. The second row is {{ later_walk }}, {{ later_bus }} and {{ later_car }}. All are
      at least 5, so we can use the chi-square test.
  statistic:
    ask: Find the chi-square statistic.
    answer: chisq_statistic(concat(early, later), [first_walk, first_bus, first_car, later_walk, later_bus, later_car])
    decimals: 2
    points: 2
    mistakes:
      - answer: chisq_statistic(early, [first_walk, first_bus, first_car])
        say: That is the sum for the first row only. Add all six cells.
    solution: |
      Find $(O - E)^2/E$ in each cell, where $O$ is the observed count and $E$ is the expected count. Row by row, these
      are {{ round(reshape((observed - expected_counts(observed))^2 / expected_counts(observed)), 3) }}. They add up to {{ statistic }}.
  critical:
    ask: Find the critical value for a test at the {{ percent }}% level.
    hint: The degrees of freedom are (rows − 1) × (columns − 1). Do not count the totals.
    answer: chisq_critical(1 - percent / 100, 2)
    decimals: 2
    mistakes:
      - answer: chisq_critical(1 - percent / 100, 5)
        say: You used the number of cells minus 1 as the degrees of freedom. That rule is for a goodness-of-fit test.
    solution: There are $(2 - 1) \cdot (3 - 1) = 2$ degrees of freedom. The value with {{ percent }}% of the area above it is {{ critical }}.
  decision:
    kind: choice
    ask: What does the test conclude at the {{ percent }}% level?
    options:
      reject:
        text: Reject $H_0$. There is evidence that year and way of traveling are associated.
        when: statistic > critical
        say: That answer needs a statistic above the critical value.
      unclear:
        text: Fail to reject $H_0$. There is not enough evidence of an association.
        when: statistic <= critical
        say: The statistic is above the critical value.
      proved:
        text: Fail to reject $H_0$. The data prove that year and way of traveling are independent.
        say: A test never proves that $H_0$ is true. The sample may be too small to show a weak association.
    solution: |
      The statistic, {{ statistic }}, is {{ "above" if decision == "reject" else "below" }} {{ critical }}, so we
      {{ "reject" if decision == "reject" else "fail to reject" }} $H_0$.
      {{ "This is a survey, so it does not show why the groups travel differently." if decision == "reject" else "This does not prove that the two variables are independent." }}
