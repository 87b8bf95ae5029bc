title: Four hundred summers
topics: [unbiasedness, variance-estimate, simple-regression]

values:
  n: integer(5, 7)
  x: 2 * seq(0, n - 1)
  beta0: integer(20, 35)
  beta1: round(uniform(1.5, 4), 1)
  sigma_true: round(uniform(2.5, 6), 1)
  sxx: round((n - 1) * var(x))
  errors: normal(0, sigma_true, size=[400, n])
  ones: repeat(1, n)
  misses: errors @ (x - mean(x)) / sxx
  slopes: beta1 + misses
  shown: round(slopes[0:6], 2)
  mean_sse: round(mean(errors^2 @ ones - (errors @ ones)^2 / n - misses^2 * sxx), 2)
  # The rival joins the first point to the last, and may be scaled wrongly.
  rivals: pick(1, 1, 0.88, 1.12) * (beta1 + errors @ concat(-1, repeat(0, n - 2), 1) / max(x))
  rival_mean: round(mean(rivals), 3)
  rival_sd: round(sd(rivals), 3)

require:
  - min(shown) > 0
  - abs(average - beta1) > 0.03
  - abs(mean(slopes) - beta1) < 0.1 * spread
  - abs(mean_sse / (n - 2) / sigma_true^2 - 1) < 0.06
  - 0.2 < abs(z) < 2 or abs(z) > 4.5

text: |
  A farmer gets one harvest a year, but a computer can have 400 before lunch. An agronomist simulates a trial in which
  {{ n }} plots get {{ x }} kg of compost ($x$). Each plot's crop of squash, in kilograms, is
  $Y = {{ beta0 }} + {{ beta1 }}x + \varepsilon$, with independent normal errors of mean 0 and standard deviation
  $\sigma = {{ sigma_true }}$.

  She runs the trial for 400 summers, and fits a least-squares line to each.

  {{ histogram(slopes, bins=12, x_label="Estimated slope") }}

  {{ table(a=seq(1, 6), b=shown, labels=["Summer", "Estimated slope"], across=true, caption="The first six summers") }}

parts:
  average:
    ask: Find the mean of the six estimated slopes in the table.
    answer: mean(shown)
    decimals: 3
    mistakes:
      - answer: beta1
        say: That is the true slope. Six estimates need not average to it exactly.
    solution: ${{ round(sum(shown), 2) }}/6 = {{ average }}$, against a true slope of {{ beta1 }}. All 400 average {{ round(mean(slopes), 3) }}.
  meaning:
    kind: choice
    ask: Your mean is not {{ beta1 }}. How does that square with the claim that the least-squares slope is unbiased?
    options:
      chance:
        text: The gap is chance. The mean of ever more summers would settle on the true slope.
        when: true
      small:
        text: The gap is bias. The claim holds only when each trial has many more plots.
        say: The slope is unbiased for any number of plots. More plots only make it less variable.
      repay:
        text: The gap is temporary. The next few summers must err the other way to cancel it.
        say: The summers are independent. Early errors are swamped, not repaid.
      rounding:
        text: The gap is rounding. Unrounded, each summer's estimate equals the true slope.
        say: The histogram shows the estimates varying far more than rounding could explain.
    solution: Unbiased means that the expected value is {{ beta1 }}. It promises nothing about one summer, or six.
  spread:
    ask: Theory gives the standard deviation of the estimated slope as $\sigma/\sqrt{\sum (x - \bar{x})^2}$. Find it.
    answer: sigma_true / sqrt(sxx)
    digits: 3
    mistakes:
      - answer: sigma_true / sqrt(sum(x^2))
        say: Subtract the mean amount of compost before you square.
    solution: ${{ sigma_true }}/\sqrt{ {{ sxx }} } = {{ spread }}$. The 400 slopes have a standard deviation of {{ round(sd(slopes), 3) }}.
  variance:
    ask: >
      The sum of squared residuals, SSE, averaged {{ mean_sse }} over the 400 summers. Each summer she also computed the
      usual unbiased estimate of $\sigma^2$ from its SSE. Find the mean of those 400 estimates.
    answer: mean_sse / (n - 2)
    decimals: 2
    mistakes:
      - answer: mean_sse / n
        say: Dividing by the number of plots runs low, because each line was fitted to its own points. Divide by $n - 2$.
      - answer: mean_sse / 398
        say: Each line is fitted to one summer, so $n$ is the number of plots.
    solution: |
      Each estimate is $\text{SSE}/(n - 2)$, so their mean is ${{ mean_sse }}/{{ n - 2 }} = {{ variance }}$, near the true
      $\sigma^2 = {{ round(sigma_true^2, 2) }}$. Dividing by $n$ would give only {{ round(mean_sse / n, 2) }}.
  z:
    ask: >
      A salesman's app estimates the slope by a secret rule. On the same 400 summers its estimates have mean
      $m = {{ rival_mean }}$ and standard deviation $s = {{ rival_sd }}$. Find
      $z = (m - \text{true slope})/(s/\sqrt{400})$.
    answer: (rival_mean - beta1) / (rival_sd / 20)
    decimals: 2
    mistakes:
      - answer: (rival_mean - beta1) / rival_sd
        say: That compares the gap with the spread of one estimate. A mean of 400 is 20 times steadier.
    solution: $z = ({{ rival_mean }} - {{ beta1 }})/({{ rival_sd }}/20) = {{ z }}$
  verdict:
    kind: choice
    ask: Take $|z| > 3$ as evidence of bias. What does the simulation say about the app?
    options:
      high:
        text: There is evidence that it overestimates the slope on average.
        when: z > 3
        say: That would need $z$ above 3.
      low:
        text: There is evidence that it underestimates the slope on average.
        when: z < -3
        say: That would need $z$ below $-3$.
      fair:
        text: Its results are consistent with its being unbiased for the slope.
        when: abs(z) <= 3
        say: Its mean is more than 3 standard errors from the true slope.
      proved:
        text: Its results prove that it is exactly unbiased for the slope.
        say: A simulation can miss a small bias. Only algebra can prove that there is none.
    solution: With $z = {{ z }}$, the gap is {{ "too large to put down to" if abs(z) > 3 else "small enough to be" }} chance.
