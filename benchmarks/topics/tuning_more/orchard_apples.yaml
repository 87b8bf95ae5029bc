title: Grading an apple harvest
values:
  mu: integer(140, 210)
  sigma_g: round(uniform(14, 28), 1)
  large: round(mu + uniform(0.6, 1.9) * sigma_g)
  picked: 50 * integer(12, 48)
  low: round(mu - uniform(1.2, 2.1) * sigma_g)
  high: round(mu - uniform(0.15, 0.7) * sigma_g)
  rank_wanted: pick(10, 15, 20, 30, 35)
  central: pick(50, 60, 70, 80, 90)
  rival_share: pick(3, 6, 9, 12)
  rival_cut: integer(105, 135)
text: |
  The apples from an orchard have weights that are normally distributed, with a mean of {{ mu }} grams and a standard
  deviation of {{ sigma_g }} grams.
parts:
  premium:
    ask: An apple is sold as premium if it weighs more than {{ large }} grams. What is the probability that a random apple is premium?
    answer: 1 - normal_cdf(large, mu, sigma_g)
    decimals: 4
  expected:
    ask: How many premium apples would you expect in a day's harvest of {{ picked }} apples?
    answer: picked * premium
    decimals: 1
  bagged:
    ask: Apples are bagged if they weigh at least {{ low }} grams but no more than {{ high }} grams. What percentage are bagged?
    answer: 100 * (normal_cdf((high - mu) / sigma_g) - normal_cdf((low - mu) / sigma_g))
    decimals: 2
    unit: percent
  percentile:
    ask: Find the weight whose percentile rank is {{ rank_wanted }}.
    answer: normal_quantile(rank_wanted / 100, mu, sigma_g)
    decimals: 1
    unit: g
  middle:
    kind: interval
    ask: Between what two weights do the middle {{ central }}% of the apples lie?
    center: mu
    margin: normal_quantile(0.5 + central / 200) * sigma_g
    decimals: 1
    points: 2
  rival:
    ask: >-
      A second orchard's weights are normal with the same standard deviation. There, exactly {{ rival_share }}% of the
      apples weigh less than {{ rival_cut }} grams. Find its mean weight.
    answer: rival_cut - normal_quantile(rival_share / 100) * sigma_g
    decimals: 1
    unit: g
