title: Firing raku bowls
values:
  n: integer(12, 20)
  percent: pick(60, 65, 70, 75, 80)
  p: percent / 100
  k: round(n * p) + integer(0, 2)
  low: round(n * p) - integer(3, 5)
require:
  - abs(few - 0.05) > 0.005
text: |
  At a pottery, each bowl survives the kiln with a chance of {{ percent }}%, independently of the others. An apprentice makes {{ n }} bowls.
parts:
  mu:
    ask: How many bowls are expected to survive?
    answer: n * p
    decimals: 2
  spread:
    ask: Find the standard deviation of the number that survive.
    answer: sqrt(mu * (1 - p))
    decimals: 2
  exact:
    ask: Find the probability that exactly {{ k }} survive.
    answer: choose(n, k) * p^k * (1 - p)^(n - k)
    decimals: 4
  more:
    ask: Find the probability that more than {{ k }} survive.
    answer: 1 - binomial_cdf(k, n, p)
    decimals: 4
  few:
    ask: In the end, only {{ low }} survive. Find the probability of this many or fewer.
    answer: binomial_cdf(low, n, p)
    decimals: 4
  unusual:
    kind: choice
    ask: Call a count significantly low if that probability is below 0.05. Is this one?
    options:
      reject: {text: It is significantly low, when: few < 0.05}
      keep: {text: It is not significantly low, when: few >= 0.05}
