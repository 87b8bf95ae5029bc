title: Four tomato varieties, four scatterplots
topics: [correlation, exploratory-plots, line-from-summaries]

values:
  x: round(seq(1, 40) * 0.5 + 14 + uniform(-0.2, 0.2, size=40), 1)
  z: (x - mean(x)) / sd(x)
  direction: pick(-1, 1)
  r_strong: round(direction * uniform(0.93, 0.97), 2)
  r_loose: round(direction * uniform(0.52, 0.64), 2)
  r_other: -direction * uniform(0.74, 0.9)
  # Scatter that is uncorrelated with x, so that each plot has the correlation drawn for it.
  u: residuals(fit("w ~ x + I(x^2)", frame(x=x, w=uniform(-1, 1, size=40))))
  v: residuals(fit("w ~ x + I(x^2)", frame(x=x, w=uniform(-1, 1, size=40))))
  w: residuals(fit("w ~ x + I(x^2)", frame(x=x, w=uniform(-1, 1, size=40))))
  strong: round(uniform(4, 6) + uniform(0.5, 1.1) * (r_strong * z + sqrt(1 - r_strong^2) * u / sd(u)), 2)
  loose: round(uniform(4, 6) + uniform(0.5, 1.1) * (r_loose * z + sqrt(1 - r_loose^2) * v / sd(v)), 2)
  other: round(uniform(4, 6) + uniform(0.5, 1.1) * (r_other * z + sqrt(1 - r_other^2) * w / sd(w)), 2)
  q: residuals(fit("w ~ x + I(x^2)", frame(x=x, w=uniform(-1, 1, size=40))))
  # The plot with no correlation shows either a curve or no pattern.
  bends: pick(true, false)
  arch: round(uniform(5, 6.5) + (0.2 * q / sd(q) - 0.9 * z^2 if bends else 0.7 * q / sd(q)), 2)
  yields: '[strong, loose, other, arch]'
  order: sample(seq(0, 3), 4)
  other_plot: '["1", "2", "3", "4"][argmax(order == 2)]'
  arch_plot: '["1", "2", "3", "4"][argmax(order == 3)]'
  r2: {is: 'cor(x, other)^2', decimals: 4}
  sx: {is: sd(x), decimals: 3}
  sy: {is: sd(other), decimals: 3}

require:
  - abs(cor(x, arch)) < 0.06

text: |
  A seed company grows four varieties of tomato, each in 40 rooms kept at different temperatures, and plots the yield
  of each plant against its temperature. The harvests are simulated. An assistant wrote each correlation
  on a separate note, but most of the notes do not say which plot they belong to.

  {{ side_by_side(scatter(x, yields[order[0]], title="Plot 1", x_label="Temperature (°C)", y_label="Yield (kg)"), scatter(x, yields[order[1]], title="Plot 2", x_label="Temperature (°C)", y_label="Yield (kg)"), scatter(x, yields[order[2]], title="Plot 3", x_label="Temperature (°C)", y_label="Yield (kg)"), scatter(x, yields[order[3]], title="Plot 4", x_label="Temperature (°C)", y_label="Yield (kg)")) }}

parts:
  match_loose:
    kind: choice
    ask: One note says $r = {{ r_loose }}$. Which plot is it from?
    shuffle: false
    options:
      one: {text: Plot 1, when: 'order[0] == 1', say: &loose Look for widely scattered points whose direction matches the sign.}
      two: {text: Plot 2, when: 'order[1] == 1', say: *loose}
      three: {text: Plot 3, when: 'order[2] == 1', say: *loose}
      four: {text: Plot 4, when: 'order[3] == 1', say: *loose}
    solution: |
      Two plots {{ "rise" if direction > 0 else "fall" }} from left to right, as the sign requires. Plot
      {{ argmax(order == 1) + 1 }} has more scatter than the other.
  match_strong:
    kind: choice
    ask: Another says $r = {{ r_strong }}$. Which plot is it from?
    shuffle: false
    options:
      one: {text: Plot 1, when: 'order[0] == 0', say: &tight Look for points close to a line whose direction matches the sign.}
      two: {text: Plot 2, when: 'order[1] == 0', say: *tight}
      three: {text: Plot 3, when: 'order[2] == 0', say: *tight}
      four: {text: Plot 4, when: 'order[3] == 0', say: *tight}
    solution: |
      The points of plot {{ argmax(order == 0) + 1 }} lie close to a {{ "rising" if direction > 0 else "falling" }}
      line.
  r:
    ask: The note for plot {{ other_plot }} gives only $r^2 = {{ r2 }}$. Find $r$ for that plot.
    answer: -direction * sqrt(r2)
    decimals: 3
    mistakes:
      - answer: direction * sqrt(r2)
        say: The size is right. Take the sign from the direction of the plot.
      - answer: -direction * r2^2
        say: You squared again. Take the square root.
    solution: $\sqrt{ {{ r2 }} } = {{ abs(r) }}$, and the plot {{ "rises" if r > 0 else "falls" }}, so $r = {{ r }}$.
  slope:
    ask: >
      In plot {{ other_plot }}, the standard deviation of the temperatures is {{ sx }} °C and that of the yields is
      {{ sy }} kg. Find the slope of the least-squares line that predicts yield from temperature.
    answer: r * sy / sx
    digits: 3
    unit: kg per °C
    mistakes:
      - answer: r * sx / sy
        say: The ratio is upside down. The spread of the response, yield, goes in the numerator.
      - answer: -r * sy / sx
        say: Standard deviations are positive, so the slope has the sign of $r$.
    solution: $r\,s_y/s_x = {{ r }} \cdot {{ sy }}/{{ sx }} = {{ slope }}$. The slope always has the sign of $r$.
  zero:
    kind: choice
    ask: The correlation in plot {{ arch_plot }} is nearly 0. What should the company conclude about that variety?
    options:
      curved:
        text: Its yield depends strongly on temperature, but not along a straight line.
        when: bends
        say: Look at the plot. Its points do not follow a curve.
      unrelated:
        text: Its yield shows no clear relationship with temperature, straight or curved.
        when: not bends
        say: Look at the plot. A correlation measures only the straight-line part of a relationship.
      steep:
        text: Its least-squares line is steep, but the points are too scattered to show it.
        say: The slope is $r\,s_y/s_x$, so with $r$ near 0 the line is nearly flat.
      units:
        text: Its correlation would be much larger if yield were measured in grams.
        say: A change of units does not change the correlation.
    solution: |
      A correlation near 0 rules out only a straight-line trend, so look at plot {{ arch_plot }}.
      {{ "The yield rises and then falls, and the two halves cancel in the correlation." if bends else "Its points show no trend and no curve." }}
