title: House prices in Levittown, with software
topics: [multiple-regression, lab, coefficient-table, t-test, coefficient-interval, mean-vs-individual]

values:
  n: 85
  living_area: round(clip(exp(normal(7.32, 0.25, size=n)), 900, 3400))
  bedrooms: clip(round(normal(3.9 + 0.00065 * (living_area - 1560), 0.52)), 3, 5)
  bathrooms: clip(round(2 * normal(1.9 + 0.00045 * (living_area - 1560), 0.42)) / 2, 1, 3)
  lot_size: 6000 + integer(0, 1, size=n) * round(clip(abs(normal(0, 2100, size=n)), 0, 5400))
  year_built: 1948 + clip(round(abs(normal(0, 3.4, size=n))), 0, 14)
  property_tax: round(clip(normal(8400 + 2.3 * (living_area - 1560), 1800), 2400, 14500))
  sale_price: >
    round(normal(uniform(320000, 380000) - 12000 * (bedrooms - 4) + uniform(25000, 45000) * (bathrooms - 2)
    + uniform(50, 100) * (living_area - 1560) + uniform(0, 5000) * (year_built - 1950) + 1.5 * (property_tax - 8400),
    uniform(36000, 52000)), -3)
  homes: >
    frame(bedrooms=bedrooms, bathrooms=bathrooms, living_area=living_area, lot_size=lot_size, year_built=year_built,
    property_tax=property_tax, sale_price=sale_price)
  model: fit("sale_price ~ .", homes)
  house: >
    frame(bedrooms=integer(3, 4), bathrooms=pick(1, 1.5, 2), living_area=10 * integer(100, 200), lot_size=6000,
    year_built=integer(1948, 1952), property_tax=integer(5800, 10500))
  tested: pick("bathrooms", "bathrooms", "bathrooms", "bedrooms", "year_built")

require:
  - min(sale_price) > 140000
  - coef(model)["living_area"] > 20
  - p > 0.001
  - abs(p - 0.05) > 0.005

files:
  levittown.csv: homes

text: |
  The houses of Levittown, New York, were almost identical when they were built, but their owners have since changed
  them. Your file has {{ n }} simulated sales, made to resemble those of 2010 and 2011. Prices and the yearly tax are in
  dollars, and areas in square feet.

  With software, regress `sale_price` on all six other columns, each as a number. The last three parts are about this
  house:

  {{ table(Predictor=names(house), Value=[house.bedrooms[0], house.bathrooms[0], house.living_area[0], house.lot_size[0], house.year_built[0], house.property_tax[0]]) }}

solution: |
  In R:

  ```r
  homes <- read.csv("levittown.csv")
  model <- lm(sale_price ~ ., data = homes)
  summary(model)
  confint(model, "living_area")
  house <- data.frame(bedrooms = {{ house.bedrooms }}, bathrooms = {{ house.bathrooms }}, living_area = {{ house.living_area }},
                      lot_size = 6000, year_built = {{ house.year_built }}, property_tax = {{ house.property_tax }})
  predict(model, house, interval = "confidence")
  predict(model, house, interval = "prediction")
  ```

  In Python:

  ```python
  import pandas as pd
  import statsmodels.formula.api as smf

  homes = pd.read_csv("levittown.csv")
  others = " + ".join(homes.columns.drop("sale_price"))
  model = smf.ols("sale_price ~ " + others, homes).fit()
  print(model.summary(), model.scale**0.5, model.rsquared, model.pvalues, model.conf_int(), sep="\n")
  house = dict(bedrooms={{ house.bedrooms }}, bathrooms={{ house.bathrooms }}, living_area={{ house.living_area }},
               lot_size=6000, year_built={{ house.year_built }}, property_tax={{ house.property_tax }})
  print(model.get_prediction(pd.DataFrame([house])).summary_frame().T)
  ```

  {{ coef_table(model) }}

parts:
  slope:
    ask: Give the estimated coefficient of `living_area`.
    answer: coef(model)["living_area"]
    decimals: 2
    mistakes:
      - answer: coef(fit("sale_price ~ living_area", homes))["living_area"]
        say: That is the slope with living area alone. Fit all six predictors together.
    solution: With the other five held fixed, the predicted price increases by {{ slope }} dollars per square foot.
  interval:
    kind: interval
    ask: Give a 95% confidence interval for that coefficient.
    answer: confint(model, "living_area")
    decimals: 2
    points: 2
    solution: |
      On {{ df_residual(model) }} degrees of freedom, $\text{estimate} \pm t^* \cdot \text{SE} =
      {{ slope }} \pm {{ round(t_critical(0.95, n - 7), 3) }} \cdot {{ round(std_error(model)["living_area"], 3) }}$,
      which runs from {{ interval[0] }} to {{ interval[1] }} dollars per square foot.
  p:
    kind: p-value
    ask: Give the two-sided $p$-value for the coefficient of `{{ tested }}`.
    answer: p_value(model)[tested]
    digits: 3
    solution: $t = {{ round(t_value(model)[tested], 3) }}$, and $p = {{ p }}$.
  decision:
    kind: choice
    ask: At the 5% level, what do you conclude about `{{ tested }}`, given the other five predictors?
    options:
      helps:
        text: Reject $H_0$. There is evidence that its coefficient is positive.
        when: p < 0.05 and coef(model)[tested] > 0
        say: That answer needs both a $p$-value below 0.05 and a positive estimate.
      negative:
        text: Reject $H_0$. There is evidence that its coefficient is negative.
        when: p < 0.05 and coef(model)[tested] < 0
        say: That answer needs both a $p$-value below 0.05 and a negative estimate.
      unclear:
        text: Fail to reject $H_0$. There is not enough evidence that its coefficient differs from 0.
        when: p >= 0.05
        say: The $p$-value is below 0.05.
    solution: |
      $p = {{ p }}$ is {{ "below" if p < 0.05 else "not below" }} 0.05.
      {{ "The sign of the estimate gives the direction." if p < 0.05 else "This does not prove that the coefficient is 0." }}
  error:
    ask: Give the residual standard error.
    answer: sigma(model)
    digits: 4
    unit: dollars
    solution: |
      Seven coefficients were estimated, so
      $\sqrt{\text{SSE}/(n - 7)} = \sqrt{ {{ round(rss(model)) }}/{{ n - 7 }} } = {{ error }}$ dollars.
  explained:
    ask: Give $R^2$ (not adjusted), as a proportion.
    answer: r_squared(model)
    decimals: 4
    solution: The model accounts for {{ round(100 * explained, 1) }}% of the variation in price.
  price:
    ask: Predict the price of the house above.
    answer: predict(model, house)
    decimals: 0
    unit: dollars
    solution: The fitted equation gives {{ money(price) }}.
  mean_price:
    kind: interval
    ask: Give a 95% interval for the mean price of all houses like it.
    answer: confidence_interval(model, house)
    decimals: 0
    unit: dollars
    points: 2
    solution: |
      This is the confidence interval, {{ money(mean_price[0]) }} to {{ money(mean_price[1]) }}. It includes only the
      uncertainty in the coefficients.
  one_price:
    kind: interval
    ask: Give a 95% interval for the price of that one house.
    answer: prediction_interval(model, house)
    decimals: 0
    unit: dollars
    points: 2
    solution: |
      This is the prediction interval, {{ money(one_price[0]) }} to {{ money(one_price[1]) }}. It also includes
      the variation of one house around the mean, so it is wider.
