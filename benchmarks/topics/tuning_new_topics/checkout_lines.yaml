title: Checkout lines
values:
  staffed: round(normal(uniform(95, 130), 24, size=16))
  machine: round(normal(mean(staffed) - uniform(8, 22), 24, size=16))
  mean1: round(mean(staffed), 1)
  mean2: round(mean(machine), 1)
  times: pick(1000, 2000, 5000)
  shuffles: shuffled_differences(staffed, machine, times)
  above: sum(shuffles >= mean(staffed) - mean(machine))
  below: sum(shuffles <= mean(machine) - mean(staffed))
  resamples: bootstrap(staffed, 1000)
  boot_se: round(sd(resamples), 2)
  cuts: round([quantile(resamples, 0.025), quantile(resamples, 0.05), quantile(resamples, 0.1), quantile(resamples, 0.9), quantile(resamples, 0.95), quantile(resamples, 0.975)], 1)
require:
  - mean1 - mean2 > 5
  - 0.005 < p < 0.4
  - abs(p - 0.05) > 0.004
text: |
  A store times 16 customers at a staffed register and 16 at a self-service machine. The mean time in seconds
  is {{ mean1 }} at the register and {{ mean2 }} at the machine.

  For a randomization test, the labels are shuffled {{ times }} times. The difference in means is at or above the observed
  one in {{ above }} shuffles, and at or below its negative in {{ below }} shuffles.

  The register's times are also resampled. The bootstrap means have a standard deviation of {{ boot_se }} and these
  percentiles.

  {{ table(Percentile=["2.5th", "5th", "10th", "90th", "95th", "97.5th"], Seconds=cuts) }}
parts:
  gap:
    ask: Find the observed difference in means, register minus machine.
    answer: mean1 - mean2
    decimals: 1
  p:
    kind: p-value
    ask: Find the two-sided p-value, as the proportion of shuffles at least as extreme as the data.
    answer: (above + below) / times
    decimals: 4
  decision:
    kind: choice
    ask: What do you decide at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Fail to reject the null hypothesis, when: p >= 0.05}
  percentile:
    kind: interval
    ask: Give the 90% percentile bootstrap interval for the mean time at the register.
    answer: '[cuts[1], cuts[4]]'
    decimals: 1
    points: 2
  ci:
    kind: interval
    ask: Give a 90% interval for the same mean from the bootstrap standard error and a normal critical value.
    center: mean1
    margin: z_critical(0.9) * boot_se
    decimals: 1
    points: 2
