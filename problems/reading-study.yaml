title: Planning a study of a reading program
topics: [power, sample-size, two-sample]

values:
  spread: integer(10, 18)
  gain: pick(3, 3.5, 4, 4.5, 5, 5.5, 6)
  n: 5 * round(2 * (uniform(1.5, 3.6) * spread / gain)^2 / 5)
  percent: pick(80, 90)
  z_power: 0.842 if percent == 80 else 1.282

require:
  - 25 <= n <= 350
  - abs(power - percent / 100) > 0.02

text: |
  A researcher plans an experiment on a new reading program. She will assign {{ n }} children at random to the new program
  and {{ n }} to the usual one, and then give all of them the same test. From earlier years, she knows that the scores in
  each group have a standard deviation of $\sigma = {{ spread }}$ points, so she will use a $z$ test.

  The null hypothesis is that the two means are equal. The alternative is that the new program has the higher mean. She
  will test at the 5% level, so the critical value is $z_\alpha = 1.645$. She wants a power of at least {{ percent }}% if
  the true gain is {{ gain }} points.

parts:
  se:
    ask: Find the standard deviation of the difference between the two sample means.
    answer: spread * sqrt(2 / n)
    digits: 4
    unit: points
    mistakes:
      - answer: spread / sqrt(n)
        say: That is for one sample mean. Both means vary, so add their variances.
      - answer: spread / sqrt(2 * n)
        say: That is for the mean of all the children. Add the variances of the two group means.
    solution: $\sqrt{\sigma^2/n + \sigma^2/n} = \sqrt{ {{ spread }}^2/{{ n }} + {{ spread }}^2/{{ n }} } = {{ se }}$
  cutoff:
    ask: She will reject $H_0$ if the difference between the sample means (new minus usual) is above some value. Find that value.
    answer: 1.645 * se
    decimals: 3
    unit: points
    mistakes:
      - answer: 1.96 * se
        say: The test is one-sided, so the critical value is 1.645.
    solution: If $H_0$ is true, the difference has mean 0. So the value is $1.645 \cdot {{ se }} = {{ cutoff }}$.
  power:
    ask: Find the power of the test if the true gain is {{ gain }} points. Give it as a decimal.
    hint: The difference now has mean {{ gain }}. Find the probability that it is above your last answer.
    answer: 1 - normal_cdf((cutoff - gain) / se)
    decimals: 3
    mistakes:
      - answer: normal_cdf((cutoff - gain) / se)
        say: That is $\beta$, the probability of a Type II error. The power is $1 - \beta$.
    solution: |
      $z = ({{ cutoff }} - {{ gain }})/{{ se }} = {{ round((cutoff - gain) / se, 3) }}$, and the area above it is {{ power }}.

      {{ density_curve(mean=gain, sd=round(se, 2), above=round(cutoff, 2), x_label="Difference between the sample means") }}
  needed:
    kind: integer
    ask: >
      Find the smallest number of children per group that gives at least {{ percent }}% power. Use
      $n = 2\sigma^2 (z_\alpha + z_\beta)^2/\delta^2$, where $\delta$ is the true gain and $z_\beta = {{ z_power }}$.
    answer: ceil(2 * (spread * (1.645 + z_power) / gain)^2)
    unit: children
    mistakes:
      - answer: floor(2 * (spread * (1.645 + z_power) / gain)^2)
        say: Round up. With fewer children, the power is below the goal.
      - answer: 2 * ceil(2 * (spread * (1.645 + z_power) / gain)^2)
        say: That is the total for both groups.
    solution: |
      $2 \cdot {{ spread }}^2 \cdot (1.645 + {{ z_power }})^2/{{ gain }}^2 = {{ round(2 * (spread * (1.645 + z_power) / gain)^2, 3) }}$,
      which we round up to {{ needed }}.
  plan:
    kind: choice
    ask: What should she conclude about her plan of {{ n }} children per group?
    options:
      enough:
        text: It meets her goal. If the true gain is {{ gain }} points, she will probably reject $H_0$.
        when: power >= percent / 100
        say: The power is below her goal of {{ percent }}%.
      small:
        text: It does not meet her goal. The probability of a Type II error is too high.
        when: power < percent / 100
        say: The power is above her goal of {{ percent }}%.
      alpha:
        text: It does not meet her goal. With so few children, the probability of a Type I error is above 5%.
        say: The probability of a Type I error is 5% for any sample size. A larger sample reduces Type II errors.
    solution: |
      The power, {{ power }}, is {{ "above" if plan == "enough" else "below" }} her goal of {{ percent / 100 }}. She needs
      {{ needed }} children per group and plans to have {{ n }}. If the true gain is {{ gain }} points, about
      {{ round(100 * (1 - power)) }}% of studies like hers would fail to reject $H_0$.
