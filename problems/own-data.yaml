# Each student gets their own random rows of one data file. To use a file of your own:
#   1. Copy this problem into your course, and put your CSV in the same folder as the copy, or in one below it.
#   2. Give its path in csv("...") below, or save it as data/homes.csv.
#   3. If its columns have other names, change them throughout, the solution's code included.
#   4. Keep n well below the number of rows, so that classmates' samples differ.
#   5. Say in the text where the data come from, and run `hwgen check` on the copy.
# The file that comes with this problem holds 150 simulated sales.
title: Your own sample of house sales
topics: [lab, multiple-regression, coefficient-interval, mean-vs-individual]

values:
  n: integer(45, 55)
  homes: sample(csv("data/homes.csv"), n)
  model: fit("sale_price ~ living_area + bathrooms + bedrooms", homes)
  # The house to predict is drawn from the middle of the sample, so that it suits any file.
  area: round(uniform(quantile(homes.living_area, 0.25), quantile(homes.living_area, 0.75)), -1)
  baths: median(homes.bathrooms)
  beds: round(median(homes.bedrooms))
  tested: pick("bathrooms", "bedrooms")

require:
  - baths == round(2 * baths) / 2
  - abs(p_value(model)[tested] - 0.05) > 0.01
  - abs(slope) > 5

files:
  homes.csv: homes

text: |
  You will build a model that predicts the price of a house. Your file contains {{ n }} sales, drawn at random from a
  longer list, and your classmates have other samples. The list is simulated, unless your instructor says otherwise.
  Prices are in dollars, and areas in square feet.

  With software, regress `sale_price` on `living_area`, `bathrooms` and `bedrooms`, each as a number. Leave the other
  columns out.

solution: |
  In R:

  ```r
  homes <- read.csv("homes.csv")
  model <- lm(sale_price ~ living_area + bathrooms + bedrooms, data = homes)
  coef(model)[["living_area"]]
  confint(model, "{{ tested }}")
  summary(model)$adj.r.squared
  house <- data.frame(living_area = {{ area }}, bathrooms = {{ baths }}, bedrooms = {{ beds }})
  predict(model, house, interval = "prediction")
  ```

  In Python:

  ```python
  import pandas as pd
  import statsmodels.formula.api as smf

  homes = pd.read_csv("homes.csv")
  model = smf.ols("sale_price ~ living_area + bathrooms + bedrooms", homes).fit()
  print(model.params["living_area"])
  print(model.conf_int().loc["{{ tested }}"].tolist())
  print(model.rsquared_adj)
  house = pd.DataFrame([dict(living_area={{ area }}, bathrooms={{ baths }}, bedrooms={{ beds }})])
  print(model.get_prediction(house).summary_frame().T)
  ```

  {{ coef_table(model) }}

parts:
  slope:
    ask: Give the estimated coefficient of `living_area`.
    answer: coef(model)["living_area"]
    decimals: 2
    mistakes:
      - answer: coef(fit("sale_price ~ living_area", homes))["living_area"]
        say: That is the slope with living area alone. Fit the three predictors together.
      - answer: coef(fit("sale_price ~ .", homes))["living_area"]
        say: You used every column. Fit only the three predictors named.
    solution: With the rooms held fixed, the predicted price changes by {{ slope }} dollars per square foot.
  interval:
    kind: interval
    ask: Give a 95% confidence interval for the coefficient of `{{ tested }}`.
    answer: confint(model, tested)
    decimals: 0
    unit: dollars
    points: 2
    solution: |
      On {{ n - 4 }} degrees of freedom, $\text{estimate} \pm t^* \cdot \text{SE} = {{ round(coef(model)[tested], 1) }}
      \pm {{ round(t_critical(0.95, n - 4), 3) }} \cdot {{ round(std_error(model)[tested], 1) }}$, which runs from
      {{ interval[0] }} to {{ interval[1] }}.
  reading:
    kind: choice
    ask: What does your interval say about houses that have the same values of the other two predictors?
    options:
      higher:
        text: There is evidence that those with more {{ tested }} have a higher mean price.
        when: interval[0] > 0
        say: That answer needs the whole interval to lie above 0.
      lower:
        text: There is evidence that those with more {{ tested }} have a lower mean price.
        when: interval[1] < 0
        say: That answer needs the whole interval to lie below 0.
      unclear:
        text: There is not enough evidence that the mean price varies with the number of {{ tested }}.
        when: interval[0] <= 0 <= interval[1]
        say: That answer needs the interval to contain 0.
    solution: |
      The interval {{ "lies above" if reading == "higher" else "lies below" if reading == "lower" else "contains" }} 0.
      {{ "This does not prove that the coefficient is 0." if reading == "unclear" else "" }}
      A classmate with another sample may correctly reach a different conclusion.
  adjusted:
    ask: Give adjusted $R^2$, as a proportion.
    answer: adj_r_squared(model)
    decimals: 4
    solution: |
      With three predictors and {{ n }} sales, $1 - (1 - R^2)(n - 1)/(n - 4) =
      1 - (1 - {{ round(r_squared(model), 4) }}) \cdot {{ n - 1 }}/{{ n - 4 }} = {{ adjusted }}$.
  price:
    ask: >
      Predict the price of a house with {{ area }} square feet of living area, {{ baths }}
      {{ "bathroom" if baths == 1 else "bathrooms" }} and {{ beds }} bedrooms.
    answer: predict(model, living_area=area, bathrooms=baths, bedrooms=beds)
    decimals: 0
    unit: dollars
    solution: The fitted equation gives {{ money(price) }}.
  one_price:
    kind: interval
    ask: The owner of one such house asks what it will sell for. Give the 95% interval that answers her question.
    answer: prediction_interval(model, living_area=area, bathrooms=baths, bedrooms=beds)
    decimals: 0
    unit: dollars
    points: 2
    solution: |
      She has one house to sell, so she needs the prediction interval: {{ money(one_price[0]) }} to
      {{ money(one_price[1]) }}.
