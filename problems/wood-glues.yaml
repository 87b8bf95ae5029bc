title: Which wood glues differ?
topics: [one-way-anova, multiple-comparisons, tukey]

values:
  each: integer(5, 11)
  noise: uniform(1.5, 3)
  means: round(normal(uniform(25, 40), 0.9 * noise, size=3), 1)
  sds: round(noise * uniform(0.75, 1.25, size=3), 2)
  df: 3 * each - 3
  q: round(tukey_critical(0.95, 3, df), 3)
  f_limit: round(f_critical(0.95, 2, df), 2)
  gaps: abs([means[0] - means[1], means[0] - means[2], means[1] - means[2]])

require:
  - min(gaps) > 0.25
  - min(abs(gaps - margin)) > 0.08
  - abs(f - f_limit) > 0.25
  - (f > f_limit) == (max(gaps) > margin)

text: |
  A furniture maker assigns {{ 3 * each }} wooden joints at random to three glues, and measures the force that breaks each
  joint, in hundreds of newtons. The data are simulated. Assume that the forces for each glue are close to normal, with
  the same standard deviation.

  {{ table(Glue=["X", "Y", "Z"], Joints=repeat(each, 3), Mean=means, Standard_deviation=sds) }}

  Tukey's method uses a critical value of the studentized range. For 95% confidence, 3 groups and {{ df }} degrees of
  freedom, it is $q = {{ q }}$.

parts:
  mse:
    ask: Find MSE, the mean square within groups.
    hint: When the groups have equal sizes, MSE is the mean of their variances.
    answer: sum(sds^2) / 3
    decimals: 3
    mistakes:
      - answer: sum(sds) / 3
        say: Square each standard deviation first.
    solution: $\text{MSE} = ({{ sds[0] }}^2 + {{ sds[1] }}^2 + {{ sds[2] }}^2)/3 = {{ mse }}$
  between:
    ask: Find the mean square between groups.
    hint: Find the sample variance of the three means, and multiply it by the number of joints per glue.
    answer: each * var(means)
    decimals: 2
    mistakes:
      - answer: var(means)
        say: Multiply by the number of joints per glue.
      - answer: 2 * each * var(means)
        say: That is the sum of squares. Divide it by its 2 degrees of freedom.
    solution: |
      The mean of the three means is {{ round(mean(means), 4) }}, so the mean square is
      $${{ each }} \cdot \frac{({{ means[0] }} - {{ round(mean(means), 4) }})^2 + ({{ means[1] }} - {{ round(mean(means), 4) }})^2 + ({{ means[2] }} - {{ round(mean(means), 4) }})^2}{2} = {{ between }}$$
  f:
    ask: Find the $F$ statistic for the null hypothesis that the three true means are equal.
    answer: between / mse
    decimals: 2
    solution: |
      $F = {{ between }}/{{ mse }} = {{ f }}$. This is {{ "above" if f > f_limit else "below" }} the 5% critical value,
      {{ f_limit }}, so we
      {{ "reject" if f > f_limit else "fail to reject" }} $H_0$.
  margin:
    ask: Find Tukey's margin, $q \sqrt{\text{MSE}/n}$, where $n$ is the number of joints per glue.
    answer: q * sqrt(mse / each)
    decimals: 3
    mistakes:
      - answer: q * sqrt(mse / (3 * each))
        say: Here $n$ is the size of one group, not of all three.
    solution: ${{ q }} \cdot \sqrt{ {{ mse }}/{{ each }} } = {{ margin }}$
  interval:
    kind: interval
    ask: Find Tukey's 95% interval for the true mean of glue X minus the true mean of glue Y.
    center: means[0] - means[1]
    margin: margin
    decimals: 2
    solution: |
      $({{ means[0] }} - {{ means[1] }}) \pm {{ margin }}$ runs from {{ interval[0] }} to {{ interval[1] }}. We are 95%
      confident that all three intervals, one for each pair of glues, contain their true differences.
  pairs:
    kind: select-all
    ask: By Tukey's method, for which pairs, if any, is there evidence that the true means differ?
    shuffle: false
    points: 2
    options:
      xy: {text: X and Y, when: 'gaps[0] > margin', say: Compare the difference between the means of X and Y with the margin.}
      xz: {text: X and Z, when: 'gaps[1] > margin', say: Compare the difference between the means of X and Z with the margin.}
      yz: {text: Y and Z, when: 'gaps[2] > margin', say: Compare the difference between the means of Y and Z with the margin.}
    solution: |
      The means differ by {{ gaps[0] }} for X and Y, by {{ gaps[1] }} for X and Z, and by {{ gaps[2] }} for Y and Z. There is
      evidence for a pair only if its difference is larger than {{ margin }}, so that its interval does not contain 0. A
      smaller difference does not prove that two glues are equally strong.
