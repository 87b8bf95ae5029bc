title: Typing speed on two keyboards
topics: [paired, one-sample, t-test]

values:
  n: integer(7, 10)
  old: round(clip(normal(62, 13, size=n), 32, 98))
  new: old + round(normal(uniform(1, 5), uniform(2.5, 4.5), size=n))
  d: new - old

require:
  - t > 0.4
  - p > 0.001
  - abs(p - 0.05) > 0.015
  - sd(old) > 2 * sd(d)

text: |
  A maker of very loud keyboards claims that they make people type faster. To test the claim, {{ n }} office workers
  chosen at random each take a typing test on both the quiet and the loud keyboard, with a coin toss to decide the
  order. The speeds, in words per minute, are simulated.

  {{ table(a=seq(1, n), b=old, c=new, labels=["Worker", "Quiet", "Loud"], across=true) }}

  Take each difference as loud minus quiet, and assume that such differences are close to normal.

parts:
  average:
    ask: Find the mean of the differences.
    answer: mean(d)
    decimals: 3
    mistakes:
      - answer: -mean(d)
        say: That is quiet minus loud.
    solution: The differences are {{ d }}, so $\bar{d} = {{ sum(d) }}/{{ n }} = {{ average }}$.
  spread:
    ask: Find the sample standard deviation of the differences, with divisor $n - 1$.
    answer: sd(d)
    decimals: 3
    mistakes:
      - answer: sqrt(var(old) + var(new))
        say: That treats the two rows as independent samples. Work with each worker's own difference.
    solution: |
      $s_d = \sqrt{\sum (d - \bar{d})^2/(n - 1)} = \sqrt{ {{ round((n - 1) * var(d), 3) }}/{{ n - 1 }} } = {{ spread }}$
  t:
    ask: Find the paired $t$ statistic for the null hypothesis that the true mean difference is 0.
    answer: average / (spread / sqrt(n))
    decimals: 3
    mistakes:
      - answer: average / (spread / sqrt(2 * n))
        say: Here $n$ counts the workers, not the tests that they took.
      - answer: average / sqrt((var(old) + var(new)) / n)
        say: That is the two-sample statistic, which ignores the pairing.
    solution: $t = \bar{d}/(s_d/\sqrt{n}) = {{ average }}/({{ spread }}/\sqrt{ {{ n }} }) = {{ t }}$
  p:
    kind: p-value
    ask: >
      Use a calculator's $t$ distribution to find the one-sided $p$-value, for the alternative that typing is faster on
      the loud keyboard.
    answer: t_p_value(t, n - 1, "upper")
    digits: 3
    mistakes:
      - answer: t_p_value(t, 2 * n - 2, "upper")
        say: There is one difference for each worker, so there are $n - 1$ degrees of freedom.
    solution: On {{ n - 1 }} degrees of freedom, the area above {{ round(t, 5) }} is $p = {{ p }}$.
  decision:
    kind: choice
    ask: What does that test conclude at the 5% level?
    options:
      faster:
        text: Reject $H_0$. There is evidence that workers type faster on the loud keyboard, on average.
        when: p < 0.05
        say: That answer needs a $p$-value below 0.05.
      unclear:
        text: Fail to reject $H_0$. There is not enough evidence that workers type faster on the loud keyboard, on average.
        when: p >= 0.05
        say: The $p$-value is below 0.05.
      everyone:
        text: Reject $H_0$. There is evidence that every worker in the office types faster on the loud keyboard.
        say: The test is about the mean difference, not about each person.
    solution: |
      $p = {{ p }}$ is {{ "below" if p < 0.05 else "above" }} 0.05, so we
      {{ "reject" if p < 0.05 else "fail to reject" }} $H_0$.
      {{ "" if p < 0.05 else "This does not prove that the two keyboards are equally fast." }}
  pairing:
    kind: text
    ask: >
      A colleague wants to use a two-sample test on the two rows of speeds. Explain why that is wrong here, and how it
      would affect the standard error.
    points: 2
    rubric: |
      One point for saying that the rows are not independent, since the same workers give both. One point for saying
      that differences remove the variation between workers, so that ignoring the pairs inflates the standard error or
      loses power.
    solution: |
      The same workers give both rows, so the samples are not independent. Workers differ far more than keyboards do,
      and taking differences removes that. The paired standard error is {{ round(sd(d) / sqrt(n), 2) }}; the two-sample
      formula gives {{ round(sqrt((var(old) + var(new)) / n), 2) }}, which could hide a real gain.
