title: Three missing residuals
topics: [residuals, least-squares, variance-estimate]

values:
  n: 7
  start: round(uniform(180, 250), 1)
  rate: round(uniform(8, 16), 1)
  e: round(normal(0, uniform(1, 2), size=4), 1)
  height: round(start - 3 * rate + pick(-1, 1) * uniform(0.4, 2.5), 1)
  known: sum(e)
  weighted: sum([1, 2, 4, 6] * e)
  first: -(known + third + fifth)
  readings: integer(10, 24)
  coefficients: integer(1, 3)

require:
  - min(abs(e)) > 0.05
  - 0.3 < abs(fifth) < 4
  - abs(first) < 4
  - abs(pair) > 0.3

text: |
  Tomás lights a candle and measures its height in millimeters ($y$) every hour ($x$), seven times in all. His
  least-squares line is $\hat{y} = {{ start }} - {{ rate }}x$. He lists the residuals, $e = y - \hat{y}$, but wax from
  the candle covers three of them, marked P, Q and R. The data are simulated, and nothing here has been rounded.

  {{ table(x=[0, 1, 2, 3, 4, 5, 6], e=[blank("P"), e[0], e[1], blank("Q"), e[2], blank("R"), e[3]], labels=["Hour, $x$", "Residual, $e$"], across=true) }}

  You can still find them. The residuals of a least-squares line with an intercept always satisfy two equations,
  $\sum e = 0$ and $\sum xe = 0$.

parts:
  third:
    ask: He remembers that the candle was {{ height }} mm tall at hour 3. Find residual Q.
    answer: height - (start - rate * 3)
    decimals: 2
    unit: mm
    mistakes:
      - answer: (start - rate * 3) - height
        say: The sign is reversed. A residual is observed minus predicted.
    solution: $Q = {{ height }} - ({{ start }} - {{ rate }} \cdot 3) = {{ third }}$
  pair:
    ask: Use $\sum e = 0$ to find the sum of residuals P and R.
    answer: -(known + third)
    decimals: 2
    unit: mm
    mistakes:
      - answer: known + third
        say: That is the sum of the other five. P and R must cancel it, so change its sign.
      - answer: -known
        say: You left out residual Q.
    solution: The four known residuals add up to {{ known }}, so $P + R = -({{ known }} + {{ third }}) = {{ pair }}$.
  fifth:
    ask: Use $\sum xe = 0$ to find residual R.
    answer: -(weighted + 3 * third) / 5
    decimals: 2
    unit: mm
    mistakes:
      - answer: -(weighted + 3 * third)
        say: That is $5R$. Divide by 5.
      - answer: (weighted + 3 * third) / 5
        say: The sign changes when the known terms move to the other side.
    solution: |
      P is multiplied by 0, so it is not in the sum. The four known products $xe$ add up to {{ weighted }}, so
      $R = -({{ weighted }} + 3 \cdot {{ third }})/5 = {{ fifth }}$.
  side:
    kind: choice
    ask: What does residual R say about the candle at hour 5?
    options:
      taller:
        text: It was taller than the line predicts.
        when: fifth > 0
        say: That would give a positive residual.
      shorter:
        text: It was shorter than the line predicts.
        when: fifth < 0
        say: That would give a negative residual.
      average:
        text: It was exactly as tall as the line predicts.
        say: The residuals add up to 0, but a single residual does not have to be 0.
    solution: Observed minus predicted is {{ fifth }}, so the point lies {{ "above" if fifth > 0 else "below" }} the line.
  variance:
    ask: Find residual P too. Then use all seven residuals to find the unbiased estimate of the error variance, $\sigma^2$.
    answer: (sum(e^2) + third^2 + fifth^2 + (pair - fifth)^2) / (n - 2)
    digits: 3
    points: 2
    mistakes:
      - answer: (sum(e^2) + third^2 + fifth^2 + (pair - fifth)^2) / (n - 1)
        say: The divisor $n - 1$ is for deviations from a mean. A line has two estimated coefficients.
      - answer: sqrt((sum(e^2) + third^2 + fifth^2 + (pair - fifth)^2) / (n - 2))
        say: That estimates $\sigma$. The variance is its square.
    solution: |
      $P = {{ pair }} - {{ fifth }} = {{ round(first, 2) }}$. The sum of the seven squared residuals is SSE, and
      $\text{SSE}/(n - 2) = {{ round(sum(e^2) + third^2 + fifth^2 + first^2, 4) }}/5 = {{ variance }}$.
  why:
    kind: choice
    ask: >
      Tomás measures another candle {{ readings }} times. By least squares he fits
      {{ ["a constant (the mean height)", "a straight line with an intercept", "a parabola with an intercept, a linear term and a squared term"][coefficients - 1] }}.
      To get an unbiased estimate of $\sigma^2$, what should he divide SSE by, and why?
    shuffle: false
    options:
      one:
        text: By {{ readings - 1 }}, because the residuals must satisfy one equation.
        when: coefficients == 1
        say: There is one equation for each estimated coefficient, and his model has more than one.
      two:
        text: By {{ readings - 2 }}, because the residuals must satisfy two equations.
        when: coefficients == 2
        say: That is for a straight line. Count the coefficients in his new model.
      three:
        text: By {{ readings - 3 }}, because the residuals must satisfy three equations.
        when: coefficients == 3
        say: There is one equation for each estimated coefficient, and his model has fewer than three.
    solution: |
      Each estimated coefficient gives one equation that the residuals must satisfy. That is why you could find P and R
      from the other five residuals. The new model has
      {{ ["one coefficient", "two coefficients", "three coefficients"][coefficients - 1] }}, so the divisor is
      ${{ readings }} - {{ coefficients }} = {{ readings - coefficients }}$.
