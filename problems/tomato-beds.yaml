title: Sixty tomato beds
topics: [multiple-regression, exploratory-plots]

values:
  # role[0] is the predictor with a straight trend, role[1] the one with an arch, and role[2] the one with neither.
  role: sample([0, 1, 2], 3)
  predictors: '["water", "compost", "soil_ph"]'
  u: uniform(-1, 1, size=[3, 60])
  harvest: round(normal(uniform(22, 30) + pick(-5.5, 5.5) * u[role[0]] - 11 * u[role[1]]^2, 0.7), 1)
  beds: >
    frame(water=round(70 + 40 * u[0]), compost=round(16 + 12 * u[1], 1), soil_ph=round(6.5 + u[2], 2), harvest=harvest)
  r: cor(u[role[0]], harvest)
  size: round(abs(r), 1)
  varieties: '["Brandywine", "Roma", "Sungold"]'
  middles: sample([19, 25, 31], 3) + uniform(-2, 4)
  spreads: sample([1.6, 2, 5], 3)
  first: round(normal(middles[0], spreads[0], size=25), 1)
  second: round(normal(middles[1], spreads[1], size=25), 1)
  third: round(normal(middles[2], spreads[2], size=25), 1)
  medians: '[median(first), median(second), median(third)]'
  lower: round([quantile(first, 0.25), quantile(second, 0.25), quantile(third, 0.25)], 1)
  upper: round([quantile(first, 0.75), quantile(second, 0.75), quantile(third, 0.75)], 1)
  boxes: upper - lower
  asked: integer(0, 2)
  q1: {is: 'lower[asked]', decimals: 1}
  q3: {is: 'upper[asked]', decimals: 1}

require:
  - 0.62 < abs(r) < 0.84
  - abs(cor(u[role[1]]^2, harvest)) > 0.62
  - abs(cor(u[role[0]]^2, harvest)) < 0.2
  - abs(cor(u[role[1]], harvest)) < 0.2
  - abs(cor(u[role[2]], harvest)) < 0.15
  - abs(cor(u[role[2]]^2, harvest)) < 0.15
  - sort(medians)[2] - sort(medians)[1] > 3
  - sort(boxes)[2] > 1.6 * sort(boxes)[1]

text: |
  A gardener recorded the tomato harvest (kg) of 60 beds (small plots of land),
  with each bed's water (liters per week), compost (kg) and soil pH. She plots the data before she fits a model.
  All the data are simulated.

  {{ panel(beds, "harvest") }}

  The next summer she compared three varieties, in 25 beds each. Each box runs from the first quartile to the third,
  with a line at the median.

  {{ box_plot(concat(first, second, third), repeat(varieties, 25), y_label="Harvest (kg)") }}

parts:
  curved:
    kind: choice
    ask: Which predictor has a clearly curved relationship with the harvest?
    shuffle: false
    options:
      water:
        text: Water
        when: role[1] == 0
        say: The points for water do not follow a curve. Look for points that rise and then fall.
      compost:
        text: Compost
        when: role[1] == 1
        say: The points for compost do not follow a curve. Look for points that rise and then fall.
      ph:
        text: Soil pH
        when: role[1] == 2
        say: The points for soil pH do not follow a curve. Look for points that rise and then fall.
    solution: |
      The harvest rises with `{{ predictors[role[1]] }}` and then falls. Their correlation is only
      {{ round(cor(u[role[1]], harvest), 2) }}, because a correlation measures straight-line association alone.
  correlation:
    kind: choice
    ask: >
      One of the other two predictors shows a clear straight-line trend. Which of these is closest to its correlation
      with the harvest?
    shuffle: false
    options:
      strong_down:
        text: $-{{ size }}$
        when: r < 0
        say: A negative correlation needs points that fall from left to right.
      weak_down:
        text: $-0.1$
        say: A correlation this near 0 would show no visible trend.
      weak_up:
        text: $0.1$
        say: A correlation this near 0 would show no visible trend.
      strong_up:
        text: ${{ size }}$
        when: r > 0
        say: A positive correlation needs points that rise from left to right.
    solution: |
      The plot for `{{ predictors[role[0]] }}` clearly {{ "rises" if r > 0 else "falls" }}, with some scatter. The
      correlation is {{ round(r, 2) }}.
  best:
    kind: choice
    ask: Which variety has the highest median harvest?
    shuffle: false
    options:
      brandywine:
        text: Brandywine
        when: argmax(medians) == 0
        say: Compare the lines inside the boxes, not the tips of the whiskers.
      roma:
        text: Roma
        when: argmax(medians) == 1
        say: Compare the lines inside the boxes, not the tips of the whiskers.
      sungold:
        text: Sungold
        when: argmax(medians) == 2
        say: Compare the lines inside the boxes, not the tips of the whiskers.
    solution: |
      From left to right the medians are {{ round(medians, 1) }} kg, so {{ varieties[argmax(medians)] }} has the
      highest.
  spread:
    kind: choice
    ask: Which variety has the largest interquartile range (IQR)?
    shuffle: false
    options:
      brandywine:
        text: Brandywine
        when: argmax(boxes) == 0
        say: The IQR is the length of the box, not its position.
      roma:
        text: Roma
        when: argmax(boxes) == 1
        say: The IQR is the length of the box, not its position.
      sungold:
        text: Sungold
        when: argmax(boxes) == 2
        say: The IQR is the length of the box, not its position.
    solution: |
      From left to right the boxes are {{ round(boxes, 1) }} kg long. The box for {{ varieties[argmax(boxes)] }} is the
      longest.
  fence:
    ask: >
      The quartiles for {{ varieties[asked] }} are {{ q1 }} and {{ q3 }} kg. A box plot marks a bed as an outlier if it
      lies more than 1.5 IQRs beyond the box. Above what harvest would a {{ varieties[asked] }} bed be marked?
    answer: q3 + 1.5 * (q3 - q1)
    decimals: 2
    unit: kg
    mistakes:
      - answer: q3 + (q3 - q1)
        say: You added one IQR to the third quartile. Add 1.5 IQRs.
      - answer: q1 - 1.5 * (q3 - q1)
        say: That is the limit below the box. The question asks for the one above it.
      - answer: 1.5 * (q3 - q1)
        say: That is the distance from the box. Add it to the third quartile.
    solution: $Q_3 + 1.5(Q_3 - Q_1) = {{ q3 }} + 1.5({{ q3 }} - {{ q1 }}) = {{ fence }}$
  advice:
    kind: text
    ask: >
      The gardener plans to regress the harvest on water, compost and soil pH, with one straight-line term for each.
      In two sentences, say what that model would miss, and how you would fix it.
    points: 2
    rubric: |
      One point for saying that a straight-line term misses the rise and fall with `{{ predictors[role[1]] }}`. One
      point for a fix that allows a curve, such as adding its square. Dropping the predictor is not a fix.
    solution: |
      A straight line through the curve for `{{ predictors[role[1]] }}` is nearly flat, so the model would make an
      important predictor look useless. Add its square as a further term.
