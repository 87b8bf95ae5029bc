title: Do the review sessions work?
topics: [multiple-regression, causation, interpretation, coefficient-interval]

values:
  n: integer(76, 104)
  randomized: pick(true, true, false)
  midterm: round(clip(normal(70, 10, size=n), 40, 96))
  pull: 0 if randomized else pick(-1, 1) * uniform(0.11, 0.16)
  hours: clip(round(normal(4 + pull * (midterm - 70), 1.5)), 0, 8) if not randomized else integer(0, 8, size=n)
  final: round(clip(normal(69 + uniform(0.65, 0.85) * (midterm - 70) + pick(0, uniform(0.9, 1.6)) * (hours - 4), 4.5), 0, 100))
  students: frame(final=final, hours=hours, midterm=midterm)
  alone: fit("final ~ hours", students)
  both: fit("final ~ hours + midterm", students)
  b1: round(coef(alone), 3)
  se1: round(std_error(alone), 3)
  b2: round(coef(both), 3)
  se2: round(std_error(both), 3)
  extra: integer(2, 5)

require:
  - abs(b1["hours"]) > 0.15
  - abs(b2["hours"]) > 0.08
  - abs(b1["hours"] - b2["hours"]) > 0.1
  - -1.6 < b2["hours"] / se2["hours"] < 1.6 or b2["hours"] / se2["hours"] > 2.5

text: |
  After the midterm, a chemistry department offered up to eight hours of review sessions to {{ n }} students.
  {{ "Each student’s number of hours was assigned at random, and everyone attended as assigned." if randomized else "Each student decided how many hours to attend, and the department recorded the hours." }}
  The dean now asks whether the sessions improve scores. Two models predict the score on the final exam, in points, from
  simulated records.

  {{ coef_table(b1, se1, caption="Model 1: hours alone") }}

  {{ coef_table(b2, se2, caption="Model 2: hours and midterm score") }}

parts:
  gap:
    ask: >
      Two students had the same midterm score, but the first attended {{ extra }} more hours than the second. Using the
      appropriate model, find the first student's predicted final score minus the second student's.
    answer: extra * b2["hours"]
    digits: 3
    unit: points
    mistakes:
      - answer: extra * b1["hours"]
        say: Model 1 does not hold the midterm score fixed. Use Model 2.
      - answer: b2["hours"]
        say: That is the difference for one hour.
    solution: Only Model 2 holds the midterm fixed, and it gives ${{ extra }} \cdot {{ b2["hours"] }} = {{ gap }}$.
  link:
    ask: >
      Let $d$ be the slope from regressing the midterm score on hours. The coefficient of `hours` in Model 1 equals its
      coefficient in Model 2, plus $d$ times the coefficient of `midterm`. Find $d$.
    answer: (b1["hours"] - b2["hours"]) / b2["midterm"]
    decimals: 3
    mistakes:
      - answer: (b2["hours"] - b1["hours"]) / b2["midterm"]
        say: The sign is reversed. Subtract Model 2's coefficient from Model 1's.
      - answer: b1["hours"] - b2["hours"]
        say: That is the change in the coefficient. Divide it by the coefficient of `midterm`.
    solution: $d = ({{ b1["hours"] }} - {{ b2["hours"] }})/{{ b2["midterm"] }} = {{ link }}$
  why:
    kind: choice
    ask: Why do the two models give different coefficients for `hours` in this sample?
    options:
      stronger:
        text: Students with more hours tended to have higher midterm scores, and Model 1 does not adjust for that.
        when: link > 0
        say: That would make $d$ positive.
      weaker:
        text: Students with more hours tended to have lower midterm scores, and Model 1 does not adjust for that.
        when: link < 0
        say: That would make $d$ negative.
      always:
        text: A second predictor always changes the coefficient of the first, even if the two are uncorrelated.
        say: If they were uncorrelated, $d$ would be 0 and the coefficient would not change.
    solution: |
      As $d = {{ link }}$, more hours were associated with {{ "higher" if link > 0 else "lower" }} midterm scores, and
      the midterm predicts the final.
      {{ "With random assignment, this happens only by chance." if randomized else "The midterm score is a confounder." }}
  interval:
    kind: interval
    ask: Find a 95% confidence interval for the coefficient of `hours` in Model 2.
    center: b2["hours"]
    margin: t_critical(0.95, n - 3) * se2["hours"]
    decimals: 2
    points: 2
    mistakes:
      - center: b1["hours"]
        margin: t_critical(0.95, n - 2) * se1["hours"]
        say: That is the interval from Model 1.
    solution: |
      On {{ n - 3 }} degrees of freedom,
      ${{ b2["hours"] }} \pm {{ round(t_critical(0.95, n - 3), 4) }} \cdot {{ se2["hours"] }}$ runs from
      {{ interval[0] }} to {{ interval[1] }} points per hour.
  verdict:
    kind: choice
    ask: From your interval and from how the hours were decided, what should the dean be told?
    options:
      causes:
        text: At a given midterm score, there is evidence that more hours cause higher final scores.
        when: interval[0] > 0 and randomized
        say: That answer needs both an interval above 0 and hours that were assigned at random.
      linked:
        text: At a given midterm score, more hours are associated with higher final scores, but may not cause them.
        when: interval[0] > 0 and not randomized
        say: That answer needs both an interval above 0 and hours that the students chose for themselves.
      unclear:
        text: At a given midterm score, there is not enough evidence that hours and final scores are associated.
        when: interval[0] <= 0
        say: The interval lies entirely above 0, which is evidence of an association.
    solution: |
      The interval
      {{ "lies above 0" if interval[0] > 0 else "contains 0, so the data show no clear association. This does not prove that there is none" }}.
      {{ "Random assignment makes this an experiment, in which a clear association is evidence of cause." if randomized else "The students chose their hours, so even a clear association could come from something that the model leaves out, such as motivation." }}
