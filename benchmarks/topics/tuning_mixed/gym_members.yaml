title: Swimmers and lifters at a gym
values:
  total: 10 * integer(18, 42)
  swim: round(total * uniform(0.25, 0.42))
  lift: round(total * uniform(0.45, 0.62))
  both: round(swim * uniform(0.25, 0.8))
require:
  - abs(given_swim - lift / total) > 0.04
  - swim + lift - both < 0.9 * total
text: |
  A gym has a membership of {{ total }}. The number who swim is {{ swim }} and the number who lift weights
  is {{ lift }}. These counts both include the {{ both }} members who do both. One member is chosen at random.
parts:
  either:
    ask: Find the probability that the member swims or lifts weights.
    answer: (swim + lift - both) / total
    decimals: 3
  neither:
    ask: Find the probability that the member does neither.
    answer: 1 - either
    decimals: 3
  just_one:
    ask: Find the probability that the member does exactly one of the two.
    answer: either - both / total
    decimals: 3
  given_swim:
    ask: Given that the member swims, find the probability that the member lifts weights.
    answer: both / swim
    decimals: 3
  given_dry:
    ask: Given that the member does not swim, find the probability that the member lifts weights.
    answer: (lift - both) / (total - swim)
    decimals: 3
  verdict:
    kind: choice
    ask: Which members are more likely to lift weights?
    options:
      swimmers: {text: Those who swim, when: given_swim > given_dry}
      others: {text: Those who do not swim, when: given_swim <= given_dry}
  pair:
    ask: Two different members are chosen for a prize. Find the probability that both swim.
    answer: choose(swim, 2) / choose(total, 2)
    decimals: 4
