title: Honest honey
topics: [one-sample, t-test, interpretation]

values:
  n: integer(7, 10)
  label: pick(250, 340, 454, 500)
  grams: round(normal(label + pick(-1, -1, 1) * uniform(0.5, 5), uniform(2.5, 5), size=n), 1)
  s: round(sd(grams), 3)

require:
  - abs(t) > 0.5
  - p > 0.001
  - abs(p - 0.05) > 0.015

text: |
  A beekeeper's jars say {{ label }} grams. Too little honey cheats the customers, and too much cheats the bees. She
  weighs the contents of {{ n }} jars, chosen at random from a large batch whose weights are close to normal. The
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
    solution: On $n - 1 = {{ n - 1 }}$ degrees of freedom, the two tails beyond $\pm {{ abs(t) }}$ hold $p = {{ p }}$.
  decision:
    kind: choice
    ask: What does that test conclude at the 5% level?
    options:
      under:
        text: There is evidence that the batch's mean is below the label.
        when: p < 0.05 and t < 0
        say: That needs both a $p$-value below 0.05 and a sample mean below the label.
      over:
        text: There is evidence that the batch's mean is above the label.
        when: p < 0.05 and t > 0
        say: That needs both a $p$-value below 0.05 and a sample mean above the label.
      unclear:
        text: There is too little evidence that the batch's mean differs from the label.
        when: p >= 0.05
        say: The $p$-value is below 0.05.
      exact:
        text: There is proof that the batch's mean is just what the label says.
        say: A test can fail to reject a null hypothesis, but it can't prove one.
    solution: $p = {{ p }}$ is {{ "below" if p < 0.05 else "above" }} 0.05, so she {{ "rejects" if p < 0.05 else "cannot reject" }} a mean of {{ label }} grams.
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
      ${{ average }} \pm {{ round(t_critical(0.95, n - 1), 3) }} \cdot {{ s }}/\sqrt{ {{ n }} }$ runs from {{ interval[0] }} to
      {{ interval[1] }}. It {{ "leaves out" if p < 0.05 else "includes" }} {{ label }}, in agreement with the test.
  meaning:
    kind: choice
    ask: What does the "95%" of that interval mean?
    options:
      method:
        text: About 95% of random samples give an interval that holds the batch's mean.
        when: true
      jars:
        text: About 95% of the jars in the batch have weights inside this interval.
        say: The interval is for the mean. Single jars vary much more.
      means:
        text: About 95% of random samples give a sample mean inside this interval.
        say: Sample means cluster around the batch's mean, not around this sample's.
    solution: The 95% is the success rate of the method. This one interval either holds the batch's mean or does not.
