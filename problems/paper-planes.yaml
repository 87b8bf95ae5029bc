title: Two paper plane designs
topics: [two-sample, t-test, exploratory-plots]

values:
  n_dart: integer(8, 12)
  n_glider: integer(8, 12)
  typical: uniform(9, 12)
  spreads: sample([uniform(0.8, 1.2), uniform(1.9, 2.6)], 2)
  dart: round(normal(typical + pick(-1, 1) * uniform(0.5, 2.4), spreads[0], size=n_dart), 1)
  glider: round(normal(typical, spreads[1], size=n_glider), 1)
  m1: round(mean(dart), 2)
  m2: round(mean(glider), 2)
  s1: round(sd(dart), 2)
  s2: round(sd(glider), 2)
  v1: s1^2 / n_dart
  v2: s2^2 / n_glider
  welch: (v1 + v2)^2 / (v1^2 / (n_dart - 1) + v2^2 / (n_glider - 1))
  box_ratio: (quantile(dart, 0.75) - quantile(dart, 0.25)) / (quantile(glider, 0.75) - quantile(glider, 0.25))
  span: max(concat(dart, glider)) - min(concat(dart, glider))
  # How near a median comes to an edge of its box, where the edge would hide it.
  clearance: >
    min(median(dart) - quantile(dart, 0.25), quantile(dart, 0.75) - median(dart),
    median(glider) - quantile(glider, 0.25), quantile(glider, 0.75) - median(glider))

require:
  - clearance > 0.025 * span
  - box_ratio > 1.5 or box_ratio < 0.67
  - (box_ratio > 1) == (s1 > s2)
  - abs(median(dart) - median(glider)) > max(0.5, 0.07 * span)
  - 0.08 < welch - floor(welch) < 0.92
  - abs(t) > 0.5
  - abs(abs(t) - t_critical(0.95, df)) > 0.2

text: |
  Two roommates compare two designs of paper plane, the dart and the glider. They fold {{ n_dart }} darts and
  {{ n_glider }} gliders, and throw each plane once down the corridor, in random order. The distances, in meters, are
  simulated. Assume that each design's distances are close to normal.

  {{ box_plot(concat(dart, glider), concat(repeat("Dart", n_dart), repeat("Glider", n_glider)), y_label="Distance (m)") }}

  {{ table(Design=["Dart (1)", "Glider (2)"], Planes=[n_dart, n_glider], Mean=[m1, m2], Standard_deviation=[s1, s2]) }}

  Use Welch's method, which does not pool the variances. With $v_1 = s_1^2/n_1$ and $v_2 = s_2^2/n_2$, find the degrees of
  freedom from this formula, and round down to a whole number:
  $$\frac{(v_1 + v_2)^2}{v_1^2/(n_1 - 1) + v_2^2/(n_2 - 1)}$$

parts:
  boxes:
    kind: select-all
    ask: Which of these do the box plots show?
    shuffle: false
    options:
      dart_median:
        text: The darts have the higher median.
        when: median(dart) > median(glider)
        say: The median is the line inside each box.
      glider_median:
        text: The gliders have the higher median.
        when: median(dart) < median(glider)
        say: The median is the line inside each box.
      dart_spread:
        text: The darts have the larger interquartile range.
        when: box_ratio > 1
        say: The interquartile range is the height of the box, without its whiskers.
      glider_spread:
        text: The gliders have the larger interquartile range.
        when: box_ratio < 1
        say: The interquartile range is the height of the box, without its whiskers.
    solution: |
      The medians are {{ median(dart) }} m for the darts and {{ median(glider) }} m for the gliders. The
      {{ "darts" if box_ratio > 1 else "gliders" }} have the taller box, and unequal spreads are a reason not to pool.
  se:
    ask: Find the standard error of the difference between the two sample means.
    answer: sqrt(v1 + v2)
    digits: 4
    unit: meters
    mistakes:
      - answer: sqrt(v1) + sqrt(v2)
        say: Standard errors do not add. Add their squares, and take the square root.
      - answer: sqrt(s1^2 + s2^2)
        say: Divide each variance by its sample size first.
    solution: $\sqrt{v_1 + v_2} = \sqrt{ {{ s1 }}^2/{{ n_dart }} + {{ s2 }}^2/{{ n_glider }} } = {{ se }}$
  t:
    ask: Find the $t$ statistic for the null hypothesis of equal means, taking darts minus gliders.
    answer: (m1 - m2) / se
    decimals: 2
    mistakes:
      - answer: (m2 - m1) / se
        say: That is gliders minus darts.
    solution: $t = ({{ m1 }} - {{ m2 }})/{{ se }} = {{ t }}$
  df:
    kind: integer
    ask: Find the degrees of freedom, by the rule above.
    answer: floor(welch)
    mistakes:
      - answer: n_dart + n_glider - 2
        say: That is for the pooled test. Use Welch's formula.
      - answer: floor(welch) + 1
        say: Round down, even when the next whole number is nearer.
    solution: |
      $$\frac{({{ signif(v1, 4) }} + {{ signif(v2, 4) }})^2}{ {{ signif(v1, 4) }}^2/{{ n_dart - 1 }} + {{ signif(v2, 4) }}^2/{{ n_glider - 1 }} }
      = {{ round(welch, 2) }}$$
      Rounding down gives {{ df }}.
  interval:
    kind: interval
    ask: Find a 95% confidence interval for the mean distance of darts minus the mean distance of gliders, using that whole number
      of degrees of freedom.
    center: m1 - m2
    margin: t_critical(0.95, df) * se
    decimals: 3
    unit: meters
    points: 2
    mistakes:
      - center: m1 - m2
        margin: se
        say: You used one standard error as the margin. Multiply it by $t^*$ first.
    solution: |
      $({{ m1 }} - {{ m2 }}) \pm {{ round(t_critical(0.95, df), 3) }} \cdot {{ se }}$ runs from {{ interval[0] }} to
      {{ interval[1] }}.
  decision:
    kind: choice
    ask: Use your interval. What does a two-sided test of equal means conclude at the 5% level?
    options:
      darts:
        text: Reject $H_0$. There is evidence that darts fly farther on average.
        when: interval[0] > 0
        say: That answer needs the whole interval to be above 0.
      gliders:
        text: Reject $H_0$. There is evidence that gliders fly farther on average.
        when: interval[1] < 0
        say: That answer needs the whole interval to be below 0.
      unclear:
        text: Fail to reject $H_0$. There is not enough evidence that the two means differ.
        when: interval[0] <= 0 <= interval[1]
        say: The interval does not contain 0.
    solution: |
      The interval
      {{ "contains 0, so they fail to reject equal means. This does not prove that the means are equal" if decision == "unclear" else "does not contain 0, so they reject equal means" }}.
