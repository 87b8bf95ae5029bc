title: The driving test
values:
  n: integer(70, 130)
  lessons: integer(2, 20, size=n)
  age: integer(17, 45, size=n)
  passed: binomial(1, 1 / (1 + exp(0.2 - uniform(0.06, 0.16) * lessons + 0.03 * age)))
  model: fit_logistic("passed ~ lessons + age", frame(lessons=lessons, age=age, passed=passed))
  null_dev: {is: null_deviance(model), decimals: 2}
  residual_dev: {is: deviance(model), decimals: 2}
  taken: integer(5, 18)
  years: integer(19, 40)
require:
  - abs(p - 0.05) > 0.004
  - 2 < drop < 16
  - coef(model)["lessons"] > 0.03
text: |
  A school fits a logistic regression for whether a learner passes, from the number of lessons and the age in years.

  {{ coef_table(model, columns=["estimate", "std_error"]) }}

  The null deviance is {{ null_dev }} and the residual deviance is {{ residual_dev }}.
parts:
  ratio:
    ask: Find the odds ratio for one more lesson, at a fixed age.
    answer: exp(coef(model)["lessons"])
    decimals: 3
  ci:
    kind: interval
    ask: Give a 95% confidence interval for that odds ratio.
    answer: exp(confint(model, "lessons"))
    decimals: 3
    points: 2
  logit:
    ask: Find the log-odds of passing for a learner who has had {{ taken }} lessons and is {{ years }} years old.
    answer: log_odds(model, lessons=taken, age=years)
    decimals: 3
  chance:
    ask: Find the probability that this learner passes.
    answer: predict(model, lessons=taken, age=years)
    decimals: 3
  drop:
    ask: Find the drop-in-deviance statistic for testing that both slopes are 0.
    answer: null_dev - residual_dev
    decimals: 2
  p:
    kind: p-value
    ask: Find the p-value.
    answer: chisq_p_value(drop, 2)
    decimals: 4
  decision:
    kind: choice
    ask: What do you decide at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Fail to reject the null hypothesis, when: p >= 0.05}
