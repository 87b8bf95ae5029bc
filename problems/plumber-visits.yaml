title: A bootstrap interval for repair times
topics: [bootstrap, confidence-interval]

values:
  n: integer(30, 45)
  minutes: round(15 + uniform(4, 8) * chisq(5, size=n))
  xbar: round(mean(minutes), 2)
  means: bootstrap(minutes, 1000)
  shares: '[0.5, 1, 2.5, 5, 10, 90, 95, 97.5, 99, 99.5]'
  cuts: round(sort(means)[10 * shares - 1], 1)
  boot_se: round(sd(means), 2)
  percent: pick(80, 90, 95, 99)
  claim: round(xbar + pick(-1, 1) * uniform(0.5, 3.4) * boot_se)
  few: sample(unique(minutes), 5)
  slip: integer(0, 2)
  resample: '[[few[3], few[0], few[3], few[1], few[4]], [few[2], few[0], few[2], few[4]], [few[1], few[4], max(few) + 2, few[1], few[0]]][slip]'

require:
  - min(abs(percentile - claim)) > 0.3
  - min(diff(cuts)) > 0.15

text: |
  A plumbing company records the time, in minutes, for a random sample of {{ n }} repairs. The data are simulated. The sample mean
  is {{ xbar }} minutes. A computer takes 1,000 bootstrap samples from these data, and finds the mean of each.

  {{ side_by_side(histogram(minutes, x_label="Time (minutes)", title="The sample"), histogram(means, x_label="Mean (minutes)", title="1,000 bootstrap means")) }}

  The bootstrap means have a standard deviation of {{ boot_se }} minutes. These are some of their percentiles.

  {{ table(a=["0.5", "1", "2.5", "5", "10", "90", "95", "97.5", "99", "99.5"], b=cuts, labels=["Percentile", "Minutes"], across=true) }}

parts:
  possible:
    kind: choice
    ask: >
      To practice, a student uses a small sample of five times: {{ few }}. Could this be a bootstrap sample from it:
      {{ resample }}?
    options:
      fine:
        text: Yes, it could.
        when: slip == 0
        say: A bootstrap sample has the same size as the original sample, and uses only its values.
      size:
        text: No. It has the wrong size.
        when: slip == 1
        say: It has five values, as the original sample does.
      foreign:
        text: No. It has a new value.
        when: slip == 2
        say: Each of its values is in the original sample.
      repeats:
        text: No. It has one value twice.
        say: A bootstrap sample is drawn with replacement, so a value may appear more than once.
    solution: |
      A bootstrap sample is drawn with replacement from the original sample, and has the same size.
      {{ ["This one has five values, all from the sample, so it is possible.", "This one has only four values.", "This one has a value that is not in the sample."][slip] }}
  outside:
    kind: integer
    ask: >
      The *percentile interval* for {{ percent }}% confidence contains the middle {{ percent }}% of the bootstrap means. About
      how many of the 1,000 means are below this interval?
    answer: 5 * (100 - percent)
    mistakes:
      - answer: 10 * (100 - percent)
        say: That is the number in both tails together.
    solution: Each tail holds {{ (100 - percent) / 2 }}% of the means, and $1000 \cdot {{ (100 - percent) / 200 }} = {{ outside }}$.
  percentile:
    kind: interval
    ask: Use the table to give the percentile interval for the mean time of all repairs, with {{ percent }}% confidence.
    answer: '[cuts[shares == (100 - percent) / 2][0], cuts[shares == (100 + percent) / 2][0]]'
    decimals: 1
    unit: minutes
    points: 2
    solution: |
      Read the percentiles {{ (100 - percent) / 2 }} and {{ (100 + percent) / 2 }}. The interval runs from
      {{ percentile[0] }} to {{ percentile[1] }}.
  by_se:
    kind: interval
    ask: >
      Another method uses the sample mean plus or minus $z^*$ bootstrap standard errors. Find this {{ percent }}% interval,
      with $z^* = {{ round(z_critical(percent / 100), 3) }}$.
    hint: The bootstrap standard error is the standard deviation of the bootstrap means.
    center: xbar
    margin: round(z_critical(percent / 100), 3) * boot_se
    decimals: 2
    unit: minutes
    points: 2
    mistakes:
      - center: xbar
        margin: z_critical(percent / 100) * boot_se / sqrt(n)
        say: The standard deviation of the bootstrap means is already a standard error. Do not divide it by $\sqrt{n}$.
    solution: |
      ${{ xbar }} \pm {{ round(z_critical(percent / 100), 3) }} \cdot {{ boot_se }}$ runs from {{ by_se[0] }} to
      {{ by_se[1] }}. The two methods give similar intervals when the bootstrap means are close to normal.
  verdict:
    kind: choice
    ask: The owner says that the mean time of all repairs is {{ claim }} minutes. What does your percentile interval say about this?
    options:
      plausible:
        text: The data are consistent with a mean of {{ claim }} minutes.
        when: percentile[0] <= claim <= percentile[1]
        say: The interval does not contain {{ claim }}.
      longer:
        text: There is evidence that the mean is more than {{ claim }} minutes.
        when: percentile[0] > claim
        say: That answer needs the whole interval to be above {{ claim }}.
      shorter:
        text: There is evidence that the mean is less than {{ claim }} minutes.
        when: percentile[1] < claim
        say: That answer needs the whole interval to be below {{ claim }}.
      single:
        text: Nothing, because the interval describes {{ percent }}% of single repairs and not their mean.
        say: The interval comes from bootstrap means, so it is about the mean. Single repairs vary much more.
    solution: |
      The interval {{ "contains" if verdict == "plausible" else "lies entirely above" if verdict == "longer" else "lies entirely below" }}
      {{ claim }}. It estimates the mean of all repairs. As the first histogram shows, single repairs vary much more.
