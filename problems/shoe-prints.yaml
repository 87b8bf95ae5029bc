title: Predicting height from footprints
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
  # The margin wanted is below both margins, between them, or above both.
  wanted: signif(2 * se[asked] * pick(0.6 * (1 - shared[asked])^0.5, (1 - shared[asked])^0.25, 1.5), 2)

require:
  - b[asked] / se[asked] > 0.4
  - abs(vif(model) - limit) > 0.5
  - inflation > limit
  - explained > 0.5

text: |
  A detective wants to estimate a thief's height from his footprints and a handprint. For {{ n }} simulated volunteers,
  she regresses height on foot length, stride (the length of a step) and hand length, all in cm. The model accounts for
  much of the variation in height, with $R^2 = {{ explained }}$, but some of its standard errors look large.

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
        say: You used the $R^2$ for height. A VIF depends only on the predictors.
    solution: $1/(1 - {{ shared[asked] }}) = {{ inflation }}$
  flagged:
    kind: select-all
    ask: Her textbook says that a VIF above {{ limit }} is a sign of collinearity. Which predictors have such a VIF?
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
    solution: In the order of the table, the VIFs are {{ round(1 / (1 - shared), 2) }}. Choose those above {{ limit }}.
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
      A VIF multiplies the variance of an estimate. Imagine a study in which `{{ asked }}` has a VIF of 1, with the same
      sample size, residual standard error and spread of `{{ asked }}`. Find the standard error of its coefficient.
    answer: se[asked] / sqrt(inflation)
    digits: 3
    mistakes:
      - answer: se[asked] / inflation
        say: The VIF multiplies the variance, so the standard error changes by its square root.
      - answer: se[asked] * sqrt(inflation)
        say: The table's standard error is already inflated. Divide to remove the inflation.
    solution: |
      $\text{SE}/\sqrt{\text{VIF}} = {{ se[asked] }}/\sqrt{ {{ inflation }} } = {{ uninflated }}$. That study would also
      give a different estimate, so you cannot use this standard error to test the estimate in the table.
  verdict:
    kind: choice
    ask: >
      She wants a 95% confidence interval for the coefficient of `{{ asked }}` to have a margin of error below
      {{ wanted }}. Use $t^*$ on {{ n - 4 }} degrees of freedom. Which study is precise enough?
    options:
      masked:
        text: The imagined study is precise enough, but her own study is not.
        when: t_critical(0.95, n - 4) * uninflated < wanted <= t_critical(0.95, n - 4) * se[asked]
        say: That answer needs {{ wanted }} to lie between the two margins of error.
      both:
        text: Her own study and the imagined study are both precise enough.
        when: t_critical(0.95, n - 4) * se[asked] < wanted
        say: The margin of error of her own study is above {{ wanted }}.
      neither:
        text: Neither her own study nor the imagined study is precise enough.
        when: t_critical(0.95, n - 4) * se[asked] >= wanted and t_critical(0.95, n - 4) * uninflated >= wanted
        say: The margin of error of the imagined study is below {{ wanted }}.
    solution: |
      The margin of error is $t^* \cdot \text{SE}$. In her own study it is ${{ round(t_critical(0.95, n - 4), 3) }}
      \cdot {{ se[asked] }} = {{ signif(t_critical(0.95, n - 4) * se[asked], 3) }}$, and in the imagined study it is
      ${{ round(t_critical(0.95, n - 4), 3) }} \cdot {{ uninflated }} =
      {{ signif(t_critical(0.95, n - 4) * uninflated, 3) }}$. Compare each with {{ wanted }}. Collinearity makes an
      estimate less precise, but it does not make it biased.
  advice:
    kind: text
    ask: >
      A colleague wants to drop every predictor with a high VIF at once, because "a high VIF means that it says nothing
      about height". Answer him in two sentences.
    points: 2
    rubric: |
      One point for saying that a high VIF means overlap with the other predictors, and not a weak association with
      height. One point for a better plan: drop one and refit, combine them, or keep them all if only predictions are
      wanted.
    solution: |
      A VIF of {{ inflation }} says that the other predictors nearly repeat `{{ asked }}`, which by itself has a
      correlation of {{ round(cor(frame(foot=foot, stride=stride, hand=hand)[asked], height), 2) }} with height. Drop
      one predictor with a high VIF and refit, or keep them all, since collinearity does little harm to predictions for
      typical people.
