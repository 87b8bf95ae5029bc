title: Starting salaries
values:
  n: integer(26, 60)
  grades: round(uniform(2.2, 4, size=n), 2)
  months: round(clip(normal(5 * grades - 7, 3), 0, 24))
  offers: integer(1, 5, size=n)
  salary: round(normal(uniform(28, 40) + uniform(1, 6) * grades + uniform(0.4, 1) * months + uniform(0.8, 2) * offers, 4), 1)
  graduates: frame(grades=grades, months=months, offers=offers, salary=salary)
  model: fit("salary ~ grades + months + offers", graduates)
  her_grades: round(uniform(2.5, 3.8), 2)
  her_months: integer(3, 14)
  her_offers: integer(2, 4)
  her_salary: round(prediction + pick(-1, 1) * uniform(2, 8), 1)
require:
  - abs(p - 0.05) > 0.004
  - 0.5 < t < 3.6
files:
  graduates.csv: graduates
text: |
  Your file has some graduates' average `grades`, `months` of internship, number of `offers` and starting `salary` in
  thousands. With software, regress salary on the other three.
parts:
  b:
    ask: Give the coefficient of grades.
    answer: coef(model)["grades"]
    digits: 4
  t:
    ask: Give its t statistic.
    answer: t_value(model)["grades"]
    decimals: 2
  p:
    kind: p-value
    ask: Give its two-sided p-value.
    answer: p_value(model)["grades"]
    decimals: 3
  decision:
    kind: choice
    ask: What do you decide at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Fail to reject the null hypothesis, when: p >= 0.05}
  prediction:
    ask: Predict the salary of a graduate with grades of {{ her_grades }}, an internship of {{ her_months }} months and {{ her_offers }} offers.
    answer: predict(model, grades=her_grades, months=her_months, offers=her_offers)
    decimals: 1
  residual:
    ask: Her salary is in fact {{ her_salary }}. Find her residual.
    answer: her_salary - prediction
    decimals: 1
  ci:
    kind: interval
    ask: Give a 95% confidence interval for the mean salary of all such graduates.
    answer: confidence_interval(model, grades=her_grades, months=her_months, offers=her_offers)
    decimals: 1
    points: 2
