title: The weight of honey jars
topics: [one-sample, t-test, interpretation]

values:
  n: integer(7, 10)
  label: pick(250, 340, 454, 500)
  grams: round(normal(label + pick(-1, -1, 1) * uniform(0.5, 5), uniform(2.5, 5), size=n), 1)
  s: round(sd(grams), 3)
  claim: integer(0, 2)

require:
  - abs(t) > 0.5
  - p > 0.001
  - abs(p - 0.05) > 0.015

text: |
  The label on a beekeeper's jars of honey says {{ label }} grams. She wants the mean to be neither lower nor higher.
  She weighs the contents of {{ n }} jars, chosen at random from a large batch whose weights are close to normal. The
  weights are simulated.

  {{ table(g=grams, labels=["Grams"], across=true) }}

  Their sample standard deviation is $s = {{ s }}$ grams.

parts:
  average:
    ask: Find the sample mean.
    answer: sum(grams) / n
    decimals: 3
    unit: grams
    mistakes:
      - answer: sum(grams) / (n - 1)
        say: A mean divides by $n$. It is the variance that divides by $n - 1$.
    solution: $\bar{x} = {{ round(sum(grams), 1) }}/{{ n }} = {{ average }}$
  t:
    ask: Find the $t$ statistic for the null hypothesis that the batch's mean is {{ label }} grams.
    answer: (average - label) / (s / sqrt(n))
    decimals: 2
    mistakes:
      - answer: (average - label) / s
        say: Divide by the standard error of the mean, $s/\sqrt{n}$, not by the spread of single jars.
      - answer: (label - average) / (s / sqrt(n))
        say: Subtract the hypothesized mean from the sample mean.
    solution: $t = (\bar{x} - \mu_0)/(s/\sqrt{n}) = ({{ average }} - {{ label }})/({{ s }}/\sqrt{ {{ n }} }) = {{ t }}$
  p:
    kind: p-value
    ask: Use a calculator's $t$ distribution to find the two-sided $p$-value.
    answer: t_p_value(t, n - 1)
    digits: 2
    mistakes:
      - answer: t_p_value(t, n - 1) / 2
        say: That is one tail. She cares about too much honey as well as too little.
    solution: On $n - 1 = {{ n - 1 }}$ degrees of freedom, the area beyond $\pm {{ round(abs(t), 5) }}$ is $p = {{ p }}$.
  decision:
    kind: choice
    ask: What does that test conclude at the 5% level?
    options:
      under:
        text: Reject $H_0$. There is evidence that the batch's mean is below the weight on the label.
        when: p < 0.05 and t < 0
        say: That answer needs both a $p$-value below 0.05 and a sample mean below {{ label }}.
      over:
        text: Reject $H_0$. There is evidence that the batch's mean is above the weight on the label.
        when: p < 0.05 and t > 0
        say: That answer needs both a $p$-value below 0.05 and a sample mean above {{ label }}.
      unclear:
        text: Fail to reject $H_0$. There is not enough evidence that the batch's mean differs from the label.
        when: p >= 0.05
        say: The $p$-value is below 0.05.
    solution: |
      $p = {{ p }}$ is {{ "below" if p < 0.05 else "above" }} 0.05, so she
      {{ "rejects" if p < 0.05 else "fails to reject" }} $H_0$.
      {{ "" if p < 0.05 else "This does not prove that the mean equals the weight on the label." }}
  interval:
    kind: interval
    ask: Find a 95% confidence interval for the batch's mean.
    center: average
    margin: t_critical(0.95, n - 1) * s / sqrt(n)
    decimals: 2
    unit: grams
    points: 2
    mistakes:
      - center: label
        margin: t_critical(0.95, n - 1) * s / sqrt(n)
        say: Center the interval on the sample mean, not on the label.
    solution: |
      ${{ average }} \pm {{ round(t_critical(0.95, n - 1), 3) }} \cdot {{ s }}/\sqrt{ {{ n }} }$ runs from
      {{ interval[0] }} to {{ interval[1] }}. It {{ "does not contain" if p < 0.05 else "contains" }} {{ label }}, which
      agrees with the test.
  meaning:
    kind: choice
    ask: >
      A customer says that the "95%" means this: "About 95% of
      {{ ["random samples give an interval that contains the batch’s mean", "the jars in the batch have weights inside this interval", "random samples give a sample mean inside this interval"][claim] }}."
      Is the customer right?
    options:
      method:
        text: Yes. The 95% says how often the method gives an interval that contains the true mean.
        when: claim == 0
        say: That is what the 95% means, but it is not what the customer said.
      jars:
        text: No. The customer has confused the mean of the batch with the weights of single jars.
        when: claim == 1
        say: The customer said nothing about single jars.
      means:
        text: No. The customer has assumed that other sample means are centered on this sample's mean.
        when: claim == 2
        say: The customer said nothing about other sample means falling in this interval.
    solution: |
      About 95% of random samples give an interval that contains the batch's mean.
      {{ ["That is what the customer said.", "Single jars vary much more than a sample mean does, and the interval is not meant to contain them.", "Other sample means are centered on the batch’s mean, not on the mean of this sample."][claim] }}
