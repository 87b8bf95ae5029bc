title: Checked bags on a small plane
values:
  mu: round(uniform(16, 23), 1)
  spread: round(uniform(4, 7.5), 1)
  n: integer(32, 70)
  within: round(uniform(0.6, 1.9) * spread / sqrt(n), 1)
  capacity: round(n * mu + uniform(0.9, 2.4) * spread * sqrt(n), -1)
  rare: pick(1, 2, 5, 10)
  goal: round(uniform(0.3, 0.45), 2)
text: |
  The weights of an airline's checked bags are skewed to the right, with mean {{ mu }} kg and standard
  deviation {{ spread }} kg. A flight carries {{ n }} bags, which may be treated as a random sample.
parts:
  se:
    ask: What is the standard deviation of the sampling distribution of their mean weight?
    answer: spread / sqrt(n)
    digits: 4
    unit: kg
  close:
    ask: What is the probability that their mean weight is within {{ within }} kg of the population mean?
    answer: normal_cdf(within / se) - normal_cdf(-within / se)
    decimals: 3
  overload:
    ask: The hold is rated for a total of {{ capacity }} kg. What is the probability that the bags weigh more than that?
    answer: 1 - normal_cdf(capacity / n, mu, se)
    decimals: 4
    points: 2
  heavy:
    ask: What mean weight is exceeded on only {{ rare }}% of such flights?
    answer: normal_quantile(1 - rare / 100, mu, se)
    decimals: 2
    unit: kg
  bags:
    kind: integer
    ask: What is the smallest sample for which the standard deviation of the mean is at most {{ goal }} kg?
    answer: ceil(round((spread / goal)^2, 6))
  why:
    kind: choice
    ask: Why may the normal distribution be used here?
    options:
      large: {text: The mean of a large sample is nearly normal, when: true}
      bags: {text: The weights in a large sample are nearly normal}
      known: {text: The population standard deviation is known}
