title: Marathon times
values:
  mu: integer(235, 290)
  s: round(uniform(24, 42), 1)
  slow: round(mu + uniform(0.4, 2.1) * s)
  runners: 10 * integer(40, 190)
  fastest: pick(3, 5, 6, 10, 12, 15, 20, 30)
  middle: pick(50, 60, 70, 80)
  n: integer(5, 16)
  team: round(mu - uniform(0.5, 2.1) * s / sqrt(n))
require:
  - abs(quick - 0.1) > 0.005
text: |
  Finishing times in a marathon are about normal, with a mean of {{ mu }} minutes and a standard deviation of {{ s }}.
parts:
  over:
    ask: Find the probability that a runner takes more than {{ slow }} minutes.
    answer: 1 - normal_cdf(slow, mu, s)
    decimals: 4
  many:
    ask: Find the expected number who take that long in a field of {{ runners }}.
    answer: runners * over
    decimals: 1
  medal:
    ask: Medals go to the fastest {{ fastest }}% of runners. Find the slowest time that earns one.
    answer: mu + normal_quantile(fastest / 100) * s
    decimals: 1
  central:
    kind: interval
    ask: Between what times do the middle {{ middle }}% finish?
    center: mu
    margin: normal_quantile(0.5 + middle / 200) * s
    decimals: 1
    points: 2
  se:
    ask: Find the standard deviation of the mean time of {{ n }} random runners.
    answer: s / sqrt(n)
    digits: 4
  quick:
    ask: Find the probability that their mean is under {{ team }} minutes.
    answer: normal_cdf(team, mu, se)
    decimals: 3
  verdict:
    kind: choice
    ask: A club calls a result rare if its probability is 0.1 or less. What is a mean that low?
    options:
      above: {text: An ordinary result, when: quick > 0.1}
      below: {text: A rare result, when: quick <= 0.1}
