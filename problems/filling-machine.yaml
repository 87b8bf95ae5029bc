title: When to stop a filling machine
topics: [error-types, power, sampling-distributions]

values:
  target: pick(500, 750, 1000)
  spread: round(uniform(5, 12), 1)
  n: integer(6, 20)
  cutoff: round(target - uniform(1.3, 2.5) * spread / sqrt(n), 1)
  low: round(cutoff - uniform(0.2, 1.6) * spread / sqrt(n), 1)
  stopped: pick(true, false)
  broken: pick(true, false)
  raised: pick(true, false)

text: |
  A machine fills bags of sugar. The weights are independent and normal, with a known standard deviation of {{ spread }}
  grams. When the machine works correctly, the mean is {{ target }} grams. Every hour, a worker weighs {{ n }} bags to test
  $H_0: \mu = {{ target }}$ against $H_a: \mu < {{ target }}$. She rejects $H_0$ and stops the machine if the sample mean
  is below {{ cutoff }} grams.

parts:
  outcome:
    kind: choice
    ask: >
      One morning the true mean is {{ low if broken else target }} grams, and the worker
      {{ "stops" if stopped else "does not stop" }} the machine. Which of these describes her decision?
    shuffle: false
    options:
      first:
        text: A Type I error
        when: stopped and not broken
        say: A Type I error is rejecting $H_0$ when it is true.
      second:
        text: A Type II error
        when: broken and not stopped
        say: A Type II error is failing to reject $H_0$ when it is false.
      correct:
        text: A correct decision
        when: broken == stopped
        say: The machine should be stopped only when its true mean is below {{ target }} grams.
    solution: |
      $H_0$ is {{ "false" if broken else "true" }}, and she {{ "rejects" if stopped else "fails to reject" }} it. That is
      {{ "a correct decision" if broken == stopped else "a Type I error" if stopped else "a Type II error" }}.
  se:
    ask: Find the standard deviation of the sample mean.
    answer: spread / sqrt(n)
    digits: 4
    unit: grams
    mistakes:
      - answer: spread / n
        say: Divide by the square root of the sample size.
    solution: $\sigma/\sqrt{n} = {{ spread }}/\sqrt{ {{ n }} } = {{ se }}$
  alpha:
    ask: Find $\alpha$, the probability that she stops the machine when it works correctly.
    answer: normal_cdf((cutoff - target) / se)
    decimals: 4
    mistakes:
      - answer: normal_cdf((cutoff - target) / spread)
        say: The rule is about the sample mean, so use its standard deviation, not that of one bag.
    solution: |
      $z = ({{ cutoff }} - {{ target }})/{{ se }} = {{ round((cutoff - target) / se, 3) }}$, and the area below it is {{ alpha }}.

      {{ density_curve(mean=target, sd=round(se, 2), below=cutoff, x_label="Sample mean (grams)") }}
  beta:
    ask: Suppose that the true mean falls to {{ low }} grams. Find $\beta$, the probability of a Type II error.
    hint: Draw a new curve with its center at {{ low }}. For which sample means does she fail to reject $H_0$?
    answer: 1 - normal_cdf((cutoff - low) / se)
    decimals: 4
    mistakes:
      - answer: 1 - alpha
        say: That is the probability of not stopping when $H_0$ is true. Use the new mean.
      - answer: normal_cdf((cutoff - low) / se)
        say: That is the probability that she stops the machine. A Type II error is not stopping it.
    solution: |
      She fails to reject $H_0$ if the sample mean is above {{ cutoff }}. Here
      $z = ({{ cutoff }} - {{ low }})/{{ se }} = {{ round((cutoff - low) / se, 3) }}$, and the area above it is {{ beta }}.

      {{ density_curve(mean=low, sd=round(se, 2), above=cutoff, x_label="Sample mean (grams)") }}
  power:
    ask: Find the power of the test when the true mean is {{ low }} grams.
    answer: 1 - beta
    decimals: 4
    mistakes:
      - answer: 1 - alpha
        say: Power is $1 - \beta$, not $1 - \alpha$.
    solution: $1 - \beta = 1 - {{ beta }} = {{ power }}$. This is the probability that one check finds the problem.
  change:
    kind: choice
    ask: >
      The manager changes the limit in the rule from {{ cutoff }} to {{ round(cutoff + (1 if raised else -1), 1) }}
      grams, and keeps the same sample size. What happens to the two error probabilities?
    options:
      more_stops:
        text: $\alpha$ increases and $\beta$ decreases.
        when: raised
        say: With a lower limit, she stops the machine less often.
      fewer_stops:
        text: $\alpha$ decreases and $\beta$ increases.
        when: not raised
        say: With a higher limit, she stops the machine more often.
      both:
        text: $\alpha$ and $\beta$ both decrease.
        say: Moving the limit makes one error less likely and the other more likely. To reduce both, weigh more bags.
    solution: |
      With a {{ "higher" if raised else "lower" }} limit she stops the machine {{ "more" if raised else "less" }} often,
      whatever the true mean is. So Type I errors become {{ "more" if raised else "less" }} likely, and Type II errors
      become {{ "less" if raised else "more" }} likely.
