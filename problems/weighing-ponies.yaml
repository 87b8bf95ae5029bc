title: Weighing a pony with a tape measure
topics: [multiple-regression, extrapolation, prediction, exploratory-plots]

values:
  n: integer(36, 48)
  girth: round(uniform(120, 180, size=n))
  length: round(0.8 * girth + 5 + uniform(-6, 6, size=n))
  weight: round(normal(255 + uniform(3, 3.8) * (girth - 150) + uniform(1.6, 2.4) * (length - 125), uniform(7, 11)))
  model: fit("weight ~ girth + length", frame(weight=weight, girth=girth, length=length))
  b: round(coef(model), 3)
  ponies: '["Ash", "Bo", "Cleo"]'
  # Each newcomer is typical (0), inside both ranges but off the cloud (1), or beyond both ranges (2).
  role: sample([0, 1, 2], 3)
  side: pick(-1, 1)
  girths: '[integer(140, 160), 150 + side * integer(14, 19), integer(190, 196)]'
  lengths: round([0.8 * girths[0] + 5, 125 - side * integer(10, 15), 0.8 * girths[2] + 8])
  new_girth: girths[role]
  new_length: lengths[role]
  hidden: argmax(role == 1)
  typical: argmax(role == 0)
  far: argmax(role == 2)
  h: round((mean_std_error(model, girth=new_girth, length=new_length) / sigma(model))^2, 3)
  h_most: round(max(leverage(model)), 3)
  s: round(sigma(model), 2)
  asked: pick(hidden, far)
  g: new_girth[asked]
  l: new_length[asked]
  h_asked: h[asked]

require:
  - min(girth) + 3 < girths[1] < max(girth) - 3
  - min(length) + 3 < lengths[1] < max(length) - 3
  - lengths[2] > max(length) + 2
  - sum(abs(girth - girths[0]) <= 4) >= 3
  - b["length"] > 0.8

text: |
  A shelter for ponies (small horses) needs to know their weights, but it has no scale. A vet once weighed {{ n }} of
  its ponies. She regressed weight (kg) on girth, which is the distance around the chest, and body length (both in cm).
  The data are simulated.

  {{ equation(b, "weight") }}

  The residual standard error is $s = {{ s }}$ kg. Girths ran from {{ min(girth) }} to {{ max(girth) }} cm, and lengths
  from {{ min(length) }} to {{ max(length) }} cm. Three new ponies arrive today. The plot shows them with the vet's
  sample.

  {{ table(Pony=ponies, Girth=new_girth, Length=new_length) }}

  {{ scatter(concat(girth, new_girth), concat(length, new_length), groups=factor(concat(repeat(["Sample"], n), ponies), concat("Sample", ponies)), x_label="Girth (cm)", y_label="Length (cm)") }}

parts:
  estimate:
    ask: Use the equation to predict the weight of {{ ponies[asked] }}.
    answer: b["(Intercept)"] + b["girth"] * g + b["length"] * l
    decimals: 1
    unit: kg
    mistakes:
      - answer: b["(Intercept)"] + b["girth"] * l + b["length"] * g
        say: You exchanged the girth and the length.
      - answer: b["girth"] * g + b["length"] * l
        say: You left out the intercept.
    solution: |
      $\hat{y} = {{ b["(Intercept)"] }} + {{ b["girth"] }} \cdot {{ g }} + {{ b["length"] }} \cdot {{ l }} =
      {{ estimate }}$
  outside:
    kind: select-all
    ask: For which new ponies is a prediction an extrapolation, because the sample has no pony with similar measurements?
    shuffle: false
    options:
      ash:
        text: Ash
        when: role[0] > 0
        say: See whether Ash lies in the cloud of points. It is not enough to check each range by itself.
      bo:
        text: Bo
        when: role[1] > 0
        say: See whether Bo lies in the cloud of points. It is not enough to check each range by itself.
      cleo:
        text: Cleo
        when: role[2] > 0
        say: See whether Cleo lies in the cloud of points. It is not enough to check each range by itself.
    solution: |
      Only {{ ponies[typical] }} lies in the cloud. {{ ponies[far] }} is bigger than any pony in the sample, and
      {{ ponies[hidden] }} is far {{ "shorter" if side > 0 else "longer" }} than those with a girth near
      {{ girths[1] }} cm.
  missed:
    kind: choice
    ask: >
      A volunteer checks only that each measurement lies within its own range in the sample. For which pony would he
      miss an extrapolation?
    shuffle: false
    options:
      ash:
        text: Ash
        when: hidden == 0
        say: Look for a pony that is inside both ranges, yet away from the cloud.
      bo:
        text: Bo
        when: hidden == 1
        say: Look for a pony that is inside both ranges, yet away from the cloud.
      cleo:
        text: Cleo
        when: hidden == 2
        say: Look for a pony that is inside both ranges, yet away from the cloud.
    solution: |
      {{ ponies[hidden] }}'s girth of {{ girths[1] }} cm and length of {{ lengths[1] }} cm are each typical, but the
      combination is not. This is hidden extrapolation. The leverage, which measures distance from the cloud, is
      {{ round(h[hidden], 2) }} there; the largest in the sample is {{ round(h_most, 2) }}.
  interval:
    kind: interval
    ask: >
      At the measurements of {{ ponies[asked] }}, the leverage is $h = {{ h_asked }}$. (At a new point, $h$ is not
      limited to 1.) Find the 95% prediction interval for this pony's weight, $\hat{y} \pm t^* s \sqrt{1 + h}$,
      with $t^*$ on {{ n - 3 }} degrees of freedom.
    center: estimate
    margin: t_critical(0.95, n - 3) * s * sqrt(1 + h_asked)
    decimals: 1
    unit: kg
    points: 2
    mistakes:
      - center: estimate
        margin: t_critical(0.95, n - 3) * s * sqrt(h_asked)
        say: Without the 1 under the square root, you get the interval for the mean weight of such ponies.
    solution: |
      ${{ estimate }} \pm {{ round(t_critical(0.95, n - 3), 4) }} \cdot {{ s }} \sqrt{1 + {{ h_asked }} }$ runs from
      {{ interval[0] }} to {{ interval[1] }}.
  trust:
    kind: text
    ask: >
      The volunteer says that this interval accounts for the leverage, so its 95% can be trusted for
      {{ ponies[asked] }}. Do you agree? Explain in a sentence or two.
    points: 2
    rubric: |
      One point for disagreeing because the sample has no pony like {{ ponies[asked] }}. One point for saying that the
      interval assumes that the linear model still holds there, which the data cannot check.
    solution: |
      No. The leverage accounts for the uncertainty in the coefficients, but only if the same linear model holds for
      ponies like {{ ponies[asked] }}. The sample has none, so it cannot show whether it does.
