title: Sap from maple groves
values:
  n: integer(18, 32)
  taps: integer(8, 26, size=n)
  shade: integer(0, 40, size=n)
  years: integer(1, 15, size=n)
  output: round(normal(15 + uniform(2.6, 3.6) * taps - uniform(0.4, 0.8) * shade - uniform(0, 0.8) * years, uniform(8, 13)), 1)
  groves: frame(taps=taps, shade=shade, years=years, output=output)
  two: fit("output ~ taps + shade", groves)
  three: fit("output ~ taps + shade + years", groves)
  new_taps: integer(12, 22)
  new_shade: integer(10, 30)
  new_years: integer(3, 12)
require:
  - abs(adj_three - adj_two) > 0.004
files:
  groves.csv: groves
text: |
  Your file records one day at each of {{ n }} maple groves: the `output` of sap in liters, the number of `taps`, the percentage of
  `shade` and the age of the tubing in `years`. Model A regresses output on taps and shade. Model B uses all three predictors.
parts:
  r2_two:
    ask: Fit model A, and give its R squared as a proportion.
    answer: r_squared(two)
    decimals: 4
  adj_two:
    ask: Find its adjusted R squared.
    answer: 1 - (1 - r2_two) * (n - 1) / (n - 3)
    decimals: 3
  r2_three:
    ask: Fit model B, and give its R squared.
    answer: r_squared(three)
    decimals: 4
  adj_three:
    ask: Find its adjusted R squared.
    answer: adj_r_squared(three)
    decimals: 3
  best:
    kind: choice
    ask: Which model does adjusted R squared favor?
    options:
      smaller: {text: Model A, when: adj_two >= adj_three}
      larger: {text: Model B, when: adj_two < adj_three}
  forecast:
    ask: Use model B to predict the output of a grove with {{ new_taps }} taps, shade of {{ new_shade }}% and tubing aged {{ new_years }} years.
    answer: predict(three, taps=new_taps, shade=new_shade, years=new_years)
    decimals: 1
