title: Donors with type O blood
values:
  rate: pick(30, 35, 40, 45)
  n: integer(10, 16)
  k: integer(3, 5)
  high: k + integer(2, 3)
  drive: 10 * integer(9, 20)
  wanted: round(drive * rate / 100 + uniform(0.5, 1.8) * sqrt(drive * rate / 100 * (1 - rate / 100)))
  p: rate / 100
text: |
  In one city, the share of blood donors who have type O is {{ rate }}%. One morning a clinic sees {{ n }} unrelated
  donors.
parts:
  exact:
    ask: Find the probability that the number with type O is exactly {{ k }}.
    answer: choose(n, k) * p^k * (1 - p)^(n - k)
    decimals: 4
  between:
    ask: Find the probability that it is at least that many, but no more than {{ high }}.
    answer: binomial_cdf(high, n, p) - binomial_cdf(k - 1, n, p)
    decimals: 4
  mu:
    ask: A weekend drive brings in {{ drive }} donors. How many of them are expected to have type O?
    answer: drive * p
    decimals: 1
  spread:
    ask: Find the standard deviation of that count.
    answer: sqrt(mu * (1 - p))
    decimals: 2
  z:
    ask: >-
      The hospital needs at least {{ wanted }} type O donors from the drive. Find the z-score for the normal
      approximation to that probability, with a continuity correction.
    answer: (wanted - 0.5 - mu) / spread
    decimals: 2
  enough:
    ask: Approximate the probability that the hospital gets what it needs.
    answer: 1 - normal_cdf(z)
    decimals: 4
