title: Testing a claim about bean seeds
topics: [one-proportion, z-test, hypotheses]

values:
  percent: pick(70, 75, 80, 85)
  p0: percent / 100
  n: 10 * integer(12, 36)
  side: integer(0, 2)
  direction: '[-1, 1, pick(-1, 1)][side]'
  grew: round(n * p0 + direction * uniform(0.6, 3) * sqrt(n * p0 * (1 - p0)))

require:
  - abs(p - 0.05) > 0.01

text: |
  A seed company says that {{ percent }}% of its bean seeds germinate (start to grow). A garden center wants to know
  whether the true proportion $p$ is {{ ["lower than", "higher than", "different from"][side] }} this. It
  then plants {{ n }} seeds, chosen at random from a very large delivery, and {{ grew }} of them germinate. The data are
  simulated.

  Use the one-proportion $z$ test, without a continuity correction.

parts:
  alternative:
    kind: choice
    ask: 'The null hypothesis is $H_0: p = {{ p0 }}$. What is the alternative hypothesis?'
    options:
      lower: {text: '$H_a: p < {{ p0 }}$', when: side == 0, say: Read again what the garden center wants to know.}
      upper: {text: '$H_a: p > {{ p0 }}$', when: side == 1, say: Read again what the garden center wants to know.}
      two: {text: '$H_a: p \ne {{ p0 }}$', when: side == 2, say: The garden center asks about one direction only.}
      sample:
        text: '$H_a: \hat{p} \ne {{ p0 }}$'
        say: A hypothesis is about the population proportion $p$, not the sample proportion $\hat{p}$.
    solution: |
      The question, not the sample, decides the alternative. It says that $p$ is
      {{ ["lower than", "higher than", "different from"][side] }} {{ p0 }}.
  share:
    ask: Find the sample proportion $\hat{p}$ of seeds that germinate.
    answer: grew / n
    decimals: 4
    mistakes:
      - answer: 1 - grew / n
        say: That is the proportion that did not germinate.
    solution: $\hat{p} = {{ grew }}/{{ n }} = {{ share }}$
  se:
    ask: Find the standard deviation of $\hat{p}$ if $H_0$ is true.
    hint: A test assumes that $H_0$ is true, so use the proportion in $H_0$.
    answer: sqrt(p0 * (1 - p0) / n)
    digits: 4
    mistakes:
      - answer: sqrt(share * (1 - share) / n)
        say: That uses $\hat{p}$, as a confidence interval does. A test uses the proportion in $H_0$.
    solution: $\sqrt{p_0(1 - p_0)/n} = \sqrt{ {{ p0 }} \cdot {{ 1 - p0 }}/{{ n }} } = {{ se }}$
  z:
    ask: Find the $z$ statistic.
    answer: (share - p0) / se
    decimals: 2
    mistakes:
      - answer: (p0 - share) / se
        say: Subtract the proportion in $H_0$ from the sample proportion.
    solution: $z = ({{ share }} - {{ p0 }})/{{ se }} = {{ z }}$
  p:
    kind: p-value
    ask: Find the $p$-value.
    answer: z_p_value(z, "lower" if alternative == "lower" else "upper" if alternative == "upper" else "two")
    decimals: 4
    solution: |
      If $H_0$ is true, we expect {{ n * p0 }} seeds to germinate and {{ n * (1 - p0) }} not to. Both numbers are at least
      10, so the normal curve is a good approximation. The $p$-value is the shaded area, {{ p }}.

      {{ density_curve(below=round(z, 2), x_label="z") if side == 0 else density_curve(above=round(z, 2), x_label="z") if side == 1 else density_curve(below=-round(abs(z), 2), above=round(abs(z), 2), x_label="z") }}
  decision:
    kind: choice
    ask: What does the test conclude at the 5% level?
    options:
      reject:
        text: Reject $H_0$. There is evidence that $p$ is {{ ["lower than", "higher than", "different from"][side] }} {{ p0 }}.
        when: p < 0.05
        say: That answer needs a $p$-value below 0.05.
      unclear:
        text: Fail to reject $H_0$. The data are consistent with the company's claim.
        when: p >= 0.05
        say: The $p$-value is below 0.05.
      proved:
        text: Fail to reject $H_0$. The data prove that exactly {{ percent }}% of all the company's seeds germinate.
        say: A test never proves that $H_0$ is true. Other values of $p$ are also consistent with the data.
    solution: |
      The $p$-value, {{ p }}, is {{ "below" if p < 0.05 else "above" }} 0.05, so we
      {{ "reject" if p < 0.05 else "fail to reject" }} $H_0$.
      {{ "A result like this would be unusual if the claim were true." if p < 0.05 else "This does not prove that the claim is true." }}
