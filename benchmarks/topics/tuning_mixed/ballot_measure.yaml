title: Polling a ballot measure
values:
  support: integer(53, 58)
  n: 10 * integer(15, 48)
  points: integer(2, 4)
  times: pick(2, 3, 4)
  p: support / 100
require:
  - -2.6 < z < -0.8
  - abs(misleads - 0.05) > 0.005
text: |
  A ballot measure has the support of {{ support }}% of a state's voters. A newspaper polls a random sample
  of {{ n }} voters.
parts:
  spread:
    ask: Find the standard deviation of the sample proportion who support the measure.
    answer: sqrt(p * (1 - p) / n)
    decimals: 4
  z:
    ask: Find the z-score of a sample proportion of one half.
    answer: (0.5 - p) / spread
    decimals: 2
  misleads:
    ask: Use the normal model, with no continuity correction, to find the probability that under half of the sample support it.
    answer: normal_cdf(z)
    decimals: 4
  verdict:
    kind: choice
    ask: Would such a poll be unusual, in that its probability is below 0.05?
    options:
      reject: {text: It would be unusual, when: misleads < 0.05}
      keep: {text: It would not be unusual, when: misleads >= 0.05}
  close:
    ask: Find the probability that the sample proportion is within {{ points }} percentage points of the true one.
    answer: normal_cdf(p + points / 100, p, spread) - normal_cdf(p - points / 100, p, spread)
    decimals: 3
  larger:
    ask: Find the standard deviation of the sample proportion if the sample size is multiplied by {{ times }}.
    answer: spread / sqrt(times)
    decimals: 4
