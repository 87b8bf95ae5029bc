title: Three suppliers of phone screens
values:
  share_a: integer(38, 55)
  share_b: integer(18, 33)
  bad_a: round(uniform(1.2, 3.5), 1)
  bad_b: round(uniform(3.8, 6.5), 1)
  bad_c: round(uniform(7, 12), 1)
  box: integer(5, 14)
  a: share_a / 100
  b: share_b / 100
  rest: 1 - a - b
text: |
  A repair shop buys screens from three suppliers. Alder provides {{ share_a }}% of them, Birch provides {{ share_b }}%,
  and Cedar provides the rest. Flaws are found in {{ bad_a }}% of Alder's screens, in {{ bad_b }}% of Birch's and
  in {{ bad_c }}% of Cedar's. A screen is chosen at random.
parts:
  both:
    ask: Find the probability that it is from Cedar and is flawed.
    answer: rest * bad_c / 100
    decimals: 4
  flawed:
    ask: Find the probability that it is flawed.
    answer: a * bad_a / 100 + b * bad_b / 100 + both
    decimals: 4
  either:
    ask: Find the probability that it is from Cedar or is flawed.
    answer: rest + flawed - both
    decimals: 4
  birch:
    ask: The screen turns out to be flawed. What is the probability that it came from Birch?
    answer: b * (bad_b / 100) / flawed
    decimals: 3
  alder:
    ask: Another screen has no flaw. What is the probability that it came from Alder?
    answer: a * (1 - bad_a / 100) / (1 - flawed)
    decimals: 3
  some:
    ask: A technician takes {{ box }} screens, independently of each other. Find the probability that at least one is flawed.
    answer: 1 - (1 - flawed)^box
    decimals: 3
