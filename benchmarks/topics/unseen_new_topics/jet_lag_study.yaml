title: Sizing a study of jet lag
values:
  spread: 5 * integer(9, 16)
  gain: integer(22, 40)
  goal: pick(80, 90)
  lost: pick(10, 15, 20, 25)
  afford: integer(20, 45)
require:
  - 0.3 < d < 0.75
  - afford < each - 8
text: |
  Travelers will be assigned at random to light therapy or to a control, in equal groups. Their sleep on the first night has a
  standard deviation of {{ spread }} minutes. The researchers want to detect a difference of {{ gain }} minutes with a power
  of {{ goal }}%, in a two-sided test at the 5% level. Use the normal approximation.
parts:
  d:
    ask: Find the standardized effect size.
    answer: gain / spread
    decimals: 3
  each:
    kind: integer
    ask: How many travelers are needed in each group?
    answer: ceil(2 * ((z_critical(0.95) + normal_quantile(goal / 100)) / d)^2)
  recruit:
    kind: integer
    ask: They expect to lose {{ lost }}% of the travelers. How many should they recruit for each group?
    answer: ceil(each * 100 / (100 - lost))
  se:
    ask: Suppose instead that only {{ afford }} finish in each group. Find the standard error of the difference in means.
    answer: spread * sqrt(2 / afford)
    decimals: 2
  power:
    ask: Find the power of that smaller study, ignoring the far tail.
    answer: normal_cdf(gain / se - z_critical(0.95))
    decimals: 3
