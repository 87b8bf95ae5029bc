title: Load and fuel economy of vans
values:
  n: integer(10, 18)
  load: round(uniform(2, 16, size=n), 1)
  mpg: round(normal(uniform(25, 31) - uniform(0.45, 0.8) * load, uniform(1, 2)), 1)
  trips: frame(load=load, mpg=mpg)
  line: fit("mpg ~ load", trips)
  cargo: round(uniform(5, 13), 1)
  seen: round(guess + pick(-1, 1) * uniform(0.8, 3), 1)
  extra: integer(2, 5)
require:
  - -0.97 < r < -0.6
files:
  vans.csv: trips
text: |
  A courier firm recorded some trips by vans of one model. Your file gives each trip's `load`, in hundreds of pounds,
  and its fuel economy, `mpg`. The firm wants to predict fuel economy from load.
parts:
  r:
    ask: Find the correlation.
    answer: cor(load, mpg)
    decimals: 3
  slope:
    ask: Find the slope of the least-squares line.
    answer: coef(line)["load"]
    decimals: 3
  intercept:
    ask: Find its intercept.
    answer: coef(line)["(Intercept)"]
    decimals: 2
  guess:
    ask: Predict the fuel economy on a new trip with a load of {{ cargo }} hundred pounds.
    answer: intercept + slope * cargo
    decimals: 2
  residual:
    ask: On that trip the van really managed {{ seen }} mpg. Find the residual.
    answer: seen - guess
    decimals: 2
  change:
    ask: Estimate the change in fuel economy when the load rises by {{ extra }} hundred pounds. A fall is negative.
    answer: extra * slope
    decimals: 2
  explained:
    ask: What percentage of the variation in fuel economy does the line explain?
    answer: 100 * r^2
    decimals: 1
    unit: percent
