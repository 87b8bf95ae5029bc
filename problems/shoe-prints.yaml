title: A height from a footprint
topics: [multiple-regression, collinearity, t-test]

values:
  n: integer(30, 55)
  predictors: '["foot", "stride", "hand"]'
  build: normal(0, 1, size=n)
  # Two of the predictors follow one another closely. `loner` is the third.
  loner: integer(0, 2)
  tight: pick(uniform(0.14, 0.24), uniform(0.3, 0.42))
  foot: round(26 + 1.5 * normal(build, 1.1 if loner == 0 else tight), 1)
  stride: round(74 + 5 * normal(build, 1.1 if loner == 1 else tight))
  hand: round(18.5 + 0.9 * normal(build, 1.1 if loner == 2 else tight), 1)
  height: round(normal(171 + uniform(6, 8) * build, uniform(4, 5.5)))
  model: fit("height ~ foot + stride + hand", frame(height=height, foot=foot, stride=stride, hand=hand))
  b: round(coef(model), 3)
  se: round(std_error(model), 3)
  shared: round(1 - 1 / vif(model), 4)
  asked: predictors[(loner + integer(1, 2)) % 3]
  explained: round(r_squared(model), 2)
  limit: pick(5, 10)

require:
  - b[asked] / se[asked] > 0.4
  - abs(vif(model) - limit) > 0.5
  - inflation > limit
  - explained > 0.5
  - abs(abs(t) - 2.03) > 0.2
  - abs(t * sqrt(inflation) - 2.03) > 0.2

text: |
  A burglar has left prints in a flower bed and on a windowsill, and a detective wants his height. For
  {{ n }} simulated volunteers, she regresses height on foot length, stride and hand length, all in cm. The
  model accounts for a good share of the variation in height, with
  $R^2 = {{ explained }}$, yet some of its standard errors look large.

  {{ coef_table(b, se) }}

  So she regresses each predictor on the other two, and notes the $R^2$ of that fit, $R_j^2$. The variance inflation
  factor of predictor $j$ is $\text{VIF} = 1/(1 - R_j^2)$.

  {{ table(Predictor=predictors, R=shared, labels=["Predictor", "$R_j^2$"], across=true) }}

parts:
  inflation:
    ask: Find the VIF of `{{ asked }}`.
    answer: 1 / (1 - shared[asked])
    decimals: 2
    mistakes:
      - answer: 1 / (1 - shared[asked]^2)
        say: The table gives $R_j^2$, which is squared already.
      - answer: 1 / (1 - explained)
        say: You used the $R^2$ for height. A VIF rests on the predictors alone.
    solution: $1/(1 - {{ shared[asked] }}) = {{ inflation }}$
  flagged:
    kind: select-all
    ask: Her manual says to worry about any VIF above {{ limit }}. Which predictors does that flag?
    shuffle: false
    options:
      foot:
        text: Foot length
        when: 1 / (1 - shared["foot"]) > limit
        say: Compare $1/(1 - {{ shared["foot"] }})$ with {{ limit }}.
      stride:
        text: Stride
        when: 1 / (1 - shared["stride"]) > limit
        say: Compare $1/(1 - {{ shared["stride"] }})$ with {{ limit }}.
      hand:
        text: Hand length
        when: 1 / (1 - shared["hand"]) > limit
        say: Compare $1/(1 - {{ shared["hand"] }})$ with {{ limit }}.
    solution: In the order of the table, the VIFs are {{ round(1 / (1 - shared), 2) }}. Flag those above {{ limit }}.
  t:
    ask: Find the $t$ statistic for the null hypothesis that the coefficient of `{{ asked }}` is 0.
    answer: b[asked] / se[asked]
    decimals: 3
    mistakes:
      - answer: b[asked] / (se[asked] * sqrt(inflation))
        say: The printed standard error includes the inflation already.
    solution: $t = {{ b[asked] }}/{{ se[asked] }} = {{ t }}$
  uninflated:
    ask: >
      A VIF multiplies the variance of an estimate. What would that $t$ statistic be if `{{ asked }}` had a VIF of 1,
      with the estimate and all else unchanged?
    answer: t * sqrt(inflation)
    decimals: 2
    mistakes:
      - answer: t * inflation
        say: The VIF multiplies the variance, so the standard error changes by its square root.
      - answer: t / sqrt(inflation)
        say: Without the inflation the standard error is smaller, so $t$ is larger.
    solution: |
      The standard error would be divided by $\sqrt{\text{VIF}}$, so $t$ would be
      ${{ t }} \cdot \sqrt{ {{ inflation }} } = {{ uninflated }}$.
  verdict:
    kind: choice
    ask: >
      Use each of your two $t$ statistics in a two-sided test at the 5% level, on {{ n - 4 }} degrees of freedom. Is
      the coefficient of `{{ asked }}` significant?
    options:
      masked:
        text: It is not significant as fitted, but it would be without the inflation.
        when: abs(t) <= t_critical(0.95, n - 4) < abs(uninflated)
        say: That needs the critical value to lie between your two statistics.
      both:
        text: It is significant as fitted, and it would still be without the inflation.
        when: abs(t) > t_critical(0.95, n - 4)
        say: As fitted, $|t|$ is below the critical value.
      neither:
        text: It is not significant as fitted, nor would it be without the inflation.
        when: abs(uninflated) <= t_critical(0.95, n - 4)
        say: Without the inflation, $|t|$ is above the critical value.
      made:
        text: It is significant as fitted, but it would not be without the inflation.
        say: Inflation enlarges the standard error, so it can only make $|t|$ smaller.
    solution: |
      The critical value is $t^* = {{ round(t_critical(0.95, n - 4), 3) }}$. As fitted, $t = {{ t }}$ is
      {{ "above" if verdict == "both" else "below" }} it. Without the inflation, $t = {{ uninflated }}$ is
      {{ "below" if verdict == "neither" else "above" }} it.
  advice:
    kind: text
    ask: >
      Her sergeant wants to drop every flagged predictor at once, because "a high VIF means that it says nothing about
      height". Answer him in two sentences.
    points: 2
    rubric: |
      One point for saying that a high VIF means overlap with the other predictors, and not a weak link with height. One
      point for a better course: drop one and refit, combine them, or keep them all if only predictions are wanted.
    solution: |
      A VIF of {{ inflation }} says that the other predictors nearly repeat `{{ asked }}`, which by itself has a
      correlation of {{ round(cor(frame(foot=foot, stride=stride, hand=hand)[asked], height), 2) }} with height. Drop one
      flagged predictor and refit, or keep them all, since collinearity does little harm to predictions for typical
      people.
