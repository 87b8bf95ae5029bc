title: Does a normal model fit?
topics: [normal-distribution, graphs, model-checking]

values:
  n: integer(150, 220)
  skewed: pick(true, false)
  center: uniform(150, 260)
  seconds: round(10 + exponential(center, size=n) if skewed else normal(center, center / 4, size=n))
  xbar: round(mean(seconds))
  s: round(sd(seconds))
  short: round(xbar - s * uniform(1.05, 1.4)) if not skewed else integer(25, 40)
  under: sum(seconds < short)
  within: sum(abs(seconds - xbar) <= s)

require:
  - min(seconds) > 5
  - skewness(seconds) > 1.4 if skewed else abs(skewness(seconds)) < 0.2
  - within / n > 0.78 if skewed else abs(within / n - 0.68) < 0.03
  - expected - under > 10 if skewed else abs(expected - under) < 5

text: |
  A help line recorded the lengths of {{ n }} calls. Their mean is {{ xbar }} seconds, and their standard deviation is
  {{ s }} seconds. The manager wants to use a normal model with this mean and standard deviation. The data are simulated.

  {{ side_by_side(histogram(seconds, x_label="Length (seconds)", title="Histogram"),
                  qq_plot(seconds, y_label="Length (seconds)", title="Normal quantile plot")) }}

parts:
  share:
    ask: >
      In the data, {{ within }} calls are within 1 standard deviation of the mean. What percentage of the calls is this?
    answer: 100 * within / n
    decimals: 1
    unit: percent
    solution: $100 \cdot {{ within }}/{{ n }} = {{ share }}$. A normal model gives about 68%.
  z:
    ask: Find the $z$-score of a call that lasts {{ short }} seconds.
    answer: (short - xbar) / s
    decimals: 2
    solution: $z = ({{ short }} - {{ xbar }})/{{ s }} = {{ z }}$
  below:
    ask: By the normal model, what proportion of calls last less than {{ short }} seconds?
    answer: normal_cdf(z)
    decimals: 4
    solution: |
      The area to the left of $z = {{ round(z, 5) }}$ is {{ below }}. A table uses a rounded $z$, so its value may
      differ a little.
  expected:
    ask: By the normal model, how many of the {{ n }} calls are expected to last less than {{ short }} seconds?
    answer: n * below
    decimals: 1
    unit: calls
    solution: ${{ n }} \cdot {{ below }} = {{ expected }}$
  verdict:
    kind: choice
    ask: >
      In the data, {{ under }} calls lasted less than {{ short }} seconds. Compare this with the model, and look at the
      plots. Is the normal model reasonable?
    options:
      fits:
        text: Yes. The quantile plot is nearly straight, and the counts are close to the model.
        when: not skewed
        say: The quantile plot bends, and the histogram has a long right tail.
      right:
        text: No. The data are skewed to the right, and the model expects too many short calls.
        when: skewed
        say: The histogram is nearly symmetric, and the quantile plot is nearly straight.
      large:
        text: Yes. With more than 30 calls in the sample, the lengths must be close to normal.
        say: A large sample shows the shape of the population more clearly. It does not make that shape normal.
    solution: |
      The model expects {{ expected }} short calls, and there were {{ under }}. It puts about 68% of the calls within 1
      standard deviation of the mean, and the data have {{ share }}%.
      {{ "The histogram has a long right tail and the quantile plot bends, so the model fits poorly." if skewed else "The histogram is nearly symmetric and the quantile plot is nearly straight, so the model is reasonable." }}
