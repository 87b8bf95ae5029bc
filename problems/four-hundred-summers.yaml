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
  change: integer(0, 2)

require:
  - min(shown) > 0
  - abs(average - beta1) > 0.03
  - abs(mean(slopes) - beta1) < 0.1 * spread
  - abs(mean_sse / (n - 2) / sigma_true^2 - 1) < 0.06
  - 0.2 < abs(z) < 2 or abs(z) > 4.5

text: |
  A crop scientist uses a computer to simulate an experiment. In it, {{ n }} plots of land get
  {{ x }} kg of compost ($x$). Each plot's crop of squash, in kilograms, is
  $Y = {{ beta0 }} + {{ beta1 }}x + \varepsilon$, with independent normal errors of mean 0 and standard deviation
  $\sigma = {{ sigma_true }}$.

  She simulates the experiment for 400 summers, and fits a least-squares line to each.

  {{ histogram(slopes, bins=12, x_label="Estimated slope") }}

  {{ table(a=seq(1, 6), b=shown, labels=["Summer", "Estimated slope"], across=true, caption="The first six summers") }}

parts:
  average:
    ask: Find the mean of the six estimated slopes in the table.
    answer: mean(shown)
    decimals: 3
    mistakes:
      - answer: beta1
        say: That is the true slope. The mean of six estimates does not have to equal it.
    solution: |
      ${{ round(sum(shown), 2) }}/6 = {{ average }}$. The true slope is {{ beta1 }}, and the mean of all 400 estimates
      is {{ round(mean(slopes), 3) }}.
  meaning:
    kind: choice
    ask: >
      The least-squares slope is unbiased, but it varies from summer to summer. Suppose that she
      {{ ["simulates 4000 summers instead of 400", "doubles the standard deviation of the errors", "uses each amount of compost on four plots instead of one"][change] }}.
      What happens to the expected value and the standard deviation of one summer's estimated slope?
    options:
      same:
        text: The expected value stays the same, and so does the standard deviation.
        when: change == 0
        say: Her change affects each summer's experiment, so it affects how much the estimate varies.
      wider:
        text: The expected value stays the same, and the standard deviation increases.
        when: change == 1
        say: The estimate varies more only if the errors are larger or each summer has less data.
      narrower:
        text: The expected value stays the same, and the standard deviation decreases.
        when: change == 2
        say: The estimate varies less only if the errors are smaller or each summer has more data.
      closer:
        text: The expected value moves closer to the true slope than it was before.
        say: Unbiased means that the expected value already equals the true slope.
    solution: |
      Unbiased means that the expected value is {{ beta1 }}, for any number of plots and any $\sigma$.
      {{ ["More summers show the distribution more clearly, but they do not change it.", "Errors that are twice as large double the standard deviation of the estimate.", "With four times as many plots, the standard deviation of the estimate is half as large."][change] }}
  spread:
    ask: Theory gives the standard deviation of the estimated slope as $\sigma/\sqrt{\sum (x - \bar{x})^2}$. Find it.
    answer: sigma_true / sqrt(sxx)
    digits: 3
    mistakes:
      - answer: sigma_true / sqrt(sum(x^2))
        say: Subtract the mean amount of compost before you square.
    solution: |
      ${{ sigma_true }}/\sqrt{ {{ sxx }} } = {{ spread }}$. The 400 slopes have a standard deviation of
      {{ round(sd(slopes), 3) }}.
  variance:
    ask: >
      The sum of squared residuals, SSE, averaged {{ mean_sse }} over the 400 summers. Each summer she also computed the
      usual unbiased estimate of $\sigma^2$ from its SSE. Find the mean of those 400 estimates.
    answer: mean_sse / (n - 2)
    decimals: 2
    mistakes:
      - answer: mean_sse / n
        say: >
          Dividing by the number of plots gives too small a value on average, because each line was fitted to its own
          points. Divide by $n - 2$.
      - answer: mean_sse / 398
        say: Each line is fitted to one summer, so $n$ is the number of plots.
    solution: |
      Each estimate is $\text{SSE}/(n - 2)$, so their mean is ${{ mean_sse }}/{{ n - 2 }} = {{ variance }}$, near the
      true $\sigma^2 = {{ round(sigma_true^2, 2) }}$. Dividing by $n$ would give only {{ round(mean_sse / n, 2) }}.
  z:
    ask: >
      An app estimates the slope by a different method. On the same 400 summers its estimates have mean
      $m = {{ rival_mean }}$ and standard deviation $s = {{ rival_sd }}$. Find
      $z = (m - \text{true slope})/(s/\sqrt{400})$.
    answer: (rival_mean - beta1) / (rival_sd / 20)
    decimals: 2
    mistakes:
      - answer: (rival_mean - beta1) / rival_sd
        say: You divided by the standard deviation of one estimate. For a mean of 400, divide by $s/20$.
    solution: $z = ({{ rival_mean }} - {{ beta1 }})/({{ rival_sd }}/20) = {{ z }}$
  verdict:
    kind: choice
    ask: Take $|z| > 3$ as evidence of bias. What does the simulation say about the app?
    options:
      high:
        text: There is evidence that it overestimates the slope on average.
        when: z > 3
        say: That answer needs $z$ above 3.
      low:
        text: There is evidence that it underestimates the slope on average.
        when: z < -3
        say: That answer needs $z$ below $-3$.
      fair:
        text: There is not enough evidence that its estimates of the slope are biased.
        when: abs(z) <= 3
        say: Its mean is more than 3 standard errors from the true slope.
    solution: |
      With $z = {{ z }}$, the difference {{ "is too large to be" if abs(z) > 3 else "could be" }} due to chance.
      {{ "" if abs(z) > 3 else "This does not prove that the app is unbiased." }}
