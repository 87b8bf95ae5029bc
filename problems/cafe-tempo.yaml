title: Music tempo in a café
topics: [simple-regression, t-test, coefficient-interval, interpretation]

values:
  n: integer(10, 15)
  x: sample(seq(60, 140, 2), n)
  y: round(normal(uniform(38, 52) + pick(-1, -1, 1) * uniform(0.05, 0.2) * (x - 100), uniform(4, 6.5)), 1)
  model: fit("y ~ x", frame(x=x, y=y))
  b0: round(coef(model)[0], 2)
  b1: round(coef(model)[1], 4)
  s: round(sigma(model), 3)
  sxx: round((n - 1) * var(x), 1)
  step: pick(10, 20, 25)

require:
  - abs(t) > 0.5
  - p > 0.001
  - abs(p - 0.05) > 0.015

text: |
  A café owner thinks that the speed of the music affects how long customers stay. On each of {{ n }} mornings she plays
  music at a randomly chosen tempo, in beats per minute ($x$), and records the customers' average stay in minutes ($y$).
  The mornings are simulated, and the usual conditions for inference hold.

  {{ scatter(x, y, line=true, x_label="Tempo (beats per minute)", y_label="Average stay (minutes)") }}

  The least-squares line is $\hat{y} = {{ b0 }} + {{ b1 }}x$, with residual standard error $s = {{ s }}$ and
  $S_{xx} = \sum (x - \bar{x})^2 = {{ sxx }}$.

parts:
  se:
    ask: Find the standard error of the slope, $s/\sqrt{S_{xx}}$.
    answer: s / sqrt(sxx)
    digits: 4
    mistakes:
      - answer: s / sqrt(n)
        say: That is the formula for a mean. A slope's precision depends on how spread out the tempos are.
    solution: $\text{SE} = {{ s }}/\sqrt{ {{ sxx }} } = {{ se }}$
  t:
    ask: Find the $t$ statistic for the null hypothesis that the true slope is 0.
    answer: b1 / se
    decimals: 3
    mistakes:
      - answer: b1 / s
        say: Divide by the standard error of the slope, not by the residual standard error.
    solution: $t = {{ b1 }}/{{ se }} = {{ t }}$
  p:
    kind: p-value
    ask: Use a calculator's $t$ distribution to find the two-sided $p$-value.
    answer: t_p_value(t, n - 2)
    digits: 3
    mistakes:
      - answer: t_p_value(t, n - 2) / 2
        say: That is one tail. A slope this far from 0 in either direction counts, so double it.
    solution: On $n - 2 = {{ n - 2 }}$ degrees of freedom, the area beyond $\pm {{ round(abs(t), 5) }}$ is $p = {{ p }}$.
  decision:
    kind: choice
    ask: What does that test conclude at the 5% level?
    options:
      shorter:
        text: Reject $H_0$. There is evidence that faster music shortens the mean stay.
        when: p < 0.05 and t < 0
        say: That answer needs both a $p$-value below 0.05 and a negative slope.
      longer:
        text: Reject $H_0$. There is evidence that faster music lengthens the mean stay.
        when: p < 0.05 and t > 0
        say: That answer needs both a $p$-value below 0.05 and a positive slope.
      unclear:
        text: Fail to reject $H_0$. There is not enough evidence that tempo changes the mean stay.
        when: p >= 0.05
        say: The $p$-value is below 0.05.
    solution: |
      $p = {{ p }}$ is {{ "below" if p < 0.05 else "above" }} 0.05, so she
      {{ "rejects" if p < 0.05 else "fails to reject" }} $H_0$.
      {{ "The tempos were assigned at random, so this is evidence of cause and effect." if p < 0.05 else "This does not prove that the true slope is 0." }}
  interval:
    kind: interval
    ask: Find a 95% confidence interval for the change in the mean stay when the tempo rises by {{ step }} beats per minute.
    center: step * b1
    margin: step * t_critical(0.95, n - 2) * se
    decimals: 3
    unit: minutes
    points: 2
    mistakes:
      - center: b1
        margin: t_critical(0.95, n - 2) * se
        say: That is the interval for one beat per minute. Multiply both ends by the rise in tempo.
      - center: step * b1
        margin: step * se
        say: You used one standard error as the margin. Multiply it by $t^*$ first.
    solution: |
      Multiply the slope's interval by {{ step }}:
      ${{ step }} \cdot ({{ b1 }} \pm {{ round(t_critical(0.95, n - 2), 3) }} \cdot {{ se }})$ runs from
      {{ interval[0] }} to {{ interval[1] }} minutes. It {{ "does not contain" if p < 0.05 else "contains" }} 0, which
      agrees with the test.
