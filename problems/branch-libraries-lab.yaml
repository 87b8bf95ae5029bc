title: An influential library branch
topics: [lab, influence, leverage, outliers]

values:
  n: integer(28, 40)
  branch: seq(1, n)
  odd: integer(1, n)
  decoy: integer(1, n)
  # The decoy is either the largest town, near the fitted line, or a middling town far from it.
  far_decoy: integer(0, 1)
  residents: >
    round(where(branch == odd, uniform(33, 38), where(branch == decoy, uniform(41, 45) if far_decoy else uniform(14, 17),
    uniform(5, 26, size=n))), 1)
  push: pick(-1, 1) * uniform(6, 8)
  noise: >
    where(branch == odd, push,
    where(branch == decoy, 0.3 * push if far_decoy else uniform(8.5, 10), clip(normal(0, 1, size=n), -2.2, 2.2)))
  loans: round(uniform(12, 25) + uniform(3.5, 6.5) * residents + uniform(6, 9) * noise, 1)
  towns: frame(branch=branch, residents=residents, loans=loans)
  model: fit("loans ~ residents", towns)
  distances: cooks_distance(model)
  top_leverage: argmax(leverage(model)) + 1
  top_residual: argmax(abs(residuals(model))) + 1

require:
  - odd != decoy
  # Otherwise naming the decoy would be taken for counting rows from 0.
  - odd - 1 != decoy
  - min(loans) > 5
  - argmax(distances) + 1 == odd
  - sort(distances)[n - 1] > 1.5 * sort(distances)[n - 2]
  - sort(abs(residuals(model)))[n - 1] > 1.1 * sort(abs(residuals(model)))[n - 2]

files:
  branches.csv: towns

text: |
  A county divides its book budget using a line that predicts each library's yearly loans from the size of its town. One
  librarian thinks that a single branch has too much influence on the line. Your file has {{ n }} simulated branches,
  each with a `branch` number, the town's `residents` in thousands, and the year's `loans` in thousands.

  With software, regress `loans` on `residents`. Use all the rows, except where a part says otherwise.

solution: |
  In R:

  ```r
  towns <- read.csv("branches.csv")
  model <- lm(loans ~ residents, data = towns)
  print(coef(model))
  towns$cook <- cooks.distance(model)
  towns$leverage <- hatvalues(model)
  towns$residual <- resid(model)
  worst <- which.max(towns$cook)
  print(towns[c(worst, which.max(towns$leverage), which.max(abs(towns$residual))), ])
  print(coef(lm(loans ~ residents, data = towns[-worst, ])))
  ```

  In Python:

  ```python
  import pandas as pd
  import statsmodels.formula.api as smf

  towns = pd.read_csv("branches.csv")
  model = smf.ols("loans ~ residents", towns).fit()
  print(model.params)
  towns["cook"] = model.get_influence().cooks_distance[0]
  towns["leverage"] = model.get_influence().hat_matrix_diag
  towns["residual"] = model.resid
  worst = towns.cook.idxmax()
  print(towns.loc[[worst, towns.leverage.idxmax(), towns.residual.abs().idxmax()]])
  print(smf.ols("loans ~ residents", towns.drop(worst)).fit().params)
  ```

  The three rows printed have the largest Cook's distance, leverage and residual, in that order.

  {{ scatter(residents, loans, line=true, labels=where(branch == odd, "Most influential", ""), x_label="Residents (thousands)", y_label="Loans (thousands)") }}

parts:
  slope:
    ask: Give the estimated slope.
    answer: coef(model)["residents"]
    decimals: 3
    mistakes:
      - answer: coef(fit("loans ~ residents + branch", towns))["residents"]
        say: The branch number is only a label. Leave it out of the model.
    solution: The line predicts {{ slope }} more loans per year for each extra resident.
  which:
    kind: integer
    ask: Give the number of the branch with the largest Cook's distance.
    answer: odd
    mistakes:
      - answer: odd - 1
        say: That is the row's position counted from 0. Give the number in the `branch` column.
    solution: |
      It is branch {{ which }}, with {{ residents[odd - 1] }} thousand residents and {{ loans[odd - 1] }} thousand
      loans.
  cook:
    ask: Give the Cook's distance of that branch.
    answer: distances[which - 1]
    digits: 3
    mistakes:
      - answer: 2 * distances[which - 1]
        say: Cook's distance divides by the number of coefficients, and the intercept counts as one.
    solution: $D = {{ cook }}$. The next largest is {{ signif(sort(distances)[n - 2], 3) }}.
  hat:
    ask: Give the leverage (hat value) of that branch.
    answer: leverage(model)[which - 1]
    digits: 3
    mistakes:
      - answer: leverage(model)[which - 1] - 1 / n
        say: A hat value includes $1/n$, for the intercept.
    solution: $h = {{ hat }}$, and the average leverage is $2/n = {{ round(2 / n, 3) }}$.
  refit:
    ask: Fit the line again without that one branch, and give the new slope.
    answer: coef(fit("loans ~ residents", subset(towns, branch != which)))["residents"]
    decimals: 3
    points: 2
    mistakes:
      - answer: coef(fit("loans ~ residents", subset(towns, branch != decoy)))["residents"]
        say: You dropped another unusual branch. Drop the one with the largest Cook's distance.
    solution: Without branch {{ which }}, the slope goes from {{ slope }} to {{ refit }}.
  reading:
    kind: select-all
    ask: Which of these are true of that branch? Residuals and leverages are those of the fit to all the rows.
    options:
      lever:
        text: It has the highest leverage of any branch.
        when: top_leverage == which
        say: The highest leverage belongs to the town farthest from the mean size, branch {{ top_leverage }}.
      residual:
        text: It has the residual that is farthest from 0.
        when: top_residual == which
        say: The residual farthest from 0 belongs to branch {{ top_residual }}.
      steeper:
        text: Including it makes the line steeper.
        when: slope > refit
        say: Compare the slopes with and without that branch.
      flatter:
        text: Including it makes the line flatter.
        when: slope < refit
        say: Compare the slopes with and without that branch.
    solution: |
      Branch {{ top_leverage }} has the highest leverage, and branch {{ top_residual }} the residual farthest from 0.
      Cook's distance combines the two, so branch {{ which }} does not have to be the highest in both. Including it
      makes the line {{ "steeper" if slope > refit else "flatter" }}.
