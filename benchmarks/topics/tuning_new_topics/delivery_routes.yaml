title: How long a delivery route takes
values:
  n: integer(22, 40)
  miles: integer(20, 110, size=n)
  stops: integer(4, 22, size=n)
  cargo: round(uniform(2, 14, size=n), 1)
  minutes: round(normal(25 + uniform(1.3, 1.9) * miles + uniform(1, 3) * stops + uniform(0.8, 2.5) * cargo, uniform(17, 28)))
  routes: frame(miles=miles, stops=stops, cargo=cargo, minutes=minutes)
  simple: fit("minutes ~ miles", routes)
  full: fit("minutes ~ miles + stops + cargo", routes)
require:
  - 0.001 < p < 0.4
  - abs(p - 0.05) > 0.008
files:
  routes.csv: routes
text: |
  Your file describes {{ n }} delivery routes: the `minutes` that each took, its length in `miles`, its number of `stops`
  and its `cargo` in hundreds of pounds. The simple model predicts the time from the length alone. The full model uses
  the length, the stops and the cargo. Fit both by least squares.
parts:
  r2_simple:
    ask: Give $R^2$ for the simple model.
    answer: r_squared(simple)
    decimals: 4
  r2_full:
    ask: Give $R^2$ for the full model.
    answer: r_squared(full)
    decimals: 4
  adjusted:
    ask: Find the adjusted $R^2$ of the full model.
    answer: adj_r_squared(full)
    decimals: 3
  f:
    ask: Find the $F$ statistic for testing whether the stops and the cargo together improve on the simple model.
    answer: nested_f(simple, full).f
    decimals: 2
    points: 2
  p:
    kind: p-value
    ask: Find its p-value.
    answer: f_p_value(f, 2, n - 4)
    decimals: 3
  decision:
    kind: choice
    ask: Which model does this test support at the 5% level?
    options:
      reject: {text: The full model, when: p < 0.05}
      keep: {text: The simple model, when: p >= 0.05}
