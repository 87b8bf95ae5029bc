title: Reading scores
values:
  usual: 5 * integer(14, 30)
  known_sd: round(uniform(8, 18), 1)
  n: integer(20, 60)
  hoped: round(usual + uniform(1.3, 3.1) * known_sd / sqrt(n), 1)
  goal: pick(0.8, 0.85, 0.9, 0.95)
text: |
  Scores on a test have a mean of {{ usual }} and a known standard deviation of {{ known_sd }}. A school will try a new
  course on {{ n }} students, and use a one-sided z test at the 5% level to see whether it raises the mean. Suppose that the
  true mean with the course is {{ hoped }}.
parts:
  se:
    ask: Find the standard error of the sample mean.
    answer: known_sd / sqrt(n)
    decimals: 3
  cutoff:
    ask: Above what sample mean will the school reject the null hypothesis?
    answer: usual + normal_quantile(0.95) * se
    decimals: 2
  beta:
    ask: Find the probability of a Type II error.
    answer: normal_cdf(cutoff, hoped, se)
    decimals: 3
  power:
    ask: Find the power of the test.
    answer: 1 - beta
    decimals: 3
  size:
    kind: integer
    ask: How many students are needed for a power of {{ goal }}?
    answer: ceil(((normal_quantile(0.95) + normal_quantile(goal)) * known_sd / (hoped - usual))^2)
