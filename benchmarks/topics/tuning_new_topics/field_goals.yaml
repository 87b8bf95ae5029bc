title: Kicking field goals
values:
  b1: round(uniform(-0.125, -0.08), 4)
  b0: round(-b1 * uniform(49, 57), 3)
  se: round(uniform(0.012, 0.026), 4)
  yards: integer(30, 45)
  farther: pick(5, 8, 10, 12)
  target: pick(70, 75, 80, 90)
text: |
  A logistic regression predicts whether a field goal is made from the distance of the kick in yards. The fitted log-odds
  of success have an intercept of {{ b0 }} and a slope of {{ b1 }}. The standard error of the slope is {{ se }}.
parts:
  odds:
    ask: Find the estimated odds of success for a kick of {{ yards }} yards.
    answer: exp(b0 + b1 * yards)
    decimals: 2
  chance:
    ask: Find the estimated probability that this kick is made.
    answer: odds / (1 + odds)
    decimals: 3
  ratio:
    ask: Find the odds ratio for a kick that is {{ farther }} yards longer than another.
    answer: exp(farther * b1)
    decimals: 3
  fall:
    ask: By what percentage do the odds of success fall over that extra distance?
    answer: 100 * (1 - ratio)
    decimals: 1
    unit: percent
  limits:
    kind: interval
    ask: Give a 95% confidence interval for that odds ratio.
    answer: '[exp(farther * (b1 - z_critical(0.95) * se)), exp(farther * (b1 + z_critical(0.95) * se))]'
    decimals: 3
    points: 2
  reach:
    ask: At what distance is the estimated probability of success {{ target }}%?
    answer: (log(target / (100 - target)) - b0) / b1
    decimals: 1
    unit: yards
