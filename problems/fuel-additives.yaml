title: Significant, but worth buying?
topics: [practical-significance, t-test, coefficient-interval, interpretation]

values:
  worth: pick(0.5, 0.6, 0.8, 1)
  noise: uniform(1.6, 2.4)
  n_large: 100 * integer(60, 160)
  n_small: 2 * integer(8, 15)
  se_large: round(2 * noise / sqrt(n_large), 4)
  se_small: round(2 * noise / sqrt(n_small), 3)
  b_large: round(pick(uniform(0.14, 0.34), uniform(0.14, 0.34), worth + uniform(0.2, 0.6)), 3)
  b_small: round(se_small * pick(uniform(0.7, 1.7), uniform(0.7, 1.7), uniform(3.6, 4.4)), 3)
  times: integer(3, 12)

require:
  - t > 3
  - min(abs(large - worth)) > 0.05
  - small[0] < -0.15 or small[0] > worth + 0.15
  - b_small < 3.8

text: |
  A delivery company is choosing between two fuel additives, Glide and Zoom, and has one study of each. In each study,
  vans were assigned at random to the additive or to plain fuel. Miles per gallon (mpg) was then regressed, with an
  intercept, on three predictors: load, van age, and an indicator that is 1 for the additive and 0 for plain fuel. The
  table gives the indicator's coefficient. Both studies are simulated.

  {{ table(Additive=["Glide", "Zoom"], Vans=[n_large, n_small], Estimate=[b_large, b_small], Standard_error=[se_large, se_small]) }}

  The company's accountant says that an additive is worth its cost if it adds at least {{ worth }} mpg, and not
  otherwise.

waive:
  never-right: Both choices list all four cases, so that a student with a wrong interval can still interpret it.

parts:
  t:
    ask: Find the $t$ statistic for the null hypothesis that Glide has no effect.
    answer: b_large / se_large
    decimals: 2
    mistakes:
      - answer: (b_large - worth) / se_large
        say: That tests against the accountant's number. No effect means a coefficient of 0.
      - answer: b_large / (se_large / sqrt(n_large))
        say: The standard error already accounts for the number of vans. Do not divide it by $\sqrt{n}$.
    solution: $t = {{ b_large }}/{{ se_large }} = {{ t }}$, far beyond the critical value of 1.96.
  large:
    kind: interval
    ask: Find a 95% confidence interval for the effect of Glide. With so many vans, use $t^* = 1.96$.
    center: b_large
    margin: 1.96 * se_large
    decimals: 3
    unit: mpg
    mistakes:
      - center: b_large
        margin: se_large
        say: You used one standard error as the margin. Multiply it by 1.96 first.
    solution: ${{ b_large }} \pm 1.96 \cdot {{ se_large }}$ runs from {{ large[0] }} to {{ large[1] }}.
  glide:
    kind: choice
    ask: What does your interval tell the company about Glide?
    options:
      trivial:
        text: The gain is statistically significant, but too small to be worth the cost.
        when: large[0] > 0 and large[1] < worth
        say: That answer needs the whole interval to lie between 0 and {{ worth }}.
      useful:
        text: The gain is statistically significant, and large enough to be worth the cost.
        when: large[0] >= worth
        say: That answer needs the whole interval to lie above {{ worth }}. A large $t$ alone does not make a gain large.
      open:
        text: The gain is not statistically significant, but might still be worth the cost.
        when: large[0] <= 0 and large[1] >= worth
        say: The interval does not contain 0, so the gain is statistically significant.
      useless:
        text: The gain is not statistically significant, and too small to be worth the cost.
        when: large[0] <= 0 and large[1] < worth
        say: The interval does not contain 0, so the gain is statistically significant.
    solution: |
      The interval does not contain 0, and lies entirely {{ "below" if large[1] < worth else "above" }} {{ worth }} mpg.
      With {{ n_large }} vans even a slight gain would be significant, so the size of the gain should decide the
      purchase.
  small:
    kind: interval
    ask: Find a 95% confidence interval for the effect of Zoom, with $t^*$ on that model's residual degrees of freedom.
    center: b_small
    margin: t_critical(0.95, n_small - 4) * se_small
    decimals: 3
    unit: mpg
    points: 2
    mistakes:
      - center: b_small
        margin: 1.96 * se_small
        say: With so few vans, $t^*$ is well above 1.96.
    solution: |
      There are ${{ n_small }} - 3 - 1 = {{ n_small - 4 }}$ degrees of freedom, and
      ${{ b_small }} \pm {{ round(t_critical(0.95, n_small - 4), 4) }} \cdot {{ se_small }}$ runs from {{ small[0] }} to
      {{ small[1] }}.
  zoom:
    kind: choice
    ask: What does your interval tell the company about Zoom?
    options:
      trivial:
        text: The gain is statistically significant, but too small to be worth the cost.
        when: small[0] > 0 and small[1] < worth
        say: That answer needs the whole interval to lie between 0 and {{ worth }}.
      useful:
        text: The gain is statistically significant, and large enough to be worth the cost.
        when: small[0] >= worth
        say: That answer needs the whole interval to lie above {{ worth }}, but it contains 0.
      open:
        text: The gain is not statistically significant, but might still be worth the cost.
        when: small[0] <= 0 and small[1] >= worth
        say: The interval does not contain 0, so the gain is statistically significant.
      useless:
        text: The gain is not statistically significant, and too small to be worth the cost.
        when: small[0] <= 0 and small[1] < worth
        say: The interval reaches well above {{ worth }}, so a useful gain has not been ruled out.
    solution: |
      The interval {{ "contains both 0 and" if small[0] < 0 else "lies entirely above" }} {{ worth }} mpg.
      {{ "This study is too small to show whether the additive is useless or valuable." if small[0] < 0 else "Even a small study can give a clear answer when the effect is large." }}
  bigger:
    ask: >
      Assume that standard errors are proportional to $1/\sqrt{n}$. What $t$ statistic for no effect would Zoom have
      had, with the same estimate but {{ times }} times as many vans?
    answer: b_small / se_small * sqrt(times)
    decimals: 2
    mistakes:
      - answer: b_small / se_small * times
        say: The standard error is divided by $\sqrt{ {{ times }} }$, not by {{ times }}.
      - answer: b_small / se_small / sqrt(times)
        say: A smaller standard error makes $t$ larger.
    solution: |
      $t = {{ b_small }}/({{ se_small }}/\sqrt{ {{ times }} }) = {{ bigger }}$. The gain is no larger than before; only
      the evidence for it has grown.
