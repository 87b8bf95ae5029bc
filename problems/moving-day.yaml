title: Moving day
topics: [multiple-regression, prediction, mean-vs-individual]

values:
  n: integer(12, 17)
  boxes: integer(20, 120, size=n)
  flights: integer(0, 4, size=n)
  minutes: round(normal(uniform(50, 90) + uniform(1.6, 2.6) * boxes + uniform(14, 28) * flights, uniform(16, 28)))
  model: fit("minutes ~ boxes + flights", frame(minutes=minutes, boxes=boxes, flights=flights))
  b: round(coef(model), 3)
  se: round(std_error(model), 3)
  s: round(sigma(model), 2)
  boxes_new: integer(30, 110)
  flights_new: pick(0, 2, 3, 4)
  se_fit: round(mean_std_error(model, boxes=boxes_new, flights=flights_new), 2)
  limit: 5 * round((estimate + pick(1.45, 3) * s) / 5)
  for_one: pick(true, false)

require:
  - limit > mean_time[1] + 3
  - abs(limit - one_time[1]) > 5

text: |
  A moving company wants to predict how long its jobs will take. From {{ n }} simulated jobs, it regresses the time
  in minutes on the number of boxes and the number of flights of stairs.

  {{ coef_table(b, se) }}

  The residual standard error is $s = {{ s }}$ on {{ n - 3 }} degrees of freedom.

  Ms. Okafor has {{ boxes_new }} boxes and {{ flights_new }} flights of stairs. For those values, the software gives the
  standard error of the estimated mean time as $\text{SE}_\text{mean} = {{ se_fit }}$. The standard error for predicting
  one new job is $\sqrt{s^2 + \text{SE}_\text{mean}^2}$.

parts:
  estimate:
    ask: Predict the time of Ms. Okafor's move.
    answer: b["(Intercept)"] + b["boxes"] * boxes_new + b["flights"] * flights_new
    decimals: 2
    unit: minutes
    mistakes:
      - answer: b["boxes"] * boxes_new + b["flights"] * flights_new
        say: You left out the intercept.
    solution: |
      $\hat{y} = {{ b["(Intercept)"] }} + {{ b["boxes"] }} \cdot {{ boxes_new }} + {{ b["flights"] }} \cdot
      {{ flights_new }} = {{ estimate }}$
  mean_time:
    kind: interval
    ask: Find a 95% interval for the mean time of all jobs with as many boxes and flights as hers.
    center: estimate
    margin: t_critical(0.95, n - 3) * se_fit
    decimals: 2
    unit: minutes
    points: 2
    mistakes:
      - center: estimate
        margin: t_critical(0.95, n - 3) * sqrt(s^2 + se_fit^2)
        say: That is the interval for one job. For the mean, use $\text{SE}_\text{mean}$ alone.
      - center: estimate
        margin: t_critical(0.95, n - 3) * s
        say: You used $s$, the spread of single jobs. For the mean, use $\text{SE}_\text{mean}$.
    solution: |
      $\hat{y} \pm t^* \cdot \text{SE}_\text{mean} = {{ estimate }} \pm {{ round(t_critical(0.95, n - 3), 4) }} \cdot
      {{ se_fit }}$, which runs from {{ mean_time[0] }} to {{ mean_time[1] }}.
  se_one:
    ask: Find the standard error for predicting the time of her one move.
    answer: sqrt(s^2 + se_fit^2)
    decimals: 2
    unit: minutes
    mistakes:
      - answer: s + se_fit
        say: Variances add, but standard errors do not. Square each, add, and take the square root.
    solution: $\sqrt{ {{ s }}^2 + {{ se_fit }}^2 } = {{ se_one }}$
  one_time:
    kind: interval
    ask: Find a 95% interval for the time of her one move.
    center: estimate
    margin: t_critical(0.95, n - 3) * se_one
    decimals: 2
    unit: minutes
    points: 2
    mistakes:
      - center: estimate
        margin: t_critical(0.95, n - 3) * se_fit
        say: That is the interval for the mean. One job also varies about the mean.
    solution: |
      ${{ estimate }} \pm {{ round(t_critical(0.95, n - 3), 4) }} \cdot {{ se_one }}$ runs from {{ one_time[0] }} to
      {{ one_time[1] }}.
  permit:
    kind: choice
    ask: >
      Ms. Okafor has a parking permit for the truck that lasts {{ limit }} minutes. She will accept it only if the whole
      of the appropriate 95% interval is below that time. Should she accept it?
    options:
      safe:
        text: Yes, because the prediction interval for one job lies entirely below {{ limit }}.
        when: one_time[1] < limit
        say: That is the right interval, but look at its upper end.
      risky:
        text: No, because the prediction interval for one job reaches above {{ limit }}.
        when: one_time[1] >= limit
        say: That is the right interval, but look at its upper end.
      mean_safe:
        text: Yes, because the confidence interval for the mean lies entirely below {{ limit }}.
        say: The permit has to cover her own move, not the average move.
      mean_risky:
        text: No, because the confidence interval for the mean reaches above {{ limit }}.
        say: The permit has to cover her own move, not the average move.
    solution: |
      Her move is one job, so use the prediction interval. Its upper end, {{ one_time[1] }}, is
      {{ "below" if one_time[1] < limit else "above" }} {{ limit }}.
  more_data:
    kind: choice
    ask: >
      Suppose that the company fitted the model to more and more jobs of the same kind. What would happen to the width
      of the 95% interval for {{ "one move like hers" if for_one else "the mean time of moves like hers" }}?
    options:
      vanishes:
        text: It would shrink toward 0, because the coefficients would become known exactly.
        when: not for_one
        say: Even with the coefficients known, one job would still vary about the mean.
      levels:
        text: It would approach a value well above 0, because single jobs would still vary.
        when: for_one
        say: Single jobs would still vary, but this interval is for their mean.
      grows:
        text: It would keep growing, because more unusual jobs would be in the data.
        say: More data estimate the spread of jobs better. They do not make it larger.
    solution: |
      $\text{SE}_\text{mean}$ shrinks toward 0, and so does the interval for the mean. But $s$ approaches the true
      standard deviation of jobs, so the interval for one job stays roughly
      $2 \cdot 1.96 \cdot {{ s }} \approx {{ round(3.92 * s) }}$ minutes wide.
