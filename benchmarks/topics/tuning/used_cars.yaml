title: Used cars
values:
  n: integer(24, 40)
  age: integer(1, 12, size=n)
  miles: round(clip(normal(10 * age + 12, 18), 3, 200), 1)
  price: round(normal(uniform(30, 38) - uniform(0.4, 1) * age - uniform(0.01, 0.05) * miles, uniform(1.4, 2.4)), 2)
  cars: frame(age=age, miles=miles, price=price)
  model: fit("price ~ age + miles", cars)
  years: integer(3, 9)
  driven: round(10 * years + uniform(-5, 30))
files:
  cars.csv: cars
text: |
  Your file has the `age` in years, the `miles` in thousands and the `price` in thousands of dollars of some used cars.
  With software, regress price on age and miles.
parts:
  b_age:
    ask: Give the coefficient of age.
    answer: coef(model)["age"]
    decimals: 3
  ci:
    kind: interval
    ask: Give a 95% confidence interval for it.
    answer: confint(model, "age")
    decimals: 2
    points: 2
  adjusted:
    ask: Give the adjusted $R^2$.
    answer: adj_r_squared(model)
    decimals: 3
  s:
    ask: Give the residual standard error.
    answer: sigma(model)
    digits: 3
  prediction:
    ask: Predict the price of a car that is {{ years }} years old and has gone {{ driven }} thousand miles.
    answer: predict(model, age=years, miles=driven)
    decimals: 2
  pi:
    kind: interval
    ask: Give a 95% prediction interval for that car's price.
    answer: prediction_interval(model, age=years, miles=driven)
    decimals: 1
    points: 2
