title: Choosing a model for concrete
values:
  n: integer(24, 45)
  cement: integer(240, 420, size=n)
  water: integer(150, 210, size=n)
  slag: integer(0, 120, size=n)
  strength: round(normal(45 + uniform(0.08, 0.12) * cement - uniform(0.16, 0.24) * water + uniform(0.005, 0.04) * slag, uniform(3, 4.5)), 1)
  batches: frame(cement=cement, water=water, slag=slag, strength=strength)
  model_a: fit("strength ~ cement + water", batches)
  model_b: fit("strength ~ cement + water + slag", batches)
  new_cement: 10 * integer(28, 38)
  new_water: 5 * integer(32, 40)
require:
  - abs(bic_a - bic_b) > 0.5
  - cp < 15
files:
  batches.csv: batches
text: |
  Your file gives the `strength` in MPa of {{ n }} batches of concrete, with the `cement`, `water` and `slag` in each, in
  kilograms per cubic meter. Model A regresses strength on cement and water. Model B adds slag.

  Use $\text{BIC} = n \ln(\text{SSE}/n) + k \ln n$, where $k$ counts the coefficients, including the intercept.
parts:
  sse_a:
    ask: Fit model A, and give its error sum of squares.
    answer: rss(model_a)
    decimals: 2
  sse_b:
    ask: Fit model B, and give its error sum of squares.
    answer: rss(model_b)
    decimals: 2
  cp:
    ask: Find Mallows' $C_p$ for model A, with B as the full model.
    answer: mallows_cp(model_a, model_b)
    decimals: 2
  bic_a:
    ask: Find the BIC of model A.
    answer: n * log(sse_a / n) + 3 * log(n)
    decimals: 1
  bic_b:
    ask: Find the BIC of model B.
    answer: n * log(sse_b / n) + 4 * log(n)
    decimals: 1
  best:
    kind: choice
    ask: Which model does BIC choose?
    options:
      smaller: {text: The model without slag, when: bic_a <= bic_b}
      larger: {text: The model with slag, when: bic_a > bic_b}
  forecast:
    ask: Use model A to predict the strength of a batch with {{ new_cement }} kg of cement and {{ new_water }} kg of water per cubic meter.
    answer: predict(model_a, cement=new_cement, water=new_water)
    decimals: 1
    unit: MPa
