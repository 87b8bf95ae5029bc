title: Kicking a field goal
values:
  b0: round(uniform(4.8, 6.4), 2)
  b1: round(-b0 / uniform(48, 57), 4)
  se: round(uniform(0.011, 0.022), 4)
  yards: integer(33, 47)
  back: pick(5, 10, 15)
  target: pick(70, 75, 80, 90)
require:
  - abs(farther - 0.5) > 0.03
text: |
  A coach fits a logistic regression for whether a field goal is made, with its distance in yards as the predictor. The
  intercept is {{ b0 }} and the slope is {{ b1 }}. The slope has a standard error of {{ se }}.
parts:
  odds:
    ask: Estimate the odds of making a kick from {{ yards }} yards.
    answer: exp(b0 + b1 * yards)
    decimals: 3
  chance:
    ask: Estimate the probability of making that kick.
    answer: odds / (1 + odds)
    decimals: 3
  ratio:
    ask: A penalty moves the kick back by {{ back }} yards. By what factor does that multiply the odds?
    answer: exp(b1 * back)
    decimals: 3
  farther:
    ask: Estimate the probability of making the kick after the penalty.
    answer: odds * ratio / (1 + odds * ratio)
    decimals: 3
  verdict:
    kind: choice
    ask: The coach kicks only if success is more likely than not. Does he kick after the penalty?
    options:
      kick: {text: He kicks, when: farther > 0.5}
      punt: {text: He does not kick, when: farther <= 0.5}
  distance:
    ask: At what distance is the chance of success {{ target }}%?
    answer: (log(target / (100 - target)) - b0) / b1
    decimals: 1
    unit: yards
  ci:
    kind: interval
    ask: Give a 95% confidence interval for the odds ratio for one more yard.
    answer: '[exp(b1 - z_critical(0.95) * se), exp(b1 + z_critical(0.95) * se)]'
    decimals: 3
    points: 2
