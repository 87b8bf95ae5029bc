title: Frost warnings at a vineyard
values:
  frost: round(uniform(0.08, 0.27), 2)
  hit: round(uniform(0.78, 0.95), 2)
  false_alarm: round(uniform(0.06, 0.19), 2)
  years: integer(3, 6)
text: |
  At a vineyard, the probability of frost on the night when the buds open is {{ frost }}. If frost is coming, a warning
  is issued with probability {{ hit }}. If it is not coming, a warning is still issued with probability {{ false_alarm }}.
parts:
  both: {ask: Find the probability of both a warning and frost., answer: frost * hit, decimals: 4}
  warned: {ask: Find the probability of a warning., answer: both + (1 - frost) * false_alarm, decimals: 4}
  given: {ask: A warning is issued. Find the probability of frost., answer: both / warned, decimals: 3}
  either: {ask: Find the probability of a warning or frost or both., answer: frost + warned - both, decimals: 3}
  some:
    ask: Years are independent. Find the probability of a warning on that night at least once in the next {{ years }} years.
    answer: 1 - (1 - warned)^years
    decimals: 3
