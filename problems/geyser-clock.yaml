title: Waiting for a geyser
topics: [mean-vs-individual, prediction, extrapolation]

values:
  n: integer(10, 14)
  x: round(1.7 + 3.2 * (seq(1, n) - uniform(0, 1, size=n)) / n, 1)
  y: round(normal(uniform(26, 42) + uniform(8, 13) * x, uniform(4, 7)))
  model: fit("y ~ x", frame(x=x, y=y))
  b0: {is: 'coef(model)[0]', decimals: 3}
  b1: {is: 'coef(model)[1]', decimals: 3}
  s: {is: sigma(model), decimals: 3}
  xbar: {is: mean(x), decimals: 3}
  sxx: {is: (n - 1) * var(x), decimals: 3}
  x_new: round(xbar + pick(-1, 1) * uniform(0.5, 1.1), 1)
  asker: integer(0, 1)
  short: round(pick(uniform(0.5, 1.3), uniform(2.4, 2.8)), 1)
  middle: round(uniform(3, 3.6), 1)
  long: round(pick(uniform(3.8, 4.2), uniform(5.3, 6)), 1)
  longest: round(uniform(6.5, 9), 1)

require:
  - min(x) < 2.3 and max(x) > 4.3
  - min(x) < x_new < max(x)

text: |
  A geyser is a hot spring that erupts from time to time. After a longer eruption, the wait for the next one is longer.
  A park ranger times {{ n }} eruptions ($x$) and the wait after each ($y$), both in minutes, so that she can predict
  the wait for visitors. The times are simulated. The eruptions lasted from {{ min(x) }} to {{ max(x) }} minutes.

  {{ scatter(x, y, line=model, bands="both", x_label="Eruption (minutes)", y_label="Wait (minutes)", caption="The least-squares line, with its two 95% bands") }}

  The line is $\hat{y} = {{ b0 }} + {{ b1 }}x$, with residual standard error $s = {{ s }}$, $\bar{x} = {{ xbar }}$ and
  $S_{xx} = \sum (x - \bar{x})^2 = {{ sxx }}$. At a given $x$, let $h = 1/n + (x - \bar{x})^2/S_{xx}$. The standard
  error is $s\sqrt{h}$ for the mean response, and $s\sqrt{1 + h}$ for one new observation. Both have $n - 2$ degrees of
  freedom.

parts:
  prediction:
    ask: Predict the wait after an eruption of {{ x_new }} minutes.
    answer: b0 + b1 * x_new
    decimals: 3
    unit: minutes
    mistakes:
      - answer: b1 * x_new
        say: You left out the intercept.
    solution: $\hat{y} = {{ b0 }} + {{ b1 }} \cdot {{ x_new }} = {{ prediction }}$
  h:
    ask: Find $h$ for an eruption of that length.
    answer: 1 / n + (x_new - xbar)^2 / sxx
    digits: 4
    mistakes:
      - answer: 1 / n + x_new^2 / sxx
        say: Subtract $\bar{x}$ before you square. What matters is the distance from the center of the data.
    solution: $h = 1/{{ n }} + ({{ x_new }} - {{ xbar }})^2/{{ sxx }} = {{ h }}$
  mean_wait:
    kind: interval
    ask: Find a 95% interval for the mean wait after all eruptions of {{ x_new }} minutes.
    center: prediction
    margin: t_critical(0.95, n - 2) * s * sqrt(h)
    decimals: 2
    unit: minutes
    points: 2
    mistakes:
      - center: prediction
        margin: t_critical(0.95, n - 2) * s * sqrt(1 + h)
        say: That is the interval for one wait. An interval for the mean does not include the variation of single waits.
    solution: |
      ${{ prediction }} \pm {{ round(t_critical(0.95, n - 2), 3) }} \cdot {{ s }}\sqrt{ {{ h }} }$ runs from
      {{ mean_wait[0] }} to {{ mean_wait[1] }}. This is the narrow band of the plot.
  one_wait:
    kind: interval
    ask: Find a 95% interval for the single wait after one new eruption of {{ x_new }} minutes.
    center: prediction
    margin: t_critical(0.95, n - 2) * s * sqrt(1 + h)
    decimals: 2
    unit: minutes
    points: 2
    mistakes:
      - center: prediction
        margin: t_critical(0.95, n - 2) * s * sqrt(h)
        say: That is the interval for the mean. One wait also varies about the mean, which is what the 1 adds.
    solution: |
      ${{ prediction }} \pm {{ round(t_critical(0.95, n - 2), 3) }} \cdot {{ s }}\sqrt{1 + {{ h }} }$ runs from
      {{ one_wait[0] }} to {{ one_wait[1] }}. This is the wide band.
  band:
    kind: choice
    ask: >
      {{ ["A visitor has just watched an eruption of that length, and asks how long she will have to wait for the next.", "A geologist asks how long the wait is, on average, after eruptions of that length."][asker] }}
      Which band answers the question, and why?
    options:
      wide:
        text: The wide one, which includes the uncertainty in the line and the scatter of single waits.
        when: asker == 0
        say: This question is about an average, so the scatter of single waits does not belong in the answer.
      narrow:
        text: The narrow one, which includes the uncertainty in the line and nothing else.
        when: asker == 1
        say: This question is about one wait, which varies about the line.
      most:
        text: The narrow one, which should contain about 95% of all the single waits.
        say: The narrow band is for the mean. In the long run, far more than 5% of single waits fall outside it.
      surer:
        text: The wide one, which has a higher level of confidence than the other.
        say: Both are 95% bands. One is for the mean, and the other is for a single wait.
    solution: |
      The question is about
      {{ ["one wait, so it needs the wide prediction band", "a mean, so it needs the narrow confidence band"][asker] }}.
  beyond:
    kind: select-all
    ask: After which of these eruptions would a prediction from the line be an extrapolation?
    shuffle: false
    options:
      first:
        text: One of {{ short }} minutes
        when: short < min(x)
        say: Compare it with the shortest eruption timed. Going below the data is extrapolation too.
      second:
        text: One of {{ middle }} minutes
        say: That length is well inside the range that she timed.
      third:
        text: One of {{ long }} minutes
        when: long > max(x)
        say: Compare it with the longest eruption timed.
      fourth:
        text: One of {{ longest }} minutes
        when: true
        say: That is far longer than any eruption that she timed.
    solution: |
      Any length outside {{ min(x) }} to {{ max(x) }} minutes is an extrapolation. The formulas still give intervals
      there, but they assume that the trend stays straight, and she has no data to show that it does.
