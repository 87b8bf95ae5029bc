title: Cereal boxes
values:
  mu: round(uniform(350, 520), 1)
  s: round(uniform(4, 12), 1)
  light: round(mu - uniform(0.5, 2.2) * s)
  heavy: round(mu + uniform(0.4, 2) * s)
  top: pick(2, 4, 8, 10, 15, 20, 25)
  n: integer(6, 24)
  limit: round(mu + uniform(0.6, 2.2) * s / sqrt(n), 1)
  se: s / sqrt(n)
text: |
  The weights of cereal boxes are normal, with mean {{ mu }} g and standard deviation {{ s }} g.
parts:
  z:
    ask: Find the z-score of a box that weighs {{ light }} g.
    answer: (light - mu) / s
    decimals: 2
  under:
    ask: What proportion of boxes weigh less than that?
    answer: normal_cdf(z)
    decimals: 4
  between:
    ask: What proportion weigh between that and {{ heavy }} g?
    answer: normal_cdf(heavy, mu, s) - under
    decimals: 4
  cutoff:
    ask: Above what weight are the heaviest {{ top }}% of boxes?
    answer: mu + s * normal_quantile(1 - top / 100)
    decimals: 1
    unit: g
  crate:
    ask: Find the probability that the mean of {{ n }} boxes is more than {{ limit }} g.
    answer: 1 - normal_cdf((limit - mu) / se)
    decimals: 4
