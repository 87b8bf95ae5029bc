title: How much do polls vary?
topics: [sampling-distributions, proportions, central-limit-theorem]

values:
  p: integer(22, 68) / 100
  n: 10 * integer(15, 48)
  found: round(n * p + pick(uniform(0.6, 1.5), uniform(1.9, 2.5)) * sqrt(n * p * (1 - p)))
  small: round(pick(uniform(3, 4.5), uniform(11, 15)) / min(p, 1 - p))

require:
  - abs(tail - 0.05) > 0.015
  # The exact probability must lead to the same conclusion as the normal model.
  - (binomial_at_least(found, n, p) > 0.05) == (tail > 0.05)

text: |
  In a large city, {{ 100 * p }}% of the adults have a library card. A class will take a simple random sample of {{ n }}
  adults, and find the proportion $\hat{p}$ of them who have a card. The figures are invented.

parts:
  se:
    ask: Find the standard deviation of the sampling distribution of $\hat{p}$.
    answer: sqrt(p * (1 - p) / n)
    decimals: 5
    mistakes:
      - answer: sqrt(n * p * (1 - p))
        say: That is the standard deviation of the count. For the proportion, divide by $n$ inside the root.
    solution: $\sqrt{p(1 - p)/n} = \sqrt{ {{ p }} \cdot {{ 1 - p }}/{{ n }} } = {{ se }}$
  usual:
    kind: interval
    ask: Use a normal model, with $z = \pm 1.96$, to find the range that contains the middle 95% of the values of $\hat{p}$.
    center: p
    margin: z_critical(0.95) * se
    decimals: 3
    solution: ${{ p }} \pm 1.96 \cdot {{ se }}$ runs from {{ usual[0] }} to {{ usual[1] }}.
  z:
    ask: In the class's sample, {{ found }} adults have a card. Find the $z$-score of this sample proportion.
    answer: (found / n - p) / se
    decimals: 2
    mistakes:
      - answer: (found - p) / se
        say: Divide the count by $n$ first, to get a proportion.
    solution: $z = ({{ found }}/{{ n }} - {{ p }})/{{ se }} = {{ z }}$
  tail:
    ask: >
      Use this $z$-score, with no continuity correction, to estimate the probability of a sample proportion at least this
      large.
    answer: 1 - normal_cdf(z)
    decimals: 4
    solution: |
      The area to the right of $z = {{ round(z, 5) }}$ is {{ tail }}. A table uses a rounded $z$, so its value may
      differ a little.
  condition:
    kind: choice
    ask: >
      Another class samples only {{ small }} adults. A common rule allows a normal model for $\hat{p}$ if at least 10 adults
      are expected to have a card, and at least 10 are expected to have none. By this rule, may that class use the model?
    options:
      met:
        text: Yes, because both of the expected counts are at least 10.
        when: small * min(p, 1 - p) >= 10
        say: Work out $np$ and $n(1 - p)$. One of them is below 10.
      failed:
        text: No, because at least one expected count is below 10.
        when: small * min(p, 1 - p) < 10
        say: Work out $np$ and $n(1 - p)$. Both are at least 10.
      random:
        text: Yes, because a random sample of any size gives a normal shape.
        say: Random sampling is not enough. The shape also depends on the size of the sample.
    solution: |
      The expected counts are ${{ small }} \cdot {{ p }} = {{ small * p }}$ and
      ${{ small }} \cdot {{ 1 - p }} = {{ small * (1 - p) }}$.
  meaning:
    kind: choice
    ask: The first class's proportion is above {{ p }}. Which statement about its result is true?
    options:
      common:
        text: More than 5% of random samples would give a proportion at least this large.
        when: tail > 0.05
        say: The probability that you found is below 0.05.
      rare:
        text: Fewer than 5% of random samples would give a proportion at least this large.
        when: tail <= 0.05
        say: The probability that you found is above 0.05.
      error:
        text: The class must have made a mistake, because a random sample always matches its population.
        say: Random samples differ from the population, and from each other, by chance.
    solution: About {{ round(100 * tail, 1) }}% of random samples of {{ n }} adults give a proportion at least this large.
