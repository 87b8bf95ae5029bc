title: A handwritten note to donors
values:
  n_plain: 10 * integer(12, 25)
  n_note: 10 * integer(9, 20)
  gave_plain: round(n_plain * uniform(0.14, 0.26))
  gave_note: round(n_note * uniform(0.24, 0.4))
require:
  - 1 < z < 3.1
  - abs(p - 0.05) > 0.008
text: |
  A charity mails a plain letter to {{ n_plain }} past donors, and {{ gave_plain }} of them give again. It adds a
  handwritten note for another {{ n_note }} past donors, and {{ gave_note }} of those give again. The letters are assigned
  at random. Consider the logistic model $\ln(p/(1-p)) = \beta_0 + \beta_1 x$, where $p$ is the probability of giving,
  and $x$ is 1 with the note and 0 without it.
parts:
  b0:
    ask: Estimate $\beta_0$.
    answer: log(gave_plain / (n_plain - gave_plain))
    decimals: 3
  b1:
    ask: Estimate $\beta_1$.
    answer: log(gave_note / (n_note - gave_note)) - b0
    decimals: 3
  ratio:
    ask: Estimate the odds ratio of giving, with the note compared with the plain letter.
    answer: exp(b1)
    decimals: 2
  se:
    ask: Find the standard error of the estimated slope, from the four counts of those who did and did not give.
    answer: sqrt(1 / gave_plain + 1 / (n_plain - gave_plain) + 1 / gave_note + 1 / (n_note - gave_note))
    decimals: 3
  z:
    ask: Find the Wald statistic $z$ for testing that the slope is zero.
    answer: b1 / se
    decimals: 2
  p:
    kind: p-value
    ask: Find the two-sided p-value.
    answer: z_p_value(z)
    decimals: 3
  decision:
    kind: choice
    ask: What do you conclude at the 5% level?
    options:
      reject: {text: The note changes the odds of giving, when: p < 0.05}
      keep: {text: There is not enough evidence that the note matters, when: p >= 0.05}
