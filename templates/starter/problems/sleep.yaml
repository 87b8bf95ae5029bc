# yaml-language-server: $schema=../.schemas/problem.json
title: Sleep and reaction time
topics: [simple-regression]

values:
  sleep: sort(round(uniform(4, 9, size=8), 1))
  reaction: round(normal(uniform(380, 460) - uniform(10, 22) * sleep, 8))
  model: fit("reaction ~ sleep", frame(sleep=sleep, reaction=reaction))
  hours: round(uniform(min(sleep), max(sleep)), 1)

require:
  - cor(sleep, reaction) < -0.7

text: |
  Eight volunteers noted their hours of sleep ($x$), then had their reaction time ($y$, in milliseconds) measured.
  The data are simulated.

  {{ table(Sleep=sleep, Reaction=reaction, across=true) }}

  {{ scatter(sleep, reaction, x_label="Sleep (hours)", y_label="Reaction time (ms)") }}

parts:
  slope:
    ask: Find the slope of the least-squares line.
    answer: coef(model)["sleep"]
    digits: 4
    solution: The fitted line is {{ equation(model) }}.
  intercept:
    ask: Find the intercept.
    answer: mean(reaction) - slope * mean(sleep)
    decimals: 1
    solution: $\bar{y} - \text{slope} \cdot \bar{x} = {{ mean(reaction) }} - {{ slope }} \cdot {{ mean(sleep) }} = {{ intercept }}$
  prediction:
    ask: Predict the reaction time after {{ hours }} hours of sleep.
    answer: intercept + slope * hours
    decimals: 1
    unit: ms
    mistakes:
      - answer: intercept - slope * hours
        say: The slope is negative already, so add its term.
    solution: ${{ intercept }} + {{ slope }} \cdot {{ hours }} = {{ prediction }}$
