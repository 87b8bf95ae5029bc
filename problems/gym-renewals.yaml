title: Who renews a gym membership?
topics: [logistic-regression, odds, coefficient-interval, deviance, software-output]

values:
  n: 10 * integer(14, 26)
  visits: poisson(uniform(3, 11, size=n))
  trainer: binomial(1, 0.4, size=n)
  renewed: binomial(1, 1 / (1 + exp(1.9 - uniform(0.2, 0.32) * visits - uniform(0.3, 0.95) * trainer)))
  model: fit_logistic("renewed ~ visits + trainer", frame(renewed=renewed, visits=visits, trainer=trainer))
  b0: {is: 'coef(model)[0]', decimals: 4}
  b_visits: {is: 'coef(model)[1]', decimals: 4}
  b_trainer: {is: 'coef(model)[2]', decimals: 4}
  se_trainer: {is: 'std_error(model)[2]', decimals: 4}
  null_dev: {is: null_deviance(model), decimals: 2}
  residual: {is: deviance(model), decimals: 2}
  usual: integer(3, 12)

require:
  - 0.5 < z < 3.6
  - abs(z - 1.96) > 0.15
  - drop > 10

text: |
  A gym studies a random sample of {{ n }} members. The response `renewed` is 1 if the member paid for a second year, and 0 if
  not. The predictors are `visits` per month, and `trainer`, which is 1 if the member chose to have a personal trainer and 0
  if not. The data are simulated. This is R's summary of the logistic regression, with two entries hidden.

  {{ r_summary(model, hide=["trainer.z", "trainer.p"]) }}

parts:
  chance:
    ask: Find the predicted probability of renewing for a member who has a trainer and makes {{ usual }} visits per month.
    answer: 1 / (1 + exp(-(b0 + b_visits * usual + b_trainer)))
    decimals: 3
    mistakes:
      - answer: b0 + b_visits * usual + b_trainer
        say: Those are the log-odds. Change them to a probability.
      - answer: 1 / (1 + exp(-(b0 + b_visits * usual)))
        say: That is for a member without a trainer.
    solution: |
      The log-odds are ${{ b0 }} + {{ b_visits }} \cdot {{ usual }} + {{ b_trainer }} = {{ round(b0 + b_visits * usual + b_trainer, 4) }}$.
      So the probability is $1/(1 + e^{-({{ round(b0 + b_visits * usual + b_trainer, 4) }})}) = {{ chance }}$.
  drop:
    ask: Find the drop-in-deviance (likelihood ratio) statistic for the null hypothesis that both slopes are 0.
    hint: The null deviance belongs to the model with only an intercept.
    answer: null_dev - residual
    decimals: 2
    mistakes:
      - answer: (null_dev - residual) / 2
        say: Do not divide by the degrees of freedom. Compare the whole drop with a chi-square distribution.
    solution: |
      ${{ null_dev }} - {{ residual }} = {{ drop }}$. On 2 degrees of freedom, the 5% critical value of chi-square is 5.99. So we
      reject $H_0$, and conclude that at least one slope is not 0.
  z:
    ask: Find A, the $z$ statistic for `trainer`.
    answer: b_trainer / se_trainer
    decimals: 2
    solution: $z = {{ b_trainer }}/{{ se_trainer }} = {{ z }}$
  ratio:
    ask: Find the odds ratio of renewing for a member with a trainer, compared with a member with no trainer and the same number of visits.
    answer: exp(b_trainer)
    decimals: 2
    mistakes:
      - answer: b_trainer
        say: That is the difference in log-odds. Raise $e$ to this power.
    solution: $e^{ {{ b_trainer }} } = {{ ratio }}$
  interval:
    kind: interval
    ask: Find a 95% confidence interval for that odds ratio. Use $z^* = 1.96$.
    hint: Find the interval for the coefficient first. Then raise $e$ to the power of each end.
    answer: '[exp(b_trainer - 1.96 * se_trainer), exp(b_trainer + 1.96 * se_trainer)]'
    decimals: 2
    points: 2
    mistakes:
      - center: b_trainer
        margin: 1.96 * se_trainer
        say: That is the interval for the coefficient. Raise $e$ to the power of each end.
      - center: ratio
        margin: 1.96 * se_trainer
        say: The standard error belongs to the coefficient, not to the odds ratio.
    solution: |
      The ends are $e^{ {{ b_trainer }} - 1.96 \cdot {{ se_trainer }} } = {{ interval[0] }}$ and
      $e^{ {{ b_trainer }} + 1.96 \cdot {{ se_trainer }} } = {{ interval[1] }}$.
  decision:
    kind: choice
    ask: Test at the 5% level whether the coefficient of `trainer` is 0. For members with the same number of visits, what can the gym conclude?
    options:
      reject:
        text: Reject $H_0$. There is evidence that those with a trainer have higher odds of renewing.
        when: interval[0] > 1
        say: The interval contains 1, and an odds ratio of 1 means no association.
      unclear:
        text: Fail to reject $H_0$. There is not enough evidence that renewing is related to having a trainer.
        when: interval[0] <= 1
        say: The interval does not contain 1.
      cause:
        text: Reject $H_0$. The study shows that giving a trainer to any member would raise the odds of renewing.
        say: Members chose whether to have a trainer, so the study cannot show cause.
    solution: |
      A coefficient of 0 is an odds ratio of 1. The interval
      {{ "does not contain 1, so we reject" if decision == "reject" else "contains 1, so we fail to reject" }} $H_0$.
      {{ "Members chose whether to have a trainer, so this is an association and may not be a cause." if decision == "reject" else "This does not prove that the odds ratio is 1." }}
