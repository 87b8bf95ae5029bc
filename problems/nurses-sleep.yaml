title: How long do night nurses sleep?
topics: [one-sample, t-test, confidence-interval, software-output, choosing-a-test]

values:
  n: integer(14, 26)
  hours: round(2 * normal(7 + pick(-1, -1, 1) * uniform(0.3, 1), uniform(0.8, 1.2), size=n)) / 2
  xbar: {is: mean(hours), decimals: 3}
  s: round(sd(hours), 3)
  percent: pick(90, 99)
  plans: >
    ["Compare the mean sleep of 30 day nurses with that of 30 other nurses who work at night.",
    "Measure the sleep of 30 nurses in a week of day work, and of the same nurses in a week of night work.",
    "Compare the mean length of 30 lunch breaks with the 45 minutes that the contract states.",
    "Compare the mean sleep of 25 nurses at one hospital with that of 40 nurses at another.",
    "Compare the sleep of each of 30 nurses with the sleep of the person that the nurse is married to.",
    "Test whether the mean travel time to work of 30 nurses is more than half an hour."]
  methods: '["two", "paired", "one", "two", "paired", "one"]'
  order: sample(seq(0, 5), 3)

require:
  - 0.6 < abs(t) < 4.5
  - min(abs(interval - 7)) > 0.04
  - max(abs(hours - xbar)) < 2.6 * s

text: |
  A large hospital asks a random sample of its night nurses how long they slept yesterday, to the nearest half hour. The
  data are simulated. Each dot is one nurse.

  {{ dot_plot(hours, x_label="Sleep (hours)") }}

  The sample mean is {{ xbar }} hours, and the sample standard deviation is {{ s }} hours. The hospital uses R to test
  $H_0: \mu = 7$ against $H_a: \mu \ne 7$. Some of the output is hidden.

  {{ r_t_test(hours, mu=7, data_name="hours", hide=["df", "statistic", "p"]) }}

parts:
  df:
    kind: integer
    ask: Find A, the degrees of freedom.
    hint: Count the dots.
    answer: n - 1
    mistakes:
      - answer: n
        say: That is the number of nurses. Subtract 1.
    solution: There are {{ n }} dots, so there are ${{ n }} - 1 = {{ df }}$ degrees of freedom.
  se:
    ask: Find the standard error of the sample mean.
    answer: s / sqrt(df + 1)
    digits: 4
    unit: hours
    mistakes:
      - answer: s / (df + 1)
        say: Divide by the square root of the sample size.
    solution: $s/\sqrt{n} = {{ s }}/\sqrt{ {{ n }} } = {{ se }}$
  t:
    ask: Find B, the $t$ statistic.
    answer: (xbar - 7) / se
    decimals: 2
    mistakes:
      - answer: xbar / se
        say: That tests whether the mean is 0. Subtract 7 first.
    solution: $t = ({{ xbar }} - 7)/{{ se }} = {{ t }}$
  interval:
    kind: interval
    ask: R printed a 95% confidence interval. Find the {{ percent }}% confidence interval for the mean.
    center: xbar
    margin: t_critical(percent / 100, df) * se
    decimals: 2
    unit: hours
    points: 2
    mistakes:
      - center: xbar
        margin: t_critical(0.95, df) * se
        say: That is the 95% interval. Find $t^*$ for {{ percent }}% confidence.
    solution: |
      The dot plot has no extreme outliers, so a $t$ interval is reasonable.
      ${{ xbar }} \pm {{ round(t_critical(percent / 100, df), 3) }} \cdot {{ se }}$ runs from {{ interval[0] }} to
      {{ interval[1] }}. It is {{ "wider" if percent > 95 else "narrower" }} than the 95% interval.
  decision:
    kind: choice
    ask: The $p$-value, C, is hidden. Use your interval to decide the test at the {{ 100 - percent }}% level.
    options:
      less:
        text: Reject $H_0$. There is evidence that the night nurses' mean sleep is less than 7 hours.
        when: interval[1] < 7
        say: That answer needs the whole interval to be below 7.
      more:
        text: Reject $H_0$. There is evidence that the night nurses' mean sleep is more than 7 hours.
        when: interval[0] > 7
        say: That answer needs the whole interval to be above 7.
      unclear:
        text: Fail to reject $H_0$. The data are consistent with a mean of 7 hours.
        when: interval[0] <= 7 <= interval[1]
        say: The interval does not contain 7.
    solution: |
      A two-sided test at the {{ 100 - percent }}% level rejects exactly the values that are outside the {{ percent }}%
      interval. The interval {{ "contains 7, so we fail to reject" if decision == "unclear" else "does not contain 7, so we reject" }} $H_0$.
  next:
    kind: match
    ask: The hospital plans three more studies. Match each study with its test. A test may be used more than once.
    options:
      one: One-sample $t$ test of single measurements
      paired: Paired $t$ test
      two: Two-sample $t$ test for independent samples
    rows:
      first: {text: '{{ plans[order[0]] }}', answer: 'methods[order[0]]'}
      second: {text: '{{ plans[order[1]] }}', answer: 'methods[order[1]]'}
      third: {text: '{{ plans[order[2]] }}', answer: 'methods[order[2]]'}
    solution: |
      Use a one-sample test to compare one mean with a fixed number. Use a paired test when each measurement is linked to
      one other, as with the same person twice or a married couple. Use a two-sample test for two unrelated groups.
