title: Distance and the chance of a goal
topics: [logistic-regression, odds, prediction, interpretation]

values:
  n: 10 * integer(6, 9)
  meters: round(uniform(8, 40, size=n), 1)
  goal: binomial(1, 1 / (1 + exp(uniform(0.12, 0.2) * (meters - uniform(19, 29)))))
  model: fit_logistic("goal ~ meters", frame(goal=goal, meters=meters))
  b0: round(coef(model)[0], 3)
  b1: round(coef(model)[1], 4)
  distance: integer(12, 36)
  step: integer(2, 6)
  claim: integer(0, 2)
  quantity: '["odds", "probability", "log-odds"][claim]'

require:
  - -0.3 < b1 < -0.08
  - 14 < half < 34
  - 0.3 < abs(logit) < 2.5

text: |
  During training, a soccer player kicks {{ n }} balls at a small empty goal from different distances. Each kick is recorded as 1
  for a goal and 0 for a miss. The data are simulated.

  {{ logistic_curve(model, x_label="Distance (meters)", y_label="Probability of a goal") }}

  Let $p$ be the probability of a goal from $x$ meters. The fitted logistic regression is
  $$\ln\frac{\hat{p}}{1 - \hat{p}} = {{ b0 }} + {{ b1 }}x$$

parts:
  logit:
    ask: Find the predicted log-odds of a goal from {{ distance }} meters.
    answer: b0 + b1 * distance
    decimals: 3
    solution: ${{ b0 }} + {{ b1 }} \cdot {{ distance }} = {{ logit }}$
  odds:
    ask: Find the predicted odds of a goal from that distance, as one number.
    answer: exp(logit)
    digits: 3
    mistakes:
      - answer: 10^logit
        say: The model uses the natural logarithm, so use $e$, not 10.
      - answer: exp(-logit)
        say: Those are the odds of a miss.
    solution: $e^{ {{ logit }} } = {{ odds }}$
  chance:
    ask: Find the predicted probability of a goal from that distance.
    hint: The odds are $p/(1 - p)$. Solve for $p$.
    answer: odds / (1 + odds)
    decimals: 3
    mistakes:
      - answer: 1 / (1 + odds)
        say: That is the probability of a miss.
    solution: $\hat{p} = {{ odds }}/(1 + {{ odds }}) = {{ chance }}$
  half:
    ask: From what distance is the predicted probability of a goal 0.5?
    hint: What are the log-odds when the probability is 0.5?
    answer: -b0 / b1
    decimals: 2
    unit: meters
    mistakes:
      - answer: (0.5 - b0) / b1
        say: Set the log-odds to 0, not to 0.5. A probability of 0.5 gives odds of 1.
    solution: The odds are 1, so the log-odds are 0. Then $x = {{ b0 }}/{{ -b1 }} = {{ half }}$.
  ratio:
    ask: The player moves {{ step }} meters farther from the goal. Find the odds ratio, which is the new odds divided by the old odds.
    answer: exp(b1 * step)
    also:
      - exp(logit + b1 * step) / odds
      - signif(exp(b0 + b1 * (distance + step)), 3) / odds
      - signif(exp(round(b0 + b1 * (distance + step), 3)), 3) / odds
    decimals: 3
    mistakes:
      - answer: step * exp(b1)
        say: Each meter multiplies the odds again. Multiply the slope by {{ step }} before you use $e$.
      - answer: exp(b1)
        say: That is the odds ratio for 1 meter.
    solution: $e^{ {{ b1 }} \cdot {{ step }} } = {{ ratio }}$
  meaning:
    kind: choice
    ask: >
      The coach says: "By this model, moving {{ step }} meters farther always multiplies the
      {{ quantity }} of a goal by the same number, whatever the starting distance." Is the
      coach right?
    options:
      correct:
        text: Yes. The move always multiplies the {{ quantity }} by the odds ratio.
        when: claim == 0
        say: Only the odds are always multiplied by the same number.
      curved:
        text: No. The graph of the {{ quantity }} is S-shaped, so the number depends on the starting distance.
        when: claim == 1
        say: That is true of the probability, but not of the {{ quantity }}.
      added:
        text: No. The move always subtracts the same number from the {{ quantity }}.
        when: claim == 2
        say: That is true of the log-odds, but not of the {{ quantity }}.
    solution: |
      Moving {{ step }} meters farther always subtracts {{ -b1 * step }} from the log-odds, so it always multiplies the odds
      by {{ ratio }}. The change in the probability depends on the starting distance. The coach is
      {{ "right" if claim == 0 else "wrong" }}.
