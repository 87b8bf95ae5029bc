title: Waiting for a geyser
values:
  mu: integer(68, 96)
  sigma: round(uniform(6, 12), 1)
  long: round(mu + uniform(0.5, 1.8) * sigma)
  short: round(mu - uniform(0.4, 1.7) * sigma)
  top: pick(2, 4, 8, 10, 15, 20)
  n: integer(5, 14)
  limit: round(mu - uniform(0.6, 2) * sigma / sqrt(n), 1)
text: |
  The waits between eruptions of a geyser are independent and normal, with a mean of {{ mu }} minutes and a standard
  deviation of {{ sigma }} minutes.
parts:
  z: {ask: 'Find the z-score of a wait of {{ long }} minutes.', answer: (long - mu) / sigma, decimals: 2}
  above: {ask: Find the probability of a longer wait than that., answer: 1 - normal_cdf(z), decimals: 4}
  between:
    ask: Find the probability that a wait is shorter than that, but longer than {{ short }} minutes.
    answer: normal_cdf(long, mu, sigma) - normal_cdf(short, mu, sigma)
    decimals: 4
  cutoff:
    ask: Above how many minutes are the longest {{ top }}% of waits?
    answer: normal_quantile(1 - top / 100, mu, sigma)
    decimals: 1
  se: {ask: 'Find the standard deviation of the mean of {{ n }} waits.', answer: sigma / sqrt(n), decimals: 3}
  mean_below:
    ask: Find the probability that this mean is below {{ limit }} minutes.
    answer: normal_cdf((limit - mu) / se)
    decimals: 4
