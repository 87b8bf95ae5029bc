title: Planning a blood pressure trial
values:
  spread: round(uniform(9, 16), 1)
  effect: round(uniform(4, 7.5), 1)
  goal: pick(80, 85, 90)
  lost: pick(8, 10, 12, 15, 20)
  budget: integer(35, 120)
require:
  - 0.3 < power < 0.96
  - abs(power - goal / 100) > 0.02
  - abs(power - 0.5) > 0.03
text: |
  A trial will compare a new drug with a placebo in two groups of equal size, by a two-sided test at the 5% level. The
  standard deviation of the fall in blood pressure is taken to be {{ spread }} mmHg in each group, and the researchers
  want to detect a difference of {{ effect }} mmHg. Use the normal distribution throughout.
parts:
  se:
    ask: The first plan has {{ budget }} patients in each group. Find the standard error of the difference between the two means.
    answer: spread * sqrt(2 / budget)
    decimals: 3
  power:
    ask: Find the power of that plan. Ignore the chance of rejecting in the wrong direction.
    answer: normal_cdf(effect / se - z_critical(0.95))
    decimals: 3
  enough:
    kind: choice
    ask: The researchers want a power of {{ goal }}%. Is the first plan large enough?
    options:
      large: {text: It is large enough, when: power >= goal / 100}
      small: {text: It is too small, when: power < goal / 100}
  each:
    kind: integer
    ask: How many patients must finish in each group to give that power?
    answer: ceil(2 * (z_critical(0.95) + normal_quantile(goal / 100))^2 * spread^2 / effect^2)
    points: 2
  enroll:
    kind: integer
    ask: They expect {{ lost }}% of the patients to drop out. How many should they enroll in each group?
    answer: ceil(100 * each / (100 - lost))
