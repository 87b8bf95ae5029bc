title: Who renews a gym membership
values:
  a: integer(48, 95)
  b: integer(14, 40)
  d: integer(55, 110)
  e: integer(45, 120)
  n: a + b + d + e
require:
  - abs(given_class - renewed) > 0.04
text: |
  A gym looked at all of last year's members. Of those who took group classes, the number who renewed was {{ a }} and
  the number who left was {{ b }}. Of those who took no classes, the number who renewed was {{ d }} and the number who
  left was {{ e }}. One member is chosen at random.
parts:
  renewed:
    ask: Find the probability that the member renewed.
    answer: (a + d) / n
    decimals: 3
  both:
    ask: Find the probability that the member took classes and renewed.
    answer: a / n
    decimals: 3
  either:
    ask: Find the probability that the member took classes or renewed, or both.
    answer: (a + b) / n + renewed - both
    decimals: 3
  given_class:
    ask: Given that the member took classes, find the probability that the member renewed.
    answer: a / (a + b)
    decimals: 3
  verdict:
    kind: choice
    ask: Are taking classes and renewing independent events?
    options:
      independent: {text: They are independent, when: abs(given_class - renewed) < 0.001}
      dependent: {text: They are not independent, when: abs(given_class - renewed) >= 0.001}
  some:
    ask: Three members are now chosen at random, with replacement. Find the probability that at least one of them left.
    answer: 1 - renewed^3
    decimals: 3
    points: 2
