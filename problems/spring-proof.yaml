title: Proving that least squares is unbiased
topics: [unbiasedness, least-squares, simple-regression]

values:
  x: 10 * sort(sample(seq(1, 15), 5))
  rest: integer(40, 120)
  stretch: round(uniform(0.3, 0.9), 2)
  asked: integer(0, 1)
  rival: integer(0, 2)
  term: integer(0, 1)
  piece: integer(0, 2)
  divisor: '[x[4] - x[0], x[4] - x[1], x[4]][rival]'

require:
  - max(x) - min(x) >= 70

text: |
  Priya will hang five weights from a spring and measure its length each time. Her lab partner doubts that the
  least-squares estimates are unbiased, so she decides to prove it first. The weights $x_1$ to $x_5$ are fixed at
  {{ x }} grams. In this simulated experiment the lengths, in millimeters, follow
  $Y_i = \beta_0 + \beta_1 x_i + \varepsilon_i$, where each error has mean 0, and neither $\beta_0$ nor $\beta_1$ is 0.

  She starts by writing the least-squares slope, $\hat{\beta}_1$, as a sum of the lengths with fixed multipliers:
  $$\hat{\beta}_1 = \sum c_i Y_i, \qquad c_i = \frac{x_i - \bar{x}}{\sum_j (x_j - \bar{x})^2}$$

parts:
  multiplier:
    ask: Find the multiplier $c_5$ of the heaviest weight.
    answer: (x[4] - mean(x)) / sum((x - mean(x))^2)
    digits: 3
    mistakes:
      - answer: x[4] / sum((x - mean(x))^2)
        say: Subtract the mean weight in the numerator too.
      - answer: (x[4] - mean(x)) / sum(x^2)
        say: The sum in the denominator is of squared deviations from the mean, not of squared weights.
    solution: $c_5 = ({{ x[4] }} - {{ mean(x) }})/{{ sum((x - mean(x))^2) }} = {{ multiplier }}$
  expectation:
    kind: choice
    ask: >
      She takes the expected value of $\sum c_i Y_i$, and collects the terms in $\beta_0$ and in $\beta_1$. For any fixed
      $c_i$, which sum multiplies $\beta_{ {{ term }} }$?
    options:
      plain:
        text: $\sum c_i$
        when: term == 0
        say: That sum multiplies $\beta_0$. In the model, $\beta_1$ is multiplied by $x_i$.
      weighted:
        text: $\sum c_i x_i$
        when: term == 1
        say: That sum multiplies $\beta_1$. In the model, $\beta_0$ is not multiplied by $x_i$.
      unweighted:
        text: $\sum x_i$
        say: Each $c_i$ multiplies the whole of $E(Y_i)$, so it stays in the sum.
      squared:
        text: $\sum c_i^2$
        say: Constants are squared when they come out of a variance, not out of an expected value.
    solution: |
      The $c_i$ are constants and $E(Y_i) = \beta_0 + \beta_1 x_i$, so
      $E(\hat{\beta}_1) = \sum c_i(\beta_0 + \beta_1 x_i) = \beta_0 \sum c_i + \beta_1 \sum c_i x_i$.
  identity:
    kind: choice
    ask: >
      Next she needs $\sum c_i$ and $\sum c_i x_i$ for her own multipliers. What is the {{ ["first", "second"][asked] }}
      of these sums?
    options:
      zero:
        text: $0$
        when: asked == 0
        say: That is $\sum c_i$. For $\sum c_i x_i$, use $\sum (x_i - \bar{x})x_i = \sum (x_i - \bar{x})^2$.
      one:
        text: $1$
        when: asked == 1
        say: That is $\sum c_i x_i$. For $\sum c_i$, recall what deviations from a mean add up to.
      center:
        text: $\bar{x}$
        say: Write the sum over its common denominator, and simplify the numerator.
      share:
        text: $1/n$
        say: That is the multiplier of each reading in a mean. Write this sum over its common denominator.
    solution: |
      Deviations from a mean add up to 0, so $\sum c_i = 0$. For the same reason
      $\sum (x_i - \bar{x})x_i = \sum (x_i - \bar{x})^2$, so $\sum c_i x_i = 1$. Hence
      $E(\hat{\beta}_1) = \beta_0 \cdot 0 + \beta_1 \cdot 1 = \beta_1$.
  intercept:
    kind: choice
    ask: >
      The estimated intercept is $\hat{\beta}_0 = \bar{Y} - \hat{\beta}_1\bar{x}$. What is the expected value of
      {{ ["the first term on the right, which is the mean length", "the product that is subtracted on the right", "the whole right side"][piece] }}?
    options:
      mean:
        text: $\beta_0 + \beta_1\bar{x}$
        when: piece == 0
        say: That is $E(\bar{Y})$.
      product:
        text: $\beta_1\bar{x}$
        when: piece == 1
        say: That is $E(\hat{\beta}_1\bar{x})$.
      cancels:
        text: $\beta_0$
        when: piece == 2
        say: That is the expected value of the whole right side.
      total:
        text: $n\beta_0 + \beta_1\bar{x}$
        say: $\bar{Y}$ is a mean, so the $n$ copies of $\beta_0$ are divided by $n$.
    solution: |
      $E(\bar{Y}) = \beta_0 + \beta_1\bar{x}$ and $E(\hat{\beta}_1\bar{x}) = \beta_1\bar{x}$. Their difference is
      $E(\hat{\beta}_0) = \beta_0$, so the estimated intercept is unbiased too.
  origin:
    ask: >
      Her partner prefers the estimator $\sum x_i Y_i / \sum x_i^2$ for the slope. Find its expected value if
      $\beta_0 = {{ rest }}$ and $\beta_1 = {{ stretch }}$.
    answer: stretch + rest * sum(x) / sum(x^2)
    decimals: 3
    points: 2
    mistakes:
      - answer: stretch
        say: These multipliers do not add up to 0, so the term in $\beta_0$ stays.
      - answer: rest * sum(x) / sum(x^2)
        say: That is the bias. Add the true slope to get the expected value.
    solution: |
      Its multipliers are $x_i/\sum x_j^2$, so its expected value is $\beta_0 \sum x_i/\sum x_i^2 + \beta_1 = {{ rest }}
      \cdot {{ sum(x) }}/{{ sum(x^2) }} + {{ stretch }} = {{ origin }}$. It is biased.
  other:
    kind: choice
    ask: >
      He tries again, with only the lengths at the heaviest and lightest weights: $(Y_5 - Y_1)/{{ divisor }}$. With the
      same true values, is this estimator unbiased for $\beta_1$?
    options:
      fair:
        text: Yes, its expected value is exactly $\beta_1$.
        when: rival == 0
        say: Put $\beta_0 + \beta_1 x_i$ in place of each length. The result does not simplify to $\beta_1$.
      high:
        text: No, its expected value is above $\beta_1$.
        when: rival == 1
        say: Put $\beta_0 + \beta_1 x_i$ in place of each length, and compare the result with $\beta_1$.
      low:
        text: No, its expected value is below $\beta_1$.
        when: rival == 2
        say: Put $\beta_0 + \beta_1 x_i$ in place of each length, and compare the result with $\beta_1$.
    solution: |
      The intercept cancels in the difference, so the expected value is ${{ stretch }} \cdot ({{ x[4] }} -
      {{ x[0] }})/{{ divisor }} = {{ round(stretch * (x[4] - x[0]) / divisor, 3) }}$. The true slope is {{ stretch }}.
      Least squares is not the only unbiased estimator, but some reasonable-looking ones are biased.
