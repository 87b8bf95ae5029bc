title: Residual plots for three potteries
topics: [residual-plots, exploratory-plots, residuals, outliers]

values:
  # 0: fine. 1: a curve. 2: a fan.
  kind_a: integer(0, 2)
  kind_b: integer(0, 2)
  # 0: normal. 1: skewed right. 2: skewed left. 3: heavy tails.
  shape: integer(0, 3)
  x: round(20 + seq(1, 60) + uniform(-0.4, 0.4, size=60), 1)
  u: (x - 50) / 30
  # Each stretch of ten points gets the same errors, shuffled and blurred, so that no pattern appears by chance.
  scores: [-1.6, -1, -0.65, -0.35, -0.1, 0.1, 0.35, 0.65, 1, 1.6]
  noise_a: >
    normal(concat(sample(scores, 10), sample(scores, 10), sample(scores, 10), sample(scores, 10), sample(scores, 10),
    sample(scores, 10)), 0.15)
  noise_b: >
    normal(concat(sample(scores, 10), sample(scores, 10), sample(scores, 10), sample(scores, 10), sample(scores, 10),
    sample(scores, 10)), 0.15)
  y_a: round(20 + uniform(0.8, 1.2) * x + 3 * [noise_a, 0.7 * noise_a + pick(-4, 4) * u^2, (1.3 + 1.2 * u) * noise_a][kind_a], 1)
  y_b: round(20 + uniform(0.8, 1.2) * x + 3 * [noise_b, 0.7 * noise_b + pick(-4, 4) * u^2, (1.3 + 1.2 * u) * noise_b][kind_b], 1)
  # Tukey's approximation to the normal quantiles.
  share: (seq(1, 60) - uniform(0.35, 0.65, size=60)) / 60
  z: sample(4.91 * (share^0.14 - (1 - share)^0.14), 60)
  noise_c: '[z, exp(0.7 * z), -exp(0.7 * z), z * exp(0.22 * z^2)][shape]'
  y_c: round(25 + x + uniform(2, 5) * noise_c / sd(noise_c), 1)
  alder: fit("y ~ x", frame(x=x, y=y_a))
  birch: fit("y ~ x", frame(x=x, y=y_b))
  cedar: fit("y ~ x", frame(x=x, y=y_c))
  row: argmax(abs(residuals(cedar)))
  observed: round(y_c[row], 1)
  predicted: round(fitted(cedar)[row], 2)
  sse: round(rss(cedar), 1)

require:
  - kind_a != kind_b
  - abs(cor(x, noise_c)) < 0.12

text: |
  Three potteries each heat 60 loads of pots in an electric oven. Each regresses the electricity used (kWh) on the
  weight of the load (kg). All three get a high $R^2$, but none has looked at the residuals. The data are simulated.

  {{ side_by_side(residual_plot(alder, title="Alder Pottery"), residual_plot(birch, title="Birch Pottery")) }}

  Cedar Pottery's residuals are shown as a histogram and a normal quantile plot.

  {{ side_by_side(histogram(residuals(cedar), bins=9, x_label="Residual", title="Cedar Pottery"), qq_plot(cedar, title="Cedar Pottery")) }}

parts:
  first:
    kind: choice
    ask: What does Alder's residual plot say about its model?
    options:
      fine:
        text: There is no clear problem. The points form a horizontal band of constant width.
        when: kind_a == 0
        say: Compare the left, middle and right of the plot. Either the level or the spread changes.
      curve:
        text: The trend is not straight. The points follow a curve, like a U or an upside-down U.
        when: kind_a == 1
        say: A curve would put both ends on one side of 0 and the middle on the other.
      fan:
        text: The variance is not constant. The points spread out more toward one side.
        when: kind_a == 2
        say: The spread would then be several times as large at one end as at the other.
    solution: |
      {{ ["The band is horizontal and has about the same width everywhere, as the model assumes.", "Both ends lie on one side of 0 and the middle on the other, so a straight line misses a curve.", "The points stay centered on 0, but spread far more widely at the right than at the left."][kind_a] }}
  second:
    kind: choice
    ask: What does Birch's residual plot say about its model?
    options:
      fine:
        text: There is no clear problem. The points form a horizontal band of constant width.
        when: kind_b == 0
        say: Compare the left, middle and right of the plot. Either the level or the spread changes.
      curve:
        text: The trend is not straight. The points follow a curve, like a U or an upside-down U.
        when: kind_b == 1
        say: A curve would put both ends on one side of 0 and the middle on the other.
      fan:
        text: The variance is not constant. The points spread out more toward one side.
        when: kind_b == 2
        say: The spread would then be several times as large at one end as at the other.
    solution: |
      {{ ["The band is horizontal and has about the same width everywhere, as the model assumes.", "Both ends lie on one side of 0 and the middle on the other, so a straight line misses a curve.", "The points stay centered on 0, but spread far more widely at the right than at the left."][kind_b] }}
  normality:
    kind: choice
    ask: Which best describes the distribution of Cedar's residuals?
    options:
      bell:
        text: Close to normal, with both tails of the usual length
        when: shape == 0
        say: Normal residuals would follow the line in the quantile plot out to both ends.
      right:
        text: Skewed to the right, with a long tail of high values
        when: shape == 1
        say: Right skew puts both ends of the quantile plot above the line.
      left:
        text: Skewed to the left, with a long tail of low values
        when: shape == 2
        say: Left skew puts both ends of the quantile plot below the line.
      heavy:
        text: Roughly symmetric, with both tails longer than normal
        when: shape == 3
        say: Two long tails put the left end of the quantile plot well below the line and the right end well above it.
    solution: |
      {{ ["The quantile plot follows its line, and the histogram is roughly bell-shaped.", "Both ends of the quantile plot lie above the line, and the histogram has a long tail to the right.", "Both ends of the quantile plot lie below the line, and the histogram has a long tail to the left.", "The quantile plot is below the line at the left and above it at the right, so both tails are too long."][shape] }}
  s:
    ask: Cedar's 60 squared residuals add up to {{ sse }}. Find its residual standard error, $s$.
    answer: sqrt(sse / 58)
    decimals: 3
    unit: kWh
    mistakes:
      - answer: sqrt(sse / 59)
        say: A line has two estimated coefficients, so divide by $n - 2$.
      - answer: sse / 58
        say: That is the estimated variance. Take its square root.
    solution: $s = \sqrt{\text{SSE}/(n - 2)} = \sqrt{ {{ sse }}/58} = {{ s }}$
  extreme:
    ask: >
      The load with Cedar's largest residual (in size) used {{ observed }} kWh, where the line predicts {{ predicted }}.
      Give its residual divided by $s$, with its sign.
    answer: (observed - predicted) / s
    decimals: 2
    mistakes:
      - answer: (predicted - observed) / s
        say: The sign is reversed. A residual is observed minus predicted.
    solution: |
      $({{ observed }} - {{ predicted }})/{{ s }} = {{ extreme }}$. Among 60 normal errors the farthest is usually 2 to
      3 standard deviations from 0, so this one is {{ "unusually large" if abs(extreme) > 3 else "not unusual" }}.
