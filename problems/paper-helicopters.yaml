title: Paper helicopters and the matrix form
topics: [multiple-regression, matrix-form, variance-estimate]

values:
  wing: sample([-1, -1, 0, 0, 1, 1], 6)
  clips: sample([0, 0, 1, 1, 2, pick(1, 2)], 6)
  y: round(normal(uniform(2.6, 3.8) + uniform(0.25, 0.6) * wing - uniform(0.25, 0.5) * clips, 0.14), 1)
  model: fit("y ~ wing + clips", frame(y=y, wing=wing, clips=clips))
  X: design_matrix(model)
  C: {is: inverse(transpose(X) @ X), decimals: 4}
  first: round(sum(y), 1)
  second: round(sum(wing * y), 1)
  squares: round(rss(model), 4)
  k: integer(1, 2)
  n_more: integer(12, 40)
  p_more: integer(3, 7)
  shape: pick(0, 1, 2)

require:
  - 0.1 < abs(cor(wing, clips)) < 0.7
  - squares > 0.02
  - abs(estimate) > 0.15
  - abs(C[1][1] - C[2][2]) > 0.02

text: |
  A class drops six paper helicopters from a balcony and times each flight, in seconds. Wing length, $x_1$, is coded
  $-1$, 0 or 1 for short, medium or long, and $x_2$ is the number of paper clips on the tail. The times are simulated.
  The model is $y = \beta_0 + \beta_1 x_1 + \beta_2 x_2 + \varepsilon$, or
  $\mathbf{y} = X\boldsymbol{\beta} + \boldsymbol{\varepsilon}$, where the columns of $X$ are 1, $x_1$ and $x_2$:

  $$X = {{ matrix(X) }} \qquad \mathbf{y} = {{ matrix(y) }} \qquad (X^T X)^{-1} = {{ matrix(C) }}$$

  The least-squares estimates $\hat{\beta}_0$, $\hat{\beta}_1$ and $\hat{\beta}_2$ are the entries of
  $\hat{\boldsymbol{\beta}} = (X^T X)^{-1} X^T \mathbf{y}$. The first two entries of
  $X^T \mathbf{y}$ are {{ first }} and {{ second }}, and the residual sum of squares is $\text{SSE} = {{ squares }}$.

parts:
  third:
    ask: Find the third entry of $X^T \mathbf{y}$.
    answer: sum(clips * y)
    decimals: 1
    mistakes:
      - answer: sum(clips) * sum(y)
        say: Multiply the entries in pairs first, and then add.
    solution: |
      The third column of $X$ times $\mathbf{y}$, entry by entry, gives {{ round(clips * y, 1) }}. These add up to
      {{ third }}.
  estimate:
    ask: Find $\hat{\beta}_{ {{ k }} }$, the coefficient of {{ "wing length" if k == 1 else "the number of clips" }}.
    answer: C[k][0] * first + C[k][1] * second + C[k][2] * third
    decimals: 3
    points: 2
    mistakes:
      - answer: C[k - 1][0] * first + C[k - 1][1] * second + C[k - 1][2] * third
        say: You used the row above the correct one. The first row belongs to the intercept, $\hat{\beta}_0$.
      - answer: C[k][k] * [first, second, third][k]
        say: You used only the diagonal entry. Multiply the whole row by $X^T \mathbf{y}$.
    solution: |
      Multiply row {{ k + 1 }} of $(X^T X)^{-1}$ by $X^T \mathbf{y}$: ${{ C[k][0] }} \cdot {{ first }} + {{ C[k][1] }}
      \cdot {{ second }} + {{ C[k][2] }} \cdot {{ third }} = {{ estimate }}$.
  variance:
    ask: Find $s^2$, the unbiased estimate of the error variance.
    answer: squares / 3
    digits: 3
    mistakes:
      - answer: squares / 4
        say: The intercept also uses a degree of freedom. Use the number of rows of $X$ minus the number of columns.
      - answer: squares / 6
        say: You divided by $n$. Each of the three coefficients uses a degree of freedom.
    solution: $X$ has 6 rows and 3 columns, so $s^2 = {{ squares }}/(6 - 3) = {{ variance }}$.
  error:
    ask: >
      The estimated covariance matrix of $\hat{\boldsymbol{\beta}}$ is $s^2 (X^T X)^{-1}$. Find the standard error of
      $\hat{\beta}_{ {{ k }} }$.
    answer: sqrt(variance * C[k][k])
    digits: 3
    mistakes:
      - answer: variance * C[k][k]
        say: That is the variance of the estimate. Take its square root.
      - answer: sqrt(variance * C[k - 1][k - 1])
        say: You used the row above the correct one. The first diagonal entry belongs to the intercept.
    solution: |
      Use diagonal entry {{ k + 1 }}, so that $\text{SE} = \sqrt{ {{ variance }} \cdot {{ C[k][k] }} } = {{ error }}$.
  size:
    kind: choice
    ask: >
      Next year's class will drop {{ n_more }} helicopters, and fit an intercept and {{ p_more }} numeric predictors. It
      will form the design matrix $X$, the inverse $(X^T X)^{-1}$, and the hat matrix $X (X^T X)^{-1} X^T$. What size,
      in rows by columns, will the {{ ["design matrix", "inverse", "hat matrix"][shape] }} be?
    options:
      design:
        text: ${{ n_more }} \times {{ p_more + 1 }}$
        when: shape == 0
        say: That is the size of $X$.
      square:
        text: ${{ p_more + 1 }} \times {{ p_more + 1 }}$
        when: shape == 1
        say: That is the size of $X^T X$ and of its inverse.
      hat:
        text: ${{ n_more }} \times {{ n_more }}$
        when: shape == 2
        say: That is the size of the hat matrix.
      narrow:
        text: ${{ n_more }} \times {{ p_more }}$
        say: That would be the size of $X$ without the intercept's column of ones.
      small:
        text: ${{ p_more }} \times {{ p_more }}$
        say: That would be the size of $X^T X$ without the intercept.
    solution: |
      $X$ has a row for each helicopter and a column for each coefficient, so it is
      ${{ n_more }} \times {{ p_more + 1 }}$. Then $(X^T X)^{-1}$ is ${{ p_more + 1 }} \times {{ p_more + 1 }}$, and the
      hat matrix is ${{ n_more }} \times {{ n_more }}$.
