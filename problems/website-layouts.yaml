title: Comparing many website layouts
topics: [one-way-anova, multiple-comparisons, bonferroni]

values:
  k: integer(4, 7)
  sizes: integer(9, 16, size=k)
  mse: round(uniform(40, 110), 1)
  base: uniform(45, 70)
  gap: pick(-1, 1) * pick(uniform(0.9, 1.8), uniform(2.1, 2.8), uniform(3.1, 3.8)) * sqrt(mse * (1 / sizes[0] + 1 / sizes[1]))
  means: round(concat(base + gap / 2, base - gap / 2, normal(base, 3, size=k - 2)), 1)
  percent: pick(5, 5, 10)
  df: sum(sizes) - k

require:
  - abs(p / (percent / 100) - 1) > 0.2
  - abs(p / level - 1) > 0.2

text: |
  A library tests {{ k }} layouts for its website. It assigns {{ sum(sizes) }} volunteers at random to the layouts, and
  measures the time that each needs to find a book. The data are simulated. Assume that the times for each layout are close
  to normal, with the same standard deviation.

  {{ table(a=["A", "B", "C", "D", "E", "F", "G"][0:k], b=sizes, c=means, labels=["Layout", "Volunteers", "Mean time (seconds)"], across=true) }}

  The ANOVA table gives $\text{MSE} = {{ mse }}$, on {{ df }} degrees of freedom. The library planned to compare every pair
  of layouts with a two-sided $t$ test. It wants the probability of at least one Type I error to be at most {{ percent }}%.

parts:
  pairs:
    kind: integer
    ask: How many pairs of layouts are there?
    answer: choose(k, 2)
    mistakes:
      - answer: k * (k - 1)
        say: That counts each pair twice. A and B is the same pair as B and A.
    solution: ${{ k }} \cdot {{ k - 1 }}/2 = {{ pairs }}$
  level:
    ask: By the Bonferroni method, what significance level should each test use? Give it as a decimal.
    answer: percent / 100 / pairs
    digits: 3
    mistakes:
      - answer: percent / 100 / k
        say: Divide by the number of tests, not by the number of layouts.
    solution: ${{ percent / 100 }}/{{ pairs }} = {{ level }}$
  se:
    ask: Use MSE to find the standard error of the difference between the sample means of A and B.
    hint: MSE estimates the variance that all the groups share.
    answer: sqrt(mse * (1 / sizes[0] + 1 / sizes[1]))
    digits: 4
    unit: seconds
    mistakes:
      - answer: sqrt(mse / (sizes[0] + sizes[1]))
        say: The standard error has $1/n_A + 1/n_B$, which is not the same as $1/(n_A + n_B)$.
    solution: $\sqrt{ {{ mse }} \cdot (1/{{ sizes[0] }} + 1/{{ sizes[1] }}) } = {{ se }}$
  t:
    ask: Find the $t$ statistic for A minus B.
    answer: (means[0] - means[1]) / se
    decimals: 3
    solution: $t = ({{ means[0] }} - {{ means[1] }})/{{ se }} = {{ t }}$
  p:
    kind: p-value
    ask: Use a calculator's $t$ distribution, with the degrees of freedom of MSE, to find the two-sided $p$-value. Do not adjust it.
    answer: t_p_value(t, df)
    digits: 2
    solution: On {{ df }} degrees of freedom, the area beyond $\pm {{ round(abs(t), 4) }}$ is {{ p }}.
  decision:
    kind: choice
    ask: What should the library conclude about the null hypothesis that A and B have the same mean time?
    options:
      reject:
        text: Reject $H_0$. The evidence is strong enough even after the Bonferroni correction.
        when: p < level
        say: That answer needs a $p$-value below the Bonferroni level.
      only_alone:
        text: Fail to reject $H_0$, although a single test at the {{ percent }}% level would reject it.
        when: level <= p < percent / 100
        say: That answer needs a $p$-value between the Bonferroni level and {{ percent / 100 }}.
      neither:
        text: Fail to reject $H_0$. A single test at the {{ percent }}% level would also fail to reject it.
        when: p >= percent / 100
        say: The $p$-value is below {{ percent / 100 }}.
    solution: |
      The $p$-value, {{ p }}, is {{ "below" if p < level else "above" }} the Bonferroni level of {{ level }}, so we
      {{ "reject" if p < level else "fail to reject" }} $H_0$. It is {{ "below" if p < percent / 100 else "above" }}
      {{ percent / 100 }}. The correction protects against Type I errors in {{ pairs }} tests, but each test has less power.
