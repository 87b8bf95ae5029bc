title: Mammal appetites
values:
  n: integer(15, 30)
  mass: round(exp(uniform(0, 6, size=n)), 1)
  food: round(exp(normal(uniform(3.6, 4.8) + uniform(0.6, 0.85) * log(mass), 0.3)))
  model: fit("log(food) ~ log(mass)", frame(mass=mass, food=food))
  b0: {is: 'coef(model)[0]', decimals: 4}
  b1: {is: 'coef(model)[1]', decimals: 4}
  se: {is: 'std_error(model)[1]', decimals: 4}
  animal: integer(12, 180)
  times: pick(2, 3, 4, 5)
text: |
  A zoo regresses the natural log of daily food, in grams, on the natural log of body mass, in kilograms, for {{ n }}
  mammals. The intercept is {{ b0 }}. The slope is {{ b1 }}, with standard error {{ se }}.
parts:
  log_food:
    ask: Predict the log of the daily food of a mammal of {{ animal }} kg.
    answer: b0 + b1 * log(animal)
    decimals: 3
  grams:
    ask: Turn that into grams.
    answer: exp(log_food)
    digits: 3
  factor:
    ask: By what factor is the predicted food multiplied when mass is multiplied by {{ times }}?
    answer: times^b1
    decimals: 3
  t:
    ask: Find the t statistic for a slope of 1.
    answer: (b1 - 1) / se
    decimals: 2
  ci:
    kind: interval
    ask: Give a 95% confidence interval for the slope.
    center: b1
    margin: t_critical(0.95, n - 2) * se
    decimals: 3
    points: 2
