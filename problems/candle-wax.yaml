title: Wax on the notebook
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

require:
  - min(abs(e)) > 0.05
  - 0.3 < abs(fifth) < 4
  - abs(first) < 4
  - abs(pair) > 0.3

text: |
  Tomás lights a candle and measures its height in millimeters ($y$) every hour ($x$), seven times in all. His
  least-squares line is $\hat{y} = {{ start }} - {{ rate }}x$. He has just listed the residuals, $e = y - \hat{y}$, when
  the candle drips on three of them. The data are simulated, and nothing here has been rounded.

  {{ table(x=[0, 1, 2, 3, 4, 5, 6], e=[blank("P"), e[0], e[1], blank("Q"), e[2], blank("R"), e[3]], labels=["Hour, $x$", "Residual, $e$"], across=true) }}

  All is not lost. The residuals of a least-squares line with an intercept always obey two equations, $\sum e = 0$ and
  $\sum xe = 0$.

parts:
  third:
    ask: He remembers that the candle stood {{ height }} mm tall at hour 3. Find residual Q.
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
    solution: The four clean residuals add up to {{ known }}, so $P + R = -({{ known }} + {{ third }}) = {{ pair }}$.
  fifth:
    ask: Use $\sum xe = 0$ to find residual R.
    answer: -(weighted + 3 * third) / 5
    decimals: 2
    unit: mm
    mistakes:
      - answer: -(weighted + 3 * third)
        say: That is $5R$. Divide by the hour.
      - answer: (weighted + 3 * third) / 5
        say: The sign changes when the known terms move to the other side.
    solution: |
      P is multiplied by 0 and drops out. The four clean products $xe$ add up to {{ weighted }}, so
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
        say: The residuals add up to 0, but each one need not be 0.
    solution: Observed minus predicted is {{ fifth }}, so the point lies {{ "above" if fifth > 0 else "below" }} the line.
  variance:
    ask: Recover residual P too. Then use all seven residuals to find the unbiased estimate of the error variance, $\sigma^2$.
    answer: (sum(e^2) + third^2 + fifth^2 + (pair - fifth)^2) / (n - 2)
    digits: 3
    points: 2
    mistakes:
      - answer: (sum(e^2) + third^2 + fifth^2 + (pair - fifth)^2) / (n - 1)
        say: One less than $n$ suits deviations from a mean. A line has two estimated coefficients.
      - answer: sqrt((sum(e^2) + third^2 + fifth^2 + (pair - fifth)^2) / (n - 2))
        say: That estimates $\sigma$. The variance is its square.
    solution: |
      $P = {{ pair }} - {{ fifth }} = {{ round(first, 2) }}$. The seven squares add up to
      {{ round(sum(e^2) + third^2 + fifth^2 + first^2, 4) }}, and dividing by $n - 2 = 5$ gives {{ variance }}.
  why:
    kind: choice
    ask: Why does that estimate not simply divide the sum of squared residuals by $n$?
    options:
      tied:
        text: Fitting the line ties the residuals by two equations, so not all of them are free to vary.
        when: true
      ends:
        text: The first and last readings are the least reliable, so they are left out of the count.
        say: Every residual goes into the sum. None is dropped.
      columns:
        text: Both $x$ and $y$ are measured with error, so one reading is given up for each.
        say: The model has error in $y$ alone. The 2 counts coefficients, not variables.
      large:
        text: Squared residuals run larger than the true squared errors, so the sum must be shrunk.
        say: They run smaller on the whole, since the line was chosen to make their sum least.
    solution: |
      You have just rebuilt P and R from the other five, so those two held no new information. The fitted line hugs the
      data more closely than the true line does, and the sum of squared residuals averages $(n - 2)\sigma^2$.
