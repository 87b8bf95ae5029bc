title: Steel pins within their limits
values:
  mu: round(uniform(24, 62), 1)
  sigma: round(uniform(0.12, 0.3), 2)
  low: round(mu - uniform(1.2, 2.3) * sigma, 2)
  high: round(mu + uniform(1.4, 2.5) * sigma, 2)
  batch: 100 * integer(8, 30)
  allowed: pick(1, 2, 3)
  n: pick(4, 5, 6, 9)
  alarm: round(mu + uniform(1.3, 2.5) * sigma / sqrt(n), 2)
require:
  - abs(low + high - 2 * mu) > 0.025
text: |
  A machine cuts steel pins whose lengths are normal, with a mean of {{ mu }} mm and a standard deviation
  of {{ sigma }} mm. A pin is scrapped if it is shorter than {{ low }} mm or longer than {{ high }} mm.
parts:
  short:
    ask: What proportion of pins are too short?
    answer: normal_cdf(low, mu, sigma)
    decimals: 4
  scrapped:
    ask: What proportion of pins are scrapped?
    answer: short + 1 - normal_cdf((high - mu) / sigma)
    decimals: 4
  usable:
    ask: How many usable pins do you expect in a batch of {{ batch }}?
    answer: batch * (1 - scrapped)
    decimals: 0
  setting:
    ask: To what value should the mean be set so that only {{ allowed }}% of pins are too short?
    answer: low - normal_quantile(allowed / 100) * sigma
    decimals: 2
    unit: mm
  se:
    ask: An inspector measures {{ n }} random pins. Find the standard deviation of their mean length.
    answer: sigma / sqrt(n)
    decimals: 4
    unit: mm
  stopped:
    ask: At the original setting, find the probability that their mean is above {{ alarm }} mm.
    answer: 1 - normal_cdf(alarm, mu, se)
    decimals: 4
