title: One unusual delivery
topics: [outliers, leverage, influence, line-from-sums]

values:
  n: integer(12, 15)
  # 0: far from the line only. 1: far out in x only. 2: both.
  case: integer(0, 2)
  base: uniform(7, 12)
  pace: uniform(2.8, 4.2)
  usual_x: round(uniform(1, 6, size=n - 1), 1)
  usual_y: round(normal(base + pace * usual_x, 2))
  x_p: round(mean(usual_x) + pick(-1, 1) * uniform(0.5, 1.3) if case == 0 else uniform(9, 12), 1)
  y_p: round(base + pace * x_p + [uniform(11, 16), uniform(-3, 3), pick(-1, 1) * uniform(14, 20)][case])
  x: concat(usual_x, x_p)
  y: concat(usual_y, y_p)
  model: fit("y ~ x", frame(x=x, y=y))
  b0: {is: 'coef(model)[0]', decimals: 4}
  b1: {is: 'coef(model)[1]', decimals: 4}
  s: {is: sigma(model), decimals: 4}
  xbar: {is: mean(x), decimals: 4}
  sxx: {is: (n - 1) * var(x), decimals: 3}
  sum_x: round(sum(x), 1)
  sum_y: round(sum(y))
  sum_xx: round(sum(x^2), 2)
  sum_xy: round(sum(x * y), 1)

require:
  - abs(h - 4 / n) > 0.08
  - abs(standardized) > 0.3
  - abs(abs(standardized) - 2) > 0.25
  - abs(cook - 1) > 0.25
  - abs(refit - b1) > 0.08

text: |
  A bicycle courier records the distance in kilometers ($x$) and the time in minutes ($y$) of {{ n }} simulated
  deliveries. Delivery P went {{ x_p }} km and took {{ y_p }} minutes. The manager predicts times from the least-squares
  line, and wants to know how much this one delivery affects the line.

  {{ scatter(x, y, line=true, labels=concat(repeat("", n - 1), "P"), x_label="Distance (km)", y_label="Time (minutes)") }}

  For all {{ n }} deliveries, the line is $\hat{y} = {{ b0 }} + {{ b1 }}x$, the residual standard error is
  $s = {{ s }}$, $\bar{x} = {{ xbar }}$ and $S_{xx} = \sum (x - \bar{x})^2 = {{ sxx }}$.

parts:
  h:
    ask: Find the leverage of P, $h = 1/n + (x - \bar{x})^2/S_{xx}$.
    answer: 1 / n + (x_p - xbar)^2 / sxx
    digits: 3
    mistakes:
      - answer: (x_p - xbar)^2 / sxx
        say: You left out $1/n$, the smallest leverage that a point can have.
    solution: $h = 1/{{ n }} + ({{ x_p }} - {{ xbar }})^2/{{ sxx }} = {{ h }}$. It does not depend on the time, $y$.
  standardized:
    ask: Find the standardized residual of P, $d = (y - \hat{y})/(s\sqrt{1 - h})$.
    answer: (y_p - (b0 + b1 * x_p)) / (s * sqrt(1 - h))
    digits: 3
    mistakes:
      - answer: (y_p - (b0 + b1 * x_p)) / s
        say: Divide by $\sqrt{1 - h}$ too. A point with leverage pulls the line toward itself, which shrinks its residual.
      - answer: (b0 + b1 * x_p - y_p) / (s * sqrt(1 - h))
        say: The sign is reversed. A residual is observed minus predicted.
    solution: |
      $y - \hat{y} = {{ y_p }} - ({{ b0 }} + {{ b1 }} \cdot {{ x_p }}) = {{ round(y_p - b0 - b1 * x_p, 3) }}$, so
      $$d = \frac{ {{ y_p }} - ({{ b0 }} + {{ b1 }} \cdot {{ x_p }}) }{ {{ s }}\sqrt{1 - {{ h }} } } = {{ standardized }}$$
  cook:
    ask: Find Cook's distance for P, $D = \dfrac{d^2}{2} \cdot \dfrac{h}{1 - h}$.
    answer: standardized^2 / 2 * h / (1 - h)
    digits: 3
    mistakes:
      - answer: standardized^2 * h / (1 - h)
        say: Divide by 2, the number of coefficients in the line.
    solution: $D = ({{ standardized }}^2/2) \cdot {{ h }}/(1 - {{ h }}) = {{ cook }}$
  flags:
    kind: select-all
    ask: By the rules given here, which of these describe P?
    shuffle: false
    options:
      outlier:
        text: It is an outlier ($|d| > 2$).
        when: abs(standardized) > 2
        say: Compare the size of the standardized residual with 2. An unusual $x$ alone does not make a point an outlier.
      lever:
        text: It has high leverage ($h > 4/n$).
        when: h > 4 / n
        say: Compare $h$ with $4/n$. Leverage depends on $x$ alone.
      influential:
        text: It is influential ($D > 1$).
        when: cook > 1
        say: Compare $D$ with 1. Influence depends on both the leverage and the residual.
    solution: |
      Compare $|d| = {{ abs(standardized) }}$ with 2, $h = {{ h }}$ with $4/n = {{ round(4 / n, 3) }}$, and
      $D = {{ cook }}$ with 1.
  refit:
    ask: >
      With P included, $\sum x = {{ sum_x }}$, $\sum y = {{ sum_y }}$, $\sum x^2 = {{ sum_xx }}$ and
      $\sum xy = {{ sum_xy }}$. Remove P from each sum, and find the least-squares slope of the other {{ n - 1 }}
      deliveries.
    answer: ((n - 1) * (sum_xy - x_p * y_p) - (sum_x - x_p) * (sum_y - y_p)) / ((n - 1) * (sum_xx - x_p^2) - (sum_x - x_p)^2)
    decimals: 3
    unit: minutes per km
    points: 2
    mistakes:
      - answer: (n * (sum_xy - x_p * y_p) - (sum_x - x_p) * (sum_y - y_p)) / (n * (sum_xx - x_p^2) - (sum_x - x_p)^2)
        say: You changed the sums but not the count. One delivery fewer remains.
      - answer: b1
        say: That is the slope with P included.
    solution: |
      Without P, $\sum x = {{ round(sum(usual_x), 1) }}$, $\sum y = {{ sum(usual_y) }}$, $\sum x^2 = {{ round(sum(usual_x^2), 2) }}$
      and $\sum xy = {{ round(sum(usual_x * usual_y), 1) }}$, so
      $$\text{slope} = \frac{ {{ n - 1 }}\sum xy - \sum x \sum y}{ {{ n - 1 }}\sum x^2 - (\sum x)^2}
      = \frac{ {{ n - 1 }} \cdot {{ round(sum(usual_x * usual_y), 1) }} - {{ round(sum(usual_x), 1) }} \cdot {{ sum(usual_y) }} }
      { {{ n - 1 }} \cdot {{ round(sum(usual_x^2), 2) }} - {{ round(sum(usual_x), 1) }}^2 } = {{ refit }}$$
      With P, the slope is {{ b1 }}. Find out why a point is unusual before you decide whether to delete it.
