title: Birth weights and centered predictors
topics: [multiple-regression, centering, interpretation]

values:
  n: integer(90, 160)
  weeks: clip(round(normal(uniform(38.4, 39.4), 1.6, size=n)), 34, 42)
  height: round(normal(uniform(161, 167), 6.5, size=n))
  weight: 5 * round(normal(uniform(3200, 3500) + uniform(130, 190) * (weeks - 39) + uniform(10, 22) * (height - 164), 340) / 5)
  model: fit("weight ~ weeks + height", frame(weight=weight, weeks=weeks, height=height))
  b: round(coef(model), 2)
  mean_weeks: round(mean(weeks), 2)
  mean_height: round(mean(height), 2)
  weeks_new: pick(36, 37, 41)
  height_new: pick(integer(152, 158), integer(170, 176))
  only_weeks: pick(true, false)
  alike: pick(true, false)
  reference: pick(37, 38, 40, 41)

require:
  - b["height"] > 6
  - b["(Intercept)"] < -1000
  - abs(reference - mean_weeks) > 0.5
  - abs(prediction - centered) > 60

text: |
  A nurse regresses the birth weight, in grams, of {{ n }} babies on the length of the pregnancy in weeks and the
  mother's height in cm. The records are simulated.

  {{ equation(b, "weight") }}

  Her supervisor finds the negative intercept hard to interpret. So the nurse *centers* both
  predictors, by subtracting from each its sample mean ({{ mean_weeks }} weeks and {{ mean_height }} cm), and fits the
  model again. The response stays as it was.

parts:
  centered:
    ask: Find the intercept of the centered model.
    answer: b["(Intercept)"] + b["weeks"] * mean_weeks + b["height"] * mean_height
    decimals: 0
    unit: grams
    mistakes:
      - answer: b["(Intercept)"] - b["weeks"] * mean_weeks - b["height"] * mean_height
        say: A centered predictor is 0 when the original equals its mean. Substitute the means into the equation.
      - answer: b["(Intercept)"] + b["weeks"] * mean_weeks
        say: You centered only the weeks. She centered the height too.
      - answer: b["(Intercept)"]
        say: Centering moves the point where the predictors are 0, so the intercept changes.
    solution: |
      It is the prediction at the means: ${{ b["(Intercept)"] }} + {{ b["weeks"] }} \cdot {{ mean_weeks }} +
      {{ b["height"] }} \cdot {{ mean_height }} = {{ centered }}$. Apart from rounding, this is the mean weight of the
      babies in the sample.
  prediction:
    ask: >
      Use the centered model to predict the weight of a baby born at {{ weeks_new }} weeks to a mother
      {{ height_new }} cm tall.
    answer: centered + b["weeks"] * (weeks_new - mean_weeks) + b["height"] * (height_new - mean_height)
    decimals: 0
    unit: grams
    mistakes:
      - answer: centered + b["weeks"] * weeks_new + b["height"] * height_new
        say: Subtract the mean from each value before you put it into the centered model.
      - answer: centered - b["weeks"] * (weeks_new - mean_weeks) - b["height"] * (height_new - mean_height)
        say: A centered value is the value minus the mean, in that order.
    solution: |
      The slopes do not change, so
      $$\hat{y} = {{ centered }} + {{ b["weeks"] }}({{ weeks_new }} - {{ mean_weeks }}) + {{ b["height"] }}({{ height_new }} - {{ mean_height }}) = {{ prediction }}$$
  shifted:
    ask: >
      The supervisor prefers to center the weeks at {{ reference }}, using $(\text{weeks} - {{ reference }})$, with the
      height still centered at its mean. Find the intercept of that model.
    answer: centered + b["weeks"] * (reference - mean_weeks)
    decimals: 0
    unit: grams
    mistakes:
      - answer: centered - b["weeks"] * (reference - mean_weeks)
        say: You moved the wrong way. The new intercept is the prediction at {{ reference }} weeks.
      - answer: b["(Intercept)"] + b["weeks"] * reference
        say: That is the prediction for a mother of height 0. The height is still centered.
    solution: |
      It is the prediction at {{ reference }} weeks and the mean height:
      ${{ centered }} + {{ b["weeks"] }}({{ reference }} - {{ mean_weeks }}) = {{ shifted }}$.
  meaning:
    kind: choice
    ask: >
      A student centers only the {{ "weeks" if only_weeks else "height" }}, and leaves the other predictor as it was
      recorded. The intercept of his model is the predicted weight for which case?
    options:
      no_height:
        text: A pregnancy of average length, and a mother 0 cm tall.
        when: only_weeks
        say: He centered the height, so its 0 stands for the average height.
      no_weeks:
        text: A pregnancy of 0 weeks, and a mother of average height.
        when: not only_weeks
        say: He centered the weeks, so their 0 stands for the average length.
      average:
        text: A pregnancy of average length, and a mother of average height.
        say: That answer needs both predictors to be centered.
      zeros:
        text: A pregnancy of 0 weeks, and a mother 0 cm tall.
        say: That is the intercept of the first model, in which nothing is centered.
    solution: |
      An intercept is the prediction where every predictor, as entered, is 0. Here that means the average
      {{ "length of pregnancy but a height of 0" if only_weeks else "height but a pregnancy of 0 weeks" }}. Like the
      first intercept of {{ b["(Intercept)"] }}, it describes no real baby.
  same:
    kind: select-all
    ask: Which of these {{ "stay the same" if alike else "change" }} when the nurse centers both predictors?
    options:
      slopes:
        text: The coefficients of the two predictors
        when: alike
        say: Subtracting a constant does not change the effect of one more week or one more cm.
      fitted:
        text: The predicted weight of each baby
        when: alike
        say: The new intercept exactly cancels the shift in the predictors.
      explained:
        text: The value of $R^2$
        when: alike
        say: The predictions do not change, so neither do the residuals or $R^2$.
      error:
        text: The standard error of the intercept
        when: not alike
        say: The new intercept is a prediction in the middle of the data, so it is far more precise.
      intercept:
        text: The estimate of the intercept
        when: not alike
        say: The intercept is the prediction where the predictors are 0, and centering moves that point.
    solution: |
      Centering only moves the origin. The slopes stay at {{ b["weeks"] }} and {{ b["height"] }}, and the predictions
      and $R^2$ stay too. The intercept becomes {{ centered }}, and its standard error falls from
      {{ round(std_error(model)[0]) }} to {{ round(sigma(model) / sqrt(n)) }} grams.
